//! Small boards where the right move is plain.

use std::collections::BTreeSet;

use devils_labyrinth_ai::{Bot, Rung};
use rules::Direction::{East, South};
use rules::{Action, Cell, EdgeKind, Finish, Game, Layout, Order, Role, SeatId, Seed, SwapTokens};

use crate::tables::{bot, edge, play, scene, walk, walled};

fn planners() -> impl Iterator<Item = u8> {
    let rungs = Rung::ALL.into_iter().filter(|&rung| rung >= Rung::AStar);
    rungs.map(|rung| rung.spot().get())
}

/// The exit is just below the start, behind a locked door in a wall that spans all but one column.
fn locked_shortcut() -> Layout {
    let mut layout = walled(12, 3, (0..11).map(|x| edge(x, 0, South)));
    layout.edges[edge(0, 0, South)] = EdgeKind::LockedDoor;
    layout.exits = vec![Cell::new(0, 1)];
    layout.key = Some(Cell::new(1, 0));
    layout
}

#[test]
fn the_devil_stops_for_the_key_when_the_door_is_worth_it() {
    let mut game = scene(locked_shortcut(), &[Role::Devil, Role::MORTAL], 1);
    let mut devil = bot(100);
    for _ in 0..4 {
        let order = devil.order(&game.view(SeatId::FIRST));
        game.resolve(vec![order, Order::stand()]).unwrap();
    }
    assert_eq!(game.ending().unwrap().winners, [SeatId::FIRST]);
}

#[test]
fn a_mortal_goes_back_for_the_key_once_the_wall_proves_long() {
    for strength in planners() {
        let mut game = scene(locked_shortcut(), &[Role::MORTAL], 6);
        play(&mut game, &mut [bot(strength)], 8);
        assert_eq!(game.ending().map(|end| end.finish), Some(Finish::Exit));
        assert!(game.public().reveals.last().unwrap().moves[0].key_spent);
    }
}

#[test]
fn an_illusion_on_the_only_way_out_shuts_nobody_in() {
    let gap = edge(0, 0, East);
    for strength in planners() {
        let layout = walled(7, 7, [edge(0, 0, South)]);
        let mut game = scene(layout, &[Role::MORTAL, Role::Devil], 6);
        for _ in 0..3 {
            let cast = Order::stand().with_illusion(gap);
            game.resolve(vec![walk("E"), cast]).unwrap();
        }
        let mut mortal = bot(strength);
        while game.ending().is_none() {
            let order = mortal.order(&game.view(SeatId::FIRST));
            game.resolve(vec![order, Order::stand()]).unwrap();
        }
        assert_eq!(game.ending().unwrap().finish, Finish::Exit);
    }
}

#[test]
fn planners_swap_with_a_rival_far_ahead_and_wanderers_never_do() {
    let mut game = scene(walled(7, 7, []), &[Role::MORTAL; 2], 5);
    game.resolve(vec![Order::stand(), walk("ESESE")]).unwrap();
    for rung in Rung::ALL {
        let order = bot(rung.spot().get()).order(&game.view(SeatId::FIRST));
        let swapped = order.action == Action::Swap(SeatId(1));
        assert_eq!(swapped, rung >= Rung::AStar, "{rung:?}");
    }
}

#[test]
fn the_devil_rides_on_the_walk_that_he_expects_or_else_blocks_it() {
    let mut layout = walled(12, 3, []);
    layout.exits = vec![Cell::new(11, 0)];
    let mut view = scene(layout, &[Role::Devil, Role::MORTAL], 9).view(SeatId::FIRST);
    assert_eq!(bot(100).order(&view), Order::swap(SeatId(1)));
    view.public.turn.pawns[0].swaps = SwapTokens::clamped(0);
    assert_eq!(bot(100).order(&view).illusion, Some(edge(0, 0, East)));
}

#[test]
fn foresight_walks_backwards_from_a_thief_until_he_has_passed_up_his_chance() {
    let mut game = scene(walled(8, 8, []), &[Role::MORTAL; 2], 2);
    for own in ["ES", "ES", "ES"] {
        game.resolve(vec![walk(own), walk(own)]).unwrap();
    }
    game.resolve(vec![walk("ES"), Order::stand()]).unwrap();
    let retreats = |game: &Game| {
        let order = bot(100).order(&game.view(SeatId::FIRST));
        ![East, South].contains(&order.action.steps()[0])
    };
    assert!(retreats(&game));
    game.resolve(vec![Order::stand(), Order::stand()]).unwrap();
    assert!(!retreats(&game));
}

#[test]
fn no_bot_spends_its_key_on_a_door_into_a_sealed_cell() {
    let mut layout = walled(5, 3, [edge(2, 0, East), edge(2, 0, South)]);
    layout.edges[edge(1, 0, East)] = EdgeKind::LockedDoor;
    layout.edges[edge(1, 0, South)] = EdgeKind::Wall;
    (layout.exits, layout.key) = (vec![Cell::new(4, 0)], Some(Cell::new(1, 0)));
    for strength in (0..=100).step_by(5) {
        let mut game = scene(layout.clone(), &[Role::MORTAL], 3);
        game.resolve(vec![walk("E")]).unwrap();
        assert!(game.public().briefing.board.has_trap && game.public().turn.pawns[0].key);
        play(&mut game, &mut [bot(strength)], 70);
        assert!(game.public().turn.pawns[0].key, "{strength}");
        let got_out = game.ending().is_some_and(|end| end.finish == Finish::Exit);
        assert!(got_out || strength < Rung::AStar.spot().get(), "{strength}");
    }
    let shortcut = scene(locked_shortcut(), &[Role::MORTAL], 3);
    assert!(!shortcut.public().briefing.board.has_trap);
}

#[test]
fn a_wandering_walk_ends_just_before_a_trap_door_at_whichever_step_it_comes() {
    let mut layout = walled(5, 3, [edge(2, 0, East), edge(2, 0, South)]);
    let (door, size) = (edge(1, 0, East), layout.edges.size());
    layout.edges[door] = EdgeKind::LockedDoor;
    layout.key = Some(Cell::new(0, 1));
    let mut warned = scene(layout, &[Role::MORTAL], 6).view(SeatId::FIRST);
    assert!(warned.board().has_trap);
    let mut cut_at = BTreeSet::new();
    for (cell, attempt) in size.cells().flat_map(|c| (0..100).map(move |n| (c, n))) {
        warned.public.turn.pawns[0].cell = cell;
        let mut unwarned = warned.clone();
        unwarned.public.briefing.board.has_trap = false;
        let seed = Seed::from(format!("{cell} {attempt}").as_str());
        let order = |view| Bot::new(Rung::Random.spot(), seed.clone()).order(view);
        let free = order(&unwarned);
        let steps = free.action.steps();
        // Steps after a bump on the rim are never taken.
        let mut at = Some(cell);
        let before_door = steps.iter().take_while(|&&way| {
            let crossing = at.and_then(|at| size.crossing(at, way));
            at = crossing.map(|(_, next)| next);
            crossing.is_none_or(|(edge, _)| edge != door)
        });
        let kept = before_door.count();
        assert_eq!(order(&warned).action.steps(), &steps[..kept], "{cell}");
        cut_at.extend((kept < steps.len()).then_some(kept));
    }
    assert_eq!(cut_at, (0..6).collect());
}
