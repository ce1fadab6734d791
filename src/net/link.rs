//! One connection's traffic, bounded in both directions.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{future, io};

use quinn::{Connection, RecvStream, SendStream};
use table::protocol::{LinkId, VERSION};
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::sleep;

use super::door::Admitted;
use super::frame::{self, Broken, Frames, Wire};
use super::permit::Permit;

/// Messages that may wait for a peer that reads slowly.
const MAX_QUEUED: usize = 4096;
/// Messages that may wait for our own driver.
const MAX_UNHANDLED: usize = 8;
/// How long the last words on a connection get to arrive.
pub(super) const FLUSH: Duration = Duration::from_secs(2);

/// QUIC guests and browsers are numbered together, since a host takes them alike.
pub(super) fn next_id() -> LinkId {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    LinkId(NEXT.fetch_add(1, Ordering::Relaxed))
}

/// The sending end of a connection. Dropping it closes the connection, after what was sent.
pub struct Link {
    queue: mpsc::Sender<Vec<u8>>,
    _open: oneshot::Sender<()>,
    _admitted: Option<Admitted>,
}

impl Link {
    pub(super) fn holding(self, admitted: Admitted) -> Self {
        let _admitted = Some(admitted);
        Self { _admitted, ..self }
    }

    /// Never waits. If it fails, the peer has gone or stopped reading, so drop the link.
    #[must_use]
    pub fn send(&self, value: &impl Wire) -> bool {
        self.queue.try_send(frame::pack(value)).is_ok()
    }
}

/// A connection whose greetings have been exchanged.
pub(super) struct Greeted {
    connection: Connection,
    pub send: SendStream,
    pub receive: Frames<RecvStream>,
}

impl Greeted {
    /// Exchanges greetings on a connection's stream, and says which version the peer speaks.
    pub async fn exchange(
        connection: Connection,
        (mut send, mut receive): (SendStream, RecvStream),
    ) -> Result<(Self, u32), Broken> {
        let greeting = frame::greeting(VERSION);
        send.write_all(&greeting).await.map_err(io::Error::from)?;
        let version = frame::read_greeting(&mut receive).await?;
        let greeted = Self {
            connection,
            send,
            receive: Frames::new(receive),
        };
        Ok((greeted, version))
    }

    /// Hands out a [`Link`], carries messages both ways until either side ends, and says why the
    /// peer could not be read if that is what ended it.
    pub async fn run<In: Wire>(
        mut self,
        opened: impl FnOnce(Link),
        deliver: impl Fn(In, Permit),
    ) -> Broken {
        let (queue, mut queued) = mpsc::channel(MAX_QUEUED);
        let (_open, dropped) = oneshot::channel();
        opened(Link {
            queue,
            _open,
            _admitted: None,
        });

        let reading = async {
            let unhandled = Arc::new(Semaphore::new(MAX_UNHANDLED));
            while let Ok(permit) = unhandled.clone().acquire_owned().await {
                match self.receive.read().await {
                    Ok(value) => deliver(value, permit.into()),
                    Err(broken) => return broken,
                }
            }
            Broken::Ended
        };
        let writing = async {
            while let Some(packed) = queued.recv().await {
                if self.send.write_all(&packed).await.is_err() {
                    // The peer's last words may still be waiting to be read.
                    future::pending::<()>().await;
                }
            }
            flush(&mut self.send).await;
        };
        let abandoned = async {
            let _ = dropped.await;
            sleep(FLUSH).await;
        };
        let broken = tokio::select! {
            broken = reading => broken,
            () = writing => Broken::Ended,
            () = abandoned => Broken::Ended,
        };
        close(&self.connection, broken);
        broken
    }
}

/// Waits until the peer has all that was written.
pub(super) async fn flush(send: &mut SendStream) {
    if send.finish().is_ok() {
        let _ = send.stopped().await;
    }
}

pub(super) fn close(connection: &Connection, why: Broken) {
    let code = u8::from(why != Broken::Ended);
    connection.close(code.into(), why.to_string().as_bytes());
}
