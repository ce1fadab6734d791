//! The Devil: he walks a true shortest route, and his skill is in his swap and his illusions.

mod illusion;

use rand::RngExt;
use rules::{EdgeKind, Maze, Order, SeatId, Stream, View};

use crate::bot::Tricks;
use crate::route::{Cost, Routes, STEP, Stance};
use crate::{Knowledge, Strength};

/// Below this strength he sometimes forgets to walk.
const DAWDLES_BELOW: u8 = 20;

pub(crate) struct Devil {
    strength: Strength,
    tricks: Tricks,
    /// What each seat has learnt, which he knows from watching every walk.
    minds: Vec<Knowledge>,
    rounds_read: usize,
}

impl Devil {
    pub fn new(strength: Strength, tricks: Tricks) -> Self {
        Self {
            strength,
            tricks,
            minds: Vec::new(),
            rounds_read: 0,
        }
    }

    pub fn order(&mut self, view: &View, maze: &Maze, rng: &mut Stream) -> Order {
        let toll = |edge| (maze.edges()[edge] != EdgeKind::Wall).then_some(STEP);
        let truth = Routes::everywhere(view.board(), toll);
        let sloth = DAWDLES_BELOW.saturating_sub(self.strength.get());
        if rng.random_ratio(sloth.into(), 2 * u32::from(DAWDLES_BELOW)) {
            return Order::stand();
        }
        let walk = Order::walk(truth.walk(Stance::of(view.pawn()), view.pawn().steps, rng));
        if self.tricks == Tricks::Kept {
            return walk;
        }

        let careful = rng.random_ratio(self.strength.get().into(), 100);
        let distance = |stance| truth.cost(stance).unwrap_or(Cost::MAX) / STEP;
        let mut order = swap_target(view, careful, distance).map_or(walk, Order::swap);
        if view.public.turn.illusions.get() > 0 {
            self.watch(view);
            order.illusion = illusion::choose(view, maze, &self.minds, careful, rng);
        }
        order
    }

    fn watch(&mut self, view: &View) {
        let seats = view.public.turn.pawns.len();
        self.minds
            .resize_with(seats, || Knowledge::new(view.board()));
        let rounds = view.public.reveals.iter().zip(&view.private.witnessed);
        for (reveal, witnessed) in rounds.skip(self.rounds_read) {
            for (seat, mind) in SeatId::zip(&mut self.minds) {
                if let Some(walk) = witnessed.walk_of(seat, view.seat()) {
                    mind.learn_walk(view.board(), walk, reveal.illusion);
                }
            }
        }
        self.rounds_read = view.private.witnessed.len();
    }
}

/// A careful Devil waits for a swap that saves him several rounds; a careless one takes any.
fn swap_target(view: &View, careful: bool, distance: impl Fn(Stance) -> u32) -> Option<SeatId> {
    let own = Stance::of(view.pawn());
    let steps = u32::from(view.pawn().steps.0);
    let there = |seat| distance(own.moved_to(view.public.turn.pawn(seat).cell));
    let targets = view.public.swap_targets(view.seat());
    let (theirs, target) = targets.map(|seat| (there(seat), seat)).min()?;
    let gain = distance(own).saturating_sub(theirs.saturating_add(steps));
    let enough = if careful { 3 } else { 1 };
    (gain >= enough).then_some(target)
}
