//! A host's web server: the phones' page, and the plain requests by which it plays.

mod files;
mod http;
mod line;
mod public;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};

pub use line::{BrowserLink, FromBrowser, Tab};
pub use public::{BadPublicUrl, Proxy, PublicUrl};

use super::door::Door;
use super::link::FLUSH;
use super::worker::{Stop, Worker};
use line::Lines;

/// Connections that the system holds until they are accepted.
const BACKLOG: i32 = 1024;

/// Drop its links first, so that their last frames arrive.
pub struct WebServer {
    address: SocketAddr,
    _worker: Worker,
}

impl WebServer {
    pub fn bind(
        address: SocketAddr,
        proxy: Option<Proxy>,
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
        socket.listen(BACKLOG)?;
        let listener = std::net::TcpListener::from(socket);
        Ok(Self {
            address: listener.local_addr()?,
            _worker: Worker::spawn(|stop| {
                let listener = TcpListener::from_std(listener)?;
                Ok(listen(listener, Lines::new(report), proxy, stop))
            })?,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

async fn listen(listener: TcpListener, lines: Arc<Lines>, proxy: Option<Proxy>, stop: Stop) {
    let door = Door::default();
    let accepting = async {
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                // The system is short of descriptors, and will be until some close.
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            let caller = door.enter(peer.ip(), true);
            let proxy = proxy.clone().filter(|proxy| proxy.is_at(peer.ip()));
            tokio::spawn(http::serve(stream, caller, proxy, lines.clone()));
            // Whoever had to make way closes before the next is accepted.
            tokio::task::yield_now().await;
        }
    };
    let winding_up = async {
        let _ = stop.await;
        let _ = timeout(FLUSH, lines.all_closed()).await;
    };
    tokio::select! {
        () = accepting => {}
        () = winding_up => {}
    }
}
