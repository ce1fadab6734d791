//! One way that a walk may end, as the numbers that the instinct reads.
//!
//! The bare constants only scale each feature to within a few units of 0. Any change here, even of
//! order, needs the instinct learnt anew.

use rules::{Cell, Direction};

use super::heading::Offset;
use super::situation::{MAX_ROUNDS, Situation};
use crate::strategy::foresight::planner::Waypoint;

/// The window of cells round the walk's end reaches this far back, and has this many a side.
const BEHIND: i32 = 1;
const SIDE: usize = 5;

/// The features for each cell of the window, for the round, for the walk and for how it ends.
const OF_CELL: usize = 5;
pub(super) const OF_ROUND: usize = 29;
const OF_WALK: usize = 66;
const OF_ENDING: usize = 16;
const WINDOW: usize = SIDE * SIDE * OF_CELL;
pub(crate) const FEATURES: usize = WINDOW + OF_ROUND + OF_WALK + OF_ENDING;

#[derive(Clone)]
pub(crate) struct Features {
    pub values: [f32; FEATURES],
    /// The log odds that the instinct corrects: of winning, and of the wall that ends the walk.
    pub guesses: [f32; 2],
}

impl Situation<'_> {
    /// The features that all the endings of a path share, given its [`round`](Self::round).
    pub fn arrival(&self, round: &[f32; OF_ROUND], path: &[Waypoint]) -> Features {
        let here = path[path.len() - 1].cell;
        let mut values = [0.0; FEATURES];
        for (index, features) in values[..WINDOW].chunks_mut(OF_CELL).enumerate() {
            let offset = [index / SIDE, index % SIDE].map(|cells| cells as i32 - BEHIND);
            features.copy_from_slice(&self.cell(here, offset));
        }
        values[WINDOW..][..OF_ROUND].copy_from_slice(round);
        values[WINDOW + OF_ROUND..][..OF_WALK].copy_from_slice(&self.walk(path));
        let mut features = Features {
            values,
            guesses: [0.0; 2],
        };
        for pair in path.windows(2) {
            self.settle(&mut features, here, [pair[0].cell, pair[1].cell], 0.0);
        }
        features
    }

    /// The features of a path that stops, or that hits a wall on one side of its last cell.
    pub fn ending(
        &self,
        arrival: &Features,
        path: &[Waypoint],
        hit: Option<Direction>,
    ) -> Features {
        let (here, mut features) = (&path[path.len() - 1], arrival.clone());
        let rounds = hit.map_or(here.stopped, |way| here.bumped[way as usize]);
        let rounds = rounds.min(MAX_ROUNDS);
        let lead = self.their_rounds - rounds;
        // A lead counts for more the nearer the end is.
        let win = (lead / (1.1 + 0.16 * (rounds + self.their_rounds))).clamp(-5.0, 5.0);
        // How unlikely the wall was, and how much of that news the rival would have paid for.
        let (mut wall, mut surprise) = (0.5, [0.0; 3]);
        let crossing = |way| Some((way, self.view.board().size.crossing(here.cell, way)?));
        if let Some((way, (edge, next))) = hit.and_then(crossing) {
            self.settle(&mut features, here.cell, [here.cell, next], 1.0);
            wall = here.walls[way as usize].clamp(0.001, 0.999);
            let (now, ever) = (self.course.tries_now[edge], self.course.tries_ever[edge]);
            surprise = [1.0, now, ever].map(|share| share * (1.0 - wall));
        }
        let wall = libm::logf(wall / (1.0 - wall));
        let stops_short = hit.is_none() && path.len() <= self.view.pawn().steps.count();
        let dash = self.dashes.best(here.cell, hit);
        let ending: [f32; OF_ENDING] = join(&[
            &self.heading.ways.map(|way| flag(hit == Some(way))),
            &surprise,
            &[flag(stops_short), wall / 3.0, win, rounds / 8.0 - 1.0],
            &[(lead / 2.0).clamp(-2.0, 2.0), nearness(rounds)],
            &[(rounds - self.rounds[here.cell]).clamp(-3.0, 3.0)],
            &[2.0 * dash.out, dash.gain / 2.0 - 1.0],
        ]);
        features.values[FEATURES - OF_ENDING..].copy_from_slice(&ending);
        features.guesses = [win, wall];
        features
    }

    /// The two sides of a cell that face away from the exit, its worth, and the rival's part in it.
    fn cell(&self, here: Cell, offset: Offset) -> [f32; OF_CELL] {
        let Some(cell) = self.heading.cell(here, offset) else {
            return [1.0 - self.unknown, 1.0 - self.unknown, 0.0, 0.0, 0.0];
        };
        let usual_gain = 0.85 * (offset[0] + offset[1]) as f32;
        let worth = self.rounds[here] - self.rounds[cell] - usual_gain;
        [
            self.wall(cell, self.heading.ways[2]) - self.unknown,
            self.wall(cell, self.heading.ways[3]) - self.unknown,
            (worth / 3.0).clamp(-1.0, 1.0),
            self.stays[cell].min(3.0) / 2.0,
            self.course.passes[cell],
        ]
    }

    /// Shows the edge between two cells as known, if it lies in the window.
    fn settle(&self, features: &mut Features, here: Cell, cells: [Cell; 2], wall: f32) {
        let [a, b] = cells.map(|cell| self.heading.offset(here, cell));
        let place = a.max(b).map(|cells| (cells + BEHIND) as usize);
        if place.iter().all(|&cells| cells < SIDE) {
            let side = usize::from(a[0] == b[0]);
            features.values[(place[0] * SIDE + place[1]) * OF_CELL + side] = wall - self.unknown;
        }
    }

    /// How the race stands before anyone walks.
    pub fn round(&self) -> [f32; OF_ROUND] {
        let (field, own_rounds, their_rounds) = (&self.field, self.own_rounds, self.field[0]);
        let others = field.iter().skip(1);
        let threats = others.map(|other| nearness(other - their_rounds));
        let ends = self.course.ends.iter();
        let escapes = ends.map(|(cell, chance)| chance * self.dashes.best(cell, None).out);
        let (own, rival, course) = (self.view.pawn(), self.rival, &self.course);
        let to_exit = self.heading.offset(rival.cell, self.heading.exit);
        join(&[
            // Both rolls.
            &[own, rival].map(|pawn| f32::from(pawn.steps.0) / 3.0 - 1.0),
            // Where the rival stands, and what it has left to do.
            &to_exit.map(|cells| cells as f32 / 4.0 - 1.0),
            &to_exit.map(|cells| nearness(cells.abs() as f32)),
            &self.heading.ways.map(|way| self.wall(rival.cell, way)),
            &[self.their_rounds / 8.0 - 1.0, nearness(self.their_rounds)],
            &[(their_rounds - self.their_rounds).clamp(-3.0, 3.0)],
            &[((their_rounds - own_rounds) / 3.0).clamp(-2.0, 2.0)],
            // Its course: whether it finishes, stays put or comes this way, and what lies on it.
            &[2.0 * course.finishes.iter().sum::<f32>()],
            &[course.ends[rival.cell], course.passes[own.cell]],
            &[(course.onward[rival.cell] / 20.0).min(3.0) - 1.0],
            &[course.bumps / 3.0 - 1.0, self.detour(own.cell)],
            &[self.stays[rival.cell].min(4.0) / 2.0],
            &[flag(own.cell == rival.cell)],
            // The age of the game, and how walled the maze is.
            &[(self.view.public.reveals.len() as f32 / 8.0).min(3.0) - 1.0],
            &[10.0 * (self.unknown - 0.38)],
            // The length of the rival's way, and its chance of getting out in the next round.
            &[course.steps / 10.0 - 1.0, 2.0 * escapes.sum::<f32>()],
            // The other rivals.
            &[flag(field.len() > 1), field.len() as f32 / 2.0 - 0.5],
            &[threats.sum::<f32>() / 2.0],
        ])
    }

    /// Where a path leads, what it has risked, and what it shows the rival.
    fn walk(&self, path: &[Waypoint]) -> [f32; OF_WALK] {
        let (size, course, here) = (self.view.board().size, &self.course, path[path.len() - 1]);
        // The last two edges as they looked beforehand.
        let (mut crossed, mut entry) = ([0.0; 2], None);
        // The bumps that were risked, and those that the rival is spared: in this round, in the
        // whole race, and by its own reckoning.
        let [mut risked, mut spared_now, mut spared_ever, mut reckoned] = [0.0; 4];
        for pair in path.windows(2) {
            let mut crossings = size.crossings(pair[0].cell);
            if let Some((way, edge, _)) = crossings.find(|c| c.2 == pair[1].cell) {
                let wall = pair[0].walls[way as usize];
                (crossed, entry) = ([wall, crossed[0]], Some(way));
                risked += wall;
                spared_now += wall * course.tries_now[edge];
                spared_ever += wall * course.tries_ever[edge];
                reckoned += self.common[edge].wall() * course.tries_ever[edge];
            }
        }
        let to_exit = self.heading.offset(here.cell, self.heading.exit);
        let to_rival = self.heading.offset(here.cell, self.rival.cell);
        let walked = self.heading.offset(path[0].cell, here.cell);
        let unseen = i32::from(self.view.pawn().steps.0) - walked[0].abs() - walked[1].abs();
        let their_lead = course.onward[here.cell] - course.onward[self.rival.cell];
        let side = |way| {
            size.edge(here.cell, way).map_or([0.0; 3], |edge| {
                let misread = self.common[edge].wall() - self.odds[edge].wall();
                [misread, course.tries_now[edge], course.tries_ever[edge]]
            })
        };
        let rivals_place = to_rival.map(|cells| one_of::<7>(cells.clamp(-3, 3) + 3));
        join(&[
            // What the rival makes of each side of the last cell.
            self.heading.ways.map(side).as_flattened(),
            // Where the exit and the rival lie from there.
            &to_exit.map(|cells| cells as f32 / 4.0 - 1.0),
            to_exit.map(one_of::<5>).as_flattened(),
            &to_rival.map(|cells| (cells as f32 / 4.0).clamp(-2.0, 2.0)),
            rivals_place.as_flattened(),
            // The move as the table will see it.
            &walked.map(|cells| cells as f32 / 2.0),
            &[flag(walked[0] != 0 && walked[1] != 0), flag(unseen == 0)],
            &[unseen as f32 / 3.0, (path.len() - 1) as f32 / 3.0],
            // The walls that it has passed, and those that it now faces.
            &self.heading.ways.map(|way| flag(entry == Some(way))),
            &self.heading.ways.map(|way| here.walls[way as usize]),
            &crossed,
            &[risked, spared_now, spared_ever, reckoned],
            // How easily the rival could follow, and the ground that is gained.
            &[self.detour(here.cell), course.ends[here.cell]],
            &[(course.approach[here.cell] / 10.0).min(3.0)],
            &[(their_lead / 8.0).clamp(-2.0, 2.0)],
            &[(self.rounds[path[0].cell] - self.rounds[here.cell]).clamp(-6.0, 6.0) / 3.0],
            &[flag(here.cell == self.rival.cell)],
        ])
    }

    /// How far out of its way the rival would have to go to come by a cell.
    fn detour(&self, cell: Cell) -> f32 {
        let (approach, onward) = (&self.course.approach, &self.course.onward);
        ((approach[cell] + onward[cell] - onward[self.rival.cell]) / 5.0).min(3.0)
    }

    fn wall(&self, cell: Cell, way: Direction) -> f32 {
        let edge = self.odds.size().edge(cell, way);
        edge.map_or(1.0, |edge| self.odds[edge].wall())
    }
}

fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

fn one_of<const N: usize>(index: i32) -> [f32; N] {
    std::array::from_fn(|place| flag(place as i32 == index))
}

/// Tells small amounts apart, where the race is decided.
fn nearness(amount: f32) -> f32 {
    2.0 / (1.0 + amount)
}

fn join<const N: usize>(parts: &[&[f32]]) -> [f32; N] {
    let (mut all, mut filled) = ([0.0; N], 0);
    for part in parts {
        all[filled..][..part.len()].copy_from_slice(part);
        filled += part.len();
    }
    assert_eq!(filled, N);
    all
}
