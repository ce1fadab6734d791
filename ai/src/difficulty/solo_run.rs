//! A Star alone under the default rules, without a referee or a fresh search each round.
//!
//! The bot itself would take seconds over the candidates for a large board. A solo run walks the
//! same routes, but keeps a lower bound on each cell's distance from round to round and raises it
//! only where a route fails. It also keeps a seed's maze the same when the bot is tuned.

use rules::{Cell, Chance, Direction, Distances, EdgeKind, Maze, Stream};

/// A cell with or without a key, as an index: twice the cell's, plus one for the key.
type State = usize;

/// A key is only picked up where a walk ends, which wastes about this many steps.
const KEY_STOP: u32 = 2;

/// The fifth choice, after the four directions: ending the walk to pick up a key.
const STOP: usize = 4;

/// The state that a choice leads to when it is known to lead nowhere.
const SHUT: u16 = 0;

#[derive(Clone)]
pub(super) struct SoloRun<'a> {
    maze: &'a Maze,
    /// Where each choice is believed to lead.
    leads: Vec<[u16; 5]>,
    /// At most the steps from each state to an exit.
    bounds: Vec<u32>,
    /// The states of the planned route, each with the choice that reached it.
    route: Vec<(State, usize)>,
}

impl<'a> SoloRun<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let size = maze.size();
        let unwalled = Distances::measure(size, maze.exits(), |_| true);
        let mut run = Self {
            maze,
            leads: vec![[SHUT; 5]; 2 * size.area() + 2],
            bounds: vec![u32::MAX / 2; 2 * size.area() + 2],
            route: Vec::new(),
        };
        for (cell, steps) in unwalled.reached() {
            for key in [false, true] {
                let state = run.state(cell, key);
                run.bounds[state] = steps;
                for (way, edge, next) in size.crossings(cell) {
                    let locked = maze.edges()[edge] == EdgeKind::LockedDoor;
                    if key || !locked {
                        let lead = run.state(next, key && !locked);
                        run.leads[state][way as usize] = lead as u16;
                    }
                }
            }
        }
        if let Some(cell) = maze.key() {
            let state = run.state(cell, false);
            run.leads[state][STOP] = state as u16 + 1;
        }
        run
    }

    /// The rounds that one game takes, up to the default limit.
    pub fn race(mut self, rng: &mut Stream) -> u32 {
        let limit = 5 * self.maze.size().area() as u32;
        let mut state = self.state(self.maze.start(), false);
        for round in 1..limit {
            let roll = 1 + rng.index_below(6);
            if !self.plan(state, roll, rng) {
                break;
            }
            state = self.walk(roll);
            if self.bounds[state] == 0 {
                return round;
            }
        }
        limit
    }

    /// Finds a shortest route, unless a locked door has shut it in. Only the steps that will be
    /// walked need their ties broken at random.
    fn plan(&mut self, from: State, roll: usize, rng: &mut Stream) -> bool {
        self.route.clear();
        self.route.push((from, STOP));
        while let Some(&(state, _)) = self.route.last()
            && self.bounds[state] > 0
        {
            let leads = self.leads[state];
            let mut costs = leads.map(|lead| self.bounds[usize::from(lead)] + 1);
            costs[STOP] += KEY_STOP - 1;
            let least = costs.into_iter().fold(u32::MAX, u32::min);
            if least > self.bounds[state] {
                self.bounds[state] = least;
                if state != from {
                    self.route.pop();
                } else if least as usize > self.bounds.len() {
                    return false;
                }
                continue;
            }
            let mut best = (0..=STOP).filter(|&choice| costs[choice] == least);
            let skipped = match self.route.len() <= roll {
                true => rng.index_below(best.clone().count()),
                false => 0,
            };
            let choice = best.nth(skipped).unwrap_or(STOP);
            self.route.push((leads[choice].into(), choice));
        }
        true
    }

    /// Follows the route until the roll is spent or a wall is hit, and says where that ends.
    fn walk(&mut self, roll: usize) -> State {
        let mut state = self.route[0].0;
        for index in 1..self.route.len().min(roll + 1) {
            let (next, choice) = self.route[index];
            let Some(&way) = Direction::ALL.get(choice) else {
                break;
            };
            if self.maze.side(self.cell(state), way) == EdgeKind::Wall {
                for key in [0, 1] {
                    self.leads[state ^ key][choice] = SHUT;
                    self.leads[next ^ key][way.opposite() as usize] = SHUT;
                }
                break;
            }
            state = next;
        }
        state | usize::from(self.maze.key() == Some(self.cell(state)))
    }

    /// Cells count from 1, to leave room for [`SHUT`].
    fn state(&self, cell: Cell, key: bool) -> State {
        let width = usize::from(self.maze.size().width());
        2 * (1 + usize::from(cell.y) * width + usize::from(cell.x)) + usize::from(key)
    }

    fn cell(&self, state: State) -> Cell {
        let (index, width) = (state / 2 - 1, usize::from(self.maze.size().width()));
        Cell::new((index % width) as u8, (index / width) as u8)
    }
}
