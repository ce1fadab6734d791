//! Peers that break the protocol, played by hand over real QUIC on loopback.

use std::net::SocketAddr;
use std::time::Duration;

use devils_labyrinth::driver::Connection;
use devils_labyrinth::net::{Invite, MAX_WAITING_A_DEVICE, frame, quic};
use quinn::{ConnectionError, RecvStream, SendStream};
use rules::SeatId;
use table::host::LanOptions;
use table::protocol::{Farewell, Fingerprint, Hello, Message, Presence, Request, VERSION};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::quic::{Computer, failure, play_out, until_room};
use crate::sim::{headless, hello};

async fn connect(invite: &Invite) -> Result<quinn::Connection, ConnectionError> {
    let address = invite.addresses()[0];
    let endpoint = quic::client(address).unwrap();
    endpoint.connect(address, quic::NAME).unwrap().await
}

async fn say(invite: &Invite, bytes: &[&[u8]]) -> (quinn::Connection, SendStream, RecvStream) {
    let connection = connect(invite).await.unwrap();
    let (mut send, receive) = connection.open_bi().await.unwrap();
    send.write_all(&bytes.concat()).await.unwrap();
    (connection, send, receive)
}

fn watching() -> Vec<u8> {
    let hello = Hello {
        watch: true,
        ..hello(7, &[])
    };
    [frame::greeting(VERSION), frame::pack(&hello)].concat()
}

async fn reason(connection: &quinn::Connection) -> String {
    let closed = timeout(Duration::from_secs(30), connection.closed()).await;
    closed.unwrap().to_string()
}

/// The table is none the worse: a guest can still join it and play.
async fn assert_playable(computer: &Computer, invite: &Invite) {
    let guest = computer.join(invite);
    spawn_blocking(move || play_out(&guest)).await.unwrap();
}

#[tokio::test]
async fn garbage_and_oversized_frames_close_the_connection() {
    let computer = Computer::new();
    let (_host, invite) = computer.host("gb", headless());
    let (greeting, watching) = (frame::greeting(VERSION), watching());
    let too_long = (frame::MAX_BYTES as u32 + 1).to_le_bytes();
    let huge = (1_u32 << 31).to_le_bytes();
    let garbage = [8, 0, 0, 0, 4, 0, 0, 0, 250, 250, 250, 250];
    let cases: [(&[&[u8]], _); 6] = [
        (&[b"GET / HTTP/1.1\r\n"], "not be understood"),
        (&[&greeting, &too_long], "too long"),
        (&[&greeting, &garbage], "not be understood"),
        (&[&watching, &too_long], "too long"),
        (&[&watching, &huge], "too long"),
        (&[&watching, &garbage], "not be understood"),
    ];
    for (bytes, expected) in cases {
        let (connection, _send, _receive) = say(&invite, bytes).await;
        let reason = reason(&connection).await;
        assert!(reason.contains(expected), "{reason}");
    }
    assert_playable(&computer, &invite).await;
}

#[tokio::test]
async fn a_flood_is_told_so_and_closed() {
    let computer = Computer::new();
    let (_host, invite) = computer.host("gb", headless());
    let flood = frame::pack(&Request::Ready(true)).repeat(200);
    let (connection, mut send, mut receive) = say(&invite, &[&watching()]).await;
    tokio::spawn(async move { send.write_all(&flood).await });
    frame::read_greeting(&mut receive).await.unwrap();
    let flood = Message::Farewell(Farewell::Flood);
    let mut frames = frame::Frames::new(receive);
    while frames.read::<Message>().await.unwrap() != flood {}
    reason(&connection).await;
    assert_playable(&computer, &invite).await;
}

#[tokio::test]
async fn silent_connections_make_way_for_a_guest_and_are_closed_in_the_end() {
    let computer = Computer::new();
    let (_host, invite) = computer.host("gb", headless());
    let mut silent = Vec::new();
    for _ in 0..2 * MAX_WAITING_A_DEVICE {
        silent.push(connect(&invite).await.unwrap());
    }
    assert_playable(&computer, &invite).await;
    for connection in &silent {
        let reason = reason(connection).await;
        assert!(
            reason.contains("too many") || reason.contains("no hello"),
            "{reason}"
        );
    }
}

#[tokio::test]
async fn a_guest_that_reconnects_in_a_loop_locks_nobody_out() {
    let computer = Computer::new();
    let (_host, invite) = computer.host("gb", headless());
    let mut replaced = Vec::new();
    for _ in 0..2 * MAX_WAITING_A_DEVICE {
        replaced.push(say(&invite, &[&watching()]).await);
    }
    assert_playable(&computer, &invite).await;
}

#[tokio::test]
async fn a_guest_that_stops_reading_holds_up_nobody_and_is_dropped() {
    let computer = Computer::new();
    let (_host, invite) = computer.host("gbbbbb", headless());
    let (deaf, _send, _receive) = say(&invite, &[&watching()]).await;
    let guest = computer.join(&invite);
    let mut games = 0;
    let playing = spawn_blocking(move || {
        while deaf.close_reason().is_none() {
            let score = play_out(&guest).score;
            games += 1;
            assert!(games < 2000 && score.0.iter().sum::<u32>() >= games);
            let after = table::protocol::GameNumber(games);
            let pass_devil = false;
            guest.send(Request::Rematch { after, pass_devil });
        }
    });
    playing.await.unwrap();
}

#[tokio::test]
async fn a_guest_of_another_version_is_told_ours_and_takes_no_seat() {
    let computer = Computer::new();
    let (host, invite) = computer.host("pg", LanOptions::default());
    let bytes = [
        &frame::greeting(VERSION + 1)[..],
        &frame::pack(&hello(1, &[])),
    ];
    let (connection, _send, mut receive) = say(&invite, &bytes).await;
    assert_eq!(frame::read_greeting(&mut receive).await, Ok(VERSION));
    reason(&connection).await;
    assert_eq!(until_room(&host, |_| true).presence[1], Presence::Vacant);
    assert_eq!(host.poll(), None);
}

/// Why a guest gives up on a host that says this.
async fn failure_on(bytes: &[&[u8]]) -> String {
    let identity = quic::new_identity().unwrap();
    let loopback: SocketAddr = "127.0.0.1:0".parse().unwrap();
    let endpoint = quic::server(loopback, &identity).unwrap();
    let fingerprint = Fingerprint::of(&identity.certificate);
    let computer = Computer::new();
    let guest: Connection = computer.join(&Invite::to(endpoint.local_addr().unwrap(), fingerprint));
    let connection = endpoint.accept().await.unwrap().await.unwrap();
    let (mut send, _receive) = connection.accept_bi().await.unwrap();
    send.write_all(&bytes.concat()).await.unwrap();
    spawn_blocking(move || failure(&guest)).await.unwrap()
}

#[tokio::test]
async fn a_guest_names_both_versions() {
    let why = failure_on(&[&frame::greeting(VERSION + 6)]).await;
    for version in [VERSION, VERSION + 6] {
        assert!(why.contains(&format!("version {version}")), "{why}");
    }
}

#[tokio::test]
async fn a_guest_survives_a_host_that_sends_nonsense() {
    let greeting = frame::greeting(VERSION);
    let stray = frame::pack(&Message::Sealed(SeatId(200)));
    let cases: [(&[&[u8]], _); 4] = [
        (&[b"SSH-2.0-OpenSSH"], "not Devil's Labyrinth"),
        (&[&greeting, &[255, 255, 255, 127]], "too long"),
        (&[&greeting, &[2, 0, 0, 0, 9, 9]], "makes no sense"),
        (&[&greeting, &stray], "cannot be right"),
    ];
    for (bytes, expected) in cases {
        let why = failure_on(bytes).await;
        assert!(why.contains(expected), "{why}");
    }
}
