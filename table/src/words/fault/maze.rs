//! Drawings that are no maze.

use rules::{BadMaze, BadText, Fault, Wanted};

use crate::language::Phrase;
use crate::phrase;

pub fn text(why: &BadText) -> Phrase {
    match why {
        BadText::Line(number, why) => phrase!("fault-text-line", line = number, why = line(why)),
        BadText::TooLarge => phrase!("fault-text-too-large"),
        BadText::NoDrawing => phrase!("fault-text-no-drawing"),
        _ => Phrase::text(why),
    }
}

pub fn line(why: &Fault) -> Phrase {
    let quoted = |sign: &char| format!("{sign:?}");
    match why {
        Fault::Ragged { found, wanted } => phrase!("fault-line-ragged", found, wanted),
        Fault::UnknownWall(column) => phrase!("fault-line-unknown-wall", column),
        Fault::UnknownCharacter(sign, column) => {
            phrase!("fault-line-unknown-character", sign = quoted(sign), column)
        }
        Fault::Tab(column) => phrase!("fault-line-tab", column),
        Fault::Misplaced {
            found,
            column,
            wanted,
        } => {
            let wanted = match wanted {
                Wanted::Post => "post",
                Wanted::Rim => "rim",
                Wanted::Edge => "edge",
                Wanted::Cell => "cell",
            };
            phrase!("fault-line-misplaced", sign = quoted(found), column, wanted)
        }
        Fault::BrokenCell(width) => phrase!("fault-line-broken-cell", width),
        Fault::Size(width, height) => phrase!("fault-line-size", width, height),
        Fault::SeveralStarts(line) => phrase!("fault-line-several-starts", line),
        Fault::SeveralKeys(line) => phrase!("fault-line-several-keys", line),
        Fault::Unplayable(why) => layout(why),
        Fault::BrokenRim => phrase!("fault-line-broken-rim"),
        Fault::NoRim => phrase!("fault-line-no-rim"),
        Fault::RowCount => phrase!("fault-line-row-count"),
        Fault::NoRoom => phrase!("fault-line-no-room"),
        _ => Phrase::text(why),
    }
}

pub fn layout(why: &BadMaze) -> Phrase {
    match why {
        BadMaze::OffBoard(cell) => phrase!("fault-maze-off-board", cell),
        BadMaze::ExitOutOfReach(cell) => phrase!("fault-maze-exit-out-of-reach", cell),
        BadMaze::KeyOutOfReach(cell) => phrase!("fault-maze-key-out-of-reach", cell),
        BadMaze::NoExit => phrase!("fault-maze-no-exit"),
        BadMaze::StartIsExit => phrase!("fault-maze-start-is-exit"),
        BadMaze::KeyMisplaced => phrase!("fault-maze-key-misplaced"),
        BadMaze::NoKey => phrase!("fault-maze-no-key"),
        BadMaze::WrongEdgeCount => phrase!("fault-maze-wrong-edge-count"),
        _ => Phrase::text(why),
    }
}
