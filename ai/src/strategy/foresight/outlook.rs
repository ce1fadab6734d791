//! The rounds that lie between each cell and an exit, allowing for the bumps on the way.
//!
//! From a cell a pawn tries its best side, and if that is a wall it loses the round and tries the
//! next. So a cell with a good second choice is worth more than the cheapest route shows. The
//! values are found by value iteration over how a cell was entered, since under the corner rule
//! that changes the odds of its sides.

use rules::{Board, Bump, Cell, CellMap, Direction, Distances, EdgeMap, View};

use crate::belief::{Beside, Links, Odds, SideOdds, Sides, terrain};
use crate::route::{Position, Routes, STEP};
use crate::strategy::bayes_star;

/// Stands for an exit that cannot be reached.
pub(super) const NEVER: f32 = 1e6;

/// What setbacks cost, in rounds. The figures were fitted by self-play.
#[derive(Clone, Copy)]
pub(super) struct Penalties {
    bump: f32,
    /// The way back promises too much, as its best sides were tried already.
    retreat: f32,
    /// For a cell that has only one direction left in which to gain ground.
    lopsided: f32,
    /// For a bump in this very round, beyond the steps that it wastes.
    pub caution: f32,
    /// A side is not followed if it is this much worse than the best.
    pub hopeless: f32,
}

/// With many ways through, a bump costs less than its round, since a wall that is found also helps.
const OPEN: Penalties = Penalties {
    bump: 0.8,
    retreat: 1.05,
    lopsided: 0.09,
    caution: 0.0,
    hopeless: 1.0,
};

/// With runes there is often a proved way as good as a gamble: caution saves bumps, and costs no
/// rounds.
const RUNED: Penalties = Penalties {
    caution: 0.3,
    hopeless: 0.5,
    ..OPEN
};

/// With few loops, a bump often means a long way round, so doors and trodden ways are worth more.
const TANGLED: Penalties = Penalties {
    bump: 2.0,
    retreat: 0.0,
    lopsided: 0.0,
    ..OPEN
};

/// What is left of a bump's cost on a sleeping rune, which will wake in time to warn of many walls.
const FOREWARNED: f32 = 0.5;

/// What the first guess adds to each step of the cheapest route, in rounds.
const PESSIMISM: f32 = 0.2;

/// How often every cell is revalued.
const SWEEPS: u32 = 12;

/// A value for each way that a pawn may have hit the walls to its right (1) and its left (2) on
/// the cell that it has just left.
type Flanks = [f32; 4];

/// A value for each side that a pawn may have come in by, and its [`Flanks`].
type Arrivals = [Flanks; 4];

/// The sides that a pawn may try next, counted clockwise from the one that it came in by, and
/// those that it has hit by then. Each row depends only on those above it.
#[rustfmt::skip]
const TRIES: [(usize, Sides); 12] = [
    (3, 0b0110), (2, 0b1010), (1, 0b1100),
    (2, 0b0010), (3, 0b0010), (1, 0b0100), (3, 0b0100), (1, 0b1000), (2, 0b1000),
    (1, 0), (2, 0), (3, 0),
];

pub(super) struct Outlook {
    pub penalties: Penalties,
    /// The share of a round that one step uses up.
    pub step: f32,
    /// The rounds that a bump on each cell loses.
    pub bump: CellMap<f32>,
    pub side_odds: CellMap<SideOdds>,
    /// For each cell and the side that it was entered by, the rounds to come.
    rounds: CellMap<Arrivals>,
}

impl Outlook {
    /// The outlook of a pawn with a key or without. For one without, `at_key` is the rounds to
    /// come if it stops for one.
    pub fn new(
        view: &View,
        odds: &EdgeMap<Odds>,
        links: &Links,
        key: bool,
        at_key: Option<(Cell, f32)>,
    ) -> Self {
        let board = view.board();
        let mut odds = odds.clone();
        for &door in board.locked_doors.iter().filter(|_| !key) {
            odds[door] = Odds::WALL;
        }
        let step = step_share(view);
        let penalties = if terrain::is_tangled(board) {
            TANGLED
        } else if !view.public.runes.is_empty() {
            RUNED
        } else {
            OPEN
        };
        let mut outlook = Self {
            penalties,
            step,
            bump: bump_costs(view, &odds, penalties.bump, step),
            side_odds: CellMap::from_fn(board.size, |cell| links.around(&odds, cell)),
            rounds: CellMap::new(board.size, [[NEVER; 4]; 4]),
        };
        let cells = outlook.first_guess(board, &odds, key, view.rules().bump);
        let prepare = |cell| (cell, outlook.chances(cell), lopsidedness(board, cell));
        let cells: Vec<_> = cells.into_iter().map(prepare).collect();
        for _ in 0..SWEEPS {
            for &(cell, ref chances, lopsided) in &cells {
                outlook.revalue(cell, chances, penalties.lopsided * lopsided);
                if let Some((_, stop)) = at_key.filter(|&(key_cell, _)| key_cell == cell) {
                    let values = outlook.rounds[cell].as_flattened_mut();
                    values.iter_mut().for_each(|value| *value = value.min(stop));
                }
            }
        }
        outlook
    }

    /// Starts too high, since values that start too low lure each other into dead ends. Returns
    /// the cells to revalue, nearest an exit first.
    fn first_guess(
        &mut self,
        board: &Board,
        odds: &EdgeMap<Odds>,
        key: bool,
        bump: Bump,
    ) -> Vec<Cell> {
        let routes = Routes::everywhere(board, |edge| match bump {
            Bump::Stop => bayes_star::edge_cost(odds[edge], bump),
            // A bump far from the start costs more than any fixed price.
            Bump::Restart => bayes_star::priced(odds[edge], self.bump[edge.cell()] / self.step),
        });
        let priced = |cell| Some((routes.cost(Position { cell, key })?, cell));
        let mut cells: Vec<_> = board.size.cells().filter_map(priced).collect();
        cells.sort_unstable();
        for &(cost, cell) in &cells {
            let steps = cost as f32 / STEP as f32;
            self.rounds[cell] = [[steps * (self.step + PESSIMISM); 4]; 4];
        }
        let inner = cells.into_iter().filter(|&(cost, _)| cost > 0);
        inner.map(|(_, cell)| cell).collect()
    }

    /// For each of the [`TRIES`], the chance of a wall.
    fn chances(&self, cell: Cell) -> [Arrivals; 12] {
        let side_odds = &self.side_odds[cell];
        let mut chances = [[[0.0; 4]; 4]; 12];
        for (&(turn, hit), chances) in TRIES.iter().zip(&mut chances) {
            let sides = |along_wall: bool| {
                [turn + 1, turn + 3].map(|next| match next % 4 {
                    0 if along_wall => Beside::EnteredAlongWall,
                    0 => Beside::Entered,
                    next if hit & 1 << next != 0 => Beside::Hit,
                    _ => Beside::Untried,
                })
            };
            let (plain, relieved) = (sides(false), sides(true));
            for (entry, chances) in chances.iter_mut().enumerate() {
                let (side, hit) = (
                    (entry + turn) % 4,
                    (hit << entry | hit << entry >> 4) & 0b1111,
                );
                let by_rune = side_odds.by_rune(side, Some(entry), hit);
                let wall = |sides| side_odds.wall(side, sides, by_rune);
                let (plain, relieved) = (wall(plain), wall(relieved));
                *chances = match turn {
                    3 => [plain, relieved, plain, relieved],
                    _ => [plain, plain, relieved, relieved],
                };
            }
        }
        chances
    }

    fn revalue(&mut self, cell: Cell, chances: &[Arrivals; 12], penalty: f32) {
        let (beyond, bump) = (self.beyond(cell), self.bump[cell]);
        let mut left = [beyond.map(|flanks| [flanks[0] + self.penalties.retreat; 4]); 8];
        for (&(turn, hit), walls) in TRIES.iter().zip(chances) {
            let onward = |entry: usize| [beyond[(entry + turn) % 4][flanks(turn, hit)]; 4];
            let onward = [onward(0), onward(1), onward(2), onward(3)];
            left[hit / 2] = or_try(
                &left[hit / 2],
                walls,
                &onward,
                bump,
                &left[(hit | 1 << turn) / 2],
            );
        }
        self.rounds[cell] = left[0].map(|flanks| flanks.map(|rounds| rounds + penalty));
    }

    /// The rounds to come from a cell, however it was entered.
    pub fn rounds(&self, cell: Cell) -> f32 {
        self.rounds[cell]
            .iter()
            .map(|flanks| flanks[0])
            .sum::<f32>()
            / 4.0
    }

    /// The rounds to come beyond each side of a cell, should it prove open.
    pub fn beyond(&self, cell: Cell) -> [Flanks; 4] {
        Direction::ALL.map(|way| match self.rounds.size().neighbour(cell, way) {
            Some(next) => self.rounds[next][way.opposite() as usize].map(|r| r + self.step),
            None => [NEVER; 4],
        })
    }
}

/// The better of `best` and trying one more side. It is one flat loop so that it is vectorised.
#[inline]
fn or_try(
    best: &Arrivals,
    walls: &Arrivals,
    onward: &Arrivals,
    bump: f32,
    otherwise: &Arrivals,
) -> Arrivals {
    let [walls, onward, otherwise] = [walls, onward, otherwise].map(|each| each.as_flattened());
    let mut better = *best;
    for (lane, best) in better.as_flattened_mut().iter_mut().enumerate() {
        let tried = expected(walls[lane], onward[lane], bump + otherwise[lane]);
        // WebAssembly has an instruction for this, and none for `min`.
        *best = if tried < *best { tried } else { *best };
    }
    better
}

/// Which of the [`Flanks`] holds for a pawn that leaves by a side after these hits.
#[inline]
pub(super) fn flanks(side: usize, hit: Sides) -> usize {
    (hit >> ((side + 1) % 4) & 1) | (hit >> ((side + 3) % 4) & 1) << 1
}

/// The expected value of trying an edge that is a wall with this chance.
#[inline]
pub(super) fn expected(wall: f32, if_open: f32, if_wall: f32) -> f32 {
    (1.0 - wall) * if_open + wall * if_wall
}

/// From 0 when an exit lies diagonally from a cell, towards 1 when it lies straight ahead.
fn lopsidedness(board: &Board, cell: Cell) -> f32 {
    let exit = board.exits.iter().min_by_key(|exit| exit.manhattan(cell));
    let (dx, dy) = exit.map_or((0, 0), |exit| {
        (exit.x.abs_diff(cell.x), exit.y.abs_diff(cell.y))
    });
    f32::from(dx.abs_diff(dy)) / f32::from(dx + dy + 1)
}

/// The share of a mean round that one of this seat's steps uses up.
fn step_share(view: &View) -> f32 {
    let (rules, round) = (view.rules(), view.public.turn.round);
    let faces = rules.die.faces();
    let steps = faces
        .iter()
        .map(|&roll| rules.steps(view.seat(), roll, round));
    faces.len() as f32 / steps.map(|steps| f32::from(steps.0)).sum::<f32>()
}

/// The rounds that a bump on each cell loses, with the walk back if it restarts the pawn.
fn bump_costs(view: &View, odds: &EdgeMap<Odds>, bump: f32, step: f32) -> CellMap<f32> {
    let board = view.board();
    let mut costs = CellMap::new(board.size, bump);
    if view.rules().bump == Bump::Restart {
        let way_back = Distances::measure(board.size, &[board.start], |e| odds[e].wall() < 0.9);
        for cell in board.size.cells() {
            let steps = way_back.of(cell).unwrap_or(board.size.area() as u32);
            costs[cell] += step * steps as f32;
        }
    } else {
        for &cell in &view.public.briefing.rune_cells {
            costs[cell] = FOREWARNED * bump;
        }
        for rune in &view.public.runes {
            costs[rune.cell] = bump;
        }
    }
    costs
}
