//! Giving orders with the keys and the pointer.

use egui::Key::{ArrowDown as Down, ArrowRight as Right, ArrowUp as Up, Backspace, Enter, X};
use egui::PointerButton::{Primary, Secondary};
use rules::Direction::{East, South};
use table::player::Pencil;

use super::*;
use crate::client::sound::Cue;

fn alone(walls: &[Edge]) -> Room {
    Room::new(1, None, Sharing::Pass, walls)
}

#[test]
fn steps_stop_at_the_roll_and_the_rim() {
    let mut room = alone(&[]);
    room.keys(&[
        Up, Right, Right, Right, Right, Right, Backspace, Down, Enter,
    ]);
    assert_eq!(room.cell_of(0), Cell::new(3, 1));
}

#[test]
fn a_stray_enter_wastes_no_round() {
    let mut room = alone(&[]);
    room.keys(&[Right, Enter, Enter, Enter]);
    assert!(room.harness.shows("Round 2") && room.harness.shows("Confirm again"));
    room.keys(&[Enter]);
    assert_eq!(room.race.public.reveals.len(), 2);
}

#[test]
fn a_bump_is_told_and_then_warned_of_and_walked_round() {
    let mut room = alone(&[edge(0, 0, South)]);
    room.keys(&[Down, Enter]);
    room.watch();
    assert!(room.harness.shows("You hit a wall south of A1."));
    room.keys(&[Down]);
    assert!(room.harness.shows("Step 1 runs into a wall that you know."));
    room.keys(&[Backspace]);
    room.click(room.centre(0, 2), Primary);
    room.keys(&[Enter]);
    assert_eq!(room.cell_of(0), Cell::new(0, 2));
}

#[test]
fn a_drag_draws_a_walk_and_dragging_back_shortens_it() {
    let mut room = alone(&[]);
    let cells = [(0, 0), (1, 0), (1, 1), (2, 1), (1, 1)].map(|(x, y)| room.centre(x, y));
    room.frame(vec![Event::PointerMoved(cells[0])]);
    room.frame(vec![press(cells[0], Primary, true)]);
    for cell in cells {
        room.frame(vec![Event::PointerMoved(cell)]);
    }
    room.frame(vec![press(cells[4], Primary, false)]);
    assert_eq!(room.editor.as_ref().unwrap().draft.steps(), [East, South]);
}

#[test]
fn a_right_click_turns_a_pencil_mark_through_its_kinds() {
    let mut room = alone(&[]);
    let between = room.centre(2, 2).lerp(room.centre(3, 2), 0.45);
    for expected in [Some(Pencil::Wall), Some(Pencil::Open), None] {
        room.click(between, Secondary);
        let mark = room.player_map().pencil_marks().next();
        assert_eq!(mark, expected.map(|pencil| (edge(2, 2, East), pencil)));
    }
}

#[test]
fn a_swap_takes_the_cell_where_the_target_ends() {
    let mut room = Room::new(2, None, Sharing::Open, &[]);
    room.keys(&[X, Enter, Down, Down, Enter]);
    assert_eq!(
        [room.cell_of(0), room.cell_of(1)],
        [Cell::new(0, 2), Cell::new(0, 0)]
    );
}

#[test]
fn the_devil_has_his_route_planned_and_casts_with_a_click() {
    let mut room = Room::new(2, Some(0), Sharing::Pass, &[edge(0, 0, East)]);
    room.keys(&[Key::E]);
    room.click(room.centre(7, 8).lerp(room.centre(8, 8), 0.5), Primary);
    assert!(room.harness.shows("not near an exit"));
    room.click(room.centre(0, 1).lerp(room.centre(0, 2), 0.5), Primary);
    room.keys(&[Enter, Enter, Down, Down, Down, Enter]);
    assert_eq!([room.cell_of(0), room.cell_of(1)], [Cell::new(0, 1); 2]);
    room.keys(&[Enter, Key::E, Enter]);
    assert!(room.harness.shows("Your illusion stopped Player 2!"));
}

#[test]
fn a_sealed_order_can_be_changed_from_the_next_cover() {
    let mut room = Room::new(2, None, Sharing::Pass, &[]);
    room.keys(&[
        Enter, Right, Enter, Backspace, Backspace, Enter, Down, Enter, Enter, Right, Enter,
    ]);
    assert_eq!(
        [room.cell_of(0), room.cell_of(1)],
        [Cell::new(0, 1), Cell::new(1, 0)]
    );
}

#[test]
fn a_click_on_a_far_cell_follows_the_way_that_a_rival_proved() {
    let mut room = Room::new(2, None, Sharing::Pass, &[]);
    room.keys(&[Enter, Enter, Enter, Enter, Down, Down, Down, Enter]);
    room.watch();
    room.keys(&[
        Enter, Enter, Enter, Enter, Enter, Enter, Right, Right, Right, Enter,
    ]);
    room.watch();
    room.keys(&[Enter, Enter]);
    room.click(room.centre(1, 3), Primary);
    assert_eq!(
        room.editor.as_ref().unwrap().draft.steps(),
        [South, South, South, East]
    );
}

#[test]
fn a_player_alone_hears_the_bump() {
    let mut room = alone(&[edge(0, 0, South)]);
    room.keys(&[Down, Enter]);
    room.watch();
    let heard: Vec<_> = room.harness.heard.iter().map(|&(_, cue)| cue).collect();
    assert_eq!(
        heard,
        [
            Cue::YourTurn,
            Cue::Step,
            Cue::Seal,
            Cue::Steps,
            Cue::Bump,
            Cue::Dice
        ]
    );
}

#[test]
fn a_hint_plans_round_a_known_wall_and_makes_the_game_practice() {
    let mut room = alone(&[edge(0, 0, South)]);
    room.hints_allowed = false;
    room.keys(&[Down, Enter, Enter, Key::H]);
    assert!(!room.notes().hinted, "a table may forbid hints");
    room.hints_allowed = true;
    room.keys(&[Key::H]);
    room.frame(Vec::new());
    assert!(room.harness.shows(room.coach.as_ref().unwrap()));
    assert!(room.notes().hinted);
    assert_eq!(room.editor.as_ref().unwrap().draft.steps()[0], East);
}

#[test]
fn keys_left_over_from_the_race_press_nothing_at_its_end() {
    let mut room = alone(&[]);
    room.resign(SeatId::FIRST);
    room.keys(&[Key::Z]);
    for keys in [tap(Down), tap(Down), tap(Enter), tap(Key::Escape)] {
        room.harness.paint(keys, |ui| {
            let left = room.view.show(ui, &mut room.client, &mut room.tips);
            assert_eq!(left, None);
        });
    }
    assert!(room.harness.shows("Rematch") && room.client.take_requests().is_empty());
}

#[test]
fn a_click_never_plans_through_a_known_wall() {
    let mut room = alone(&[edge(0, 0, South)]);
    room.keys(&[Down, Enter]);
    room.watch();
    room.click(room.centre(0, 1), Primary);
    let steps = room.editor.as_ref().unwrap().draft.steps();
    assert_eq!(steps, [East, South, Direction::West]);
}

#[test]
fn the_marks_of_an_old_move_follow_the_walls_found_since() {
    let walls = [edge(0, 0, East), edge(0, 1, East)];
    let mut room = Room::new(2, None, Sharing::Pass, &walls);
    let round = |room: &mut Room, own: &[Key], rival: &[Key]| {
        for keys in [own, rival] {
            room.keys(&[Enter]);
            room.watch();
            room.keys(&[keys, &[Enter]].concat());
        }
        room.watch();
    };
    let marks = |room: &mut Room| {
        room.keys(&[Enter]);
        room.watch();
        let board = room.scene().board;
        room.hide();
        let crossed = board
            .short_stops
            .iter()
            .any(|&(cell, _)| cell == Cell::new(1, 1));
        (board.proven, crossed)
    };
    round(&mut room, &[Right], &[Down, Down, Right, Up]);
    assert_eq!(marks(&mut room), (vec![edge(0, 0, South)], true));
    round(&mut room, &[Down, Right], &[Right]);
    // The first of its four steps now has the player's own footprints.
    let mut bridges = vec![edge(0, 1, South), edge(0, 2, East), edge(1, 1, South)];
    let (mut proven, crossed) = marks(&mut room);
    [&mut bridges, &mut proven]
        .into_iter()
        .for_each(|edges| edges.sort());
    assert_eq!((proven, crossed), (bridges, false));
}
