//! What a person who plays the Devil is shown, and nobody else.

use std::time::Instant;

use egui::{Event, Key};
use rules::Direction::East;
use rules::{Cell, Layout, Order, SeatId, Seed, Size};
use table::host::{ClientId, Host, Snapshot};
use table::local::{ScreenOptions, Sharing};
use table::player::scene::board::BoardScene;
use table::protocol::{Occupant, Player, Request};
use table::setup::Setup;

use super::{Room, edge};

const DEVIL: SeatId = SeatId(0);
const MORTAL: SeatId = SeatId(1);

/// The Devil's turn against a mortal who has a straight run of eight cells to the gate.
fn straight_run(sharing: Sharing) -> Room {
    let mut setup = Setup::new(vec![Player::new(Occupant::Person); 2], Some(DEVIL)).unwrap();
    (setup.rules.die, setup.rules.illusion_rest) = ("4".parse().unwrap(), true);
    let mut layout = Layout::open(Size::default());
    layout.exits = vec![Cell::new(8, 0)];
    let mut host = Host::new(Snapshot::new(setup, None, None), Instant::now());
    host.begin(layout.try_into().unwrap(), Seed::from("devil"));
    let options = ScreenOptions {
        sharing,
        ..ScreenOptions::default()
    };
    let mut room = Room::at(host, options);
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
        for (seat, order) in [(DEVIL, devils), (MORTAL, mortals.parse().unwrap())] {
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

#[test]
fn the_devil_is_shown_a_likely_walk_and_the_worth_of_each_token() {
    let mut room = straight_run(Sharing::Pass);
    let board = room.board();
    assert_eq!(board.likely_walks[0].cells.last(), Some(&Cell::new(4, 0)));
    assert_eq!(board.illusion_costs[0].0, edge(0, 0, East));
    assert!(
        room.harness
            .shows("A swap with Player 2 should save 3.0 steps")
    );

    room.keys(&[Key::E, Key::ArrowRight]);
    assert!(
        room.harness
            .shows("between B1 and C1 will very likely stop")
    );
    room.keys(&[Key::Enter]);
    assert!(room.harness.shows("3.0 steps. It is cast when you seal."));
    room.keys(&[Key::X]);
    assert!(room.harness.shows("whose place you are about to take"));

    let between = room.centre(2, 0).lerp(room.centre(3, 0), 0.5);
    room.frame(vec![Event::PointerMoved(between)]);
    room.watch();
    assert!(room.harness.shows("between C1 and D1"));

    room.play_round(Order::stand(), "EEEE");
    assert!(room.harness.shows("Player 2 can reach the gate this round"));
}

#[test]
fn nobody_else_is_shown_what_he_foresees() {
    let foresees = |room: &Room| {
        let board = room.board();
        let told = room.harness.shows("An illusion between");
        told || !board.likely_walks.is_empty() || !board.illusion_costs.is_empty()
    };
    for sharing in [Sharing::Pass, Sharing::Open, Sharing::Sofa] {
        let mut room = straight_run(sharing);
        assert_eq!(foresees(&room), room.visible_editor().is_some());
        room.hide();
        room.watch();
        assert!(!foresees(&room));
        room.seat(MORTAL);
        assert!(!foresees(&room));
    }
}

#[test]
fn a_resting_devil_is_told_so_and_offered_no_illusion() {
    let mut room = straight_run(Sharing::Pass);
    room.play_round(Order::stand().with_illusion(edge(0, 0, East)), "E");
    assert!(room.harness.shows("You rest this round") && room.harness.shows("Resting (2)"));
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
