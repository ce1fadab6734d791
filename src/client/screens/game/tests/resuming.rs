//! Games that reach the window from a save or from a host that is not to be trusted.

use ai::{Bot, Strength};
use egui::Key;
use rules::Direction::East;
use rules::{Game, Rules, SeatId, Seats, Seed};
use table::codec;
use table::player::{CheckedView, Pencil, Phase, Sight};
use table::protocol::{GameNumber, GameStart, Score};
use table::stored::Save;

use super::*;
use crate::client::harness::tap;
use crate::store::new_save;

/// The same table after a crash, from the bytes of its save.
pub fn continued(room: &Room) -> Room {
    let mut save = new_save(room.host.snapshot(), None);
    save.notes = room.notes();
    let save = Save::from_bytes(&save.to_bytes()).unwrap();
    let mut room = Room::at(Host::new(save.table), save.notes.screen_options);
    room.restore(&save.notes);
    room
}

#[test]
fn a_game_saved_on_the_devils_turn_is_continued_under_the_cover() {
    for sharing in [Sharing::Pass, Sharing::Open] {
        let first_frame = |wall| {
            let mut room = Room::new(2, Some(0), sharing, &[wall]);
            room.keys(&[Key::E]);
            assert_eq!(room.sight(), Sight::Seat(SeatId(0)));
            let room = continued(&room);
            assert_eq!(room.phase, Phase::Cover(SeatId(0)));
            room.harness.picture
        };
        assert!(first_frame(edge(2, 2, East)) == first_frame(edge(5, 1, East)));
    }
}

#[test]
fn pencil_marks_come_back_on_their_own_map_only() {
    let mut room = Room::new(2, None, Sharing::Pass, &[]);
    room.keys(&[Key::Enter]);
    room.command(Command::Edge(edge(2, 2, East)));
    let mut room = continued(&room);
    room.keys(&[Key::Enter]);
    assert!(
        room.player_map()
            .pencil_marks()
            .eq([(edge(2, 2, East), Pencil::Wall)])
    );
    room.keys(&[Key::ArrowRight, Key::Enter, Key::Enter]);
    assert_eq!(room.phase, Phase::Plan(SeatId(1)));
    assert_eq!(room.player_map().pencil_marks().count(), 0);
}

#[test]
fn any_opening_that_passes_a_guests_checks_can_be_drawn() {
    let seed = Seed::from("hostile");
    let mut recipe = rules::Recipe::default();
    (recipe.size, recipe.doors) = ("7x7".parse().unwrap(), "2".parse().unwrap());
    let maze = recipe.generate(&mut seed.stream("maze"));
    let mut game = Game::new(Rules::new(Seats::mortals(2).unwrap()), maze, seed.clone());
    for _ in 0..3 {
        let order = |seat| Bot::new(Strength::clamped(60), seed.clone()).order(&game.view(seat));
        game.resolve([SeatId(0), SeatId(1)].map(order).into())
            .unwrap();
    }
    let honest = codec::encode(&GameStart {
        game: GameNumber(1),
        players: vec![Player::new(Occupant::Guest); 2],
        score: Score(vec![0; 2]),
        style: None,
        public: game.public().clone(),
        private: vec![game.private_view(SeatId(0))],
        sealed: Vec::new(),
    });
    let (mut harness, mut drawn) = (Harness::default(), 0);
    for (at, bits) in (0..honest.len()).flat_map(|at| [(at, 1), (at, 6), (at, 64)]) {
        let mut bytes = honest.clone();
        bytes[at] ^= bits;
        let Ok(Ok(believed)) = codec::decode_large(&bytes).map(CheckedView::new) else {
            continue;
        };
        let mut client = Client::at(believed.start().clone(), ScreenOptions::default(), 0.0);
        let mut view = GameView::default();
        // Tab fans out the paths that fit the rival's move.
        for events in [tap(Key::Tab), Vec::new()] {
            harness.paint(events, |ui| {
                view.show(ui, &mut client, &mut Tips::default());
            });
        }
        drawn += usize::from(harness.shows("Round 4"));
    }
    assert!(drawn > 50);
}
