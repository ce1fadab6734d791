//! A browser's line to the table: what stands for a connection, across any number of requests.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use table::phone::{Feed, Frame, Greeting, Keepsake, Wishes};
use table::protocol::{LinkId, Source};
use tokio::sync::{Notify, Semaphore, watch};
use tokio::time::{sleep, timeout};

use crate::net::door::Caller;
use crate::net::link::{self, FLUSH};
use crate::net::permit::Permit;

/// How long a request for news waits for any. The page takes a longer silence for a dead network.
const HOLD: Duration = Duration::from_secs(5);
/// How long a line outlives its last request: enough for a reload, or a look at another app.
const GRACE: Duration = Duration::from_secs(15);

/// The secret that a page makes up when it joins, and names its line by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tab([u8; 16]);

impl Tab {
    pub(super) fn parse(digits: &str) -> Option<Self> {
        hex::FromHex::from_hex(digits).ok().map(Self)
    }
}

/// What a [`WebServer`](super::WebServer) reports.
pub enum FromBrowser {
    Greeting(Box<Greeting>, Source, BrowserLink, Permit),
    /// The browser is answered once the permit is dropped.
    Keepsake(LinkId, Keepsake, Permit),
    /// The same.
    Wishes(LinkId, Wishes, Permit),
    /// Follows every greeting, in the end.
    Closed(LinkId),
}

pub(super) enum Said {
    Keepsake(Keepsake),
    Wishes(Wishes),
}

/// The host's end of a line. Dropping it ends the line, once any farewell has been fetched.
pub struct BrowserLink {
    pub id: LinkId,
    pub tab: Tab,
    frames: watch::Sender<Option<Arc<Frame>>>,
}

impl BrowserLink {
    /// Never waits, and holds one frame at most: it replaces any that has not been fetched.
    pub fn show(&self, frame: Frame) {
        self.frames.send_replace(Some(Arc::new(frame)));
    }
}

/// There is no such line, or no longer.
pub(super) struct Gone;

type Report = Arc<dyn Fn(FromBrowser) + Send + Sync>;

/// The lines of the browsers that were let in.
pub(super) struct Lines {
    open: watch::Sender<HashMap<Tab, Arc<Line>>>,
    report: Report,
}

impl Lines {
    pub fn new(report: impl Fn(FromBrowser) + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self {
            open: watch::Sender::default(),
            report: Arc::new(report),
        })
    }

    pub fn find(&self, tab: Tab) -> Result<Arc<Line>, Gone> {
        self.open.borrow().get(&tab).cloned().ok_or(Gone)
    }

    pub async fn all_closed(&self) {
        let _ = self.open.subscribe().wait_for(HashMap::is_empty).await;
    }

    /// Asks the host to let a browser in, and gives the farewell if it will not.
    pub async fn join(
        self: &Arc<Self>,
        tab: Tab,
        greeting: Box<Greeting>,
        caller: &Caller,
    ) -> Result<Option<String>, Gone> {
        let turn = caller.turn().await;
        let (id, (frames, shown)) = (link::next_id(), watch::channel(None));
        let line = Arc::new(Line {
            id,
            frames: shown,
            feed: Mutex::default(),
            used: Notify::new(),
            seen_off: Notify::new(),
            polls: Notify::new(),
            tellings: Notify::new(),
            unhandled: Arc::new(Semaphore::new(1)),
            report: self.report.clone(),
        });
        let link = BrowserLink { id, tab, frames };
        (self.report)(FromBrowser::Greeting(greeting, caller.source, link, turn));
        // The rest goes on even if the browser hangs up, since the host has heard of it.
        let verdict = tokio::spawn(self.clone().open(tab, line));
        verdict.await.unwrap_or(Err(Gone))
    }

    async fn open(self: Arc<Self>, tab: Tab, line: Arc<Line>) -> Result<Option<String>, Gone> {
        let mut frames = line.frames.clone();
        let first = frames
            .wait_for(Option::is_some)
            .await
            .ok()
            .and_then(|f| f.clone());
        if first.as_ref().is_none_or(|frame| frame.is_farewell()) {
            (self.report)(FromBrowser::Closed(line.id));
            return Ok(Some(serde_json::json!(*first.ok_or(Gone)?).to_string()));
        }
        self.open
            .send_modify(|open| drop(open.insert(tab, line.clone())));
        tokio::spawn(async move {
            line.ended().await;
            self.open
                .send_modify(|open| open.retain(|_, other| other.id != line.id));
            (self.report)(FromBrowser::Closed(line.id));
        });
        Ok(None)
    }
}

pub(super) struct Line {
    id: LinkId,
    frames: watch::Receiver<Option<Arc<Frame>>>,
    feed: Mutex<Feed>,
    /// Told as a request begins or ends.
    used: Notify,
    seen_off: Notify,
    /// Each request ends the last of its kind, which its browser has given up. So a line never
    /// holds more than two connections.
    polls: Notify,
    tellings: Notify,
    unhandled: Arc<Semaphore>,
    report: Report,
}

impl Line {
    async fn ended(&self) {
        let silent = async { while timeout(GRACE, self.used.notified()).await.is_ok() {} };
        let dropped = async {
            let mut frames = self.frames.clone();
            while frames.changed().await.is_ok() {}
            if self.newest().is_some_and(|frame| frame.is_farewell()) {
                let _ = timeout(FLUSH / 2, self.seen_off.notified()).await;
                // The answer that holds it has yet to be written.
                sleep(Duration::from_millis(10)).await;
            }
        };
        tokio::select! {
            () = silent => {}
            () = dropped => {}
        }
    }

    fn newest(&self) -> Option<Arc<Frame>> {
        self.frames.borrow().clone()
    }

    fn feed(&self) -> MutexGuard<'_, Feed> {
        self.feed.lock().expect("nothing panics while it is held")
    }

    /// Waits for a frame that differs from the one numbered `seen`, and gives `None` if none comes.
    pub async fn news(&self, seen: u32) -> Result<Option<String>, Gone> {
        let news = async {
            let mut frames = self.frames.clone();
            loop {
                let frame = frames.borrow_and_update().clone().ok_or(Gone)?;
                if frame.is_farewell() {
                    self.seen_off.notify_one();
                }
                if let Some(news) = self.feed().news(seen, &frame) {
                    return Ok(Some(news));
                }
                frames.changed().await.map_err(|_| Gone)?;
            }
        };
        let news = self.alone(&self.polls, timeout(HOLD, news)).await;
        news.and_then(Result::ok).unwrap_or(Ok(None))
    }

    /// Reads what the browser says, and waits until the host has dealt with it.
    pub async fn tell<E: From<Gone>>(
        &self,
        reading: impl Future<Output = Result<Said, E>>,
    ) -> Result<(), E> {
        let telling = async {
            let permit = self.unhandled.clone().acquire_owned().await;
            let permit = permit.map_err(|_| Gone)?.into();
            (self.report)(match reading.await? {
                Said::Keepsake(keepsake) => FromBrowser::Keepsake(self.id, keepsake, permit),
                Said::Wishes(wishes) => FromBrowser::Wishes(self.id, wishes, permit),
            });
            drop(self.unhandled.acquire().await);
            // A host that has let go of the line may not have listened, so it must be said again.
            Ok(self.frames.has_changed().map(drop).map_err(|_| Gone)?)
        };
        let told = self.alone(&self.tellings, telling).await;
        told.unwrap_or_else(|| Err(Gone.into()))
    }

    /// Serves a request, unless another of its kind comes first.
    async fn alone<T>(&self, kind: &Notify, request: impl Future<Output = T>) -> Option<T> {
        kind.notify_waiters();
        self.used.notify_one();
        let served = tokio::select! {
            () = kind.notified() => None,
            served = request => Some(served),
        };
        self.used.notify_one();
        served
    }
}
