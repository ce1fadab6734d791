//! A host's web server: the phones' page, and a WebSocket for each browser.

mod http;
mod socket;

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{sleep, timeout};

pub use socket::BrowserLink;

use super::link::{self, FLUSH, Permit};
use super::listener::MAX_CONNECTIONS;
use super::worker::{Stop, Worker};
use crate::table::phone::{Greeting, Wish};
use crate::table::protocol::LinkId;

/// Connections that have not greeted yet. A browser opens about six to load the page.
const MAX_VISITORS: usize = 128;
/// How long one of those may last.
const VISIT: Duration = Duration::from_secs(30);

/// What a [`WebServer`] reports.
pub enum FromBrowser {
    Greeting(LinkId, Box<Greeting>, BrowserLink),
    Wish(LinkId, Wish, Permit),
    /// Follows every greeting, in the end.
    Closed(LinkId, Permit),
}

type Report = Arc<dyn Fn(FromBrowser) + Send + Sync>;

/// Drop its links first, so that their last frames arrive.
pub struct WebServer {
    address: SocketAddr,
    _worker: Worker,
}

impl WebServer {
    pub fn bind(
        address: SocketAddr,
        report: impl Fn(FromBrowser) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        // A resumed table needs its port back at once. On Windows this would let others steal it.
        socket.set_reuse_address(cfg!(unix))?;
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        socket.listen(MAX_VISITORS as i32)?;
        let listener = std::net::TcpListener::from(socket);
        Ok(Self {
            address: listener.local_addr()?,
            _worker: Worker::spawn(|stop| {
                let listener = TcpListener::from_std(listener)?;
                Ok(listen(listener, Arc::new(report), stop))
            })?,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

async fn listen(listener: TcpListener, report: Report, mut stop: Stop) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let (mut visits, mut guests) = (JoinSet::new(), JoinSet::new());
    let mut visitors = VecDeque::<AbortHandle>::new();
    loop {
        tokio::select! {
            accepted = listener.accept() => {
                let Ok((stream, _)) = accepted else {
                    // The system is short of descriptors, and will be until some close.
                    sleep(Duration::from_millis(50)).await;
                    continue;
                };
                visitors.retain(|visitor| !visitor.is_finished());
                visitors.push_back(visits.spawn(timeout(VISIT, visit(stream))));
                // The oldest makes way, so that silent connections keep nobody out.
                if visitors.len() > MAX_VISITORS {
                    visitors.pop_front().inspect(|oldest| oldest.abort());
                }
            }
            Some(visited) = visits.join_next() => {
                if let Ok(Ok(Some(greeted))) = visited
                    && let Ok(place) = places.clone().try_acquire_owned()
                {
                    guests.spawn(greeted.run(link::next_id(), place.into(), report.clone()));
                }
            }
            Some(_) = guests.join_next() => {}
            _ = &mut stop => break,
        }
    }
    drop(listener);
    let _ = timeout(FLUSH, guests.join_all()).await;
}

/// Serves files until the browser goes, or until it opens a WebSocket and greets.
async fn visit(stream: TcpStream) -> Option<socket::Greeted> {
    stream.set_nodelay(true).ok()?;
    socket::greet(http::serve(stream).await?).await
}
