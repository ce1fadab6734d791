//! A browser as the page behaves, with no page.

#[path = "unpack.rs"]
pub mod unpack;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use flate2::read::GzDecoder;
use serde_json::{Value, json};

pub const CODE: &str = "BCFGH";

/// What else Chrome on Android says with each request, so that the bytes counted are true to life.
const HEADERS: &str = "Connection: keep-alive\r\n\
    User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) \
    Chrome/140.0.0.0 Mobile Safari/537.36\r\n\
    Content-Type: text/plain;charset=UTF-8\r\nAccept: */*\r\n\
    Accept-Encoding: gzip, deflate\r\nAccept-Language: en-GB,en;q=0.9\r\n";

pub fn greeting(token: u8, name: &str) -> Value {
    json!({ "token": vec![token; 16], "name": name, "code": CODE })
}

/// A connection that is opened again whenever the host has closed it.
pub struct Http {
    address: SocketAddr,
    stream: Option<BufReader<TcpStream>>,
    /// Both ways, with the headers.
    bytes: usize,
}

impl Http {
    pub fn to(address: SocketAddr) -> Self {
        let (stream, bytes) = (None, 0);
        Self {
            address,
            stream,
            bytes,
        }
    }

    /// The answer's status, and its JSON if it has any.
    pub fn post(&mut self, path: &str, body: &str) -> io::Result<(u16, Value)> {
        self.try_post(path, body)
            .or_else(|_| self.try_post(path, body))
    }

    fn try_post(&mut self, path: &str, body: &str) -> io::Result<(u16, Value)> {
        let (host, length) = (self.address, body.len());
        let mut stream = match self.stream.take() {
            Some(stream) => stream,
            None => BufReader::new(TcpStream::connect(host)?),
        };
        stream.get_ref().set_nodelay(true)?;
        stream
            .get_ref()
            .set_read_timeout(Some(Duration::from_secs(60)))?;
        let request = format!(
            "POST /{path} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
             Referer: http://{host}/\r\nContent-Length: {length}\r\n{HEADERS}\r\n{body}"
        );
        stream.get_mut().write_all(request.as_bytes())?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if stream.read_line(&mut head)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        stream.read_exact(&mut body)?;
        self.bytes += request.len() + head.len() + body.len();
        self.stream = Some(stream);
        if head.contains("content-encoding: gzip") {
            body = io::read_to_string(GzDecoder::new(&body[..]))?.into();
        }
        let json = serde_json::from_slice(&body).unwrap_or_default();
        Ok((head[9..12].parse().unwrap(), json))
    }
}

pub struct Browser {
    pub tab: String,
    news: Http,
    wishes: Arc<Mutex<Http>>,
    next_wish: usize,
    /// The last frame's number, and the frame as it was sent.
    seen: (u64, Value),
    /// The farewell with which its last greeting was answered.
    refusal: Option<Value>,
    _alive: Sender<()>,
}

impl Browser {
    /// Joins in a new tab, which keeps its line open however long a test looks elsewhere.
    pub fn open(address: SocketAddr, greeting: &Value) -> Self {
        static TABS: AtomicU64 = AtomicU64::new(0);
        let tab = format!("{:032x}", TABS.fetch_add(1, Ordering::Relaxed));
        let wishes = Arc::new(Mutex::new(Http::to(address)));
        let (_alive, dropped) = mpsc::channel();
        let (http, path) = (wishes.clone(), format!("wishes/{tab}"));
        std::thread::spawn(move || {
            while dropped.recv_timeout(Duration::from_secs(4)) == Err(Timeout) {
                // Its own connection, so that it is not counted, but never beside another wish.
                let _alone = http.lock();
                let _ = Http::to(address).post(&path, r#"{"first":0,"wishes":[]}"#);
            }
        });
        let mut browser = Self {
            tab,
            news: Http::to(address),
            wishes,
            next_wish: 0,
            seen: Default::default(),
            refusal: None,
            _alive,
        };
        browser.greet(greeting);
        browser
    }

    pub fn greet(&mut self, greeting: &Value) {
        let (status, farewell) = self.post("join", greeting);
        assert!(matches!(status, 200 | 204), "{status}");
        self.refusal = Some(farewell).filter(Value::is_object);
    }

    pub fn post(&mut self, verb: &str, body: &Value) -> (u16, Value) {
        let (path, mut http) = (format!("{verb}/{}", self.tab), self.wishes.lock().unwrap());
        http.post(&path, &body.to_string()).unwrap()
    }

    /// Returns once the host has dealt with it.
    pub fn send(&mut self, wish: &Value) {
        let wishes = json!({ "first": self.next_wish, "wishes": [[wish, null]] });
        self.next_wish += 1;
        self.post("wishes", &wishes);
    }

    pub fn command(&mut self, command: Value) {
        self.send(&json!(command));
    }

    pub fn request(&mut self, request: Value) {
        self.send(&json!({ "Ask": request }));
    }

    /// Asks for something that cannot be undone, and says yes to the question.
    pub fn confirm(&mut self, request: Value) {
        self.request(request.clone());
        self.request(request);
    }

    /// All that it has sent and received.
    pub fn bytes(&self) -> usize {
        self.news.bytes + self.wishes.lock().unwrap().bytes
    }

    /// Waits a few seconds for a newer frame. It gives the newest as it was sent, or `None` once
    /// the line has gone.
    pub fn poll(&mut self) -> Option<&Value> {
        let path = format!("news/{}/{}", self.tab, self.seen.0);
        let (status, news) = self.news.post(&path, "").ok()?;
        if let Some(number) = news["number"].as_u64() {
            self.seen = (number, unpack::patched(self.seen.1.take(), &news["patch"]));
        }
        (status != 410).then_some(&self.seen.1)
    }

    /// The newest frame, fetched whole.
    #[track_caller]
    pub fn frame(&mut self) -> Value {
        self.seen.0 = 0;
        let refusal = self.refusal.clone();
        refusal.unwrap_or_else(|| unpack::expanded(self.poll().expect("the line has gone")))
    }

    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let (mut frame, began) = (self.frame(), Instant::now());
        while !wanted(&frame) {
            assert!(
                began.elapsed() < Duration::from_secs(30),
                "it never came: {frame}"
            );
            frame = unpack::expanded(self.poll().unwrap_or_else(|| panic!("it ended in {frame}")));
        }
        frame
    }

    #[track_caller]
    pub fn until_page(&mut self, page: &str) -> Value {
        self.until(|frame| frame["page"] == page)
    }
}
