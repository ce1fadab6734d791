//! The board as seen from a pawn that faces its exit, so that what is learnt serves all eight ways
//! that a board can be turned or mirrored.

use rules::{Board, Cell, Direction, Size};

/// Cells along the longer way to the exit, and across it.
pub(super) type Offset = [i32; 2];

#[derive(Clone, Copy)]
pub(super) struct Heading {
    size: Size,
    pub exit: Cell,
    /// Along, across, and their opposites.
    pub ways: [Direction; 4],
}

impl Heading {
    pub fn new(board: &Board, from: Cell) -> Self {
        let nearest = board.exits.iter().min_by_key(|exit| exit.manhattan(from));
        let exit = nearest.copied().unwrap_or(from);
        // Level with the exit, it keeps the way that it faced at the start.
        let rises = |exit: u8, from: u8, start: u8| exit > from || (exit == from && exit > start);
        let level = match rises(exit.x, from.x, board.start.x) {
            true => Direction::East,
            false => Direction::West,
        };
        let upright = match rises(exit.y, from.y, board.start.y) {
            true => Direction::South,
            false => Direction::North,
        };
        let [along, across] = match exit.x.abs_diff(from.x) >= exit.y.abs_diff(from.y) {
            true => [level, upright],
            false => [upright, level],
        };
        Self {
            size: board.size,
            exit,
            ways: [along, across, along.opposite(), across.opposite()],
        }
    }

    pub fn offset(&self, from: Cell, to: Cell) -> Offset {
        let [x, y] = [(to.x, from.x), (to.y, from.y)].map(|(a, b)| i32::from(a) - i32::from(b));
        self.axes().map(|(dx, dy)| dx * x + dy * y)
    }

    pub fn cell(&self, from: Cell, [along, across]: Offset) -> Option<Cell> {
        let [a, b] = self.axes();
        let x = u8::try_from(i32::from(from.x) + along * a.0 + across * b.0).ok()?;
        let y = u8::try_from(i32::from(from.y) + along * a.1 + across * b.1).ok()?;
        Some(Cell::new(x, y)).filter(|&cell| self.size.contains(cell))
    }

    fn axes(&self) -> [(i32, i32); 2] {
        let axes = [self.ways[0].offset(), self.ways[1].offset()];
        axes.map(|(dx, dy)| (dx.into(), dy.into()))
    }
}

#[cfg(test)]
mod tests {
    use rules::{Recipe, Seed};

    use super::*;

    #[test]
    fn the_exit_lies_ahead_from_every_cell_and_offsets_lead_back_to_their_cells() {
        let maze = Recipe::default().generate(&mut Seed::from("heading").stream("maze"));
        let mut board = maze.board().clone();
        board.exits = vec![Cell::new(3, 5)];
        for from in board.size.cells() {
            let heading = Heading::new(&board, from);
            let [along, across] = heading.offset(from, heading.exit);
            assert!(along >= across && across >= 0, "from {from}");
            for to in board.size.cells() {
                assert_eq!(heading.cell(from, heading.offset(from, to)), Some(to));
            }
            assert_eq!(heading.cell(from, [9, 0]), None);
        }
    }
}
