//! One browser's WebSocket.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper_tungstenite::tungstenite::{Message, Utf8Bytes};
use hyper_tungstenite::{HyperWebsocket, HyperWebsocketStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;

use super::{FromBrowser, Report};
use crate::net::link::{FLUSH, MAX_UNHANDLED, Permit};
use crate::table::phone::{Frame, Greeting, Wish};
use crate::table::protocol::LinkId;

const GREETING_WITHIN: Duration = Duration::from_secs(5);
/// Each side sends an empty text this often, since a page cannot see a WebSocket's own pings.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// Far longer than a QUIC guest is given, since phones nod off.
const SILENCE: Duration = Duration::from_secs(20);

/// The sending end of a browser's socket. Dropping it closes the socket, after the last frame.
pub struct BrowserLink(watch::Sender<Utf8Bytes>);

impl BrowserLink {
    /// Never waits, and holds one frame at most: it replaces any that has not gone out yet.
    pub fn show(&self, frame: &Frame) {
        let json = serde_json::to_string(frame).expect("every frame's keys are text");
        if *self.0.borrow() != json {
            self.0.send_replace(json.into());
        }
    }
}

pub(super) struct Greeted(HyperWebsocketStream, Box<Greeting>);

pub(super) async fn greet(upgrade: HyperWebsocket) -> Option<Greeted> {
    let mut socket = upgrade.await.ok()?;
    let first = timeout(GREETING_WITHIN, socket.next()).await.ok()??.ok()?;
    let greeting = serde_json::from_str(first.to_text().ok()?).ok()?;
    Some(Greeted(socket, greeting))
}

impl Greeted {
    /// Carries wishes in and frames out until either side ends, or the browser breaks a limit.
    pub async fn run(self, id: LinkId, place: Permit, report: Report) {
        let Self(socket, greeting) = self;
        let (mut out, mut incoming) = socket.split();
        let (link, mut frames) = watch::channel(Utf8Bytes::default());
        report(FromBrowser::Greeting(id, greeting, BrowserLink(link)));

        let reading = async {
            let unhandled = Arc::new(Semaphore::new(MAX_UNHANDLED));
            while let Ok(permit) = unhandled.clone().acquire_owned().await
                && let Ok(Some(Ok(message))) = timeout(SILENCE, incoming.next()).await
            {
                match message {
                    Message::Text(text) if !text.is_empty() => match Wish::decode(&text) {
                        Some(wish) => report(FromBrowser::Wish(id, wish, permit.into())),
                        None => break,
                    },
                    Message::Binary(_) => break,
                    // A stream of heartbeats must not keep the other browsers waiting.
                    _ => tokio::time::sleep(Duration::from_millis(1)).await,
                }
            }
        };
        let writing = async {
            loop {
                let text = match timeout(HEARTBEAT, frames.changed()).await {
                    Ok(Ok(())) => frames.borrow_and_update().clone(),
                    Ok(Err(_)) => break,
                    Err(_) => Utf8Bytes::default(),
                };
                if !matches!(
                    timeout(SILENCE, out.send(Message::Text(text))).await,
                    Ok(Ok(()))
                ) {
                    break;
                }
            }
        };
        tokio::select! {
            () = reading => {}
            () = writing => {}
        }
        report(FromBrowser::Closed(id, place));
        // Closing with unread input would reset the connection, and could lose the farewell.
        let closing = async {
            let _ = out.close().await;
            while let Some(Ok(_)) = incoming.next().await {}
        };
        let _ = timeout(FLUSH / 2, closing).await;
    }
}
