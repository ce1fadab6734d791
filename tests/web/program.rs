//! The real program, hosting a headless table on loopback. The benchmark uses it too.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::browser::{Browser, greeting};

pub struct Program {
    pub process: Child,
    pub address: SocketAddr,
    code: String,
    _home: TempDir,
}

impl Program {
    pub fn host(flags: &str) -> Self {
        let (_home, usual) = (
            TempDir::new().unwrap(),
            "host --headless --json --no-announce",
        );
        let flags = format!("{usual} --bind 127.0.0.1:0 --web 127.0.0.1:0 {flags}");
        let mut process = Command::new(env!("CARGO_BIN_EXE_devils-labyrinth"))
            .args(flags.split_whitespace())
            .env("DEVILS_LABYRINTH_HOME", _home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        let line: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        let url = line["url"].as_str().unwrap().trim_start_matches("http://");
        let (address, code) = url.split_once("/#").unwrap();
        let (address, code) = (address.parse().unwrap(), code.into());
        Self {
            process,
            address,
            code,
            _home,
        }
    }

    pub fn join(&self, token: u8, watch: bool) -> Browser {
        let mut hello = greeting(token, "Phone");
        (hello["code"], hello["watch"]) = (self.code.clone().into(), watch.into());
        Browser::open(self.address, &hello)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
