//! Drawings with one character a cell, in which `#` is rock.

use super::decode::Line;
use super::parse::Marked;
use crate::{Cell, EdgeKind, EdgeMap, Size};

/// The text as tiles, unless it lacks an end or could be damaged block art.
pub(super) fn parse(lines: &[Line]) -> Option<Marked> {
    let is_row = |line: &&Line| line.text.iter().all(|&c| "# .SEGABsegab".contains(c));
    let lines: Vec<_> = lines.iter().filter(is_row).collect();
    let unbroken = lines
        .windows(2)
        .all(|pair| pair[1].number == pair[0].number + 1);
    let margin = lines.iter().map(|line| line.indent).min()?;
    let width = lines
        .iter()
        .map(|line| line.indent + line.text.len())
        .max()?
        - margin;
    let size = Size::new(width.try_into().ok()?, lines.len().try_into().ok()?).ok()?;
    let square = |line: &&Line| [&vec![' '; line.indent - margin], &line.text[..]].concat();
    let rows: Vec<_> = lines.iter().map(square).collect();
    if !unbroken || resembles_block_art(&rows) {
        return None;
    }

    let is = |cell: Cell, symbols: &str| {
        let tile = rows[usize::from(cell.y)].get(usize::from(cell.x));
        tile.is_some_and(|tile| symbols.contains(tile.to_ascii_uppercase()))
    };
    let marked = |symbols| {
        size.cells()
            .filter(|&cell| is(cell, symbols))
            .collect::<Vec<_>>()
    };
    let (starts, exits) = (marked("SA"), marked("EGB"));
    let mut edges = EdgeMap::new(size, EdgeKind::Open);
    for (_, edge, _) in marked("#")
        .into_iter()
        .flat_map(|rock| size.crossings(rock))
    {
        edges[edge] = EdgeKind::Wall;
    }
    (starts.len() == 1 && !exits.is_empty()).then(|| Marked {
        edges,
        start: Some(starts[0]),
        exits,
        key: None,
        gaps: Vec::new(),
        lines: lines.iter().flat_map(|line| [line.number; 2]).collect(),
        widths: Vec::new(),
    })
}

/// In block art, every second row has a post at both ends of each of its walls.
fn resembles_block_art(rows: &[Vec<char>]) -> bool {
    let may_hold_posts = |row: &Vec<char>| {
        let mut walls = (1..row.len()).step_by(2).filter(|&x| row[x] == '#');
        walls.all(|x| row[x - 1] == '#' && row.get(x + 1).is_none_or(|&c| c == '#'))
    };
    let fitting = rows
        .windows(2)
        .filter(|pair| pair.iter().any(may_hold_posts));
    2 * fitting.count() >= rows.len() - 1
}
