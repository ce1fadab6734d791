//! A mortal's mind, as the Devil works it out. He has seen all that the mortal has, so he keeps its
//! very view, reads that as each kind of player would, and notes which kind its orders fit.

use std::collections::VecDeque;

use rules::{
    Direction, Edge, EdgeMap, Lantern, Maze, PublicView, Role, SeatId, Turn, View, Witnessed,
};

use crate::Knowledge;
use crate::belief::Evidence;
use crate::route::{Cost, Position, Routes};
use crate::strategy::a_star_4::AStar4;
use crate::strategy::{a_star, bayes_star};

/// The kinds of player: one who weighs the odds, one who draws single steps, and one who only
/// remembers. This is how often he expects each before he has seen an order.
const EXPECTED: [f32; KINDS] = [0.5, 0.35, 0.15];
const KINDS: usize = 3;

/// The latest orders that tell him a mortal's kind, and how likely one is that does not fit it.
const MEMORY: usize = 4;
const STRAY: f32 = 0.05;

/// What each edge costs a player of one kind.
type Prices = EdgeMap<Option<Cost>>;

pub(super) struct Mind {
    view: View,
    knowledge: Knowledge,
    evidence: Evidence,
    stepper: AStar4,
    /// For the round that `view` is planning, once they have been needed.
    prices: Option<[Prices; KINDS]>,
    /// How likely each of the latest orders was, for each kind.
    fits: VecDeque<[f32; KINDS]>,
}

impl Mind {
    /// The mind of a mortal before the first round.
    pub fn new(devils: &View, maze: &Maze, seat: SeatId) -> Self {
        let mut view = devils.clone();
        view.public.reveals.clear();
        (view.private.seat, view.private.maze) = (seat, None);
        view.private.witnessed.clear();
        for pawn in &mut view.public.turn.pawns {
            (pawn.key, pawn.resigned) = (false, false);
        }
        let mut mind = Self {
            view,
            knowledge: Knowledge::new(devils.board()),
            evidence: Evidence::default(),
            stepper: AStar4::default(),
            prices: None,
            fits: VecDeque::new(),
        };
        mind.begin_round(&devils.public, maze);
        mind
    }

    pub fn seat(&self) -> SeatId {
        self.view.seat()
    }

    /// Reads the rounds of the Devil's view that are new.
    pub fn catch_up(&mut self, devils: &View, maze: &Maze) {
        let reveals = &devils.public.reveals;
        let rounds = reveals.iter().zip(&devils.private.witnessed).enumerate();
        for (index, (reveal, witnessed)) in rounds.skip(self.view.public.reveals.len()) {
            let Some(walk) = witnessed.walk_of(self.seat(), devils.seat()) else {
                return;
            };
            if index + MEMORY >= reveals.len() {
                self.note_fit(&walk.plan);
            }
            let seen = |seat| Some((seat, devils.private.walk(index, seat)?.clone()));
            let companions = devils.rules().companions(self.seat());
            let View {
                public, private, ..
            } = &mut self.view;
            private.witnessed.push(Witnessed::Own(walk.clone()));
            (private.shared).extend(companions.map(|seats| seats.filter_map(seen).collect()));
            public.reveals.push(reveal.clone());
            for (pawn, moved) in public.turn.pawns.iter_mut().zip(&reveal.moves) {
                pawn.key = moved.key_gained || (pawn.key && !moved.key_spent);
                pawn.resigned = moved.resigned;
            }
            self.begin_round(&devils.public, maze);
        }
    }

    /// Sets the pawns, the runes and the lantern as they were in the round after those read.
    fn begin_round(&mut self, latest: &PublicView, maze: &Maze) {
        let public = &mut self.view.public;
        match latest.reveals.get(public.reveals.len()) {
            None => public.turn.clone_from(&latest.turn),
            Some(next) => {
                let Turn { round, pawns, .. } = &mut public.turn;
                *round = next.round;
                for (pawn, moved) in pawns.iter_mut().zip(&next.moves) {
                    (pawn.cell, pawn.roll, pawn.steps) = (moved.from, moved.roll, moved.steps);
                }
            }
        }
        public.runes = latest.runes_in(public.turn.round).to_vec();
        if let Role::Mortal { lantern: true, .. } = self.view.rules().seats[self.seat()] {
            let lantern = Lantern::lit(maze, self.view.pawn().cell);
            self.view.private.lanterns.push(lantern);
        }
        self.knowledge.update(&self.view);
        self.prices = None;
    }

    fn note_fit(&mut self, plan: &[Direction]) {
        let from = Position::of(self.view.pawn());
        let fit = self.routes().map(|routes| routes.chance_of(from, plan));
        self.fits.push_back(fit);
        self.fits.drain(..self.fits.len().saturating_sub(MEMORY));
    }

    /// The chance that the mortal is of each kind.
    pub fn kinds(&self) -> [f32; KINDS] {
        let weights: [f32; KINDS] = std::array::from_fn(|kind| {
            let fits = self.fits.iter().map(|fit| STRAY + fit[kind]);
            EXPECTED[kind] * fits.product::<f32>()
        });
        weights.map(|weight| weight / weights.iter().sum::<f32>())
    }

    /// The routes that a player of each kind would find from where the mortal stands.
    pub fn routes(&mut self) -> [Routes<'_, impl Fn(Edge) -> Option<Cost>>; KINDS] {
        let prices = self.prices.take().unwrap_or_else(|| self.price_edges());
        let (from, board) = (Position::of(self.view.pawn()), self.view.board());
        let prices = self.prices.insert(prices).each_ref();
        prices.map(|prices| Routes::from(from, board, move |edge| prices[edge]))
    }

    fn price_edges(&mut self) -> [Prices; KINDS] {
        let (view, knowledge) = (&self.view, &self.knowledge);
        self.evidence.update(&view.public, Some(view.seat()));
        let (odds, bump) = (self.evidence.weigh(view, knowledge), view.rules().bump);
        let size = view.board().size;
        [
            Prices::from_fn(size, |edge| bayes_star::edge_cost(odds[edge], bump)),
            Prices::from_fn(size, self.stepper.edge_costs(view, knowledge)),
            Prices::from_fn(size, |edge| a_star::edge_cost(knowledge.edge(edge), bump)),
        ]
    }
}
