//! A guest's socket. It reaches the host, and does so again whenever the connection ends.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use quinn::{ConnectionError, Endpoint, TransportErrorCode};
use table::protocol::{Fingerprint, Message, VERSION};
use table::say;
use table::words::fault;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

use super::frame::Broken;
use super::link::{FLUSH, Greeted, Link};
use super::permit::Permit;
use super::worker::{Stop, Worker};
use super::{Browser, Destination, Invite, quic};

/// How long one try at all of a host's addresses lasts.
const PATIENCE: Duration = Duration::from_secs(4);
/// A handshake that loses packets backs off, so fresh ones are started beside it.
const FRESH_START: Duration = Duration::from_millis(700);
/// Each address gets this head start over the next, which is less likely.
const HEAD_START: Duration = Duration::from_millis(100);
const PAUSE: Duration = Duration::from_millis(250);

/// What a [`Dialer`] reports.
pub enum Dialed {
    /// Say hello on the link first. The invite leads back to this same host.
    Connected(Invite, Link),
    Message(Message, Permit),
    /// A try failed or a connection ended. Another follows, until the dialer is dropped.
    Down(Trouble),
}

/// Why a host cannot be heard.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("{}", say!("net-no-such-name", name = _0))]
    NoSuchName(String),
    #[error("{}", say!("net-no-answer", address = _0.to_string(), port = _0.port()))]
    NoAnswer(SocketAddr),
    #[error("{}", say!("net-not-this-game", address = _0.to_string()))]
    NotThisGame(SocketAddr),
    #[error("{}", say!("net-wrong-host", address = _0.to_string()))]
    WrongHost(SocketAddr),
    #[error("{}", say!("net-crowded"))]
    Crowded,
    #[error("{}", say!("net-version", theirs = _0, ours = VERSION))]
    Version(u32),
    #[error("{}", say!("net-nonsense", why = fault(_0)))]
    InvalidMessage(Broken),
    #[error("{}", say!("net-lost"))]
    Lost,
}

/// Drop its link first, so that the last request arrives.
pub struct Dialer(#[allow(dead_code, reason = "it acts by being dropped")] Worker);

impl Dialer {
    pub fn start(
        destination: Destination,
        report: impl Fn(Dialed) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        Worker::spawn(|stop| Ok(keep_dialing(destination, report, stop))).map(Self)
    }
}

async fn keep_dialing(mut destination: Destination, report: impl Fn(Dialed), mut stop: Stop) {
    let mut browser = None;
    loop {
        let outcome = tokio::select! {
            outcome = dial(&destination, browser.as_mut()) => outcome,
            _ = &mut stop => return,
        };
        match outcome {
            Ok((reached, invite)) => {
                browser = None;
                destination = Destination::Invite(invite.clone());
                let talk = converse(reached, invite, &report);
                tokio::pin!(talk);
                tokio::select! {
                    () = &mut talk => {}
                    _ = &mut stop => return drop(timeout(FLUSH, talk).await),
                }
            }
            Err(trouble) => report(Dialed::Down(trouble)),
        }
        tokio::select! {
            () = sleep(PAUSE) => {}
            _ = &mut stop => return,
        }
        // A host that comes back at another address can still be found by its fingerprint.
        if browser.is_none() && destination.may_move() {
            browser = Browser::start().ok();
        }
    }
}

async fn converse(reached: Reached, invite: Invite, report: &impl Fn(Dialed)) {
    let opened = |link| report(Dialed::Connected(invite, link));
    let deliver = |message, permit| report(Dialed::Message(message, permit));
    report(Dialed::Down(
        match reached.greeted.run(opened, deliver).await {
            Broken::Ended => Trouble::Lost,
            broken => Trouble::InvalidMessage(broken),
        },
    ));
    let _ = timeout(PAUSE, reached.endpoint.wait_idle()).await;
}

struct Reached {
    endpoint: Endpoint,
    greeted: Greeted,
    address: SocketAddr,
    fingerprint: Fingerprint,
}

/// Races all of the host's addresses, and keeps the first that proves to be it.
async fn dial(
    destination: &Destination,
    browser: Option<&mut Browser>,
) -> Result<(Reached, Invite), Trouble> {
    let deadline = Instant::now() + PATIENCE;
    let (mut addresses, pin) = match destination {
        Destination::Invite(invite) => (invite.addresses().to_vec(), Some(invite.fingerprint())),
        Destination::Address(address) => (vec![*address], None),
        Destination::Name(name, port) => (look_up(name, *port, deadline).await?, None),
    };
    let listed = browser.map(Browser::listings).unwrap_or_default();
    let same_host = |invite: &&Invite| Some(invite.fingerprint()) == pin;
    let moved = listed.iter().map(|l| &l.invite).filter(same_host);
    // A computer may host two tables, and then only the port tells them apart.
    let port = addresses[0].port();
    let moved = moved
        .flat_map(Invite::addresses)
        .filter(|a| a.port() == port);
    let moved: Vec<_> = moved.filter(|a| !addresses.contains(a)).copied().collect();
    addresses.extend(moved);

    let mut tries = JoinSet::new();
    for (&address, place) in addresses.iter().zip(0..) {
        let first = Instant::now() + HEAD_START * place;
        let starts = (0..).map(|number| first + FRESH_START * number);
        for start in starts.take_while(|&start| start < deadline) {
            tries.spawn(async move {
                sleep_until(start).await;
                reach(address, pin).await.map_err(|why| (address, why))
            });
        }
    }
    let mut first_refusal = None;
    let mut unanswered = addresses.clone();
    let mut trouble = Trouble::NoAnswer(addresses[0]);
    while let Ok(Some(Ok(outcome))) = timeout_at(deadline, tries.join_next()).await {
        match outcome {
            Ok(reached) => {
                addresses.sort_by_key(|&address| address != reached.address);
                let invite = Invite::new(addresses, reached.fingerprint);
                return Ok((reached, invite.ok_or(trouble)?));
            }
            Err((_, None)) => {}
            Err((_, Some(certain @ Trouble::Version(_)))) => return Err(certain),
            // The crowd may be other guests' spare handshakes, so the next fresh start decides.
            Err((_, Some(Trouble::Crowded))) => {
                trouble = Trouble::Crowded;
                if first_refusal.get_or_insert_with(Instant::now).elapsed() > FRESH_START / 2 {
                    break;
                }
            }
            Err((address, Some(why))) => {
                unanswered.retain(|&other| other != address);
                // A lesser address, such as a container bridge's, may lead to anyone.
                if address == addresses[0] {
                    trouble = why;
                }
                if unanswered.is_empty() {
                    break;
                }
            }
        }
    }
    Err(trouble)
}

async fn look_up(name: &str, port: u16, deadline: Instant) -> Result<Vec<SocketAddr>, Trouble> {
    let found = timeout_at(deadline, tokio::net::lookup_host((name, port))).await;
    let mut found: Vec<_> = found.into_iter().flatten().flatten().collect();
    found.sort_by_key(SocketAddr::is_ipv6);
    found.truncate(Invite::MAX_ADDRESSES);
    match found.is_empty() {
        true => Err(Trouble::NoSuchName(name.to_owned())),
        false => Ok(found),
    }
}

/// One handshake. It fails with `None` if nothing was learnt of what is at the address.
async fn reach(address: SocketAddr, pin: Option<Fingerprint>) -> Result<Reached, Option<Trouble>> {
    let endpoint = quic::client(address).map_err(|_| None)?;
    let connecting = endpoint.connect(address, quic::NAME).map_err(|_| None)?;
    let connection = connecting.await.map_err(|error| match error {
        ConnectionError::ConnectionClosed(close) => Some(match close.error_code {
            // A handshake that has to make way at the door ends in the second.
            TransportErrorCode::CONNECTION_REFUSED | TransportErrorCode::APPLICATION_ERROR => {
                Trouble::Crowded
            }
            _ => Trouble::NotThisGame(address),
        }),
        ConnectionError::TransportError(_) | ConnectionError::VersionMismatch => {
            Some(Trouble::NotThisGame(address))
        }
        _ => None,
    })?;
    let fingerprint = quic::fingerprint(&connection).filter(|&f| pin.is_none_or(|pin| pin == f));
    let fingerprint = fingerprint.ok_or(Trouble::WrongHost(address))?;

    let stream = connection.open_bi().await.map_err(|_| None)?;
    match Greeted::exchange(connection, stream).await {
        Ok((greeted, VERSION)) => Ok(Reached {
            endpoint,
            greeted,
            address,
            fingerprint,
        }),
        Ok((_, other)) => Err(Some(Trouble::Version(other))),
        Err(Broken::Ended) => Err(None),
        Err(_) => Err(Some(Trouble::NotThisGame(address))),
    }
}
