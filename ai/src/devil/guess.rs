//! The Devil's guesses at the mortals' walks: he plans as they would, and then walks their plans
//! through the true maze.

use rules::{Bump, Direction, Edge, EdgeKind, Maze, SeatId, Stream, View};

use super::mind::Mind;
use crate::route::Position;

/// The plans that he draws for each kind of player that a mortal may be.
const PLANS: usize = 12;
/// The chance that a mortal who has chosen twice running to stand still does so again.
const IDLES_ON: f32 = 0.75;

/// One way that a mortal's walk might go.
pub(crate) struct Guess {
    pub seat: SeatId,
    pub chance: f32,
    /// Each edge that it crosses, and where it stands just before.
    pub crossings: Vec<(Edge, Position)>,
    /// Where its last step takes it.
    pub reached: Position,
    /// Where it then is, which a bump may make the start.
    pub end: Position,
}

/// Follows a game from the Devil's seat, to [`predict`](Self::predict) the mortals.
#[derive(Default)]
pub struct Predictor {
    minds: Vec<Mind>,
}

impl Predictor {
    /// The guesses for every mortal who is still racing. Each mortal's chances sum to one.
    pub(super) fn guess(&mut self, view: &View, maze: &Maze, rng: &mut Stream) -> Vec<Guess> {
        if self.minds.is_empty() {
            let mortals = view.rules().seats.ids().filter(|&seat| seat != view.seat());
            self.minds = mortals.map(|seat| Mind::new(view, maze, seat)).collect();
        }
        let mut guesses = Vec::new();
        for mind in &mut self.minds {
            let seat = mind.seat();
            let pawn = view.public.turn.pawn(seat);
            if pawn.resigned {
                continue;
            }
            mind.catch_up(view, maze);
            let idles = if is_idle(view, seat) { IDLES_ON } else { 0.0 };
            guesses.extend((idles > 0.0).then(|| Guess::new(view, maze, seat, &[], idles)));
            for (kind, routes) in mind.kinds().into_iter().zip(mind.routes()) {
                guesses.extend((0..PLANS).map(|_| {
                    let plan = routes.walk(Position::of(pawn), pawn.steps, rng);
                    Guess::new(view, maze, seat, &plan, (1.0 - idles) * kind / PLANS as f32)
                }));
            }
        }
        guesses
    }
}

impl Guess {
    fn new(view: &View, maze: &Maze, seat: SeatId, plan: &[Direction], chance: f32) -> Self {
        let mut reached = Position::of(view.public.turn.pawn(seat));
        let mut crossings = Vec::with_capacity(plan.len());
        for &way in plan {
            let crossing = maze.size().crossing(reached.cell, way);
            let passed = crossing.filter(|&(edge, _)| maze.edges()[edge] != EdgeKind::Wall);
            let Some((edge, cell)) = passed else { break };
            crossings.push((edge, reached));
            let key = reached.key && maze.edges()[edge] != EdgeKind::LockedDoor;
            reached = Position { cell, key };
        }
        let end = match crossings.len() < plan.len() {
            true => bumped(view, reached),
            false => reached,
        };
        Self {
            seat,
            chance,
            crossings,
            reached,
            end,
        }
    }
}

fn is_idle(view: &View, seat: SeatId) -> bool {
    let reveals = view.public.reveals.iter().enumerate();
    let stood = reveals.rev().take(2).filter(|&(round, reveal)| {
        let (moved, walk) = (&reveal.moves[seat.index()], view.private.walk(round, seat));
        moved.swap.is_none() && moved.steps.0 > 0 && walk.is_some_and(|walk| walk.plan.is_empty())
    });
    stood.count() == 2
}

/// Where a mortal that bumps here ends up.
pub(super) fn bumped(view: &View, here: Position) -> Position {
    match view.rules().bump {
        Bump::Stop => here,
        Bump::Restart => here.moved_to(view.board().start),
    }
}
