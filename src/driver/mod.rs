//! Runs a host or a guest on threads of its own, so that the window never waits.

mod autosave;
mod bot_client;
mod guest;
mod hosting;
mod lan_socket;
mod phones;
pub mod program;

use std::cell::{Cell, RefCell};
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use rules::Seed;
use table::host::{ClientId, LanOptions, Snapshot};
use table::local::{Event, LocalEvent, Notes};
use table::protocol::{Name, Occupant, Request, TableCode};
use table::say;
use table::setup::Setup;
use table::stored::{Save, Station};
use table::words::fault;

use crate::net::{self, Destination, Dialed, FromBrowser, Heard, Invite, Page, PublicUrl};
use crate::store::new_save;
use crate::store::{Home, InUse, SaveFile, Unwritable};
use autosave::Autosave;
use hosting::Hosting;
use lan_socket::LanSocket;

pub use bot_client::BotClient;

/// A client's end of a table, here or across the network. Dropping it leaves the table.
pub struct Connection {
    inputs: Sender<Input>,
    /// It disconnects when the driver has finished.
    events: Receiver<Event>,
    peeked: Cell<Option<Event>>,
    hosted: Option<Hosted>,
    tap: RefCell<Option<Tap>>,
}

type Tap = Box<dyn FnMut(&Event) + Send>;

/// A LAN table that is hosted here, as it was last arranged.
pub struct Hosted {
    pub invite: Invite,
    bound: SocketAddr,
    /// Where the phones' page is served, if it is.
    pub web: Option<SocketAddr>,
    public: Option<PublicUrl>,
    pub setup: Setup,
    pub lan_options: LanOptions,
}

impl Hosted {
    /// Where the phones' page is served, and the code that it asks for.
    pub fn page(&self) -> Option<Page> {
        Some(Page {
            bound: self.web?,
            public: self.public.clone(),
            code: self.lan_options.code?,
        })
    }
}

enum Input {
    Request(ClientId, Request),
    Arrange(Box<Setup>, Option<Seed>, LanOptions),
    Keep(Notes),
    /// It comes with the forfeit that names its seat, so that no other fault gets between them.
    Fault(LocalEvent, ClientId, Request),
    Heard(Heard),
    Browser(FromBrowser),
    Dialed(Dialed),
    Close,
}

/// Who wants to join which table.
#[derive(Clone, Debug)]
pub struct Visit {
    pub destination: Destination,
    /// One for each person at this computer.
    pub names: Vec<Name>,
    pub watch: bool,
    /// The table's password, or its code if it has none.
    pub password: String,
    /// Whether finished games are kept on this computer too.
    pub keep_games: bool,
}

/// Why a table could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum NotOpened {
    #[error("{}", say!("driver-port-in-use", port = _0.port()))]
    PortInUse(SocketAddr),
    #[error("{}", say!("driver-web-port-in-use", port = _0.port()))]
    WebPortInUse(SocketAddr),
    #[error("{}", say!("driver-cannot-listen", address = _0.to_string(), why = fault(_1)))]
    Socket(SocketAddr, io::Error),
    #[error("{}", say!("driver-cannot-save", why = fault(_0)))]
    Save(Unwritable),
    #[error("{}", say!("driver-public-url", why = fault(_0)))]
    PublicUrl(#[from] net::BadPublicUrl),
    #[error(transparent)]
    InUse(#[from] InUse),
}

impl Connection {
    fn new(inputs: Sender<Input>, events: Receiver<Event>) -> Self {
        Self {
            inputs,
            events,
            peeked: Cell::new(None),
            hosted: None,
            tap: RefCell::new(None),
        }
    }

    /// Starts a game with no socket and no save. Only the first game uses `seed`.
    pub fn local(setup: Setup, seed: Option<Seed>) -> Self {
        let save = new_save(Snapshot::new(setup, seed, None), None);
        Hosting::spawn(save, None, None, mpsc::channel())
    }

    /// Starts a game with no socket, which is saved with these notes if any person plays.
    pub fn noted(setup: Setup, seed: Option<Seed>, notes: Notes, home: &Home) -> Self {
        Self::at_table(Snapshot::new(setup, seed, None), notes, home)
    }

    /// The same for a table that is laid already, as with an evening to carry on.
    pub fn at_table(table: Snapshot, notes: Notes, home: &Home) -> Self {
        let played = !table.setup.seats_of(&Occupant::Person).is_empty();
        let mut save = new_save(table, None);
        save.notes = notes;
        let file = home.save_file(save.id);
        let claim = played.then(|| file.claim().ok()).flatten();
        let autosave = claim.map(|claim| Autosave::new(file, claim, home.clone()));
        Hosting::spawn(save, autosave, None, mpsc::channel())
    }

    /// Opens a table, new or saved, local or on the LAN, and saves it to `file` from then on.
    pub fn open(mut save: Save, mut file: SaveFile, home: Home) -> Result<Self, NotOpened> {
        let claim = file.claim()?;
        if let Some(lan_options) = &mut save.table.lan_options {
            let is_public = save
                .station
                .iter()
                .any(|station| station.public_url.is_some());
            let kept = lan_options.code.filter(|code| code.is_long() || !is_public);
            lan_options.code = kept.or(Some(TableCode::from_entropy(entropy(), is_public)));
        }
        let channel = mpsc::channel();
        let lan_socket = save.station.as_mut();
        let lan_socket = lan_socket.map(|station| LanSocket::open(station, channel.0.clone()));
        let lan_socket = lan_socket.transpose()?;
        if !file.is_automatic() {
            file.write(&save).map_err(NotOpened::Save)?;
        }
        let autosave = Autosave::new(file, claim, home);
        Ok(Hosting::spawn(save, Some(autosave), lan_socket, channel))
    }

    /// Sets out for a host. A lobby or a failure follows within seconds.
    pub fn join(visit: Visit, home: Home) -> Self {
        guest::spawn(visit, home)
    }

    /// How guests reach it, if it is hosted here.
    pub fn invite(&self) -> Option<&Invite> {
        Some(&self.hosted()?.invite)
    }

    /// Brings the invite up to date with this computer's addresses.
    pub fn follow_network(&mut self) {
        if let Some(hosted) = &mut self.hosted {
            hosted.invite = Invite::to(hosted.bound, hosted.invite.fingerprint());
        }
    }

    pub fn hosted(&self) -> Option<&Hosted> {
        self.hosted.as_ref()
    }

    /// Whether a table that was joined has let us in or why not, once that is known.
    pub fn admission(&self, longest: Duration) -> Option<Result<(), String>> {
        match self.next(longest)? {
            Event::Local(LocalEvent::Failed(why)) => Some(Err(why.to_string())),
            first => {
                self.peeked.set(Some(first));
                Some(Ok(()))
            }
        }
    }

    /// Shows each event to `tap` as it is taken.
    pub fn tap(&mut self, tap: impl FnMut(&Event) + Send + 'static) {
        self.tap = RefCell::new(Some(Box::new(tap)));
    }

    pub fn send(&self, request: Request) {
        self.input(Input::Request(ClientId::Window, request));
    }

    /// Changes the seats, the rules or the LAN options in the lobby of a table hosted here.
    pub fn arrange(&mut self, setup: Setup, seed: Option<Seed>, lan_options: LanOptions) {
        let Some(hosted) = &mut self.hosted else {
            return;
        };
        (hosted.setup, hosted.lan_options) = (setup.clone(), lan_options.clone());
        self.input(Input::Arrange(Box::new(setup), seed, lan_options));
    }

    /// Saves the window's notes with the game. They come back before its start.
    pub fn keep(&self, notes: Notes) {
        self.input(Input::Keep(notes));
    }

    fn input(&self, input: Input) {
        // If the driver has finished, its last event says why.
        let _ = self.inputs.send(input);
    }

    /// Whether an event has come, which is left to be taken.
    pub fn has_news(&self) -> bool {
        let next = self.next(Duration::ZERO);
        let has_come = next.is_some();
        self.peeked.set(next);
        has_come
    }

    /// The next event, if one has come.
    pub fn poll(&self) -> Option<Event> {
        self.wait(Duration::ZERO)
    }

    /// The next event, or `None` after that long or once the table has ended.
    pub fn wait(&self, longest: Duration) -> Option<Event> {
        let event = self.next(longest)?;
        if let Some(tap) = &mut *self.tap.borrow_mut() {
            tap(&event);
        }
        Some(event)
    }

    fn next(&self, longest: Duration) -> Option<Event> {
        let peeked = self.peeked.take();
        peeked.or_else(|| self.events.recv_timeout(longest).ok())
    }

    /// Leaves the table, and waits until the others have been told.
    pub fn close(self) {
        self.finish_within(Duration::from_secs(5));
    }

    fn finish_within(&self, longest: Duration) {
        self.input(Input::Close);
        let deadline = Instant::now() + longest;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.events.recv_timeout(left).is_ok()
        {}
    }
}

impl Drop for Connection {
    /// It usually takes a few milliseconds, after which the last save is on disk and the port free.
    fn drop(&mut self) {
        self.finish_within(Duration::from_millis(250));
    }
}

/// A new LAN table on this computer's identity, which listens on all its addresses.
pub fn lan_table(
    setup: Setup,
    seed: Option<Seed>,
    lan_options: LanOptions,
    home: &Home,
) -> io::Result<Save> {
    let bind = SocketAddr::new(Ipv6Addr::UNSPECIFIED.into(), net::DEFAULT_PORT);
    let station = Station {
        bind,
        announce: true,
        public_url: None,
        proxy: None,
        web: lan_options.phones.then_some(bind),
        identity: home.identity(net::quic::new_identity)?,
    };
    let table = Snapshot::new(setup, seed, Some(lan_options));
    Ok(new_save(table, Some(station)))
}

/// Binds an address. "Every address" falls back to IPv4, since this computer may have no IPv6.
fn listen_on<T>(
    address: SocketAddr,
    in_use: fn(SocketAddr) -> NotOpened,
    bind: impl Fn(SocketAddr) -> io::Result<T>,
) -> Result<T, NotOpened> {
    match bind(address) {
        Err(why) if why.kind() == io::ErrorKind::AddrInUse => Err(in_use(address)),
        Err(_) if address.ip() == Ipv6Addr::UNSPECIFIED => {
            listen_on((Ipv4Addr::UNSPECIFIED, address.port()).into(), in_use, bind)
        }
        outcome => outcome.map_err(|why| NotOpened::Socket(address, why)),
    }
}

/// The next input, or `None` if `until` comes first.
fn next_input(inputs: &Receiver<Input>, until: Option<Instant>) -> Option<Input> {
    let longest = until.map_or(Duration::MAX, |at| at.duration_since(Instant::now()));
    match inputs.recv_timeout(longest) {
        Ok(input) => Some(input),
        Err(RecvTimeoutError::Timeout) => None,
        Err(RecvTimeoutError::Disconnected) => Some(Input::Close),
    }
}

/// A seed from the operating system.
pub fn fresh_seed() -> Seed {
    Seed::from_entropy(entropy())
}

fn entropy() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("every supported system has a source of randomness");
    bytes
}

#[cfg(test)]
mod tests {
    use ai::Strength;
    use rules::{GameRecord, SeatId};
    use table::protocol::{Message, Occupant, Player};

    use super::*;

    fn watch(strengths: [u8; 3]) -> GameRecord {
        let bot = |strength| Player::new(Occupant::Bot(Strength::clamped(strength)));
        let setup = Setup::new(strengths.map(bot).into(), Some(SeatId(2))).unwrap();
        let table = Connection::local(setup, Some(Seed::from("driver")));
        loop {
            match table.wait(Duration::from_secs(60)).unwrap() {
                Event::Host(Message::End(result)) => return result.record,
                Event::Host(Message::Refused(refusal)) => panic!("{refusal}"),
                _ => {}
            }
        }
    }

    #[test]
    fn the_same_seed_gives_the_same_game_however_the_threads_run() {
        assert_eq!(watch([60, 30, 40]), watch([60, 30, 40]));
    }

    #[test]
    fn changing_a_strength_changes_no_roll() {
        let (weak, strong) = (watch([0, 8, 0]), watch([65, 60, 100]));
        assert_ne!(weak.rounds[0].orders, strong.rounds[0].orders);
        for (one, other) in weak.rounds.iter().zip(&strong.rounds) {
            assert_eq!(one.draw, other.draw);
        }
    }
}
