//! The steps of a proof.

use ai::logic::{Fact, Solver, Track};
use rules::Direction::{East, South};
use rules::{Cell, Size, Steps};
use table::words;

use super::tables::edge;

fn with_runes(runes: &[(u8, u8, u8)]) -> Solver {
    let mut solver = Solver::new(Size::default(), false);
    for &(x, y, walls) in runes {
        solver.add_rune(Cell::new(x, y), walls);
    }
    solver
}

#[test]
fn a_step_draws_only_on_what_was_settled_before_it() {
    let mut solver = with_runes(&[(0, 0, 0), (1, 0, 2), (2, 0, 1)]);
    let counts = [(); 4].map(|()| (solver.step(), solver.facts().len()));
    assert_eq!(counts, [(true, 2), (true, 4), (true, 6), (false, 6)]);
    let said = solver.proof([edge(2, 0, South)]);
    assert_eq!(
        Vec::from_iter(said.iter().map(words::step)),
        [
            "The 0 at A1 has no walls, so all its sides are open.",
            "The 2 at B1 has no side to spare, so its east and south sides are walls.",
            "The 1 at C1 already has its wall, so its east and south sides are open.",
        ]
    );
}

#[test]
fn a_supposition_settles_what_no_chain_does_and_a_failed_one_leaves_no_trace() {
    let mut solver = with_runes(&[(4, 4, 3)]);
    solver.add_track(Track::new(
        solver.size(),
        Cell::new(4, 4),
        Cell::new(5, 5),
        Steps(2),
    ));
    assert!(!solver.refute(Fact::open(edge(4, 4, East)), 9));
    assert_eq!((solver.facts().len(), solver.broken()), (0, None));

    // The track leaves the 3 by the east or the south, so its other sides are walls.
    let outer = edge(3, 4, East);
    assert!(solver.edge(outer).is_none() && !solver.refute(Fact::open(outer), 1));
    solver.suppose(2);
    assert_eq!(
        Vec::from_iter(solver.proof([outer]).iter().map(words::step)),
        [
            "Suppose that the way east of D5 is open. Then the 3 at E5 has no side to spare, so its \
             east and south sides are walls.",
            "If the way east of D5 is open, no path fits the move from E5 to F6. So a wall lies \
             east of D5.",
        ]
    );
}
