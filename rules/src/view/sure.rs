//! The edges that everyone can prove open from the awake runes, where no illusion may lie.

use super::PublicView;
use crate::{Cell, CellMap, Edge, EdgeMap, Size};

impl PublicView {
    /// Whether sure runes keep illusions off each edge. It reads the whole board, so ask once.
    pub fn sure_edges(&self) -> EdgeMap<bool> {
        let board = &self.briefing.board;
        let mut chain = Chain {
            size: board.size,
            corner_rule: board.corner_rule,
            runes: CellMap::new(board.size, None),
            walls: EdgeMap::new(board.size, None),
            unread: Vec::new(),
        };
        if self.briefing.rules.sure_runes {
            let doors = board.doors.iter().chain(&board.locked_doors);
            doors.for_each(|&door| chain.settle(door, false));
            for rune in &self.runes {
                chain.runes[rune.cell] = Some(rune.walls.into());
                chain.read_rune(rune.cell);
            }
            chain.follow();
        }
        EdgeMap::from_fn(board.size, |edge| chain.walls[edge] == Some(false))
    }
}

/// Applies one clue at a time until none settles anything more.
struct Chain {
    size: Size,
    corner_rule: bool,
    runes: CellMap<Option<usize>>,
    walls: EdgeMap<Option<bool>>,
    /// The settled edges whose clues have yet to be read again.
    unread: Vec<Edge>,
}

impl Chain {
    fn follow(&mut self) {
        while let Some(edge) = self.unread.pop() {
            edge.cells()
                .into_iter()
                .for_each(|cell| self.read_rune(cell));
            if self.corner_rule {
                let corners = self.size.corners_of(edge);
                corners.for_each(|corner| self.read_corner(corner));
            }
        }
    }

    fn read_rune(&mut self, cell: Cell) {
        let Some(count) = self.runes[cell] else {
            return;
        };
        let size = self.size;
        let sides = || size.crossings(cell).map(|(_, edge, _)| edge);
        let least = sides()
            .filter(|&side| self.walls[side] == Some(true))
            .count();
        let most = sides()
            .filter(|&side| self.walls[side] != Some(false))
            .count();
        if count == least || count == most {
            sides().for_each(|side| self.settle(side, count == most));
        }
    }

    fn read_corner(&mut self, corner: [Edge; 4]) {
        let open = corner
            .iter()
            .filter(|&&edge| self.walls[edge] == Some(false));
        if open.count() == 3 {
            corner.into_iter().for_each(|edge| self.settle(edge, true));
        }
    }

    /// An edge that is settled stays as it is.
    fn settle(&mut self, edge: Edge, wall: bool) {
        if self.walls[edge].is_none() {
            self.walls[edge] = Some(wall);
            self.unread.push(edge);
        }
    }
}
