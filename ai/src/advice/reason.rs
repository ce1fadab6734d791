//! Foresight's advice in a player's words.

use rules::{Action, Cell, Direction, Move, Round, SeatId};

use super::reading::{Reading, Stride, passage};
use super::{Advice, study};
use crate::Known;
use crate::belief::prior;
use crate::logic::{Track, stopped_short};

/// An edge is shunned as a likely wall from this chance on.
const LIKELY: f32 = 0.6;

/// An edge looks open once a wall there is this much less likely than elsewhere.
const PROMISING: f32 = 0.6;

impl Advice<'_> {
    /// One sentence on why [`order`](Self::order) is the best. `names` has a name for each seat.
    pub fn reason(&self, names: &[String]) -> String {
        let (knowledge, evidence) = study(self.view);
        Reading::new(self.view, &knowledge, &evidence).reason(self, names)
    }
}

impl Reading<'_> {
    pub fn reason(&self, advice: &Advice, names: &[String]) -> String {
        if let Some(thief) = advice.dodged() {
            let name = name(names, thief);
            return format!(
                "{name} may well swap now, and would take the cell where this walk ends, so it \
                 leads backwards on purpose."
            );
        }
        let order = advice.order();
        let Action::Swap(target) = order.action else {
            return self.why_walk(&self.strides(order.action.steps()), names);
        };
        let [swapped, walked] = [order, advice.walk()].map(|o| advice.rounds(&o).unwrap_or(0.0));
        let (name, from) = (name(names, target), self.view.public.turn.pawn(target).cell);
        let deal =
            format!("{name} can walk on from {from}, and a swap takes the cell where that ends");
        match walked - swapped {
            ..0.1 => format!("{deal}, which pays by setting that rival back."),
            saved => format!("{deal}, which saves about {saved:.1} rounds over the best walk."),
        }
    }

    fn why_walk(&self, strides: &[Stride], names: &[String]) -> String {
        let (board, pawn) = (self.view.board(), self.view.pawn());
        let end = strides.last().map_or(pawn.cell, |last| last.to());
        let for_key = board.key == Some(end) && !pawn.key;
        if strides.is_empty() {
            return match for_key {
                true => "Standing still picks up the key to the locked door.".into(),
                false => "No step from here brings the gate nearer.".into(),
            };
        }
        let distance = |cell| board.distance_to_exit(cell);
        let detour = strides.iter().any(|s| distance(s.to()) > distance(s.from));
        let shunned = || strides.iter().find_map(|s| self.shunned(*s, names));
        let cause = (for_key.then(|| "This way ends on the key to the locked door".into()))
            .or_else(|| shunned().filter(|_| detour))
            .or_else(|| self.trail(strides, names))
            .or_else(shunned)
            .unwrap_or_else(|| match detour {
                true => "The straight way looks worse further on".into(),
                false => "This way heads straight for the gate".into(),
            });
        let goal = match (board.is_exit(end), strides.len()) {
            (true, _) => "reaches the gate".to_owned(),
            (false, 1) => "gets through".to_owned(),
            (false, _) => format!("gets all the way to {end}"),
        };
        match passage(strides) {
            1.0.. => format!("{cause}, and every step is known to be open."),
            chance => format!("{cause}; the walk {goal} {} of the time.", percent(chance)),
        }
    }

    /// The wall, known or likely, that keeps a step from another way towards the gate.
    fn shunned(&self, stride: Stride, names: &[String]) -> Option<String> {
        let (board, cell) = (self.view.board(), stride.from);
        let nearer = |next| board.distance_to_exit(next) < board.distance_to_exit(cell);
        let sides = board.size.crossings(cell);
        let (way, edge, _) = sides
            .filter(|&(way, _, next)| way != stride.way && nearer(next))
            .max_by(|a, b| self.odds[a.1].wall().total_cmp(&self.odds[b.1].wall()))?;
        let place = format!("{} of {cell}", compass(way));
        Some(match self.knowledge.edge(edge) {
            Known::Wall => format!("This way avoids the known wall {place}"),
            Known::Deduced => format!("The corner rule puts a wall {place}"),
            Known::Locked if !self.view.pawn().key => format!("The door {place} is locked"),
            _ if self.odds[edge].wall() < LIKELY => return None,
            Known::Doubtful => format!("The bump {place} was probably a real wall"),
            _ => match self.stopped_on(cell) {
                Some((round, seat)) => format!(
                    "{} stopped short on {cell} in round {round}, so a wall probably lies {} of it",
                    name(names, seat),
                    compass(way)
                ),
                None => format!("A wall probably lies {place}"),
            },
        })
    }

    /// The rival's move that vouches for the most untried edges of a walk.
    fn trail(&self, strides: &[Stride], names: &[String]) -> Option<String> {
        let hopeful = PROMISING * prior(self.view.board());
        let mut edges: Vec<_> = strides.iter().filter_map(|s| s.edge()).collect();
        edges
            .retain(|&e| self.knowledge.edge(e) == Known::Unknown && self.odds[e].wall() < hopeful);
        let vouched = |moved: &Move| {
            let track = Track::new(self.view.board().size, moved.from, moved.to, moved.steps);
            edges
                .iter()
                .filter(|&&e| track.may_cross_directly(e))
                .count()
        };
        let walks = self.rivals_walks().filter(|walk| vouched(walk.2) > 0);
        let (round, seat, Move { from, to, .. }) = walks.max_by_key(|walk| vouched(walk.2))?;
        let name = name(names, seat);
        Some(format!(
            "{name} got from {from} to {to} in round {round}, which speaks for this way"
        ))
    }

    /// The latest mortal rival to end on a cell with steps to spare.
    fn stopped_on(&self, cell: Cell) -> Option<(Round, SeatId)> {
        let briefing = &self.view.public.briefing;
        let stops = self.rivals_walks().filter(|&(_, seat, moved)| {
            moved.to == cell && stopped_short(briefing, seat, moved) && !moved.key_gained
        });
        stops.last().map(|(round, seat, _)| (round, seat))
    }

    fn rivals_walks(&self) -> impl Iterator<Item = (Round, SeatId, &Move)> {
        let reveals = self.view.public.reveals.iter();
        reveals
            .flat_map(|reveal| SeatId::zip(&reveal.moves).map(|(s, m)| (reveal.round, s, m)))
            .filter(|&(_, seat, moved)| seat != self.view.seat() && moved.walked())
    }
}

fn name(names: &[String], seat: SeatId) -> &str {
    names.get(seat.index()).map_or("a rival", String::as_str)
}

fn compass(way: Direction) -> &'static str {
    ["north", "east", "south", "west"][way as usize]
}

/// Rounding must not promise a certainty.
fn percent(chance: f32) -> String {
    format!("{:.0}%", (chance * 100.0).clamp(1.0, 99.0))
}
