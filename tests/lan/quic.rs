//! Hosts and guests over real QUIC on loopback.

use std::net::UdpSocket;
use std::time::Duration;
use std::{fs, thread};

use devils_labyrinth::driver::{self, Connection, Visit};
use devils_labyrinth::net::{Destination, Invite};
use devils_labyrinth::store::{Home, Practice};
use rules::{Game, MazeSource, Order, SeatId, Seed};
use table::host::LanOptions;
use table::local::{Event, LocalEvent};
use table::protocol::{
    Fingerprint, GameNumber, GameResult, GameStart, Lobby, Manage, Message, Name, Presence, Remark,
    Request,
};
use table::stored::Save;
use tempfile::TempDir;

use crate::sim::{bot_client, headless, setup};

/// A folder that stands for one computer's disk.
pub struct Computer(TempDir);

impl Computer {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn home(&self) -> Home {
        Home::at(self.0.path())
    }

    pub fn plan(&self, seats: &str, lan_options: LanOptions) -> Save {
        let seed = Some(Seed::from("quic"));
        let mut save = driver::lan_table(setup(seats), seed, lan_options, &self.home()).unwrap();
        let station = save.station.as_mut().unwrap();
        (station.bind, station.announce) = ("127.0.0.1:0".parse().unwrap(), false);
        save
    }

    pub fn open(&self, save: Save) -> (Connection, Invite) {
        let file = self.home().save_file(save.id);
        let table = Connection::open(save, file, self.home()).unwrap();
        let invite = table.invite().unwrap().clone();
        (table, invite)
    }

    pub fn host(&self, seats: &str, lan_options: LanOptions) -> (Connection, Invite) {
        self.open(self.plan(seats, lan_options))
    }

    pub fn join(&self, invite: &Invite) -> Connection {
        Connection::join(visit(invite), self.home())
    }
}

pub fn visit(invite: &Invite) -> Visit {
    Visit {
        destination: Destination::Invite(invite.clone()),
        names: vec![Name::new("Sam")],
        watch: false,
        password: String::new(),
        keep_games: true,
    }
}

/// Reads the host's messages until one gives something.
pub fn until<T>(table: &Connection, mut pick: impl FnMut(Message) -> Option<T>) -> T {
    until_event(table, |event| match event {
        Event::Host(message) => pick(message),
        Event::Local(_) => None,
    })
}

pub fn until_event<T>(table: &Connection, mut pick: impl FnMut(Event) -> Option<T>) -> T {
    loop {
        let message = table.wait(Duration::from_secs(30));
        if let Some(found) = pick(message.expect("the table fell silent")) {
            return found;
        }
    }
}

pub fn until_begun(table: &Connection) -> GameStart {
    until(table, |message| match message {
        Message::Begin(opening) => Some(*opening),
        _ => None,
    })
}

pub fn until_room(table: &Connection, wanted: impl Fn(&Lobby) -> bool) -> Lobby {
    until(table, |message| match message {
        Message::Lobby(room) if wanted(&room) => Some(*room),
        _ => None,
    })
}

pub fn failure(table: &Connection) -> String {
    until_event(table, |event| match event {
        Event::Local(LocalEvent::Failed(why)) => Some(why.to_string()),
        _ => None,
    })
}

/// Has a bot play until the game ends.
pub fn play_out(table: &Connection) -> GameResult {
    let mut bot_client = bot_client();
    until_event(table, |event| match event {
        Event::Host(Message::End(result)) => Some(*result),
        Event::Local(LocalEvent::Failed(why) | LocalEvent::Lost(why)) => panic!("{why}"),
        Event::Local(_) => None,
        Event::Host(other) => bot_client.hear(other).map(|r| table.send(r)).and(None),
    })
}

#[test]
fn a_host_two_guests_and_a_spectator_play_a_game_and_a_rematch() {
    let (home, away) = (Computer::new(), Computer::new());
    let (host, invite) = home.host("pgbG", LanOptions::default());
    let guests = [away.join(&invite), away.join(&invite)];
    let watch = Visit {
        watch: true,
        ..visit(&invite)
    };
    let spectator = Connection::join(watch, away.home());
    let ends = thread::scope(|scope| {
        let twice = |table: &Connection| {
            let first = play_out(table);
            let (after, pass_devil) = (GameNumber(1), true);
            table.send(Request::Rematch { after, pass_devil });
            [first, play_out(table)]
        };
        let guests = guests.map(|guest| scope.spawn(move || twice(&guest)));
        let ready = |room: &Lobby| {
            room.presence
                .iter()
                .filter(|&&p| p == Presence::Ready)
                .count()
        };
        until_room(&host, |room| ready(room) == 2 && room.spectators.len() == 1);
        host.send(Request::Manage(Manage::Start));
        let ends = twice(&host);
        for guest in guests {
            assert_eq!(guest.join().unwrap(), ends);
        }
        ends
    });
    assert!(until_begun(&spectator).private.is_empty());
    assert_eq!(play_out(&spectator), ends[0]);
    assert_ne!(ends[0].record.seed, ends[1].record.seed);
    let wins: usize = ends.iter().map(|end| end.record.ending.winners.len()).sum();
    assert_eq!(ends[1].score.0.iter().sum::<u32>() as usize, wins);
    assert!(away.home().finished_games().len() >= 4);
}

#[test]
fn joining_tries_each_address_and_accepts_only_the_inviting_host() {
    let (home, other) = (Computer::new(), Computer::new());
    let (_host, invite) = home.host("pg", LanOptions::default());
    let (_stranger, strangers) = other.host("pbg", LanOptions::default());
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let (wrong, right) = (strangers.addresses()[0], invite.addresses()[0]);
    let addresses = vec![silent.local_addr().unwrap(), wrong, right];
    let guest = home.join(&Invite::new(addresses, invite.fingerprint()).unwrap());
    assert_eq!(until_room(&guest, |_| true).yours, [SeatId(1)]);

    let forged = Invite::new(vec![right], Fingerprint::of(b"another")).unwrap();
    assert!(failure(&home.join(&forged)).contains("not the one that made the invite"));
    assert!(failure(&home.join(&invite)).contains("full"));
}

#[test]
fn a_silent_address_names_the_firewall_and_the_port() {
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap();
    let invite = Invite::new(vec![address], Fingerprint::of(b"nobody")).unwrap();
    let why = failure(&Computer::new().join(&invite));
    assert!(why.contains("firewall") && why.contains(&format!("UDP port {}", address.port())));
}

#[test]
fn two_copies_on_one_computer_each_find_their_own_seat_again() {
    let (home, away) = (Computer::new(), Computer::new());
    let (_host, invite) = home.host("gg", headless());
    let seats = |table: &Connection| until_room(table, |_| true).yours;
    let mut copies = Vec::new();
    for seat in [0, 1] {
        copies.push(away.join(&invite));
        assert_eq!(seats(&copies[usize::from(seat)]), [SeatId(seat)]);
    }
    copies.iter().for_each(|copy| drop(until_begun(copy)));
    for seat in [1, 0] {
        copies.remove(seat.into()).close();
        assert_eq!(away.home().way_back().unwrap().invite, invite.to_string());
        copies.insert(seat.into(), away.join(&invite));
        assert_eq!(seats(&copies[usize::from(seat)]), [SeatId(seat)]);
    }
}

#[test]
#[ignore = "outwaits the real socket's timeout"]
fn the_connection_holds_while_no_window_draws() {
    let computer = Computer::new();
    let (host, invite) = computer.host("gb", headless());
    let guest = computer.join(&invite);
    until_begun(&host);
    thread::sleep(Duration::from_secs(5));
    assert!(play_out(&guest).record.rounds.len() > 1);
}

#[test]
fn guests_are_told_when_the_host_quits_and_return_when_it_continues() {
    let computer = Computer::new();
    let (host, invite) = computer.host("pg", headless());
    let guest = computer.join(&invite);
    let opening = until_begun(&guest);
    host.close();
    let lost = until_event(&guest, |message| match message {
        Event::Local(LocalEvent::Lost(why)) => Some(why.to_string()),
        _ => None,
    });
    assert!(lost.contains("closed the table"));

    // An order that is given meanwhile is not lost.
    guest.send(Request::Order {
        game: opening.game,
        round: opening.public.turn.round,
        seat: SeatId(1),
        order: Order::stand(),
    });
    let (file, _) = computer.home().saves().pop().unwrap();
    let (host, same) = computer.open(file.load().unwrap().save);
    assert_eq!(same, invite);
    until_event(&guest, |m| {
        (m == Event::Local(LocalEvent::Back)).then_some(())
    });
    until(&host, |m| (m == Message::Sealed(SeatId(1))).then_some(()));
}

#[test]
fn a_game_far_longer_than_a_guests_frame_is_opened_and_told() {
    let computer = Computer::new();
    let mut save = computer.plan("bbbbbb", LanOptions::default());
    save.table.setup.rules.round_limit = "3000".parse().ok();
    let (setup, seed) = (&save.table.setup, Seed::from("long"));
    let maze = ai::choose_maze(&setup.maze, &seed).maze;
    let mut game = Game::new(setup.rules.clone(), maze, seed);
    while game.ending().is_none() {
        game.resolve(vec![Order::stand(); 6]).unwrap();
    }
    save.table.game = Some(game);
    let (_host, invite) = computer.open(save);
    let watch = Visit {
        watch: true,
        ..visit(&invite)
    };
    let spectator = Connection::join(watch, computer.home());
    assert_eq!(until_begun(&spectator).public.reveals.len(), 3000);
    assert_eq!(play_out(&spectator).record.rounds.len(), 3000);
}

#[test]
fn a_guests_record_is_of_a_drawn_maze_only_if_the_hosts_was_drawn() {
    let generated = setup("gb").maze;
    let drawn = MazeSource::Drawn(ai::choose_maze(&generated, &Seed::from("drawn")).maze);
    for (source, practice) in [(generated, None), (drawn, Some(Practice::DrawnMaze))] {
        let (home, away) = (Computer::new(), Computer::new());
        let mut save = home.plan("gb", headless());
        save.table.setup.maze = source.clone();
        let (_host, invite) = home.open(save);
        let guest = away.join(&invite);
        play_out(&guest);
        guest.close();
        let kept = away.home().records().0.pop().unwrap().game.unwrap();
        assert_eq!((kept.practice, kept.setup.maze), (practice, source));
    }
}

#[test]
fn a_guest_who_hears_a_result_again_keeps_the_game_once() {
    let (home, away) = (Computer::new(), Computer::new());
    let (host, invite) = home.host("gb", LanOptions::default());
    let guest = away.join(&invite);
    until_room(&guest, |_| true);
    guest.send(Request::Ready(true));
    until_room(&host, |room| room.presence[0] == Presence::Ready);
    host.send(Request::Manage(Manage::Start));
    let opening = until_begun(&guest);
    guest.send(Request::Order {
        game: opening.game,
        round: opening.public.turn.round,
        seat: SeatId(0),
        order: Order::resign(),
    });
    until(&guest, |m| matches!(m, Message::End(_)).then_some(()));
    // By the time that this comes back, the game has been kept.
    guest.send(Request::Chat(Remark::new("well played")));
    until(&guest, |m| matches!(m, Message::Chat { .. }).then_some(()));

    // The ticket is copied while the seat is held, as if the guest had crashed and restarted.
    let tickets = away.home().path().join("tickets");
    let mut files = fs::read_dir(&tickets).unwrap().map(|f| f.unwrap().path());
    let ticket = files.find(|path| path.extension().unwrap() == "ticket");
    fs::copy(ticket.unwrap(), tickets.join("restarted.ticket")).unwrap();
    let restarted = away.join(&invite);
    failure(&guest);
    play_out(&restarted);
    restarted.close();
    assert_eq!(away.home().finished_games().len(), 1);
}

#[test]
fn a_table_that_is_closed_between_games_continues_with_its_guests_and_score() {
    let (home, away) = (Computer::new(), Computer::new());
    home.host("gb", LanOptions::default()).0.close();
    assert!(home.home().saves().is_empty());
    let reopen = |host: Connection| {
        host.close();
        let (file, _) = home.home().saves().pop().unwrap();
        home.open(file.load().unwrap().save).0
    };
    let (host, invite) = home.host("gb", LanOptions::default());
    let guest = away.join(&invite);
    until_room(&guest, |_| true);
    let host = reopen(host);
    assert_eq!(
        until_room(&host, |_| true).players[0].name,
        Name::new("Sam")
    );
    until_event(&guest, |m| {
        (m == Event::Local(LocalEvent::Back)).then_some(())
    });
    guest.send(Request::Ready(true));
    until_room(&host, |room| room.presence[0] == Presence::Ready);
    host.send(Request::Manage(Manage::Start));
    let result = play_out(&guest);

    let host = reopen(host);
    assert_eq!(play_out(&host), result);
    host.send(Request::Manage(Manage::ReopenLobby));
    until_room(&host, |room| room.in_lobby());
    let host = reopen(host);
    assert!(until_room(&host, |_| true).in_lobby());
    let (file, _) = home.home().saves().pop().unwrap();
    assert_eq!(file.load().unwrap().save.table.score, result.score);
    assert_eq!(home.home().finished_games().len(), 1);
}

#[test]
fn a_guest_whose_ticket_cannot_be_stored_is_seated_and_warned() {
    let (home, not_a_folder) = (Computer::new(), tempfile::NamedTempFile::new().unwrap());
    let (_host, invite) = home.host("pg", LanOptions::default());
    let guest = Connection::join(visit(&invite), Home::at(not_a_folder.path()));
    assert_eq!(until_room(&guest, |_| true).yours, [SeatId(1)]);
    let warning = until_event(&guest, |event| match event {
        Event::Local(LocalEvent::SeatNotKept(warning)) => Some(warning.to_string()),
        _ => None,
    });
    assert!(warning.contains("cannot be written"), "{warning}");
}

#[test]
fn a_spectator_who_has_taken_a_seat_gets_it_back_after_closing_the_game() {
    let (home, away) = (Computer::new(), Computer::new());
    let (host, invite) = home.host("pg", LanOptions::default());
    let watch = Visit {
        watch: true,
        ..visit(&invite)
    };
    let guest = Connection::join(watch, away.home());
    until_room(&guest, |_| true);
    guest.send(Request::WantSeat(true));
    guest.send(Request::Ready(true));
    until_room(&host, |room| room.presence[1] == Presence::Ready);
    host.send(Request::Manage(Manage::Start));
    until_begun(&guest);
    guest.close();
    assert_eq!(until_begun(&away.join(&invite)).private.len(), 1);
}
