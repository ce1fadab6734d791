//! The `scatter` style: strew walls, then open the way to every cell.

use rand::Rng;

use super::{BuildStage, BuildStep, Ground, Layout};
use crate::{CellMap, Chance, EdgeKind, Size, WallChance};

pub(super) fn generate(
    size: Size,
    walls: WallChance,
    corner_rule: bool,
    rng: &mut impl Rng,
    watch: &mut impl FnMut(BuildStep),
) -> Layout {
    watch(BuildStep::Begin(BuildStage::Strew));
    let mut layout = Layout::open(size);
    for edge in size.edges() {
        if rng.happens(walls.get().into(), 100) {
            layout.set(edge, EdgeKind::Wall, watch);
        }
    }
    connect(&mut layout, rng, watch);
    if corner_rule {
        close_corners(&mut layout, rng, watch);
    }
    layout
}

/// Opens random walls on the border of the reachable region until it covers the board.
fn connect(layout: &mut Layout, rng: &mut impl Rng, watch: &mut impl FnMut(BuildStep)) {
    watch(BuildStep::Begin(BuildStage::Connect));
    let size = layout.edges.size();
    let mut reached = CellMap::new(size, false);
    let mut pending = vec![layout.start];
    let mut border = Vec::new();
    loop {
        while let Some(cell) = pending.pop() {
            if std::mem::replace(&mut reached[cell], true) {
                continue;
            }
            watch(BuildStep::Ground(cell, Ground::Reached));
            for (_, edge, next) in size.crossings(cell) {
                match layout.edges[edge] {
                    _ if reached[next] => {}
                    EdgeKind::Wall => border.push((edge, next)),
                    _ => pending.push(next),
                }
            }
        }
        if border.is_empty() {
            return;
        }
        // Walls that the region has since surrounded are dropped when drawn, which keeps the
        // choice uniform without a search.
        let (edge, beyond) = border.swap_remove(rng.index_below(border.len()));
        if !reached[beyond] {
            layout.set(edge, EdgeKind::Open, watch);
            pending.push(beyond);
        }
    }
}

/// A bare corner has a loop of four cells round it, so one wall there cuts nothing off.
fn close_corners(layout: &mut Layout, rng: &mut impl Rng, watch: &mut impl FnMut(BuildStep)) {
    watch(BuildStep::Begin(BuildStage::Corners));
    for edges in layout.edges.size().corners() {
        if edges.iter().all(|&e| layout.edges[e] == EdgeKind::Open) {
            layout.set(edges[rng.index_below(4)], EdgeKind::Wall, watch);
        }
    }
}
