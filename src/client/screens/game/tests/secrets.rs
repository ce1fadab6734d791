//! What everyone can see must be the same, shape for shape, in games that differ only in secrets.

use egui::Key::{ArrowDown as Down, ArrowRight as Right, E, Enter, Space, X};
use rules::Direction::{East, South};
use table::player::{Peek, Sight};

use super::*;
use crate::client::harness::key;

#[test]
fn the_cover_and_the_reveal_show_nothing_of_a_path_or_a_bump() {
    let game = |wall, walk: &[Key]| {
        let mut room = Room::new(2, None, Sharing::Pass, &[wall]);
        room.keys(&[Enter]);
        room.keys(walk);
        let mut shared = vec![room.keys(&[Enter])];
        assert!(room.harness.shows("Take the screen"));
        shared.push(room.keys(&[Enter, Down]));
        room.keys(&[Enter]);
        shared.extend(room.watch());
        shared.push(room.keys(&[]));
        assert!(room.harness.shows("Take the screen"));
        room.keys(&[Enter]);
        let own = room.watch();
        ((shared, room.harness.heard), own)
    };
    let bumped = game(edge(1, 1, East), &[Down, Right, Right]);
    // Z does nothing but keep the two clocks level.
    let stopped = game(edge(6, 6, South), &[Right, Down, Key::Z]);
    assert!(bumped.0 == stopped.0, "a shared frame or sound differs");
    assert!(bumped.1 != stopped.1, "the mover is not shown the bump");
}

#[test]
fn the_sofa_shows_nothing_of_a_path_or_a_bump() {
    let game = |wall, walk: &[Key]| {
        let mut room = Room::new(2, None, Sharing::Sofa, &[wall]);
        let mut shared = vec![room.keys(walk), room.keys(&[Enter, Down])];
        room.keys(&[Enter]);
        shared.extend(room.watch());
        shared.extend(room.watch());
        room.frame(vec![key(Space, true)]);
        let peeked = room.frame(Vec::new());
        room.frame(vec![key(Space, false)]);
        shared.push(room.frame(Vec::new()));
        ((shared, room.harness.heard), peeked)
    };
    let one = game(edge(1, 1, East), &[Down, Right, Right]);
    let other = game(edge(1, 1, South), &[Right, Down, Down]);
    assert!(one.0 == other.0, "a shared frame or sound differs");
    assert!(one.1 != other.1, "a peek shows no map");
}

#[test]
fn a_peek_held_past_the_seal_does_not_open_the_next_map() {
    let mut room = Room::new(2, None, Sharing::Sofa, &[]);
    room.watch();
    room.frame(vec![key(Space, true)]);
    assert_eq!(room.sight(), Sight::Seat(SeatId(0)));
    room.keys(&[Right, Enter]);
    room.watch();
    room.frame(vec![key(Space, true)]);
    assert_eq!(room.sight(), Sight::Public);
}

#[test]
fn a_swap_on_the_sofa_passes_for_a_full_walk() {
    let mut walker = Room::new(2, None, Sharing::Sofa, &[]);
    let mut swapper = Room::new(2, None, Sharing::Sofa, &[]);
    swapper.watch();
    swapper.frame(vec![key(Space, true)]);
    swapper.keys(&[X]);
    swapper.frame(vec![key(Space, false)]);
    assert!(walker.keys(&[Right; 4]) == swapper.keys(&[]));
    assert_eq!(swapper.editor.as_ref().unwrap().draft.swap, Some(SeatId(1)));
}

#[test]
fn an_open_table_shares_bumps_but_covers_the_devil() {
    let game = |far_wall, illusion: &[Key]| {
        let mut room = Room::new(3, Some(2), Sharing::Open, &[edge(0, 0, East), far_wall]);
        let mut shared = vec![room.keys(&[Right, Enter]), room.keys(&[Down, Enter])];
        assert!(room.harness.shows("Take the screen"));
        room.keys(&[E, E]);
        room.keys(illusion);
        room.keys(&[Enter, Enter]);
        shared.extend(room.watch());
        room.keys(&[Down, Enter]);
        (
            shared,
            room.known_map().edge(edge(0, 0, East)) == ai::Known::Doubtful,
        )
    };
    let one = game(edge(6, 2, South), &[Right, Right]);
    let other = game(edge(7, 3, South), &[Right, Right, Right]);
    assert!(one.0 == other.0, "a shared frame differs");
    assert!(one.1, "the second child does not see the first one's bump");
}

#[test]
fn a_stray_key_at_a_handover_shows_nobody_a_map() {
    for (sharing, stray) in [(Sharing::Pass, Enter), (Sharing::Sofa, Space)] {
        let mut room = Room::new(2, None, sharing, &[]);
        if sharing == Sharing::Pass {
            room.keys(&[Enter]);
        }
        room.keys(&[Down, Enter]);
        room.frame(vec![key(stray, true)]);
        assert_eq!(
            (room.seat_at_hand(), room.sight()),
            (Some(SeatId(1)), Sight::Public)
        );
    }
}

#[test]
fn a_key_that_skips_a_shared_reveal_goes_into_no_order() {
    let mut room = Room::new(2, None, Sharing::Sofa, &[]);
    room.keys(&[Down, Enter, Down, Enter, Right]);
    assert_eq!(room.editor.as_ref().unwrap().draft.steps(), []);
}

#[test]
fn a_blind_step_into_the_rim_looks_like_any_other() {
    let typed = |keys: &[Key]| Room::new(2, None, Sharing::Sofa, &[]).keys(keys);
    assert!(typed(&[Key::ArrowUp, Down]) == typed(&[Right, Down]));
}

#[test]
fn a_pause_puts_the_map_away() {
    for sharing in [Sharing::Pass, Sharing::Sofa] {
        let mut room = Room::new(2, Some(0), sharing, &[]);
        room.take_seat(SeatId(0), 0.0);
        room.set_peek(Peek::Latched);
        assert_eq!(room.sight(), Sight::Seat(SeatId(0)));
        room.hide();
        assert_eq!(room.sight(), Sight::Public);
    }
}

#[test]
fn where_the_snare_lies_is_shown_to_nobody_before_the_reveal() {
    for sharing in [Sharing::Pass, Sharing::Sofa, Sharing::Open] {
        let game = |aim: &[Key]| {
            let mut room = Room::ruled(3, Some(0), sharing, &[], |rules| rules.snare = true);
            room.keys(&[E, Key::R]);
            room.keys(aim);
            room.keys(&[Enter]);
            assert!(room.editor.as_ref().unwrap().draft.snare.is_some());
            let mut before = vec![room.keys(&[Enter])];
            for _ in 0..2 {
                before.extend(room.watch());
                if sharing == Sharing::Pass {
                    before.push(room.keys(&[Enter]));
                }
                before.push(room.keys(&[Right, Right]));
                assert!(room.race.public.reveals.is_empty());
                room.keys(&[Enter]);
            }
            assert_eq!(room.race.public.reveals.len(), 1);
            (before, room.watch())
        };
        let (caught, missed) = (game(&[Right, Right]), game(&[Down, Down]));
        assert!(caught.0 == missed.0, "a frame differs");
        assert!(caught.1 != missed.1, "the reveal does not show it");
    }
}
