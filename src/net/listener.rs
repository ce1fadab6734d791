//! A host's socket.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use quinn::{Connection, Endpoint, Incoming};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout, timeout_at};

use super::frame::Broken;
use super::link::{self, FLUSH, Greeted, Link, Permit};
use super::quic;
use super::worker::{Stop, Worker};
use crate::table::protocol::{Hello, Identity, LinkId, Request, VERSION};

pub const MAX_CONNECTIONS: usize = 32;
/// A guest starts several handshakes while a host is slow, so they have a limit of their own.
const MAX_HANDSHAKES: usize = 8 * MAX_CONNECTIONS;
/// How long a connection may take to say hello.
const SILENT_AT_THE_DOOR: Duration = Duration::from_secs(5);

/// What a [`Listener`] reports.
pub enum Heard {
    Hello(LinkId, Hello, Link),
    Request(LinkId, Request, Permit),
    /// Follows every hello, in the end.
    Closed(LinkId, Permit),
}

type Report = Arc<dyn Fn(Heard) + Send + Sync>;

/// Drop its links first, so that their last messages arrive.
pub struct Listener {
    address: SocketAddr,
    _worker: Worker,
}

impl Listener {
    pub fn bind(
        address: SocketAddr,
        identity: &Identity,
        report: impl Fn(Heard) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let mut bound = address;
        let worker = Worker::spawn(|stop| {
            let endpoint = quic::server(address, identity)?;
            bound = endpoint.local_addr()?;
            Ok(listen(endpoint, Arc::new(report), stop))
        })?;
        Ok(Self {
            address: bound,
            _worker: worker,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

async fn listen(endpoint: Endpoint, report: Report, mut stop: Stop) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let mut served = JoinSet::new();
    loop {
        let incoming = tokio::select! {
            Some(incoming) = endpoint.accept() => incoming,
            _ = &mut stop => break,
        };
        while served.try_join_next().is_some() {}
        if places.available_permits() > 0 && served.len() < MAX_CONNECTIONS + MAX_HANDSHAKES {
            let id = link::next_id();
            served.spawn(serve(id, incoming, places.clone(), report.clone()));
        } else {
            incoming.refuse();
        }
    }
    endpoint.set_server_config(None);
    let _ = timeout(FLUSH, served.join_all()).await;
    endpoint.close(0_u8.into(), b"");
    let _ = timeout(FLUSH / 4, endpoint.wait_idle()).await;
}

async fn serve(id: LinkId, incoming: Incoming, places: Arc<Semaphore>, report: Report) {
    let deadline = Instant::now() + SILENT_AT_THE_DOOR;
    let Ok(Ok(connection)) = timeout_at(deadline, incoming).await else {
        return;
    };
    let Ok(Ok(place)) = timeout_at(deadline, places.acquire_owned()).await else {
        return connection.close(1_u8.into(), b"no place came free");
    };
    let (greeted, hello) = match timeout_at(deadline, greet(connection.clone())).await {
        Ok(Ok(heard)) => heard,
        Ok(Err(broken)) => return link::close(&connection, broken),
        Err(_) => return connection.close(1_u8.into(), b"no hello came"),
    };
    let opened = |link| report(Heard::Hello(id, hello, link));
    let deliver = |request, permit| report(Heard::Request(id, request, permit));
    greeted.run(opened, deliver).await;
    report(Heard::Closed(id, place.into()));
}

async fn greet(connection: Connection) -> Result<(Greeted, Hello), Broken> {
    let stream = connection.accept_bi().await.map_err(io::Error::from)?;
    let (mut greeted, version) = Greeted::exchange(connection, stream).await?;
    if version != VERSION {
        // The guest needs our greeting to name both versions.
        link::flush(&mut greeted.send).await;
        return Err(Broken::Ended);
    }
    let hello = greeted.receive.read().await?;
    Ok((greeted, hello))
}
