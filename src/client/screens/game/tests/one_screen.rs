//! Several people round one screen: reveals, covers and second thoughts.

use egui::Key::{ArrowDown as Down, ArrowRight as Right, Backspace, E, Enter, Space};
use table::player::Sight;

use super::*;

impl Room {
    /// Taps a key after a moment, with nobody answering for the room.
    fn slowly(&mut self, key: Key) {
        self.watch();
        self.frame(tap(key));
        self.frame(Vec::new());
    }
}

#[test]
fn the_reveal_waits_for_the_room_and_the_board_stays_until_dismissed() {
    let mut room = Room::new(2, None, Sharing::Pass, &[]);
    room.keys(&[Enter, Down, Enter, Enter, Right]);
    room.frame(tap(Enter));
    room.frame(tap(Enter));
    room.watch();
    assert!(room.harness.shows("Everyone, look") && room.harness.shows("Round 1"));
    assert_eq!(room.scene().board.motion.unwrap().walk, 0.0);
    room.slowly(Enter);
    room.watch();
    room.watch();
    assert_eq!((room.phase, room.sight()), (Phase::Watch, Sight::Public));
    assert_eq!(room.scene().board.arcs.len(), 2);
    room.click(room.harness.find("Next: Player 1"), PointerButton::Primary);
    assert_eq!(room.phase, Phase::Cover(SeatId(0)));
}

#[test]
fn no_stray_key_shows_the_maze_or_seals_the_devils_order() {
    for sharing in [Sharing::Pass, Sharing::Sofa, Sharing::Open] {
        let mut room = Room::new(2, Some(0), sharing, &[]);
        for stray in [Enter, Enter, Space, Enter] {
            room.slowly(stray);
            assert_eq!(room.phase, Phase::Cover(SeatId(0)));
        }
        assert!(room.harness.shows("look away"));
        room.slowly(E);
        assert_eq!(room.sight(), Sight::Seat(SeatId(0)));
    }
}

#[test]
fn reopening_a_seat_is_asked_for_twice_and_everyone_is_told() {
    let mut room = Room::new(2, Some(0), Sharing::Pass, &[]);
    room.keys(&[E, Enter, Backspace]);
    assert!(room.harness.shows("Everyone will be told"));
    room.keys(&[Space, Backspace]);
    assert_eq!(room.phase, Phase::Cover(SeatId(1)));
    room.keys(&[Backspace, Enter, Enter]);
    assert_eq!(room.phase, Phase::Cover(SeatId(0)));
    room.keys(&[E, Enter]);
    assert!(room.harness.shows("Reopened this round: Player 1."));
    room.keys(&[Enter, Down]);
    room.slowly(Enter);
    assert!(
        room.harness
            .shows("Everyone, look! Reopened this round: Player 1.")
    );
    room.keys(&[Enter]);
    assert!(room.harness.shows("Take the screen") && !room.harness.shows("Reopened"));
}

#[test]
fn the_sofa_does_not_show_how_many_steps_are_typed() {
    let typed = |keys: &[Key]| {
        let mut room = Room::new(2, None, Sharing::Sofa, &[]);
        [room.keys(keys), room.keys(&[Enter])]
    };
    assert!(typed(&[Right, Right]) == typed(&[Right, Backspace]));
}
