//! Walks one pawn through the true maze.

use crate::{
    Action, Bump, Edge, EdgeKind, Maze, Move, Order, PublicView, Role, SeatId, Swap, Walk,
};

/// The secret and the public account of one seat's order, before any swap.
pub(super) fn take(
    maze: &Maze,
    public: &PublicView,
    seat: SeatId,
    order: &Order,
    illusion: Option<Edge>,
) -> (Walk, Move) {
    let rules = &public.briefing.rules;
    let pawn = public.turn.pawn(seat);
    let illusion = illusion.filter(|_| rules.seats[seat] != Role::Devil);
    let mut walk = Walk {
        from: pawn.cell,
        plan: order.action.steps().to_vec(),
        taken: 0,
        bumped: false,
    };
    let (mut cell, mut key) = (pawn.cell, pawn.key);
    for &way in order.action.steps() {
        let crossing = maze.size().crossing(cell, way);
        let passed = crossing.filter(|&(edge, _)| match maze.edges()[edge] {
            EdgeKind::LockedDoor => std::mem::take(&mut key),
            kind => kind.is_passable() && illusion != Some(edge),
        });
        let Some((_, next)) = passed else {
            walk.bumped = true;
            break;
        };
        cell = next;
        walk.taken += 1;
        if maze.exits().contains(&cell) {
            break;
        }
    }
    if walk.bumped && rules.bump == Bump::Restart {
        cell = maze.start();
    }

    let mut moved = Move {
        roll: pawn.roll,
        steps: pawn.steps,
        from: pawn.cell,
        to: cell,
        cell,
        key_gained: false,
        key_spent: pawn.key && !key,
        swap: match order.action {
            Action::Swap(target) => Some(Swap {
                target,
                happened: false,
            }),
            Action::Walk(_) | Action::Resign => None,
        },
        resigned: pawn.resigned || order.action == Action::Resign,
    };
    moved.key_gained = moved.walked() && !key && maze.key() == Some(cell);
    (walk, moved)
}
