//! Mazes as text. Reading goes from bytes to lines (`decode`), to the rows of the drawing (`find`),
//! to walls and marks (`parse`), to a playable maze (`ends`). What is no such drawing may be `tiles`.

mod decode;
mod ends;
mod find;
mod likeness;
mod parse;
mod tiles;
mod write;

use super::{BadMaze, Maze, NotedMaze, Notice};

/// The rows that the smallest maze is drawn in.
const FEWEST_ROWS: usize = 7;

/// Why a text is no maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum BadText {
    #[error("it is over 1 MiB, which is far more than the largest maze takes")]
    TooLarge,
    #[error("it holds no maze drawn with '#', or with '+', '-' and '|'")]
    NoDrawing,
    #[error("line {0}: {1}")]
    Line(usize, Fault),
}

/// What is wrong with one line of a drawing. Columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Fault {
    #[error("the row is ragged: it is {found} characters wide, and the others are {wanted}")]
    Ragged { found: usize, wanted: usize },
    #[error("the row begins or ends in blanks, which break the rim where no entrance can be")]
    BrokenRim,
    #[error("'.' in column {0} marks an unknown wall, so draw it or leave a space")]
    UnknownWall(usize),
    #[error("unknown character {0:?} in column {1}")]
    UnknownCharacter(char, usize),
    #[error("there is a tab in column {0}, so draw with spaces instead")]
    Tab(usize),
    #[error("{found:?} in column {column} stands where {wanted} belongs")]
    Misplaced {
        found: char,
        column: usize,
        wanted: Wanted,
    },
    #[error("a row {0} characters wide does not divide into whole cells with a wall at each end")]
    BrokenCell(usize),
    #[error("the rim should be here, so a row is missing or the drawing is cut short")]
    NoRim,
    #[error("rows of posts and rows of cells do not alternate, so one is missing or doubled")]
    RowCount,
    #[error("the maze is {0}x{1} cells, but each side must be 3 to 64")]
    Size(usize, usize),
    #[error(
        "there are several starts (another is on line {0}), but a file holds one maze with one"
    )]
    SeveralStarts(usize),
    #[error("there are several keys (another is on line {0}), but a maze has one at most")]
    SeveralKeys(usize),
    #[error("there is no room for a race, since no free cell can be reached")]
    NoRoom,
    #[error(transparent)]
    Unplayable(BadMaze),
}

/// What belongs at a place in a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Wanted {
    #[display("a post")]
    Post,
    #[display("a whole wall or a gap")]
    Rim,
    #[display("a wall, a door or an opening")]
    Edge,
    #[display("a space, S, E or K")]
    Cell,
}

impl Maze {
    /// The most bytes that [`read`](Self::read) accepts.
    pub const MOST_TEXT: usize = 1 << 20;

    /// Reads block art, as `to_string` writes it, or post-and-dash art.
    ///
    /// ```
    /// use devils_labyrinth_rules::Maze;
    ///
    /// let text = "
    ///     +--+--+--+
    ///     |S       |
    ///     +--+--+  +
    ///     |        |
    ///     +  +--+--+
    ///     |       G|
    ///     +--+--+--+";
    /// assert_eq!(Maze::read(text)?.maze.shortest(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read(text: impl AsRef<[u8]>) -> Result<NotedMaze, BadText> {
        let bytes = text.as_ref();
        if bytes.len() > Self::MOST_TEXT {
            return Err(BadText::TooLarge);
        }
        Self::read_decoded(&encoding_rs::UTF_8.decode(bytes).0)
    }

    /// The same for text of any length that is decoded already, which spares a program the decoders.
    pub fn read_decoded(text: &str) -> Result<NotedMaze, BadText> {
        let lines = decode::lines(text);
        read_drawing(&lines).or_else(|why| {
            let mut noted = ends::settle(tiles::parse(&lines).ok_or(why)?)?;
            noted.notices.push(Notice::Tiles);
            Ok(noted)
        })
    }
}

fn read_drawing(lines: &[decode::Line]) -> Result<NotedMaze, BadText> {
    let drawing = find::drawing(lines)?;
    let mut noted = ends::settle(parse::parse(&drawing)?)?;

    let (first, last) = drawing.lines().into_inner();
    let above = &lines[..lines.partition_point(|line| line.number < first)];
    let below = &lines[lines.partition_point(|line| line.number <= last)..];
    if holds_a_maze(above) || holds_a_maze(below) {
        noted.notices.insert(0, Notice::SeveralMazes(first));
    }
    Ok(noted)
}

/// Whether lines that were passed over hold more than a banner or notes. A second maze need not be
/// sound: to look like one is enough.
fn holds_a_maze(lines: &[decode::Line]) -> bool {
    find::drawing(lines).is_ok_and(|drawing| drawing.rows.len() >= FEWEST_ROWS)
}
