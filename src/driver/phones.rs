//! A hosted table's browsers: their server, and each one's side of the game.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use super::{Input, NotOpened, listen_on};
use crate::net::{BrowserLink, FromBrowser, WebServer};
use crate::table::host::{ClientId, Host};
use crate::table::phone::{Frame, Phone};
use crate::table::protocol::{LinkId, Message, Source};

/// The fields are dropped in this order, which lets the last frames arrive.
pub(super) struct Phones {
    linked: HashMap<LinkId, Linked>,
    server: WebServer,
    opened: Instant,
}

struct Linked {
    phone: Phone,
    link: BrowserLink,
    /// Whether the browser may be showing an old frame.
    stale: bool,
}

impl Phones {
    /// Starts serving, and notes the port in `bind` so that a resumed table has the same.
    pub fn open(bind: &mut SocketAddr, inputs: Sender<Input>) -> Result<Self, NotOpened> {
        let server = listen_on(*bind, NotOpened::WebPortInUse, |address| {
            let inputs = inputs.clone();
            let report = move |news| drop(inputs.send(Input::Browser(news)));
            WebServer::bind(address, report)
        })?;
        bind.set_port(server.address().port());
        Ok(Self {
            linked: HashMap::new(),
            server,
            opened: Instant::now(),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.server.address()
    }

    fn now(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    pub fn handle(&mut self, news: FromBrowser, host: &mut Host) {
        let now = self.now();
        match news {
            FromBrowser::Greeting(id, greeting, link) => {
                host.hello(id, &greeting.hello(), Source::PHONE);
                let (phone, stale) = (Phone::new(greeting.keepsake), false);
                self.linked.insert(id, Linked { phone, link, stale });
            }
            FromBrowser::Wish(id, wish, _permit) => {
                let Some(linked) = self.linked.get_mut(&id) else {
                    return;
                };
                linked.stale = true;
                for request in linked.phone.wish(wish, now) {
                    host.handle(ClientId::Guest(id), request);
                }
            }
            FromBrowser::Closed(id, _place) => {
                self.linked.remove(&id);
                host.disconnected(id);
            }
        }
    }

    /// When a phone's drawn order must next go to the host.
    pub fn last_call(&self) -> Option<Instant> {
        let calls = self.linked.values().filter_map(|l| l.phone.last_call());
        let first = calls.min_by(f64::total_cmp)?;
        Some(self.opened + Duration::from_secs_f64(first.max(0.0)))
    }

    /// It comes before the host is told the time, so that no delay here costs anyone an order.
    pub fn answer_last_calls(&mut self, host: &mut Host) {
        let Some(due) = self.last_call().filter(|&due| due <= Instant::now()) else {
            return;
        };
        host.tick(due);
        let now = self.now();
        for (&id, linked) in &mut self.linked {
            for order in linked.phone.answer_last_call(now) {
                linked.stale = true;
                host.handle(ClientId::Guest(id), order);
            }
        }
    }

    pub fn holds(&self, id: LinkId) -> bool {
        self.linked.contains_key(&id)
    }

    pub fn send(&mut self, to: LinkId, message: Message) {
        let now = self.now();
        if let Some(linked) = self.linked.get_mut(&to) {
            linked.phone.hear(message, now);
            linked.stale = true;
        }
    }

    /// Sends a frame to each browser that has news, and lets go of those that were seen off.
    pub fn show(&mut self) {
        let now = self.now();
        self.linked.retain(|_, linked| linked.show(now));
    }

    pub fn dismiss(&mut self, id: LinkId) {
        let now = self.now();
        self.linked.remove(&id).map(|mut linked| linked.show(now));
    }
}

impl Linked {
    /// Says whether the browser is still welcome.
    fn show(&mut self, now: f64) -> bool {
        let stale = std::mem::take(&mut self.stale);
        let frame = stale.then(|| self.phone.frame(now)).flatten();
        frame.iter().for_each(|frame| self.link.show(frame));
        !matches!(frame, Some(Frame::Farewell { .. }))
    }
}
