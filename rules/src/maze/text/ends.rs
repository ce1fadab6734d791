//! Settles the start, the exit and the key where a drawing leaves them out.

use super::parse::Marked;
use super::{BadText, Fault};
use crate::maze::area::{far_apart, farthest, largest_area};
use crate::maze::doors;
use crate::{BadMaze, Cell, Distances, Edge, EdgeKind, Layout, Maze, NotedMaze, Notice};

pub(super) fn settle(marked: Marked) -> Result<NotedMaze, BadText> {
    let mut notices = Vec::new();
    let (start, exits) = match (marked.start, &marked.exits[..]) {
        (Some(start), [_, ..]) => (start, marked.exits.clone()),
        (Some(start), []) => {
            let exit = marked.other_end(start, marked.edges.size().last_cell())?;
            notices.push(Notice::ExitChosen(exit));
            (start, vec![exit])
        }
        (None, &[exit, ..]) => {
            let start = marked.other_end(exit, Cell::new(0, 0))?;
            notices.push(Notice::StartChosen(start));
            (start, marked.exits.clone())
        }
        (None, []) => {
            let (start, exit) = marked.both_ends(&mut notices)?;
            (start, vec![exit])
        }
    };
    let mut stray_gaps = marked.gaps.clone();
    stray_gaps.retain(|gap| *gap != start && !exits.contains(gap));
    if let [gap] = stray_gaps[..] {
        marked.check_whole_row(gap)?;
    }
    if !stray_gaps.is_empty() {
        notices.push(Notice::RimClosed);
    }

    let mut layout = Layout {
        edges: marked.edges.clone(),
        start,
        exits,
        key: marked.key,
    };
    if layout.key.is_none() {
        layout.key = doors::key_cell(&layout);
        notices.extend(layout.key.map(Notice::KeyChosen));
    }
    let maze = Maze::try_from(layout).map_err(|why| marked.blame(why, start))?;
    Ok(NotedMaze { maze, notices })
}

impl Marked {
    fn is_passable(&self, edge: Edge) -> bool {
        self.edges[edge].is_passable()
    }

    fn reach(&self, from: Cell) -> Distances {
        Distances::measure(self.edges.size(), &[from], |edge| self.is_passable(edge))
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.start != Some(cell) && self.key != Some(cell) && !self.exits.contains(&cell)
    }

    /// A lone gap in the east rim that leads nowhere is more likely a row that lost its end.
    fn check_whole_row(&self, gap: Cell) -> Result<(), BadText> {
        let in_the_east = gap.x == self.edges.size().last_cell().x;
        match self.short_rows.get(2 * usize::from(gap.y) + 1) {
            Some(Some(fault)) if in_the_east => {
                Err(BadText::Line(self.line_of(gap), fault.clone()))
            }
            _ => Ok(()),
        }
    }

    /// The one other gap in the rim, else the usual corner, else the farthest cell.
    fn other_end(&self, end: Cell, corner: Cell) -> Result<Cell, BadText> {
        let reach = self.reach(end);
        let mut gaps = self.gaps.iter().copied().filter(|&gap| self.is_free(gap));
        let gap = gaps.next().filter(|_| gaps.next().is_none());
        let mut choices = gap.into_iter().chain([corner, farthest(&reach).0]);
        let found = choices.find(|&cell| self.is_free(cell) && reach.of(cell).is_some());
        found.ok_or(BadText::Line(self.line_of(end), Fault::NoRoom))
    }

    fn both_ends(&self, notices: &mut Vec<Notice>) -> Result<(Cell, Cell), BadText> {
        let size = self.edges.size();
        let (start, exit) = match self.gaps[..] {
            [start, exit] => (start, exit),
            _ => (Cell::new(0, 0), size.last_cell()),
        };
        if self.reach(start).of(exit).is_some() {
            if self.gaps.len() != 2 {
                notices.extend([Notice::StartChosen(start), Notice::ExitChosen(exit)]);
            }
            return Ok((start, exit));
        }
        let area = largest_area(size, |edge| self.is_passable(edge));
        let (start, exit, steps) = far_apart(size, area[0], |edge| self.is_passable(edge));
        if steps == 0 {
            return Err(BadText::Line(self.line_of(start), Fault::NoRoom));
        }
        notices.extend([Notice::StartChosen(start), Notice::ExitChosen(exit)]);
        Ok((start, exit))
    }

    fn blame(&self, why: BadMaze, start: Cell) -> BadText {
        let locked = self.edges.iter().find(|(_, k)| **k == EdgeKind::LockedDoor);
        let line = match (&why, locked, self.key) {
            (BadMaze::ExitOutOfReach(exit), ..) => self.line_of(*exit),
            (BadMaze::KeyOutOfReach(_) | BadMaze::KeyMisplaced, _, Some(key)) => self.line_of(key),
            (BadMaze::NoKey, Some((door, _)), _) => {
                let [above, below] = door.cells().map(|cell| usize::from(cell.y));
                self.lines[above + below + 1]
            }
            _ => self.line_of(start),
        };
        BadText::Line(line, Fault::Unplayable(why))
    }
}
