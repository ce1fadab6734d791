//! The chance that each edge is a wall, from a seat's own map, the runes and how its rivals move.

mod clue;
mod corners;
mod counting;
mod links;
mod odds;
mod paths;
mod rival;
mod runes;
mod sweep;
pub(crate) mod terrain;

use std::collections::VecDeque;

use rules::{EdgeMap, PublicView, Rune, SeatId, View};

use crate::logic::{Fact, Solver};
use crate::{Knowledge, Known};
use clue::Clue;
use corners::Corners;
pub(crate) use corners::{Beside, Sides};
pub(crate) use links::{Links, SideOdds};
pub(crate) use odds::{Odds, prior};
use rival::Rival;
use runes::Runes;

/// Older clues are forgotten, which bounds the work of a move in the longest games.
const MAX_CLUES: usize = 2000;

/// A fitted correction. Under the corner rule, of two ways round a corner one has a wall, so edges
/// that a rival only may have crossed are less often open than independent edges would be.
const CORNER_CORRECTION: f32 = 1.1;

/// The power of a lone rival's evidence that stands beside a count of the runes.
const TRUST: f32 = 0.9;

/// How often each clue is weighed against the others, without runes and with them.
const PASSES: u32 = 3;
const RUNE_PASSES: u32 = 5;

/// What the rivals' moves have given away. It is built from public facts alone.
#[derive(Clone, Default)]
pub(crate) struct Evidence {
    rivals: Vec<(SeatId, Rival)>,
    clues: VecDeque<Clue>,
    rounds_read: usize,
}

impl Evidence {
    /// Reads the rounds that are new since the last call. With no watcher, every seat is a rival.
    pub fn update(&mut self, public: &PublicView, watcher: Option<SeatId>) {
        let briefing = &public.briefing;
        // A restart hides where a rival bumped, so in corridors its trail leads into its dead ends.
        if terrain::is_unforgiving(briefing) {
            return;
        }
        if self.rivals.is_empty() {
            let others = briefing.rules.seats.ids().filter(|&s| Some(s) != watcher);
            self.rivals = others.map(|s| (s, Rival::new(briefing, s))).collect();
        }
        for reveal in public.reveals.iter().skip(self.rounds_read) {
            for (seat, rival) in &mut self.rivals {
                let moved = &reveal.moves[seat.index()];
                rival.watch(briefing, moved, reveal.illusion, &mut self.clues);
            }
            let excess = self.clues.len().saturating_sub(MAX_CLUES);
            self.clues.drain(..excess);
        }
        self.rounds_read = public.reveals.len();
    }

    /// Bayes Star's odds. Without runes it weighs each clue once, in order, taking the edges to be
    /// independent. Runes share their sides, so they have to be weighed until they agree.
    pub fn weigh(&self, view: &View, knowledge: &Knowledge) -> EdgeMap<Odds> {
        let board = view.board();
        if !view.public.runes.is_empty() {
            let mut corners = Corners::new(board);
            let mut odds = own_odds(view, knowledge, corners.bare);
            self.propagate(view, &view.public.runes, &mut odds, &mut corners);
            return odds;
        }
        let unknown = Odds::of(prior(board));
        let mut odds = own_odds(view, knowledge, unknown);
        for clue in self.clues.iter().chain(&self.unfinished(view)) {
            clue.weigh(&mut odds, &mut [1.0; Clue::MAX_EDGES], 1.0);
        }
        if board.corner_rule {
            board.size.edges().for_each(|edge| {
                let hope = (1.0 - odds[edge].0 / unknown.0).max(0.0);
                odds[edge] = odds[edge].times(1.0 + CORNER_CORRECTION * hope);
            });
        }
        odds
    }

    /// Foresight's odds: the corners and clues are weighed until they agree, with the kind of maze
    /// too, and the runes are then counted.
    pub fn reconcile(&self, view: &View, knowledge: &Knowledge) -> (EdgeMap<Odds>, Links) {
        let mut corners = Corners::new(view.board());
        let mut odds = own_odds(view, knowledge, corners.bare);
        let (board, rocky) = (view.board(), terrain::may_be_caves(view.board(), &odds));
        if !rocky {
            terrain::favour_connection(&mut odds, prior(board));
        }
        self.propagate(view, &[], &mut odds, &mut corners);
        if rocky && view.public.runes.is_empty() {
            terrain::suspect_rock(&mut odds);
        }
        let runes = Runes::new(&view.public.runes, &odds);
        let counted = counting::count(&mut odds, &runes, &corners);
        if !counted.is_empty() {
            // The corners pass the news on to the edges beyond the runes.
            let exact = odds.clone();
            corners.weigh(&mut odds);
            counted.iter().for_each(|&edge| odds[edge] = exact[edge]);
        }
        (odds, Links { corners, runes })
    }

    /// Belief propagation: each corner, rune and clue in turn revises the odds of its edges.
    fn propagate(
        &self,
        view: &View,
        awake: &[Rune],
        odds: &mut EdgeMap<Odds>,
        corners: &mut Corners,
    ) {
        let mut runes = Runes::new(awake, odds);
        let unfinished = self.unfinished(view);
        let clues = self.clues.iter().chain(&unfinished);
        let mut last_ratios = vec![1.0; clues.clone().map(Clue::len).sum()];
        // Rivals who read the same runes choose alike, so their moves are not so many witnesses.
        let trust = match awake.len() == view.public.runes.len() {
            true => 1.0,
            false => TRUST / libm::sqrtf(self.rivals.len().max(1) as f32),
        };
        let passes = if awake.is_empty() {
            PASSES
        } else {
            RUNE_PASSES
        };
        for _ in 0..passes {
            corners.weigh(odds);
            runes.weigh(odds);
            let mut from = 0;
            for clue in clues.clone() {
                clue.weigh(odds, &mut last_ratios[from..], trust);
                from += clue.len();
            }
        }
        corners.weigh(odds);
        runes.weigh(odds);
    }

    /// The bumps at the cells where the rivals still stand.
    fn unfinished(&self, view: &View) -> Vec<Clue> {
        let rivals = self.rivals.iter();
        rivals.map(|(_, rival)| rival.stay(view.board())).collect()
    }
}

/// The odds from the seat's own map, and all that the runes prove with it.
fn own_odds(view: &View, knowledge: &Knowledge, unknown: Odds) -> EdgeMap<Odds> {
    // The more mortals there are, the less likely that an illusion was meant for this one.
    let doubtful = unknown.times(1.0 + view.rules().seats.mortal_count() as f32);
    let size = view.board().size;
    let mut odds = EdgeMap::new(size, unknown);
    size.edges().for_each(|edge| {
        odds[edge] = match knowledge.edge(edge) {
            Known::Unknown => unknown,
            Known::Doubtful => doubtful,
            Known::Open | Known::Locked => Odds::OPEN,
            Known::Wall | Known::Deduced => Odds::WALL,
        };
    });
    if !view.public.runes.is_empty() {
        for fact in proved(&view.public, knowledge).facts() {
            odds[fact.edge] = if fact.wall { Odds::WALL } else { Odds::OPEN };
        }
    }
    odds
}

/// Chains the runes and the corners from a map, which need not be the viewer's own.
fn proved(public: &PublicView, knowledge: &Knowledge) -> Solver {
    let board = &public.briefing.board;
    let mut solver = Solver::for_board(board);
    for edge in board.size.edges() {
        let wall = knowledge.is_wall(edge);
        if wall || knowledge.edge(edge) == Known::Open {
            solver.give(Fact { edge, wall });
        }
    }
    solver.read_runes(public);
    solver.chain();
    solver
}
