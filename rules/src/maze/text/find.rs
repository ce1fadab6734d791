//! Finds the drawing between a title and notes, and squares it up.
//!
//! Where a line might be a damaged row or a note, it is taken for a row: a refusal that names it is
//! better than a maze with a piece missing.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::decode::Line;
use super::{BadText, Fault};

/// What a drawing holds besides its walls and posts.
const MARKS: &str = " SEGKDLsegkdl";
/// They are kept apart since, with the marks, they would spell too many words.
const OTHER_ENDS: &str = "ABab";

/// A way of drawing a maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Blocks,
    Dashes,
}

/// Rows of equal width, from the top rim to the bottom one.
pub(super) struct Drawing {
    pub form: Form,
    /// The columns from one post to the next.
    pub pitch: usize,
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    /// Its line in the file.
    pub line: usize,
    /// The columns of that line that come before `text`.
    pub margin: usize,
    pub text: Vec<char>,
    /// Whether it is as wide as the others in the file, if only by blanks.
    pub full: bool,
}

impl Drawing {
    /// The lines of the file that it covers.
    pub fn lines(&self) -> RangeInclusive<usize> {
        let line = |row: Option<&Row>| row.map_or(0, |row| row.line);
        line(self.rows.first())..=line(self.rows.last())
    }
}

impl Row {
    /// The columns up to its last character.
    pub fn width(&self) -> usize {
        let last = self.text.iter().rposition(|&c| c != ' ');
        last.map_or(0, |column| column + 1)
    }

    /// What is wrong with it, given that it is `found` wide without reaching the rim.
    pub fn misfit(&self, found: usize) -> Fault {
        let wanted = self.text.len();
        match self.full {
            true => Fault::BrokenRim,
            false => Fault::Ragged { found, wanted },
        }
    }
}

impl Form {
    pub fn is_post(self, c: char) -> bool {
        match self {
            Self::Blocks => c == '#',
            Self::Dashes => matches!(c, '+' | 'o' | 'O'),
        }
    }

    /// The character of a wall that runs up the page.
    pub fn upright(self) -> char {
        match self {
            Self::Blocks => '#',
            Self::Dashes => '|',
        }
    }

    /// The character of a wall that runs across the page.
    pub fn level(self) -> char {
        match self {
            Self::Blocks => '#',
            Self::Dashes => '-',
        }
    }

    pub fn knows(self, c: char) -> bool {
        let is_frame = self.is_post(c) || [self.upright(), self.level()].contains(&c);
        is_frame || MARKS.contains(c) || OTHER_ENDS.contains(c) || self.is_floor(c)
    }

    /// Between dashes, a dot marks an unknown wall instead.
    fn is_floor(self, c: char) -> bool {
        c == ' ' || (c == '.' && self == Self::Blocks)
    }

    /// Whether a line is more like a row than like words.
    fn may_be_row(self, line: &Line) -> bool {
        let count = |test: &dyn Fn(char) -> bool| line.text.iter().filter(|&&c| test(c)).count();
        let frame = count(&|c| self.is_post(c) || c == self.upright());
        frame >= 2 && frame > count(&|c| !self.knows(c) && c != '.') && !has_word(line)
    }

    /// Whether a line is one unbroken wall.
    fn is_solid(self, line: &Line) -> bool {
        let in_wall = |&c: &char| self.is_post(c) || c == self.level();
        line.text.iter().all(in_wall)
    }

    fn pitch(self, rows: &[Line]) -> usize {
        let between_posts = |row: &Line| {
            let second = row.text.iter().skip(1).position(|&c| self.is_post(c))?;
            Some(second + 1).filter(|&pitch| pitch > 1 && self.is_post(row.text[0]))
        };
        match self {
            Self::Blocks => 2,
            Self::Dashes => commonest(rows.iter().filter_map(between_posts)).unwrap_or(4),
        }
    }
}

pub(super) fn drawing(lines: &[Line]) -> Result<Drawing, BadText> {
    let found = [Form::Dashes, Form::Blocks].map(|form| Search::new(form, lines));
    let search = found.into_iter().flatten().max_by_key(|s| s.weight);
    search.ok_or(BadText::NoDrawing)?.finish(lines)
}

/// The stretch of lines that looks most like a drawing in one form.
struct Search {
    form: Form,
    width: usize,
    pitch: usize,
    first: usize,
    last: usize,
    /// The characters in its rows of full width.
    weight: usize,
}

impl Search {
    fn new(form: Form, lines: &[Line]) -> Option<Self> {
        let rows = (0..lines.len()).filter(|&index| form.may_be_row(&lines[index]));
        let mut rows: Vec<_> = rows.collect();
        let width = commonest(rows.iter().map(|&index| lines[index].text.len()))?;
        rows.retain(|&index| lines[index].text.len() == width);

        // Words between two unbroken walls part the drawing from a banner, or from a second copy.
        let together = |&above: &usize, &below: &usize| {
            let words = lines[above + 1..below].iter().any(|l| !form.may_be_row(l));
            !(words && form.is_solid(&lines[above]) && form.is_solid(&lines[below]))
        };
        let rows = rows.chunk_by(together).rev().max_by_key(|r| r.len())?;
        let (&first, &last) = (rows.first()?, rows.last()?);
        (last - first >= 2).then(|| Self {
            form,
            width,
            pitch: form.pitch(&lines[first..=last]),
            first,
            last,
            weight: width * rows.len(),
        })
    }

    fn finish(self, lines: &[Line]) -> Result<Drawing, BadText> {
        let [first, last] = [(self.first, -1), (self.last, 1)].map(|(end, outwards)| {
            let rim = self.rim_with_open_corner(lines, end, outwards);
            rim.unwrap_or_else(|| self.outermost(lines, end, outwards))
        });
        let lines = &lines[first..=last.max(first)];
        let whole = lines.iter().filter(|line| line.text.len() == self.width);
        let margin = commonest(whole.map(|line| line.indent)).unwrap_or(0);

        let length = commonest(lines.iter().map(|line| line.length)).unwrap_or(0);

        let mut rows = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            rows.push(self.square(line, margin, length)?);
            if let Some(next) = lines.get(index + 1)
                && self.hides_a_row(lines, line, next, rows.len())
            {
                let (line, text) = (line.number + 1, vec![' '; self.width]);
                rows.push(Row {
                    line,
                    margin,
                    text,
                    full: true,
                });
            }
        }
        let (form, pitch) = (self.form, self.pitch);
        Ok(Drawing { form, pitch, rows })
    }

    /// An entrance that takes a corner post away leaves the two outermost rows a cell short.
    fn rim_with_open_corner(&self, lines: &[Line], end: usize, outwards: isize) -> Option<usize> {
        let rim = end.checked_add_signed(2 * outwards)?;
        let (outer, inner) = (lines.get(rim)?, &lines[end.midpoint(rim)]);
        let margin = lines[end].indent;
        let fits = outer.text.len() + self.pitch == self.width
            && (outer.indent <= inner.indent && inner.end() <= outer.end())
            && [margin, margin + self.pitch].contains(&outer.indent)
            && self.form.is_solid(outer)
            && inner.text.iter().all(|&c| self.form.knows(c))
            && !self.form.is_solid(&lines[end])
            && self.has_posts(&lines[end]);
        fits.then_some(rim)
    }

    /// Corrects one end: inwards past a title or rule as wide as the rim, or outwards to a
    /// damaged row.
    fn outermost(&self, lines: &[Line], end: usize, outwards: isize) -> usize {
        let at = |steps: isize| end.checked_add_signed(steps * outwards);
        let line = |steps| lines.get(at(steps)?);
        let is_clean = |line: &Line| line.text.iter().all(|&c| self.form.knows(c));
        let is_solid = self.form.is_solid(&lines[end]);

        let rim_within = line(-1).is_some_and(|line| self.may_be_rim(line));
        let is_rule = is_solid && line(-2).is_some_and(|line| !self.has_posts(line));
        let row_beyond = line(1).is_some_and(|line| match self.may_be_rim(&lines[end]) {
            true => {
                self.begins_like_a_row(line) && (!is_solid || line.text.len() >= 2 * self.width)
            }
            false => line.text.contains(&self.form.level()),
        });
        let steps = if rim_within && (is_rule || !is_clean(&lines[end])) {
            -1
        } else {
            isize::from(row_beyond)
        };
        at(steps).unwrap_or(end)
    }

    /// A row that is cut short or has run into the next, and not a rule or a note.
    fn begins_like_a_row(&self, line: &Line) -> bool {
        let form = self.form;
        let is_note = line.text.len() > 1 && form.is_solid(line) || has_word(line);
        let is_framed = line.text[0] == form.upright() || form.is_post(line.text[0]);
        let mut beginning = line.text.iter().take(self.width - 1);
        is_framed && !is_note && beginning.all(|&c| form.knows(c))
    }

    fn has_posts(&self, line: &Line) -> bool {
        let mut posts = line.text.iter().step_by(self.pitch);
        line.text.len() == self.width && posts.all(|&c| self.form.is_post(c))
    }

    /// A row of posts that is mostly wall.
    fn may_be_rim(&self, line: &Line) -> bool {
        let sides = line.text.iter().skip(1).step_by(self.pitch);
        let walls = sides.clone().filter(|&&c| c == self.form.level()).count();
        let gaps = sides.count() - walls;
        self.has_posts(line) && walls > 0 && (gaps <= 2 || gaps < walls / 2)
    }

    /// A straight passage from a gap in the west rim to one in the east is a blank line. But one
    /// between two unbroken walls more likely parts two mazes.
    fn hides_a_row(&self, all: &[Line], above: &Line, below: &Line, rows: usize) -> bool {
        let only_blank = all[all.len() - 1].number - all[0].number == all.len();
        let between_posts = self.has_posts(above) && self.has_posts(below) && rows % 2 == 1;
        only_blank
            && all.len().is_multiple_of(2)
            && below.number == above.number + 2
            && between_posts
            && !(self.form.is_solid(above) && self.form.is_solid(below))
    }

    /// Pads a row that begins or ends in a gap in the rim. `length` is that of most lines.
    fn square(&self, line: &Line, margin: usize, length: usize) -> Result<Row, BadText> {
        let (found, wanted) = (line.text.len(), self.width);
        if let Some(column) = line.text.iter().position(|&c| c == '\t') {
            let tab = Fault::Tab(line.indent + column + 1);
            return Err(BadText::Line(line.number, tab));
        }
        let margin = if found == wanted { line.indent } else { margin };
        let lead = line.indent.saturating_sub(margin);
        let mut row = Row {
            line: line.number,
            margin,
            text: [&vec![' '; lead], &line.text[..]].concat(),
            full: line.length == length || lead + found == wanted,
        };
        let ends_askew = |column: usize| {
            let c = row.text[column];
            let is_frame = self.form.is_post(c) || c == self.form.upright() || c == '-';
            is_frame && !column.is_multiple_of(self.pitch)
        };
        let within = line.indent >= margin && lead + found <= wanted;
        let fits = within && !ends_askew(lead) && !ends_askew(lead + found - 1);
        row.text.resize(wanted, ' ');
        if found != wanted && !fits {
            return Err(BadText::Line(line.number, row.misfit(lead + found)));
        }
        for floor in row.text.iter_mut().filter(|c| self.form.is_floor(**c)) {
            *floor = ' ';
        }
        Ok(row)
    }
}

fn has_word(line: &Line) -> bool {
    let is_word = |three: &[char]| {
        three.iter().all(|c| c.is_alphabetic()) && !three.iter().all(|&c| MARKS.contains(c))
    };
    line.text.windows(3).any(is_word)
}

/// The value that comes most often, or the greatest of those.
pub(super) fn commonest(values: impl Iterator<Item = usize>) -> Option<usize> {
    let counts = values.counts().into_iter();
    let (_, value) = counts.map(|(value, count)| (count, value)).max()?;
    Some(value)
}
