//! A hosted table's browsers: their server, and each one's side of the game.

use std::net::SocketAddr;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use rules::SeatId;
use table::host::{ClientId, Host};
use table::phone::{Frame, Greeting, Phone, Wishes};
use table::protocol::{Farewell, GameNumber, LinkId, Message, Request, Source, Token};

use super::{Input, NotOpened, listen_on};
use crate::net::{BrowserLink, FromBrowser, Permit, Proxy, Tab, WebServer};

/// How long the side of a browser that has gone is kept, and how many such are. One that comes back
/// later has its keepsake.
const KEPT_SECONDS: f64 = 30.0 * 60.0;
const MAX_ABSENT: usize = 16;

/// The fields are dropped in this order, which lets the last frames arrive.
pub(super) struct Phones {
    visitors: Vec<Visitor>,
    /// They answer browsers' wishes, once the frames that follow from those are there to fetch.
    receipts: Vec<Permit>,
    server: WebServer,
    opened: Instant,
}

/// One token's side of the table.
struct Visitor {
    token: Token,
    phone: Phone,
    link: Option<BrowserLink>,
    /// The tab that joined last, and the number of its next wish.
    tab: Tab,
    next_wish: u64,
    /// When its last link ended.
    left_at: f64,
    /// When the browser's frame goes out of date.
    stale_at: Option<f64>,
}

impl Phones {
    /// Starts serving, and notes the port in `bind` so that a resumed table has the same.
    pub fn open(
        bind: &mut SocketAddr,
        proxy: Option<Proxy>,
        inputs: Sender<Input>,
    ) -> Result<Self, NotOpened> {
        let server = listen_on(*bind, NotOpened::WebPortInUse, |address| {
            let inputs = inputs.clone();
            let report = move |news| drop(inputs.send(Input::Browser(news)));
            WebServer::bind(address, proxy.clone(), report)
        })?;
        bind.set_port(server.address().port());
        Ok(Self {
            visitors: Vec::new(),
            receipts: Vec::new(),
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

    fn instant(&self, seconds: f64) -> Instant {
        self.opened + Duration::from_secs_f64(seconds.max(0.0))
    }

    fn linked(&mut self, id: LinkId) -> Option<&mut Visitor> {
        self.visitors.iter_mut().find(|v| v.id() == Some(id))
    }

    pub fn handle(&mut self, news: FromBrowser, host: &mut Host) {
        let now = self.now();
        match news {
            FromBrowser::Greeting(greeting, source, link, _turn) => {
                self.greet(&greeting, source, link, host);
            }
            FromBrowser::Keepsake(id, keepsake, receipt) => {
                self.receipts.push(receipt);
                if let Some(visitor) = self.linked(id) {
                    visitor.stale_at = Some(now);
                    ask(host, id, visitor.phone.recall(keepsake, now));
                }
            }
            FromBrowser::Wishes(id, wishes, receipt) => {
                self.receipts.push(receipt);
                if let Some(visitor) = self.linked(id) {
                    ask(host, id, visitor.grant(wishes, now));
                }
            }
            FromBrowser::Closed(id) => {
                self.dismiss(id);
                host.disconnected(id);
            }
        }
    }

    fn greet(&mut self, greeting: &Greeting, source: Source, link: BrowserLink, host: &mut Host) {
        let known = self.visitors.iter().position(|v| v.token == greeting.token);
        let visitor = match known {
            Some(index) => &mut self.visitors[index],
            None => self
                .visitors
                .push_mut(Visitor::new(greeting.token, link.tab)),
        };
        if let Some(cause) = visitor.missed_farewell(link.tab).filter(|_| greeting.again) {
            let _speaking = greeting.language().speak();
            return link.show(Frame::farewell(cause));
        }
        if visitor.tab != link.tab {
            (visitor.tab, visitor.next_wish) = (link.tab, 0);
        }
        visitor.phone.language = greeting.language();
        visitor.phone.reconnect();
        host.hello(link.id, &greeting.hello(), source);
        // This drops any earlier link, whose tab asks again and is told why.
        visitor.link = Some(link);
    }

    fn present(&self) -> impl Iterator<Item = &Visitor> {
        self.visitors.iter().filter(|v| v.link.is_some())
    }

    /// When there is next something to do with nobody asking.
    pub fn next_tick(&self) -> Option<Instant> {
        let frames = self.present().filter_map(|v| v.stale_at);
        let first = frames.min_by(f64::total_cmp).map(|at| self.instant(at));
        first.into_iter().chain(self.last_call()).min()
    }

    /// When a phone's drawn order must next go to the host.
    fn last_call(&self) -> Option<Instant> {
        let calls = self.present().filter_map(|v| v.phone.last_call());
        Some(self.instant(calls.min_by(f64::total_cmp)?))
    }

    /// It comes before the host is told the time, so that no delay here costs anyone an order.
    pub fn answer_last_calls(&mut self, host: &mut Host, host_opened: Instant) {
        let Some(due) = self.last_call().filter(|&due| due <= Instant::now()) else {
            return;
        };
        host.tick(due - host_opened);
        let now = self.now();
        for visitor in &mut self.visitors {
            if let Some(id) = visitor.id() {
                visitor.stale_at = Some(now);
                ask(host, id, visitor.phone.tick(now));
            }
        }
    }

    pub fn holds(&self, id: LinkId) -> bool {
        self.visitors.iter().any(|v| v.id() == Some(id))
    }

    /// Returns what the phone asks of the host in return.
    pub fn send(&mut self, to: LinkId, message: Message) -> Vec<Request> {
        let now = self.now();
        let Some(visitor) = self.linked(to) else {
            return Vec::new();
        };
        visitor.stale_at = Some(now);
        let begins = matches!(message, Message::Begin(_));
        let mut requests = visitor.phone.hear(message, now);
        // A browser that has lost its token comes back to its seat under another.
        if let Some(place) = visitor.phone.place().filter(|_| begins)
            && let Some(earlier) = self.take_absent_from(place)
            && let Some(heir) = self.linked(to)
        {
            requests.extend(heir.phone.inherit(&earlier.phone, now));
        }
        requests
    }

    fn take_absent_from(&mut self, place: (GameNumber, SeatId)) -> Option<Visitor> {
        let had_it = |v: &Visitor| v.link.is_none() && v.phone.place() == Some(place);
        Some(self.visitors.remove(self.visitors.iter().position(had_it)?))
    }

    /// Shows a frame to each browser that has news, and lets go of those that were seen off.
    pub fn show(&mut self) {
        let now = self.now();
        for visitor in &mut self.visitors {
            visitor.show(now);
        }
        self.receipts.clear();
        self.forget_the_absent(now);
    }

    fn forget_the_absent(&mut self, now: f64) {
        let may_return =
            |v: &Visitor| v.phone.is_seated().is_some() && now - v.left_at < KEPT_SECONDS;
        self.visitors.retain(|v| v.link.is_some() || may_return(v));
        let present = self.present().count();
        if self.visitors.len() > present + MAX_ABSENT {
            let rank = |v: &Visitor| {
                (
                    v.link.is_some(),
                    v.phone.farewell().is_none(),
                    v.phone.is_seated(),
                )
            };
            self.visitors
                .sort_by(|a, b| rank(b).cmp(&rank(a)).then(b.left_at.total_cmp(&a.left_at)));
            self.visitors.truncate(present + MAX_ABSENT);
        }
    }

    pub fn dismiss(&mut self, id: LinkId) {
        let now = self.now();
        if let Some(visitor) = self.linked(id) {
            visitor.show(now);
            (visitor.link, visitor.left_at) = (None, now);
        }
    }
}

fn ask(host: &mut Host, id: LinkId, requests: Vec<Request>) {
    for request in requests {
        host.handle(ClientId::Guest(id), request);
    }
}

impl Visitor {
    fn new(token: Token, tab: Tab) -> Self {
        Self {
            token,
            phone: Phone::default(),
            link: None,
            tab,
            next_wish: 0,
            left_at: 0.0,
            stale_at: None,
        }
    }

    fn id(&self) -> Option<LinkId> {
        Some(self.link.as_ref()?.id)
    }

    /// Why this tab must not come back by itself, if its line ended before it could be told.
    fn missed_farewell(&self, tab: Tab) -> Option<Farewell> {
        if self.link.is_some() && self.tab != tab {
            return Some(Farewell::Replaced);
        }
        let lasting = [Farewell::Kicked, Farewell::Left, Farewell::Replaced];
        self.phone
            .farewell()
            .filter(|cause| lasting.contains(cause))
    }

    /// Carries out the wishes that are neither repeated nor overtaken by the game.
    fn grant(&mut self, Wishes { first, wishes }: Wishes, now: f64) -> Vec<Request> {
        let mut requests = Vec::new();
        for (number, (wish, moment)) in (first..u64::MAX).zip(wishes) {
            if number < self.next_wish || self.phone.farewell().is_some() {
                continue;
            }
            if moment.is_none_or(|then| self.phone.is_timely(&wish, then)) {
                requests.extend(self.phone.wish(wish, now));
            }
            // One that was taken for a flood may be made again.
            self.next_wish = number + u64::from(self.phone.farewell().is_none());
        }
        self.stale_at = Some(now);
        requests
    }

    fn show(&mut self, now: f64) {
        let is_stale = self.stale_at.is_some_and(|at| at <= now);
        let Some(link) = self.link.as_ref().filter(|_| is_stale) else {
            return;
        };
        self.stale_at = self.phone.changes_at(now);
        if let Some(frame) = self.phone.frame(now) {
            link.show(frame);
        }
        if self.phone.farewell().is_some() {
            (self.link, self.left_at) = (None, now);
        }
    }
}
