//! What the server serves, and whom it turns away.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::Table;
use crate::browser::{Browser, greeting};

fn ask(table: &Table, line: &str, headers: &str) -> String {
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
        ("POST /", &own, "405"),
        ("GET /ws", &own, "400"),
        ("GET /ws", &foreign, "403"),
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
fn silent_connections_keep_nobody_out() {
    let table = Table::new(1, "");
    let _silent = [(); 200].map(|()| TcpStream::connect(table.address()).unwrap());
    Browser::open(table.address(), &greeting(1, "Zoë")).until_page("lobby");
}

#[test]
fn a_browser_that_reads_nothing_holds_up_nobody() {
    let table = Table::new(1, "");
    let mut watching = greeting(2, "Deaf");
    watching["watch"] = true.into();
    let _deaf = Browser::open(table.address(), &watching);
    let mut phone = Browser::open(table.address(), &greeting(1, "Zoë"));
    phone.request(json!({ "Ready": true }));
    for round in 0..40 {
        phone.until(|frame| frame["rounds"] == round);
        phone.command(json!({ "Key": { "Step": (["East", "West"][round % 2]) } }));
        phone.command(json!("Seal"));
    }
}

#[test]
fn a_flood_nonsense_or_a_long_message_ends_the_connection() {
    let table = Table::new(3, "");
    let long = json!({ "command": { "Say": "x".repeat(5000) } });
    let flood = vec![json!({ "command": "Seal" }); 2000];
    for (token, messages) in (1..).zip([vec![json!("nonsense")], vec![long], flood]) {
        let mut phone = Browser::open(table.address(), &greeting(token, "Zoë"));
        phone.until_page("lobby");
        for message in messages {
            let _ = phone.socket.send(message.to_string().into());
        }
        // A socket that stayed open would be read until this panicked.
        while phone.text().is_some() {}
    }
}
