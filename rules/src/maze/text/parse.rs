//! From the rows of a drawing to its walls and marks.

use super::find::{Drawing, Form, Row};
use super::{BadText, Fault, Wanted};
use crate::{Cell, Direction, EdgeKind, EdgeMap, Size};

/// What a drawing says, before anything that it leaves out is settled.
pub(super) struct Marked {
    pub edges: EdgeMap<EdgeKind>,
    pub start: Option<Cell>,
    pub exits: Vec<Cell>,
    pub key: Option<Cell>,
    /// The cell inside each unmarked gap in the rim, in the gaps' reading order.
    pub gaps: Vec<Cell>,
    /// The line in the file of each row of the drawing.
    pub lines: Vec<usize>,
    /// For each row that ends before the first does, its fault if that is no entrance.
    pub short_rows: Vec<Option<Fault>>,
}

/// The characters of one post, edge or cell. `x` and `y` are its place in block art.
struct Piece<'a> {
    x: usize,
    y: usize,
    row: &'a Row,
    column: usize,
    text: &'a [char],
}

pub(super) fn parse(drawing: &Drawing) -> Result<Marked, BadText> {
    check_characters(drawing)?;
    let if_short =
        |row: &Row| (row.width() < drawing.rows[0].width()).then(|| row.misfit(row.width()));
    let mut marked = Marked {
        edges: EdgeMap::new(size(drawing)?, EdgeKind::Open),
        start: None,
        exits: Vec::new(),
        key: None,
        gaps: Vec::new(),
        lines: drawing.rows.iter().map(|row| row.line).collect(),
        short_rows: drawing.rows.iter().map(if_short).collect(),
    };
    let mut rocks = Vec::new();
    for piece in pieces(drawing) {
        match (piece.x % 2, piece.y % 2) {
            (0, 0) => check_post(drawing, &piece)?,
            (1, 1) if drawing.form == Form::Blocks && piece.text == ['#'] => {
                rocks.push(piece.cell());
            }
            (1, 1) => marked.read_marks(&piece, Wanted::Cell)?,
            _ => marked.read_edge(drawing.form, &piece)?,
        }
    }
    for rock in rocks {
        marked.gaps.retain(|&gap| gap != rock);
        for (_, edge, _) in marked.edges.size().crossings(rock) {
            marked.edges[edge] = EdgeKind::Wall;
        }
    }
    Ok(marked)
}

/// Faults that make sense without the grid come first, since they may be what broke it.
fn check_characters(drawing: &Drawing) -> Result<(), BadText> {
    let mut start = None;
    for row in &drawing.rows {
        for (column, &c) in (row.margin + 1..).zip(&row.text) {
            let fault = match c {
                '.' => Fault::UnknownWall(column),
                _ if !drawing.form.knows(c) => Fault::UnknownCharacter(c, column),
                'S' | 's' | 'A' | 'a' => match start.replace(row.line) {
                    Some(other) => Fault::SeveralStarts(other),
                    None => continue,
                },
                _ => continue,
            };
            return Err(BadText::Line(row.line, fault));
        }
    }
    Ok(())
}

fn size(Drawing { form, pitch, rows }: &Drawing) -> Result<Size, BadText> {
    let (top, bottom) = (&rows[0], &rows[rows.len() - 1]);
    let columns = top.text.len();
    if columns % pitch != 1 {
        return Err(BadText::Line(top.line, Fault::BrokenCell(columns)));
    }
    let is_rim = |row: &Row| {
        let sides = row.text.iter().skip(1).step_by(*pitch);
        let gaps = sides.filter(|&&c| c != form.level()).count();
        let open_corner =
            row.text[0] == ' ' && row.text.get(*pitch).is_some_and(|&c| form.is_post(c));
        (form.is_post(row.text[0]) || open_corner) && (gaps <= 2 || 2 * gaps < columns / pitch)
    };
    if let Some(row) = [top, bottom].into_iter().find(|row| !is_rim(row)) {
        return Err(BadText::Line(row.line, Fault::NoRim));
    }
    if rows.len() % 2 == 0 {
        let lacks_a_post = |row: &&Row| {
            let mut posts = row.text.iter().step_by(*pitch);
            !posts.all(|&c| form.is_post(c))
        };
        let slipped = rows.iter().step_by(2).find(lacks_a_post).unwrap_or(bottom);
        return Err(BadText::Line(slipped.line, Fault::RowCount));
    }
    let (width, height) = (columns / pitch, rows.len() / 2);
    let side = |cells| u8::try_from(cells).unwrap_or(u8::MAX);
    let wrong = BadText::Line(top.line, Fault::Size(width, height));
    Size::new(side(width), side(height)).map_err(|_| wrong)
}

fn pieces(Drawing { pitch, rows, .. }: &Drawing) -> impl Iterator<Item = Piece<'_>> {
    let places = 2 * (rows[0].text.len() / pitch) + 1;
    rows.iter().enumerate().flat_map(move |(y, row)| {
        (0..places).map(move |x| {
            let column = x / 2 * pitch + x % 2;
            let length = if x % 2 == 0 { 1 } else { pitch - 1 };
            let text = &row.text[column..column + length];
            Piece {
                x,
                y,
                row,
                column,
                text,
            }
        })
    })
}

/// A post may be left out only where no wall meets it, and in the rim only at a corner.
fn check_post(Drawing { form, rows, .. }: &Drawing, post: &Piece) -> Result<(), BadText> {
    let is_clear = |(dx, dy): (i8, i8)| {
        let row = rows.get(post.y.checked_add_signed(dy.into())?)?;
        Some(*row.text.get(post.column.checked_add_signed(dx.into())?)? == ' ')
    };
    let mut around = Direction::ALL.into_iter().map(|way| is_clear(way.offset()));
    let is_corner = [0, rows.len() - 1].contains(&post.y)
        && [0, post.row.text.len() - 1].contains(&post.column);
    let left_out = post.text == [' '] && around.all(|clear| clear.unwrap_or(is_corner));
    match left_out || form.is_post(post.text[0]) {
        true => Ok(()),
        false => Err(post.misplaced(0, Wanted::Post)),
    }
}

impl Piece<'_> {
    /// The cell that it is, or lies east or south of, or for the rim lies beside.
    fn cell(&self) -> Cell {
        let index = |place: usize| (place.saturating_sub(1) / 2) as u8;
        Cell::new(index(self.x), index(self.y))
    }

    fn misplaced(&self, index: usize, wanted: Wanted) -> BadText {
        let fault = Fault::Misplaced {
            found: self.text[index],
            column: self.row.margin + self.column + index + 1,
            wanted,
        };
        BadText::Line(self.row.line, fault)
    }
}

impl Marked {
    /// The line in the file that a cell is drawn on.
    pub fn line_of(&self, cell: Cell) -> usize {
        self.lines[2 * usize::from(cell.y) + 1]
    }

    fn read_edge(&mut self, form: Form, piece: &Piece) -> Result<(), BadText> {
        let (wall, side) = match piece.x % 2 {
            0 => (form.upright(), Direction::East),
            _ => (form.level(), Direction::South),
        };
        let cell = piece.cell();
        let inner = self.edges.size().edge(cell, side);
        let inner = inner.filter(|_| piece.x > 0 && piece.y > 0);
        let all = |wanted: char| piece.text.iter().all(|&c| c == wanted);
        let Some(edge) = inner else {
            if all(' ') {
                if !self.gaps.contains(&cell) {
                    self.gaps.push(cell);
                }
            } else if !all(wall) {
                self.read_marks(piece, Wanted::Rim)?;
            }
            return Ok(());
        };
        self.edges[edge] = match piece.text {
            _ if all(' ') => EdgeKind::Open,
            _ if all(wall) => EdgeKind::Wall,
            ['D' | 'd'] => EdgeKind::Door,
            ['L' | 'l'] => EdgeKind::LockedDoor,
            text => {
                let odd = text.iter().position(|&c| c != ' ' && c != wall);
                let index = odd.or_else(|| text.iter().position(|&c| c == ' '));
                return Err(piece.misplaced(index.unwrap_or(0), Wanted::Edge));
            }
        };
        Ok(())
    }

    /// A mark in a gap in the rim counts for the cell inside it.
    fn read_marks(&mut self, piece: &Piece, wanted: Wanted) -> Result<(), BadText> {
        let cell = piece.cell();
        for (index, c) in piece.text.iter().enumerate() {
            match c.to_ascii_uppercase() {
                ' ' => {}
                'S' | 'A' => self.start = Some(cell),
                'E' | 'G' | 'B' => self.exits.push(cell),
                'K' => {
                    if let Some(other) = self.key.replace(cell) {
                        let fault = Fault::SeveralKeys(self.line_of(other));
                        return Err(BadText::Line(piece.row.line, fault));
                    }
                }
                _ => return Err(piece.misplaced(index, wanted)),
            }
        }
        Ok(())
    }
}
