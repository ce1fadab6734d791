//! A table behind a proxy, which these tests stand in for on loopback.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use devils_labyrinth::driver::{Connection, lan_table};
use devils_labyrinth::store::Home;
use table::host::LanOptions;
use table::protocol::{Occupant, Player};
use table::setup::Setup;

use crate::browser::greeting;

struct Far {
    address: SocketAddr,
    code: String,
    _table: Connection,
    _folder: tempfile::TempDir,
}

impl Far {
    fn new(proxy: Option<&str>) -> Self {
        let _folder = tempfile::tempdir().unwrap();
        let (home, loopback) = (Home::at(_folder.path()), "127.0.0.1:0".parse().unwrap());
        let setup = Setup::new(vec![Player::new(Occupant::Guest); 2], None).unwrap();
        let options = LanOptions {
            phones: true,
            headless: true,
            code: "BCFGH".parse().ok(),
            ..LanOptions::default()
        };
        let mut save = lan_table(setup, None, options, &home).unwrap();
        let station = save.station.as_mut().unwrap();
        (station.bind, station.web, station.announce) = (loopback, Some(loopback), false);
        station.public_url = Some("https://games.example/maze/".into());
        station.proxy = proxy.map(|address| address.parse().unwrap());
        let _table = Connection::open(save.clone(), home.save_file(save.id), home).unwrap();
        let page = _table.hosted().unwrap().page().unwrap();
        assert_eq!(
            page.url(),
            format!("https://games.example/maze/#{}", page.code)
        );
        Self {
            address: page.bound,
            code: page.code.to_string(),
            _table,
            _folder,
        }
    }

    fn ask(&self, line: &str, headers: &str, body: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(self.address).unwrap(), String::new());
        let length = body.len();
        write!(stream, "{line} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    fn join(&self, token: u8, code: &str, forwarded: &str) -> String {
        let mut hello = greeting(token, "Far");
        hello["code"] = code.into();
        let headers = format!("Host: {}\r\nX-Forwarded-For: {forwarded}", self.address);
        self.ask(
            &format!("POST /join/{token:032x}"),
            &headers,
            &hello.to_string(),
        )
    }
}

#[test]
fn the_page_is_served_under_its_public_name_with_or_without_its_folder() {
    let (table, own) = (Far::new(None), "Host: games.example");
    for (line, headers, status) in [
        ("GET /maze/", own, "200"),
        ("GET /main.js", own, "200"),
        (
            "GET /maze/main.js",
            "Host: localhost\r\nOrigin: https://games.example",
            "200",
        ),
        ("GET /maze", own, "302"),
        ("GET /mazes/", own, "404"),
        ("GET /maze/", "Host: other.example", "403"),
        (
            "GET /maze/",
            "Host: games.example\r\nOrigin: http://games.example",
            "403",
        ),
    ] {
        assert_eq!(
            &table.ask(line, headers, "")[9..12],
            status,
            "{line} {headers}"
        );
    }
    assert_eq!(
        &Far::new(Some("192.0.2.1")).ask("GET /", own, "")[9..12],
        "403"
    );
}

#[test]
fn a_short_code_is_replaced_and_wrong_guesses_shut_out_only_their_guest() {
    let table = Far::new(None);
    assert_eq!(table.code.len(), 20);
    // What the guest claims comes before what the proxy adds.
    let guesses = Vec::from_iter(
        (0..11).map(|n| table.join(n, "BCFGH", &format!("192.0.2.{n}, 203.0.113.1"))),
    );
    assert!(guesses[9].contains("WrongCode") && guesses[10].contains("TooManyGuesses"));
    assert!(
        table
            .join(20, &table.code, "203.0.113.1")
            .contains("TooManyGuesses")
    );
    assert_eq!(&table.join(21, &table.code, "203.0.113.2")[9..12], "204");
}

#[test]
fn nobody_but_the_proxy_is_believed() {
    let table = Far::new(Some("192.0.2.1"));
    let last = (0..11)
        .map(|n| table.join(n, "BCFGH", &format!("203.0.113.{n}")))
        .fold(String::new(), |_, last| last);
    assert!(last.contains("TooManyGuesses"));
}
