//! The way that a click on a distant cell draws.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rules::{Cell, CellMap, Edge, Size};

/// The cells after `from` on a cheapest route, or none if every way has no price.
pub(super) fn cheapest(
    size: Size,
    [from, to]: [Cell; 2],
    price: impl Fn(Edge) -> Option<u32>,
) -> Vec<Cell> {
    let mut onward = CellMap::new(size, None);
    let mut open = BinaryHeap::from([Reverse((0, to, to))]);
    while let Some(Reverse((cost, cell, next))) = open.pop() {
        if onward[cell].is_none() {
            onward[cell] = Some(next);
            let offers = size
                .crossings(cell)
                .filter_map(|(_, edge, beyond)| Some(Reverse((cost + price(edge)?, beyond, cell))));
            open.extend(offers);
        }
    }
    let after = |&cell: &Cell| onward[cell].filter(|_| cell != to);
    std::iter::successors(after(&from), after).collect()
}
