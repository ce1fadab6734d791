//! Writes block art.

use std::fmt::{self, Write};

use crate::{Cell, Direction, EdgeKind, Layout};

impl Layout {
    fn cell_symbol(&self, cell: Cell) -> char {
        match cell {
            _ if cell == self.start => 'S',
            _ if self.exits.contains(&cell) => 'E',
            _ if Some(cell) == self.key => 'K',
            _ => ' ',
        }
    }

    fn side_symbol(&self, cell: Cell, way: Direction) -> char {
        let edge = self.edges.size().edge(cell, way);
        match edge.map_or(EdgeKind::Wall, |edge| self.edges[edge]) {
            EdgeKind::Open => ' ',
            EdgeKind::Wall => '#',
            EdgeKind::Door => 'D',
            EdgeKind::LockedDoor => 'L',
        }
    }

    fn write_row(&self, f: &mut fmt::Formatter, pair: impl Fn(u8) -> [char; 2]) -> fmt::Result {
        f.write_char('#')?;
        let mut symbols = (0..self.edges.size().width()).flat_map(pair);
        symbols.try_for_each(|symbol| f.write_char(symbol))?;
        f.write_char('\n')
    }
}

/// As block art, each row ending in a line break.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_row(f, |_| ['#'; 2])?;
        for y in 0..self.edges.size().height() {
            let cell = |x| self.cell_symbol(Cell::new(x, y));
            let side = |x, way| self.side_symbol(Cell::new(x, y), way);
            self.write_row(f, |x| [cell(x), side(x, Direction::East)])?;
            self.write_row(f, |x| [side(x, Direction::South), '#'])?;
        }
        Ok(())
    }
}
