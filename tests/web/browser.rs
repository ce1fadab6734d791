//! A browser as the page behaves, with no page.

use std::io::Write;
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout, Sender};
use std::time::Duration;

use hyper_tungstenite::tungstenite::{self, Message, WebSocket};
use serde_json::{Value, json};

/// An empty text, as a client frames it.
const HEARTBEAT: [u8; 6] = [0x81, 0x80, 0, 0, 0, 0];

pub const CODE: &str = "BCFGH";

pub struct Browser {
    pub socket: WebSocket<TcpStream>,
    _alive: Sender<()>,
}

/// Keeps a socket open however long a test looks elsewhere, until the sender is dropped.
fn beat(mut stream: TcpStream) -> Sender<()> {
    let (alive, dropped) = mpsc::channel();
    std::thread::spawn(move || {
        while dropped.recv_timeout(Duration::from_secs(3)) == Err(Timeout)
            && stream.write_all(&HEARTBEAT).is_ok()
        {}
    });
    alive
}

pub fn greeting(token: u8, name: &str) -> Value {
    json!({ "token": vec![token; 16], "name": name, "code": CODE })
}

impl Browser {
    pub fn open(address: SocketAddr, greeting: &Value) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        let (mut socket, _) = tungstenite::client(format!("ws://{address}/ws"), stream).unwrap();
        socket.send(greeting.to_string().into()).unwrap();
        let _alive = beat(socket.get_ref().try_clone().unwrap());
        Self { socket, _alive }
    }

    pub fn send(&mut self, value: &Value) {
        self.socket.send(value.to_string().into()).unwrap();
    }

    pub fn command(&mut self, command: Value) {
        self.send(&json!({ "command": command }));
    }

    pub fn request(&mut self, request: Value) {
        self.send(&json!({ "request": request }));
    }

    /// The next frame as it was sent, or `None` once the socket has closed.
    pub fn text(&mut self) -> Option<String> {
        // Heartbeats come every five seconds, so this gives up after two minutes.
        for _ in 0..24 {
            match self.socket.read().ok()? {
                Message::Text(beat) if beat.is_empty() => {}
                Message::Text(text) => return Some(text.to_string()),
                _ => return None,
            }
        }
        panic!("no frame came");
    }

    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let frame = serde_json::from_str(&self.text().expect("the socket closed")).unwrap();
            if wanted(&frame) {
                return frame;
            }
        }
    }

    #[track_caller]
    pub fn until_page(&mut self, page: &str) -> Value {
        self.until(|frame| frame["page"] == page)
    }
}
