//! Exact odds among runes. Runes in a ring would pass a hunch round until it looked like a certainty,
//! so every way to satisfy them and their corners is counted instead.

use itertools::Itertools;
use rules::{Cell, CellMap, Edge, EdgeMap};

use super::corners::Corners;
use super::odds::Odds;
use super::runes::Runes;
use super::sweep::{self, Tie};

/// The states that one count may visit, over all its edges, and those that it always may for one.
const MAX_WORK: usize = 120_000;
const MIN_STATES: usize = 24;

/// Gives the edges beside the awake runes their counted odds, and returns those edges. What is too
/// wide to count at once is cut in two, and each half is counted by itself.
pub(super) fn count(odds: &mut EdgeMap<Odds>, runes: &Runes, corners: &Corners) -> Vec<Edge> {
    let before = odds.clone();
    let telling = runes.telling();
    let max_states = (MAX_WORK / (2 * telling.len() + 1)).max(MIN_STATES);
    let (mut blocks, mut counted) = (parts(&before, telling), Vec::new());
    while let Some(mut block) = blocks.pop() {
        if let Some(chances) = count_block(&before, runes, corners, &block, max_states) {
            for (edge, chance) in chances {
                odds[edge] = Odds::unproved(chance);
                counted.push(edge);
            }
        } else if block.len() > 1 {
            sort_along_its_length(&mut block);
            let far = block.split_off(block.len() / 2);
            blocks.extend([far, block]);
        }
    }
    counted
}

fn unsettled(odds: &EdgeMap<Odds>, cell: Cell) -> impl Iterator<Item = Edge> {
    let sides = odds.size().crossings(cell).map(|(_, edge, _)| edge);
    sides.filter(|&edge| !odds[edge].is_certain())
}

/// The groups of runes whose unsettled sides meet, on an edge or at a corner.
fn parts(odds: &EdgeMap<Odds>, runes: &[Cell]) -> Vec<Vec<Cell>> {
    let size = odds.size();
    let mut left = CellMap::new(size, false);
    runes.iter().for_each(|&cell| left[cell] = true);
    let part = |&first: &Cell| {
        let mut part = Vec::from_iter(std::mem::take(&mut left[first]).then_some(first));
        let mut grown = 0;
        while let Some(&cell) = part.get(grown) {
            let near = unsettled(odds, cell)
                .flat_map(|side| size.corners_of(side).flatten().chain([side]));
            let cells = near
                .filter(|&edge| !odds[edge].is_certain())
                .flat_map(Edge::cells);
            part.extend(cells.filter(|&next| std::mem::take(&mut left[next])));
            grown += 1;
        }
        part
    };
    runes
        .iter()
        .map(part)
        .filter(|part| !part.is_empty())
        .collect()
}

/// Whether the cells spread further from west to east than from north to south.
fn is_wide(cells: &[Cell]) -> bool {
    let spread = |along: fn(&Cell) -> u8| {
        let (least, most) = cells
            .iter()
            .map(along)
            .minmax()
            .into_option()
            .unwrap_or_default();
        most - least
    };
    spread(|cell| cell.x) > spread(|cell| cell.y)
}

fn sort_along_its_length(cells: &mut [Cell]) {
    match is_wide(cells) {
        true => tiny_sort::stable::sort_by_key(cells, |cell| (cell.x, cell.y)),
        false => tiny_sort::stable::sort_by_key(cells, |cell| (cell.y, cell.x)),
    }
}

fn count_block(
    odds: &EdgeMap<Odds>,
    runes: &Runes,
    corners: &Corners,
    block: &[Cell],
    max_states: usize,
) -> Option<Vec<(Edge, f64)>> {
    let (size, wide) = (odds.size(), is_wide(block));
    // The sweep runs the long way, so that its front is short.
    let key = |edge: &Edge| {
        let [a, b] = edge.cells();
        let (x, y) = (a.x + b.x, a.y + b.y);
        if wide { (x, y) } else { (y, x) }
    };
    let sides = block.iter().flat_map(|&cell| unsettled(odds, cell));
    let edges: Vec<_> = sides.sorted_by_key(key).dedup().collect();
    let place = |edge: Edge| edges.binary_search_by_key(&key(&edge), key).ok();
    let mut apart: Vec<_> = edges.iter().map(|&edge| f64::from(odds[edge].0)).collect();
    let mut ties = Vec::new();
    // A tie's members are its edges, each with the likelihood ratio that it last gave that edge.
    let mut tie = |members: &[(Edge, f32)], fits: &dyn Fn(usize) -> f64| {
        let (mut inside, mut outside) = (Vec::new(), [1.0, 0.0, 0.0, 0.0, 0.0]);
        for &(edge, said) in members {
            match place(edge) {
                Some(place) => {
                    apart[place] /= f64::from(said);
                    inside.push(place);
                }
                None => outside = with_one_more(outside, odds[edge].times(1.0 / said)),
            }
        }
        tiny_sort::stable::sort(&mut inside);
        let weight = |walls| (0..5).map(|more| outside[more] * fits(walls + more)).sum();
        ties.push(Tie {
            edges: inside,
            weights: std::array::from_fn(weight),
        });
    };
    for &cell in block {
        let count = usize::from(runes.walls(cell)?);
        let members = size.crossings(cell).map(|(_, edge, _)| (edge, 1.0));
        tie(&members.collect_vec(), &|walls| f64::from(walls == count));
    }
    // A corner with one edge in the block closes no ring, so what it said stands.
    let touched = edges.iter().flat_map(|&edge| size.corners_of(edge));
    for corner in touched
        .sorted()
        .dedup_with_count()
        .filter_map(|(edges, corner)| (edges > 1).then_some(corner))
    {
        if let Some(members) = corners.said(size, corner) {
            tie(&members, &|walls| corners.fit(walls));
        }
    }
    let apart: Vec<_> = apart.iter().map(|odds| odds / (1.0 + odds)).collect();
    let chances = sweep::chances(&apart, &ties, max_states)?;
    Some(edges.iter().copied().zip(chances).collect())
}

/// The chance of each number of walls, with another edge among them.
fn with_one_more(walls: [f64; 5], odds: Odds) -> [f64; 5] {
    let wall = f64::from(odds.wall());
    std::array::from_fn(|count| {
        let fewer = count.checked_sub(1).map_or(0.0, |fewer| walls[fewer]);
        walls[count] * (1.0 - wall) + fewer * wall
    })
}

#[cfg(test)]
mod tests {
    use rules::{Game, Recipe, Rules, RuneChance, RuneSight, SeatId, Seats, Seed, Size};

    use super::super::{Evidence, own_odds};
    use super::*;
    use crate::Knowledge;

    /// Weighs every maze that agrees with what is settled.
    fn by_brute_force(odds: &EdgeMap<Odds>, game: &Game, corners: &Corners) -> Vec<(Edge, f64)> {
        let (size, public) = (odds.size(), game.public());
        let free = size
            .edges()
            .filter(|&edge| !odds[edge].is_certain())
            .collect_vec();
        let (mut total, mut as_wall) = (0.0, vec![0.0; free.len()]);
        for maze in 0..1_u32 << free.len() {
            let is_wall = |edge: &Edge| match free.iter().position(|other| other == edge) {
                Some(place) => maze >> place & 1 == 1,
                None => odds[*edge] == Odds::WALL,
            };
            let fits = public.runes.iter().all(|rune| {
                size.crossings(rune.cell)
                    .filter(|(_, edge, _)| is_wall(edge))
                    .count()
                    == rune.walls.into()
            });
            if fits {
                let ruled = size.corners().filter(|_| public.briefing.board.corner_rule);
                let fit: f64 = ruled
                    .map(|edges| corners.fit(edges.into_iter().filter(is_wall).count()))
                    .product();
                let weight = fit
                    * (0..maze.count_ones())
                        .map(|_| f64::from(corners.bare.0))
                        .product::<f64>();
                total += weight;
                (0..free.len())
                    .for_each(|place| as_wall[place] += weight * f64::from(maze >> place & 1));
            }
        }
        free.into_iter()
            .zip(as_wall.iter().map(|weight| weight / total))
            .collect()
    }

    #[test]
    fn counting_agrees_with_brute_force_where_propagation_does_not() {
        let (mut compared, mut worst_hunch) = (0, 0.0_f64);
        for number in 0..400_u16 {
            let seed = Seed::from("brute force").child(&number.to_string());
            let (mut rules, mut recipe) =
                (Rules::new(Seats::mortals(1).unwrap()), Recipe::default());
            (rules.runes, rules.rune_sight) =
                (RuneChance::clamped(60 + number % 41), RuneSight::ALL);
            (recipe.size, recipe.close_corners) =
                (Size::new(4, 3 + number as u8 % 2).unwrap(), number % 3 > 0);
            let game = Game::new(rules, recipe.generate(&mut seed.stream("maze")), seed);
            let (view, size) = (game.view(SeatId::FIRST), recipe.size);
            let mut corners = Corners::new(view.board());
            let mut odds = own_odds(&view, &Knowledge::new(view.board()), corners.bare);
            let runes = Runes::new(&view.public.runes, &odds);
            let beside_runes = runes
                .telling()
                .iter()
                .flat_map(|&cell| unsettled(&odds, cell))
                .unique()
                .count();
            let free = size
                .edges()
                .filter(|&edge| !odds[edge].is_certain())
                .count();
            // An edge beside no rune is left to propagation.
            if free > 14 || beside_runes < free {
                continue;
            }
            let truth = by_brute_force(&odds, &game, &corners);
            let hunch = Evidence::default().weigh(&view, &Knowledge::new(view.board()));
            Evidence::default().propagate(&view, &[], &mut odds, &mut corners);
            let miss = |odds: &EdgeMap<Odds>| {
                let misses = truth
                    .iter()
                    .map(|&(edge, chance)| (f64::from(odds[edge].wall()) - chance).abs());
                misses.fold(0.0, f64::max)
            };
            worst_hunch = worst_hunch.max(miss(&hunch));
            count(&mut odds, &runes, &corners);
            assert!(miss(&odds) < 0.002, "board {number} is {} out", miss(&odds));
            compared += free;
        }
        assert!(
            compared > 500 && worst_hunch > 0.2,
            "{compared} edges, {worst_hunch}"
        );
    }
}
