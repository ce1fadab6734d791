//! The `caves` style: the heights of a blurred noise map are rock.

use rand::Rng;

use super::area::{far_apart, largest_area};
use super::{BuildStage, BuildStep, Ground, Layout};
use crate::{Cell, CellMap, Chance, Direction, Edge, EdgeKind, RockShare, Size};

const MOST_DRAWS: usize = 20;

/// How far a cell's noise may stray from its neighbours'.
const ROUGHNESS: f32 = 0.25;

pub(super) fn generate(
    size: Size,
    share: RockShare,
    rng: &mut impl Rng,
    watch: &mut impl FnMut(BuildStep),
) -> Layout {
    let mut draws = 0;
    loop {
        draws += 1;
        let last = draws == MOST_DRAWS;
        let heights = blur(&noise(size, rng, watch), watch);
        let mut cave = largest_cave(&rock(&heights, share, watch), watch);
        if 2 * cave.len() < size.area() {
            if !last {
                continue;
            }
            cave = largest_cave(&CellMap::new(size, false), watch);
        }

        let mut rock = CellMap::new(size, true);
        cave.iter().for_each(|&cell| rock[cell] = false);
        let (start, exit, steps) = far_apart(size, cave[0], |edge| is_clear(&rock, edge));
        if last || steps > start.manhattan(exit) {
            let mut layout = enclose(&rock, watch);
            (layout.start, layout.exits) = (start, vec![exit]);
            return layout;
        }
    }
}

fn noise(size: Size, rng: &mut impl Rng, watch: &mut impl FnMut(BuildStep)) -> CellMap<f32> {
    watch(BuildStep::Begin(BuildStage::Noise));
    let mut heights = CellMap::new(size, 0.0);
    for cell in size.cells() {
        let chance = rng.fraction();
        let stray = (2.0 * chance - 1.0) * ROUGHNESS;
        heights[cell] = mean_beside(&heights, cell, &[Direction::West, Direction::North])
            .map_or(chance, |mean| (mean + stray).clamp(0.0, 1.0));
        watch(BuildStep::Ground(cell, Ground::Height(heights[cell])));
    }
    heights
}

fn blur(noise: &CellMap<f32>, watch: &mut impl FnMut(BuildStep)) -> CellMap<f32> {
    watch(BuildStep::Begin(BuildStage::Blur));
    CellMap::from_fn(noise.size(), |cell| {
        let height = mean_beside(noise, cell, &Direction::ALL).unwrap_or_default();
        watch(BuildStep::Ground(cell, Ground::Height(height)));
        height
    })
}

fn mean_beside(heights: &CellMap<f32>, cell: Cell, ways: &[Direction]) -> Option<f32> {
    let beside = ways
        .iter()
        .filter_map(|&way| heights.size().neighbour(cell, way));
    let (sum, count) = beside.fold((0.0, 0.0), |(sum, n), next| (sum + heights[next], n + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// The highest cells, less those that stand alone.
fn rock(
    heights: &CellMap<f32>,
    share: RockShare,
    watch: &mut impl FnMut(BuildStep),
) -> CellMap<bool> {
    watch(BuildStep::Begin(BuildStage::Rock));
    let size = heights.size();
    let count = (size.area() * usize::from(share.get()) + 50) / 100;
    let mut ranked: Vec<_> = heights.iter().collect();
    ranked.select_nth_unstable_by(count, |a, b| b.1.total_cmp(a.1).then(a.0.cmp(&b.0)));
    let mut high = CellMap::new(size, false);
    ranked[..count].iter().for_each(|&(c, _)| high[c] = true);

    let mut rock = high.clone();
    for cell in size.cells().filter(|&cell| high[cell]) {
        rock[cell] = size.crossings(cell).any(|(_, _, next)| high[next]);
        if rock[cell] {
            watch(BuildStep::Ground(cell, Ground::Rock));
        }
    }
    rock
}

fn largest_cave(rock: &CellMap<bool>, watch: &mut impl FnMut(BuildStep)) -> Vec<Cell> {
    watch(BuildStep::Begin(BuildStage::Flood));
    let cave = largest_area(rock.size(), |edge| is_clear(rock, edge));
    for &cell in &cave {
        watch(BuildStep::Ground(cell, Ground::Reached));
    }
    cave
}

fn enclose(rock: &CellMap<bool>, watch: &mut impl FnMut(BuildStep)) -> Layout {
    watch(BuildStep::Begin(BuildStage::Enclose));
    let size = rock.size();
    let mut layout = Layout::open(size);
    for cell in size.cells().filter(|&cell| rock[cell]) {
        watch(BuildStep::Ground(cell, Ground::Rock));
        for (_, edge, _) in size.crossings(cell) {
            layout.set(edge, EdgeKind::Wall, watch);
        }
    }
    layout
}

fn is_clear(rock: &CellMap<bool>, edge: Edge) -> bool {
    let [one, other] = edge.cells();
    !rock[one] && !rock[other]
}
