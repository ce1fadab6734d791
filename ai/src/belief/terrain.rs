//! What the kind of maze suggests. Nobody is told the style, so it is guessed from what is known.

use rules::{Board, Briefing, Bump, Cell, Direction, Edge, EdgeMap};

use super::odds::Odds;

/// The share of sealed cells that a maze is taken to have opened.
const UNSEALED: f32 = 0.9;

/// How much likelier a wall is on the other sides of a cell that seems to be rock, and on the
/// cells next to it, since rock comes in lumps.
const ROCK: f32 = 20.0;
const NEAR_ROCK: f32 = 1.5;

/// Whether the maze has as many walls as one with no loops, and is unlikely to have them by chance.
pub(crate) fn is_tangled(board: &Board) -> bool {
    let doors = board.doors.len() + board.locked_doors.len();
    let edges = board.size.edge_count();
    let walls = (edges + 1 - board.size.area()).saturating_sub(doors);
    let as_many = (2 * usize::from(board.wall_percent) + 5) * edges > 200 * walls;
    board.corner_rule && as_many && (doors > 0 || board.wall_percent >= 45)
}

/// Whether the maze is tangled, and a bump sends a pawn back to the start.
pub(crate) fn is_unforgiving(briefing: &Briefing) -> bool {
    briefing.rules.bump == Bump::Restart && is_tangled(&briefing.board)
}

/// In caves every wall is the face of a rock, so none parts two cells that can both be entered.
pub(super) fn may_be_caves(board: &Board, odds: &EdgeMap<Odds>) -> bool {
    let entered = |cell| sides(odds, cell).any(|side| side == Odds::OPEN);
    let mut walls = odds.iter().filter(|&(_, &odds)| odds == Odds::WALL);
    !board.corner_rule && !walls.any(|(wall, _)| wall.cells().into_iter().all(entered))
}

/// A cell with a wall on one side and no way in is probably rock.
pub(super) fn suspect_rock(odds: &mut EdgeMap<Odds>) {
    let (size, before) = (odds.size(), odds.clone());
    let is_rock = |&cell: &Cell| {
        sides(&before, cell).any(|side| side.wall() > 0.8)
            && sides(&before, cell).all(|side| side.wall() > 0.1)
    };
    for rock in size.cells().filter(is_rock) {
        for (_, face, next) in size.crossings(rock) {
            odds[face] = odds[face].times(ROCK);
            for (_, edge, _) in size.crossings(next) {
                odds[edge] = odds[edge].times(NEAR_ROCK);
            }
        }
    }
}

fn sides(odds: &EdgeMap<Odds>, cell: Cell) -> impl Iterator<Item = Odds> {
    odds.size().crossings(cell).map(|(_, edge, _)| odds[edge])
}

/// Mazes are drawn so that their cells connect, which thins the walls wherever a cell could easily
/// be sealed off: along the rim, and beside other walls.
pub(super) fn favour_connection(odds: &mut EdgeMap<Odds>, prior: f32) {
    let (size, before) = (odds.size(), odds.clone());
    let chance = |edge: Edge| match before[edge] {
        known if known.is_certain() => known.wall(),
        _ => prior,
    };
    for cell in size.cells() {
        let walls = Direction::ALL.map(|way| size.edge(cell, way).map_or(1.0, chance));
        for (way, edge, _) in size.crossings(cell) {
            let sealed: f32 = (1..4)
                .map(|turn| walls[(way as usize + turn) % 4])
                .product();
            odds[edge] = odds[edge].times(1.0 - UNSEALED * sealed);
        }
    }
}
