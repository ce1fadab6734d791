//! What keys and clicks do to a sheet of pencil marks, in a game and in a riddle alike.

use rules::{Cell, Edge, Size};

use super::command::{Command, KeyCommand};
use super::cursor::Cursor;
use super::sheet::{Facts, RuneState, Sheet, Stroke};
use crate::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// Turns the mark on an edge to the next kind.
    Cycle(Edge),
    Stroke(Stroke),
    /// Settles the first rune on these cells that forces anything.
    Settle([Cell; 2]),
    Undo,
}

/// Why a marking changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unmarked {
    Certain,
    NoRune,
    Rune {
        cell: Cell,
        count: u8,
        state: RuneState,
    },
}

impl Unmarked {
    pub fn notice(&self) -> Option<String> {
        match self {
            Self::Certain => Some(say!("mark-certain").into()),
            Self::NoRune => None,
            Self::Rune { cell, count, state } => state.trouble(*cell, *count),
        }
    }
}

impl Marking {
    /// What a command asks of the pencil, with the keyboard's cursor there and the planned walk
    /// ending on `tip`. Nothing that lies off the board is taken.
    pub fn of(
        command: &Command,
        size: Size,
        cursor: Option<Cursor>,
        tip: Option<Cell>,
    ) -> Option<Self> {
        Some(match (command, cursor) {
            (&Command::Edge(edge), _) if size.contains_edge(edge) => Self::Cycle(edge),
            (&Command::Stroke(stroke), _) if size.contains_edge(stroke.edge) => {
                Self::Stroke(stroke)
            }
            (&Command::Rune(cell), _) if size.contains(cell) => Self::Settle([cell; 2]),
            (Command::Key(KeyCommand::Confirm), Some(at)) => Self::Cycle(at.edge(size)?),
            (Command::Key(KeyCommand::Rune), Some(at)) => {
                Self::Settle([at.cell, size.neighbour(at.cell, at.side)?])
            }
            (Command::Key(KeyCommand::Rune), None) => Self::Settle([tip?; 2]),
            (Command::Key(KeyCommand::Undo), Some(_)) | (Command::Key(KeyCommand::UndoMark), _) => {
                Self::Undo
            }
            _ => return None,
        })
    }

    pub fn make(self, sheet: &mut Sheet, facts: &impl Facts) -> Result<(), Unmarked> {
        match self {
            Self::Cycle(edge) => {
                return sheet
                    .cycle(facts, edge)
                    .then_some(())
                    .ok_or(Unmarked::Certain);
            }
            Self::Stroke(stroke) => sheet.stroke(facts, stroke),
            Self::Settle(cells) => return settle(sheet, facts, cells),
            Self::Undo => sheet.undo(),
        }
        Ok(())
    }
}

fn settle(sheet: &mut Sheet, facts: &impl Facts, cells: [Cell; 2]) -> Result<(), Unmarked> {
    let mut why_not = None;
    for cell in cells {
        let Some(count) = facts.rune(cell) else {
            continue;
        };
        match sheet.settle(facts, cell, count) {
            RuneState::Forces(..) => return Ok(()),
            state => why_not.get_or_insert(Unmarked::Rune { cell, count, state }),
        };
    }
    Err(why_not.unwrap_or(Unmarked::NoRune))
}
