//! What the server serves, and whom it turns away.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;

use crate::Table;
use crate::browser::{Browser, Http, greeting};

const TAB: &str = "ffffffffffffffffffffffffffffffff";

pub fn ask(table: &Table, line: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(table.address()).unwrap();
    write!(
        stream,
        "{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n"
    )
    .unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn only_the_embedded_files_are_served_and_only_to_the_pages_own_origin() {
    let table = Table::new(1, "");
    let own = format!("Host: {}", table.address());
    let foreign = format!("{own}\r\nOrigin: http://example.com");
    for (line, headers, status) in [
        ("GET /", own.as_str(), "200"),
        ("GET /art/devil.svg", &own, "200"),
        ("GET /../presets.toml", &own, "404"),
        ("GET /art/../../Cargo.toml", &own, "404"),
        ("GET /art/", &own, "404"),
        ("PUT /", &own, "405"),
        ("POST /", &own, "404"),
        (&format!("POST /join/{TAB}"), &own, "400"),
        (&format!("POST /join/{TAB}"), &foreign, "403"),
        (&format!("POST /news/{TAB}/0"), &own, "410"),
        ("GET /", "Host: example.com", "403"),
    ] {
        assert_eq!(
            &ask(&table, line, headers)[9..12],
            status,
            "{line} {headers}"
        );
    }
    assert!(ask(&table, "GET /", &own).contains("content-security-policy: default-src 'none'"));
}

#[test]
fn nothing_large_is_read_before_admission() {
    let table = Table::new(1, "");
    // No body follows, so the answer cannot have waited for one.
    let large = format!("Host: {}\r\nContent-Length: 5000", table.address());
    for (verb, status) in [("join", "413"), ("keepsake", "410"), ("wishes", "410")] {
        let answer = ask(&table, &format!("POST /{verb}/{TAB}"), &large);
        assert_eq!(&answer[9..12], status, "{verb}");
    }
}

#[test]
fn silent_and_half_sent_requests_keep_nobody_out_and_cut_nobody_off() {
    let table = Table::new(2, "");
    let (address, mut seated) = (
        table.address(),
        Browser::open(table.address(), &greeting(1, "Zoë")),
    );
    let half =
        format!("POST /join/{TAB} HTTP/1.1\r\nHost: {address}\r\nContent-Length: 99\r\n\r\n{{");
    let rude = (0..200).map(|count| {
        let mut stream = TcpStream::connect(address).unwrap();
        stream
            .write_all(&half.as_bytes()[..count % 2 * half.len()])
            .unwrap();
        stream
    });
    let _rude = Vec::from_iter(rude);
    Browser::open(address, &greeting(2, "Дима")).until_page("lobby");
    seated.until(|frame| frame["table"]["seats"][1]["name"] == "Дима");
}

#[test]
fn a_seated_phone_gets_back_in_while_its_own_device_knocks_without_pause() {
    let table = Table::new(1, "");
    let (address, done) = (table.address(), AtomicBool::new(false));
    Browser::open(address, &greeting(1, "Zoë"));
    let knock = json!({ "token": vec![9; 16], "name": "Rude", "code": "XXXXX" }).to_string();
    let mut http = Http::to(address);
    let mut knock = || http.post(&format!("join/{TAB}"), &knock).unwrap();
    assert!((0..100).all(|_| knock().1["page"] == "farewell"));
    std::thread::scope(|scope| {
        scope.spawn(|| (0..100_000).any(|_| knock().0 != 200 || done.load(Ordering::Relaxed)));
        Browser::open(address, &greeting(1, "Zoë")).until_page("lobby");
        done.store(true, Ordering::Relaxed);
    });
}

/// Only Linux has more than one loopback address.
#[test]
#[cfg(target_os = "linux")]
fn one_devices_wrong_guesses_do_not_count_against_another() {
    use socket2::{Domain, Socket, Type};
    let table = Table::new(1, "");
    let (address, own) = (
        table.address(),
        std::net::SocketAddr::from(([127, 0, 0, 2], 0)),
    );
    let guess = json!({ "token": vec![9; 16], "name": "Rude", "code": "XXXXX" }).to_string();
    let knock = |_| {
        let mut socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&own.into()).unwrap();
        socket.connect(&address.into()).unwrap();
        let headers = format!(
            "Host: {address}\r\nConnection: close\r\nContent-Length: {}",
            guess.len()
        );
        write!(
            socket,
            "POST /join/{TAB} HTTP/1.1\r\n{headers}\r\n\r\n{guess}"
        )
        .unwrap();
        std::io::read_to_string(socket).unwrap()
    };
    let answers: Vec<_> = (0..100).map(knock).collect();
    assert!(answers[0].contains("WrongCode") && !answers[99].contains("WrongCode"));
    Browser::open(address, &greeting(1, "Zoë")).until_page("lobby");
}

#[test]
fn nonsense_and_long_wishes_are_refused_and_a_flood_is_told_so() {
    let table = Table::new(1, "");
    let mut phone = Browser::open(table.address(), &greeting(1, "Zoë"));
    let wishes = |first: usize, command, count| json!({ "first": first, "wishes": vec![json!([command, null]); count] });
    assert_eq!(
        phone.post("wishes", &wishes(0, json!("Nonsense"), 1)).0,
        400
    );
    let long = wishes(0, json!({ "Say": "x".repeat(17_000) }), 1);
    assert_eq!(phone.post("wishes", &long).0, 413);
    assert_eq!(phone.frame()["page"], "lobby");
    let cause = std::thread::scope(|scope| {
        let (mut http, path) = (Http::to(table.address()), format!("wishes/{}", phone.tab));
        let flood = wishes(0, json!("Seal"), 400).to_string();
        scope.spawn(move || http.post(&path, &flood));
        phone.until_page("farewell")["cause"].take()
    });
    assert_eq!(cause, "Flood");
}
