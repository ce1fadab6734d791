//! A host's socket.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use quinn::{Connection, Endpoint, Incoming};
use table::protocol::{Hello, Identity, LinkId, Request, Source, VERSION};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout, timeout_at};

use super::door::{Caller, Door};
use super::frame::Broken;
use super::link::{self, FLUSH, Greeted, Link};
use super::permit::Permit;
use super::quic;
use super::worker::{Stop, Worker};

/// How long a connection may take to say hello.
const SILENT_AT_THE_DOOR: Duration = Duration::from_secs(5);

/// What a [`Listener`] reports.
pub enum Heard {
    Hello(LinkId, Hello, Source, Link, Permit),
    Request(LinkId, Request, Permit),
    /// Follows every hello, in the end.
    Closed(LinkId),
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
    let door = Door::default();
    let mut served = JoinSet::new();
    loop {
        let incoming = tokio::select! {
            Some(incoming) = endpoint.accept() => incoming,
            _ = &mut stop => break,
        };
        while served.try_join_next().is_some() {}
        if door.is_crowded() && !incoming.remote_address_validated() {
            // Nobody makes way for an address that may be forged.
            let _ = incoming.retry();
        } else {
            let caller = door.enter(incoming.remote_address().ip(), false);
            served.spawn(serve(link::next_id(), incoming, caller, report.clone()));
        }
    }
    endpoint.set_server_config(None);
    let _ = timeout(FLUSH, served.join_all()).await;
    endpoint.close(0_u8.into(), b"");
    let _ = timeout(FLUSH / 4, endpoint.wait_idle()).await;
}

async fn serve(id: LinkId, incoming: Incoming, caller: Arc<Caller>, report: Report) {
    let deadline = Instant::now() + SILENT_AT_THE_DOOR;
    let connection = tokio::select! {
        connected = timeout_at(deadline, incoming) => match connected {
            Ok(Ok(connection)) => connection,
            _ => return,
        },
        () = caller.evicted() => return,
    };
    let mut said_hello = false;
    let talk = async {
        let (greeted, hello) = match timeout_at(deadline, greet(connection.clone())).await {
            Ok(Ok(heard)) => heard,
            Ok(Err(broken)) => return link::close(&connection, broken),
            Err(_) => return connection.close(1_u8.into(), b"no hello came"),
        };
        let turn = caller.turn().await;
        said_hello = true;
        let opened = |link: Link| {
            // A host that turns the peer away drops the link, which sends it back to the door.
            let link = link.holding(caller.admit());
            report(Heard::Hello(id, hello, caller.source, link, turn));
        };
        let deliver = |request, permit| report(Heard::Request(id, request, permit));
        greeted.run(opened, deliver).await;
    };
    tokio::select! {
        () = talk => {}
        () = caller.evicted() => connection.close(1_u8.into(), b"too many connections"),
    }
    if said_hello {
        report(Heard::Closed(id));
    }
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
