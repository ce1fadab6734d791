//! The Devil's guesses at the mortals' walks. He has seen all that they have, so he plans as they
//! would, and then walks their plans through the true maze.

use rules::{Edge, EdgeKind, Lantern, Maze, Role, SeatId, Stream, View};

use crate::Knowledge;
use crate::belief::Evidence;
use crate::route::{Cost, Position, Routes};
use crate::strategy::{a_star_4, bayes_star};

/// How many of his guesses at each mortal's walk plan as Bayes Star, and how many as A Star 4.
const AS_BAYES_STAR: usize = 6;
const AS_A_STAR: usize = 2;

/// The true steps from a position to an exit.
pub(super) type Distance<'a> = &'a dyn Fn(Position) -> f32;

/// One way that a mortal's walk might go.
pub(super) struct Guess {
    pub seat: SeatId,
    pub chance: f32,
    /// Each edge that it crosses, and where it stands just before.
    pub crossings: Vec<(Edge, Position)>,
    pub end: Position,
}

/// What each mortal knows, as the Devil has worked it out.
#[derive(Default)]
pub(super) struct MortalMaps {
    mortals: Vec<(SeatId, Knowledge, Evidence)>,
    rounds_read: usize,
}

impl MortalMaps {
    pub fn guess(&mut self, view: &View, maze: &Maze, rng: &mut Stream) -> Vec<Guess> {
        self.watch(view, maze);
        let bump = view.rules().bump;
        let mut guesses = Vec::new();
        for (seat, knowledge, evidence) in &self.mortals {
            if view.public.turn.pawn(*seat).resigned {
                continue;
            }
            let odds = evidence.weigh(view, knowledge);
            let reading = |edge| bayes_star::edge_cost(odds[edge], bump);
            let plain = |edge| a_star_4::edge_cost(knowledge.edge(edge), bump);
            guesses.extend(guess_walks(view, maze, *seat, reading, rng).take(AS_BAYES_STAR));
            guesses.extend(guess_walks(view, maze, *seat, plain, rng).take(AS_A_STAR));
        }
        guesses
    }

    fn watch(&mut self, view: &View, maze: &Maze) {
        let (board, seats) = (view.board(), &view.rules().seats);
        if self.mortals.is_empty() {
            let mortals = seats.ids().filter(|&seat| seat != view.seat());
            let evaluator = |seat| (seat, Knowledge::new(board), Evidence::default());
            self.mortals = mortals.map(evaluator).collect();
        }
        for (seat, knowledge, evidence) in &mut self.mortals {
            let has_lantern = matches!(seats[*seat], Role::Mortal { lantern: true, .. });
            let light = |knowledge: &mut Knowledge, cell| {
                if has_lantern {
                    knowledge.learn_lantern(&Lantern::lit(maze, cell));
                }
            };
            light(knowledge, board.start);
            let rounds = view.public.reveals.iter().zip(&view.private.witnessed);
            for (reveal, witnessed) in rounds.skip(self.rounds_read) {
                if let Some(walk) = witnessed.walk_of(*seat, view.seat()) {
                    knowledge.learn_walk(board, walk, reveal.illusion);
                }
                light(knowledge, reveal.moves[seat.index()].cell);
            }
            evidence.update(&view.public, Some(*seat));
        }
        self.rounds_read = view.private.witnessed.len();
    }
}

/// Endless guesses at the walk of a mortal that plans by these costs.
fn guess_walks(
    view: &View,
    maze: &Maze,
    seat: SeatId,
    edge_cost: impl Fn(Edge) -> Option<Cost>,
    rng: &mut Stream,
) -> impl Iterator<Item = Guess> {
    let pawn = view.public.turn.pawn(seat);
    let routes = Routes::from(Position::of(pawn), view.board(), edge_cost);
    std::iter::repeat_with(move || {
        let mut guess = Guess {
            seat,
            chance: 1.0 / (AS_BAYES_STAR + AS_A_STAR) as f32,
            crossings: Vec::new(),
            end: Position::of(pawn),
        };
        for way in routes.walk(guess.end, pawn.steps, rng) {
            let crossing = maze.size().crossing(guess.end.cell, way);
            let passed = crossing.filter(|&(edge, _)| maze.edges()[edge] != EdgeKind::Wall);
            let Some((edge, cell)) = passed else {
                guess.end = bumped(view, guess.end);
                break;
            };
            guess.crossings.push((edge, guess.end));
            let key = guess.end.key && maze.edges()[edge] != EdgeKind::LockedDoor;
            guess.end = Position { cell, key };
        }
        guess
    })
}

/// Where a mortal that bumps here ends up.
pub(super) fn bumped(view: &View, here: Position) -> Position {
    match view.rules().bump {
        rules::Bump::Stop => here,
        rules::Bump::Restart => here.moved_to(view.board().start),
    }
}
