//! Browsers at a table: the server on loopback, and a phone's side of a game on virtual time.

mod browser;
mod hand;
#[path = "../harm/mod.rs"]
mod harm;
mod languages;
mod news;
mod program;
mod proxy;
mod returning;
mod seats;
mod secrets;
mod server;
mod specimen;
mod taps;
mod wishes;

use std::net::SocketAddr;

use devils_labyrinth::driver::{self, Connection};
use devils_labyrinth::store::{Home, SaveFile};
use table::host::LanOptions;
use table::protocol::{Occupant, Player, Timer};
use table::setup::Setup;
use tempfile::TempDir;

/// A headless table that serves the page on loopback.
struct Table {
    connection: Connection,
    file: SaveFile,
    folder: TempDir,
}

impl Table {
    fn new(guests: usize, password: &str) -> Self {
        Self::with(guests, None, password, None)
    }

    fn with(
        guests: usize,
        devil: Option<rules::SeatId>,
        password: &str,
        timer: Option<Timer>,
    ) -> Self {
        let folder = TempDir::new().unwrap();
        let home = Home::at(folder.path());
        let setup = Setup::new(vec![Player::new(Occupant::Guest); guests], devil).unwrap();
        let options = LanOptions {
            headless: true,
            timer,
            code: browser::CODE.parse().ok(),
            password: password.into(),
            ..LanOptions::default()
        };
        let mut save = driver::lan_table(setup, Some("web".into()), options, &home).unwrap();
        let (station, any) = (
            save.station.as_mut().unwrap(),
            "127.0.0.1:0".parse().unwrap(),
        );
        (station.bind, station.web, station.announce) = (any, Some(any), false);
        let file = SaveFile::at(folder.path().join("table.save"));
        let connection = Connection::open(save, file.clone(), home).unwrap();
        Self {
            connection,
            file,
            folder,
        }
    }

    fn address(&self) -> SocketAddr {
        self.connection.hosted().unwrap().web.unwrap()
    }

    fn restart(self) -> Self {
        self.connection.close();
        let (save, home) = (self.file.load().unwrap().save, Home::at(self.folder.path()));
        let connection = Connection::open(save, self.file.clone(), home).unwrap();
        Self {
            connection,
            file: self.file,
            folder: self.folder,
        }
    }
}
