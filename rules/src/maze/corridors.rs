//! The `corridors` style: a randomised depth-first search, which leaves one way between any two
//! cells.

use rand::Rng;

use super::{BuildStage, BuildStep, Ground, Layout};
use crate::{CellMap, Chance, EdgeKind, EdgeMap, Size};

pub(super) fn generate(
    size: Size,
    rng: &mut impl Rng,
    watch: &mut impl FnMut(BuildStep),
) -> Layout {
    watch(BuildStep::Begin(BuildStage::Carve));
    let mut layout = Layout::open(size);
    layout.edges = EdgeMap::new(size, EdgeKind::Wall);
    let mut carved = CellMap::new(size, false);
    let mut way_back = vec![layout.start];
    let mut choices = Vec::with_capacity(4);
    carved[layout.start] = true;
    watch(BuildStep::Ground(layout.start, Ground::Reached));

    while let Some(&cell) = way_back.last() {
        choices.clear();
        choices.extend(size.crossings(cell).filter(|&(_, _, next)| !carved[next]));
        if choices.is_empty() {
            way_back.pop();
            watch(BuildStep::Ground(cell, Ground::Left));
            continue;
        }
        let (_, edge, next) = choices[rng.index_below(choices.len())];
        layout.set(edge, EdgeKind::Open, watch);
        carved[next] = true;
        way_back.push(next);
        watch(BuildStep::Ground(next, Ground::Reached));
    }
    layout
}
