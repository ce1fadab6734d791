//! What a public move proves.

use devils_labyrinth_ai::logic::Track;
use rules::Direction::{East, South};
use rules::{Cell, Size, Steps};

fn track((x, y): (u8, u8), steps: u8) -> Track {
    Track::new(
        Size::default(),
        Cell::new(2, 2),
        Cell::new(x, y),
        Steps(steps),
    )
}

#[test]
fn a_straight_move_proves_its_edges_unless_a_detour_fits() {
    assert_eq!(track((5, 2), 3).proven(|_| true).len(), 3);
    assert_eq!(track((5, 2), 4).proven(|_| true).len(), 3);
    assert_eq!(track((5, 2), 5).proven(|_| true), []);
}

#[test]
fn a_known_wall_can_leave_one_path() {
    let edge = |x, y, way| Size::default().edge(Cell::new(x, y), way).unwrap();
    let corner = track((3, 3), 2);
    assert_eq!(corner.paths(|_| true, 9).len(), 2);
    assert_eq!(corner.proven(|_| true), []);
    let proven = corner.proven(|e| e != edge(2, 2, East));
    assert_eq!(proven, [edge(2, 2, South), edge(2, 3, East)]);
}

#[test]
fn paths_come_shortest_first_and_stop_at_the_limit() {
    let paths = track((3, 2), 15).paths(|_| true, 4);
    assert_eq!(paths.iter().map(Vec::len).collect::<Vec<_>>(), [2, 4, 4, 6]);
}
