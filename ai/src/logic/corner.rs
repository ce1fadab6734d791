//! The corner rule: of the four edges that meet at an inner corner, at least one is a wall.

use rules::Edge;

/// The edge that must be a wall, if it is the only one at its corner that may be.
pub(super) fn forced_wall(corner: [Edge; 4], may_be_wall: impl Fn(Edge) -> bool) -> Option<Edge> {
    let mut candidates = corner.into_iter().filter(|&edge| may_be_wall(edge));
    candidates.next().filter(|_| candidates.next().is_none())
}
