//! A bot: a strategy, with its map and its random seed.

use rules::{Action, Chance, Order, Seed, Stream, View};

use crate::devil::{self, Predictor};
use crate::strategy::{self, a_star};
use crate::{Knowledge, Rung, Strategy, Strength};

/// Plays one seat of one game.
pub struct Bot {
    strategy: Box<dyn Strategy>,
    seed: Seed,
    knowledge: Option<Knowledge>,
}

impl Bot {
    /// A bot from the slider, which plays a mortal or the Devil as its view says.
    pub fn new(strength: Strength, seed: Seed) -> Self {
        let built_in = BuiltIn {
            strength,
            rungs: Default::default(),
            predictor: Predictor::default(),
        };
        Self::with_strategy(built_in, seed)
    }

    /// Keeps a seat moving while its player is away, and leaves them their swaps and illusions.
    pub fn stand_in(seed: Seed) -> Self {
        Self::with_strategy(StandIn, seed)
    }

    /// A bot that plays a strategy of your own.
    pub fn with_strategy(strategy: impl Strategy + 'static, seed: Seed) -> Self {
        Self {
            strategy: Box::new(strategy),
            seed,
            knowledge: None,
        }
    }

    /// Its order for the round being planned. It first reads any rounds that it has not seen, and
    /// each round has its own random stream, so a bot that joins late plays as if it had not.
    pub fn order(&mut self, view: &View) -> Order {
        if view.pawn().resigned {
            return Order::stand();
        }
        let knowledge = self
            .knowledge
            .get_or_insert_with(|| Knowledge::new(view.board()));
        knowledge.update(view);
        let label = format!("bot {} {}", view.seat(), view.public.turn.round);
        let mut rng = self.seed.stream(&label);
        self.strategy.order(view, knowledge, &mut rng)
    }
}

/// The Devil, or a mortal that plays one of the two rungs round a strength, drawn each round.
struct BuiltIn {
    strength: Strength,
    rungs: [Option<Box<dyn Strategy>>; Rung::ALL.len()],
    predictor: Predictor,
}

impl Strategy for BuiltIn {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order {
        if let Some(maze) = view.maze() {
            return devil::order(view, maze, self.strength, &mut self.predictor, rng);
        }
        let rung = self.strength.draw(rng);
        let strategy = self.rungs[rung as usize].get_or_insert_with(|| build(rung));
        let mut order = shun_traps(view, strategy.order(view, knowledge, rng));
        if rung >= Rung::BayesStar && view.rules().has_snare() {
            stop_short(view, &mut order, rng);
        }
        order
    }
}

/// Walks as A Star does, or the Devil of its strength, but spends no token.
struct StandIn;

impl Strategy for StandIn {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order {
        if let Some(maze) = view.maze() {
            return devil::walk(view, maze, Rung::AStar.spot(), rng).unwrap_or_else(Order::stand);
        }
        let edge_cost = |edge| a_star::edge_cost(knowledge.edge(edge), view.rules().bump);
        a_star::walk(view, rng, edge_cost)
    }
}

/// Ends a walk before a locked door that may be a trap. Only the rungs that wander need this.
fn shun_traps(view: &View, mut order: Order) -> Order {
    let (board, from) = (view.board(), view.pawn().cell);
    if let Action::Walk(walk) = &mut order.action
        && board.has_trap
    {
        let cells = board.size.cells_along(from, walk);
        let mut edges = cells
            .zip(&*walk)
            .map(|(cell, &way)| board.size.edge(cell, way));
        let door = edges.position(|edge| edge.is_some_and(|e| board.locked_doors.contains(&e)));
        drop(edges);
        walk.truncate(door.unwrap_or(usize::MAX));
    }
    order
}

/// Ends a walk on any of its last three cells, unless it leads to the key or out. Where there is one
/// sure way, that is the only choice that the Devil cannot foresee.
fn stop_short(view: &View, order: &mut Order, rng: &mut Stream) {
    let board = view.board();
    if let Action::Walk(walk) = &mut order.action {
        let end = board.size.cells_along(view.pawn().cell, walk).last();
        let may_stop =
            walk.len() > 1 && end != board.key && !end.is_some_and(|end| board.is_exit(end));
        if may_stop {
            let spared = rng.below(walk.len().min(3) as u32);
            walk.truncate(walk.len() - spared as usize);
        }
    }
}

fn build(rung: Rung) -> Box<dyn Strategy> {
    use strategy::*;
    match rung {
        Rung::Random => Box::new(random::Random),
        Rung::WeightedRandom => Box::new(weighted_random::WeightedRandom),
        Rung::RememberingWalls => Box::new(remembering_walls::RememberingWalls::default()),
        Rung::AStar => Box::new(a_star::AStar),
        Rung::AStar4 => Box::new(a_star_4::AStar4::default()),
        Rung::BayesStar => Box::new(bayes_star::BayesStar::default()),
        Rung::Foresight => Box::new(foresight::Foresight::default()),
    }
}
