//! A line of explanation for each rule and each mark, the first time that a player meets it.

use std::collections::HashSet;

use ai::Known;
use rules::{Bump, Role, SeatId};
use serde::Serialize;

use super::known_map::KnownMap;
use super::race::Seen;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tip {
    /// The name of a drawing of what it speaks of.
    pub drawing: &'static str,
    pub text: &'static str,
}

/// A player at the start of a turn.
pub struct Learner<'a> {
    pub seat: SeatId,
    pub seen: Seen<'a>,
    /// Someone who goes by memory is shown no marks, and so is told only the rules.
    pub map: Option<&'a KnownMap>,
    pub touch: bool,
    pub timed: bool,
}

/// The tips given so far. A shared screen keeps them by seat, or a missing tip would betray a
/// rival's bump.
#[derive(Default)]
pub struct Tips {
    given: HashSet<(Option<SeatId>, &'static str)>,
    silent: bool,
}

/// A tip, with whether it applies just now.
type Candidate = (bool, Tip);

fn when(applies: bool, drawing: &'static str, text: &'static str) -> Candidate {
    (applies, Tip { drawing, text })
}

impl Tips {
    /// For someone who needs none.
    pub fn none() -> Self {
        Self {
            silent: true,
            ..Self::default()
        }
    }

    /// Adds to a turn's tips every rule that has come up, and then the most pressing advice if
    /// there is room. They then count as given.
    pub fn add_due(&mut self, learner: &Learner, turn: &mut Vec<Tip>) {
        if self.silent {
            return;
        }
        // A phone is one person's in any seat, and has no legend beside its board.
        let (owner, room) = match learner.touch {
            true => (None, 2),
            false => (Some(learner.seat), 1),
        };
        let mut is_due =
            |(applies, tip): &Candidate| *applies && self.given.insert((owner, tip.text));
        turn.extend(
            learner
                .rules()
                .into_iter()
                .filter(&mut is_due)
                .map(|(_, tip)| tip),
        );
        let advice = learner.advice().into_iter().filter(is_due);
        turn.extend(advice.take(room - turn.len().min(room)).map(|(_, tip)| tip));
    }
}

impl Learner<'_> {
    fn either(&self, mouse: &'static str, finger: &'static str) -> &'static str {
        if self.touch { finger } else { mouse }
    }

    /// What cannot wait for a later turn.
    fn rules(&self) -> Vec<Candidate> {
        let public = self.seen.public;
        let (rules, board) = (&public.briefing.rules, &public.briefing.board);
        let (mortal, runes) = (self.seen.maze().is_none(), !public.runes.is_empty());
        let (lantern, last) = (
            matches!(rules.seats[self.seat], Role::Mortal { lantern: true, .. }),
            public.reveals.last(),
        );
        // In the first round all stand on one cell, where a swap is of no use to tell of.
        let may_swap = |one, other| last.is_some() && public.check_swap(one, other).is_ok();
        let swaps = (rules.seats.ids())
            .any(|rival| may_swap(self.seat, rival) || may_swap(rival, self.seat));
        vec![
            when(
                !mortal,
                "devil",
                self.either(
                    "Enter takes your shortest way to the gate. The board shows what one mortal knows, and how far they can get.",
                    "Seal takes your shortest way to the gate. The board shows what one mortal knows, and how far they can get.",
                ),
            ),
            when(
                !mortal && rules.snare,
                "snare",
                "Lay your snare where you think that a walk will end. A catch gives you half their roll in steps, and costs them one.",
            ),
            when(
                mortal && last.is_some_and(|reveal| reveal.snare.is_some()),
                "snare",
                "The Devil guesses where a walk will end. If his snare is there, he gains steps and you lose one. Be less obvious.",
            ),
            when(
                mortal && runes,
                "gate",
                self.either(
                    "A rune counts the hidden walls on its cell’s sides; the rim does not count. Find a safe way to the gate, and plan it with the arrows or by clicking cells.",
                    "Race to the gate: tap cells or arrows, then Seal. A rune’s number counts its cell’s hidden walls, but not the rim.",
                ),
            ),
            when(
                mortal && !runes,
                "gate",
                self.either(
                    "Plan a walk towards the golden gate with the arrows or by clicking cells. It ends at the first hidden wall.",
                    "Race to the gate: tap cells or arrows, then Seal. The walls are hidden, and a walk ends at the first that it hits.",
                ),
            ),
            when(
                mortal && rules.bump == Bump::Restart,
                "start",
                "At this table, a bump into a wall sends you back to the start.",
            ),
            when(
                board.key.is_some(),
                "key",
                "End a walk on the key to take it; passing over is not enough. It opens a locked door once.",
            ),
            when(
                !board.doors.is_empty(),
                "door",
                "A door with no lock is open to all.",
            ),
            when(
                board.has_trap,
                "badge-lock",
                "Beware: one locked door is a trap, with no way out beyond it.",
            ),
            when(
                rules.team,
                "pilgrim",
                "The mortals are a team: if one gets out, all of them win.",
            ),
            when(
                mortal && rules.shared_map,
                "footprints",
                "The mortals share a map: it shows the walks and bumps of all.",
            ),
            when(
                lantern,
                "candle",
                "Each round, your lantern shows you the walls of your own cell.",
            ),
            when(
                self.timed,
                "glyph-hourglass",
                "Rounds are timed. When the time is up, what you have drawn is played.",
            ),
            when(
                mortal && last.is_some_and(|reveal| reveal.illusion),
                "mist",
                "The Devil cast an illusion: a false wall, somewhere, for that round only.",
            ),
            when(
                !mortal && public.may_cast() && (last.is_some() || !rules.snare),
                "mist",
                self.either(
                    "Click an edge, and for one round it is a wall to mortals. It works best on a way that they cannot prove.",
                    "Tap Illusion and an edge: for one round it is a wall to mortals. It works best on a way that they cannot prove.",
                ),
            ),
            when(
                swaps,
                "badge-swap",
                "Instead of walking, Swap trades places with a rival in range. It pays best late, and rivals can do it to you.",
            ),
        ]
    }

    /// What a mortal's map shows, and how to use it, the most pressing first.
    fn advice(&self) -> Vec<Candidate> {
        let Some(map) = self.map.filter(|_| self.seen.maze().is_none()) else {
            return Vec::new();
        };
        let (public, runes) = (self.seen.public, &self.seen.public.runes);
        let size = public.briefing.board.size;
        let charted = |known| size.edges().any(|edge| map.edge(edge) == known);
        let (begun, settled_in) = (!public.reveals.is_empty(), public.reveals.len() > 3);
        vec![
            when(
                !map.evidence.exposed.is_empty(),
                "mist-torn",
                "You bumped on an edge that is proved open, so it was only an illusion. Walk on through.",
            ),
            when(
                charted(Known::Doubtful),
                "badge-query",
                "You bumped in a round with an illusion, so that wall may not be real. It can be worth trying again.",
            ),
            when(
                charted(Known::Wall),
                "wall-level",
                match public.briefing.rules.shared_map {
                    true => "Standing bricks are a wall that a mortal found.",
                    false => "Standing bricks are a wall that you found. Your rivals do not see it.",
                },
            ),
            when(
                runes.iter().any(|rune| rune.walls == 0),
                "paving",
                "A 0 has no wall beside it, so its sides are paved: safe to walk.",
            ),
            when(
                begun && public.turn.pawns.len() > 1,
                "die",
                self.either(
                    "A dotted arc shows where a rival went, but not how. Point at their pawn to see the paths that fit.",
                    "A dotted arc shows where a rival went, but not how. Tap their face above to see the paths that fit.",
                ),
            ),
            when(
                begun && !runes.is_empty(),
                "chalk-wall",
                self.either(
                    "Once a rune’s walls are all found, its other sides are open. If it has just enough sides left, they are walls. Right-click the rune to pencil them in.",
                    "Once a rune’s walls are all found, its other sides are open. Tap Pencil and a rune to mark what it settles.",
                ),
            ),
            when(
                runes.len() < public.briefing.rune_cells.len(),
                "glyph-eye",
                "Runes wake for everyone as a mortal ends a walk near them. A short, sure walk can beat a long guess.",
            ),
            when(
                charted(Known::Deduced),
                "deduced",
                "Every corner touches a wall. Three sides of that corner are open, so the flat bricks must be one.",
            ),
            when(
                size.edges().any(|edge| map.is_only_proven(edge)),
                "paving",
                "Paving marks an edge that a rival must have crossed, so it is safe.",
            ),
            when(
                map.evidence.short_stops().next().is_some(),
                "badge-stop",
                "A small “!” marks where a rival stopped short of their roll. There is probably a wall beside it.",
            ),
            when(
                public.briefing.rules.seats.devil().is_some(),
                "devil",
                "The Devil races too. He is slow, but sees every wall, so his steps show you a way.",
            ),
            when(
                settled_in && !runes.is_empty() && charted(Known::Wall),
                "chalk-open",
                "If the runes are hard going, turn on Assist: each round it pencils whatever one rune proves.",
            ),
            when(
                settled_in,
                "chalk-wall",
                self.either(
                    "Right-click an edge to pencil it: wall, open or nothing. Right-drag to mark several.",
                    "With Pencil on, tap an edge to mark it: wall, open or nothing. Drag to mark several.",
                ),
            ),
        ]
    }
}
