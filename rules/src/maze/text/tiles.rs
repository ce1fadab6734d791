//! Drawings with one character a cell, in which `#` is rock.

use super::decode::Line;
use super::likeness;
use super::parse::Marked;
use crate::{Cell, Direction, EdgeKind, EdgeMap, Size};

/// The text as tiles, unless it lacks an end or could be damaged block art.
pub(super) fn parse(lines: &[Line]) -> Option<Marked> {
    let is_row = |line: &&Line| line.text.iter().all(|&c| "# .SEGABsegab".contains(c));
    let lines: Vec<_> = lines.iter().filter(is_row).collect();
    let unbroken = lines
        .array_windows()
        .all(|[above, below]| below.number == above.number + 1);
    let margin = lines.iter().map(|line| line.indent).min()?;
    let width = lines.iter().map(|line| line.end()).max()? - margin;
    let size = Size::new(width.try_into().ok()?, lines.len().try_into().ok()?).ok()?;
    let square = |line: &&Line| [&vec![' '; line.indent - margin], &line.text[..]].concat();
    let rows: Vec<_> = lines.iter().map(square).collect();

    let holding = |symbols: &str| {
        let holds = |cell: &Cell| {
            let tile = rows[usize::from(cell.y)].get(usize::from(cell.x));
            symbols.contains(tile.map_or(' ', char::to_ascii_uppercase))
        };
        size.cells().filter(holds).collect::<Vec<_>>()
    };
    let on_rim = |&cell: &Cell| {
        Direction::ALL
            .iter()
            .any(|&way| size.edge(cell, way).is_none())
    };
    let gaps: Vec<_> = holding(" .").into_iter().filter(on_rim).collect();
    let (start, exits) = match (&holding("SA")[..], &holding("EGB")[..], &gaps[..]) {
        (&[start], exits @ [_, ..], _) => (start, exits.to_vec()),
        ([], [], &[start, exit]) => (start, vec![exit]),
        _ => return None,
    };
    let entrances: Vec<_> = match exits[..] {
        [exit] => [start, exit].into_iter().filter(on_rim).collect(),
        _ => Vec::new(),
    };
    if !unbroken || likeness::may_be_block_art(&rows, &entrances) {
        return None;
    }

    let mut edges = EdgeMap::new(size, EdgeKind::Open);
    for (_, edge, _) in holding("#")
        .into_iter()
        .flat_map(|rock| size.crossings(rock))
    {
        edges[edge] = EdgeKind::Wall;
    }
    Some(Marked {
        edges,
        start: Some(start),
        exits,
        key: None,
        gaps: Vec::new(),
        lines: lines.iter().flat_map(|line| [line.number; 2]).collect(),
        short_rows: Vec::new(),
    })
}
