//! What a person who plays the Devil is shown, and nobody else.

use egui::{Key, PointerButton};
use rules::Direction::East;
use rules::{Cell, Layout, Order, SeatId, Seed, Size};
use table::host::{ClientId, Host, Output, Snapshot};
use table::local::{ScreenOptions, Sharing};
use table::player::scene::Stage;
use table::player::scene::board::{BoardScene, Floor};
use table::player::{Client, Command, KeyCommand};
use table::protocol::{Message, Occupant, Player, Request};
use table::setup::Setup;

use super::{Room, edge};

const DEVIL: SeatId = SeatId(0);
const MORTAL: SeatId = SeatId(1);

/// The Devil's turn against a mortal who has a straight run of eight cells to the gate.
fn run(mortal: Occupant, snare: bool) -> Host {
    let mut setup = Setup::new(
        [Occupant::Person, mortal].map(Player::new).into(),
        Some(DEVIL),
    )
    .unwrap();
    setup.rules.snare = snare;
    (setup.rules.die, setup.rules.illusion_rest) = ("4".parse().unwrap(), true);
    let mut layout = Layout::open(Size::default());
    layout.exits = vec![Cell::new(8, 0)];
    let mut host = Host::new(Snapshot::new(setup, None, None));
    host.begin(layout.try_into().unwrap(), Seed::from("devil"));
    host
}

fn straight_run(sharing: Sharing) -> Room {
    let options = ScreenOptions {
        sharing,
        ..ScreenOptions::default()
    };
    let mut room = Room::at(run(Occupant::Person, false), options);
    room.seat(DEVIL);
    room
}

impl Room {
    fn seat(&mut self, seat: SeatId) {
        let now = self.harness.now;
        self.take_seat(seat, now);
        self.watch();
    }

    /// Plays a round, and hands the screen back to the Devil.
    fn play_round(&mut self, devils: Order, mortals: &str) {
        self.play_orders(vec![devils, mortals.parse().unwrap()]);
    }

    fn play_orders(&mut self, orders: Vec<Order>) {
        for (seat, order) in (0..).map(SeatId).zip(orders) {
            let (game, round) = (self.race.number, self.race.public.turn.round);
            let request = Request::Order {
                game,
                round,
                seat,
                order,
            };
            self.host.handle(ClientId::Window, request);
        }
        self.watch();
        self.seat(DEVIL);
    }

    fn board(&self) -> BoardScene {
        self.scene().board
    }
}

/// The same against a bot, so that he may ask for a hint.
fn alone(snare: bool) -> Room {
    let mut host = run(Occupant::Bot(ai::Strength::clamped(85)), snare);
    let outputs = Vec::from_iter(std::iter::from_fn(|| host.next_output()));
    let start = outputs.into_iter().find_map(|output| match output {
        Output::Send(ClientId::Window, Message::Begin(start)) => Some(*start),
        _ => None,
    });
    Room::with(
        host,
        Client::at(start.unwrap(), ScreenOptions::default(), 0.0),
    )
}

#[test]
fn only_a_hint_shows_the_devil_a_likely_walk_and_the_worth_of_each_token() {
    let mut room = alone(false);
    assert!(room.board().likely_walks.is_empty() && room.board().illusion_costs.is_empty());
    assert!(!room.hinted);
    room.keys(&[Key::H]);
    room.watch();
    let board = room.board();
    assert!(room.hinted);
    assert_eq!(board.likely_walks[0].cells.last(), Some(&Cell::new(4, 0)));
    assert_eq!(board.illusion_costs[0].0, edge(0, 0, East));
    assert!(room.harness.shows("A swap with the Cartographer"));

    room.keys(&[Key::E, Key::ArrowRight]);
    assert!(
        room.harness
            .shows("between B1 and C1 will very likely stop")
    );
    room.keys(&[Key::Enter]);
    assert!(room.harness.shows("steps. It is cast when you seal."));
    room.keys(&[Key::X]);
    assert!(room.harness.shows("whose place you are about to take"));
}

#[test]
fn a_click_lays_the_snare_in_place_of_an_illusion_and_a_gate_refuses_it() {
    let mut room = alone(true);
    let order = |room: &Room| room.editor.as_ref().unwrap().draft.order();
    room.keys(&[Key::Enter]);
    assert!(room.harness.shows("You have laid no snare"));
    room.keys(&[Key::E, Key::Enter]);
    assert!(order(&room).illusion.is_some());
    room.click(room.centre(4, 0), PointerButton::Primary);
    assert_eq!(
        (order(&room).snare, order(&room).illusion),
        (Some(Cell::new(4, 0)), None)
    );
    room.click(room.centre(8, 0), PointerButton::Primary);
    assert!(room.harness.shows("Not allowed"));
    assert_eq!(order(&room).snare, Some(Cell::new(4, 0)));
}

#[test]
fn a_snare_promises_only_a_mortal_who_can_reach_it() {
    let mut room = Room::ruled(3, Some(0), Sharing::Pass, &[], |rules| rules.snare = true);
    room.play_orders(vec![Order::stand(), Order::walk([East; 4]), Order::stand()]);
    for (x, y, words) in [
        (6, 0, "Catching Player 2 would bring you 2 steps."),
        (0, 3, "Catching Player 3 would bring you 2 steps."),
        (2, 0, "Catching Player 2 or Player 3 would"),
        (3, 6, "No mortal can reach it this round."),
    ] {
        room.command(Command::Snare(Cell::new(x, y)));
        let caption = room.scene().caption.text;
        assert!(caption.contains(words), "{caption}");
    }
}

#[test]
fn he_is_told_how_near_the_leader_is_whomever_he_watches() {
    let mut room = Room::new(3, Some(0), Sharing::Pass, &[]);
    room.play_orders(vec![Order::stand(), Order::walk([East; 4]), Order::stand()]);
    let named = |room: &Room| {
        let Stage::Race(race) = room.scene().stage else {
            panic!("the race is over");
        };
        let threat = race.threat.unwrap();
        let (standing, _) = threat.split_once('.').unwrap();
        ["Player 2", "Player 3"].map(|name| standing.contains(name))
    };
    assert_eq!(named(&room), [true, false]);
    room.command(Command::Key(KeyCommand::Study));
    assert_eq!(named(&room), [true, true]);
}

#[test]
fn he_alone_sees_the_cells_that_a_mortal_can_reach() {
    let reach = |room: &Room| {
        room.board()
            .floor
            .iter()
            .filter(|it| it.1 == Floor::InReach)
            .count()
    };
    for sharing in [Sharing::Pass, Sharing::Open, Sharing::Sofa] {
        let mut room = straight_run(sharing);
        assert_eq!(reach(&room), 15);
        room.hide();
        room.watch();
        assert_eq!(reach(&room), 0);
        room.seat(MORTAL);
        assert_eq!(reach(&room), 0);
    }
}

#[test]
fn a_mortal_is_told_why_she_has_a_step_fewer() {
    let mut room = Room::ruled(2, Some(0), Sharing::Pass, &[], |rules| rules.snare = true);
    room.play_round("@C1".parse().unwrap(), "EE");
    room.seat(MORTAL);
    assert!(
        room.harness.shows("for 3 steps") && room.harness.shows("snare"),
        "{:?}",
        room.harness.text
    );
}

#[test]
fn a_resting_devil_is_told_so_and_offered_no_illusion() {
    let mut room = straight_run(Sharing::Pass);
    room.play_round(Order::stand().with_illusion(edge(0, 0, East)), "E");
    assert!(room.harness.shows("Resting (2)"));
    room.keys(&[Key::E]);
    assert!(room.harness.shows("rests for a round"));
    let board = room.board();
    assert!(board.cursor.is_none() && board.illusion_costs.is_empty());
    room.play_round(Order::stand(), "E");
    assert!(room.harness.shows("Illusion (2)"));
}

#[test]
fn a_false_belief_goes_from_his_board_once_the_mortal_has_seen_him_cross_it() {
    let mut room = straight_run(Sharing::Pass);
    let doubted = edge(0, 0, East);
    let believed = |room: &Room| room.board().marks.iter().any(|mark| mark.edge == doubted);
    room.play_round(Order::stand().with_illusion(doubted), "E");
    assert!(believed(&room));
    room.play_round(Order::walk([East]), "S");
    assert!(!believed(&room));
}
