//! A line of explanation for each rule and each mark, the first time that a player meets it.

use std::collections::HashSet;

use ai::Known;
use rules::{Bump, Role, SeatId};
use serde::Serialize;

use super::known_map::KnownMap;
use super::race::Seen;
use crate::key;
use crate::language::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tip {
    /// The name of a drawing of what it speaks of.
    pub drawing: &'static str,
    pub text: &'static str,
}

/// A tip that is in no language yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnsaidTip {
    drawing: &'static str,
    text: Key,
}

impl UnsaidTip {
    pub fn said(&self) -> Tip {
        Tip {
            drawing: self.drawing,
            text: self.text.text(),
        }
    }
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
    given: HashSet<(Option<SeatId>, Key)>,
    silent: bool,
}

/// A tip, with whether it applies just now.
type Candidate = (bool, UnsaidTip);

fn when(applies: bool, drawing: &'static str, text: Key) -> Candidate {
    (applies, UnsaidTip { drawing, text })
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
    pub fn add_due(&mut self, learner: &Learner, turn: &mut Vec<UnsaidTip>) {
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
    fn either(&self, mouse: Key, finger: Key) -> Key {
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
                self.either(key!("tip-devil"), key!("tip-devil-touch")),
            ),
            when(!mortal && rules.snare, "snare", key!("tip-lay-snare")),
            when(
                mortal && last.is_some_and(|reveal| reveal.snare.is_some()),
                "snare",
                key!("tip-snare"),
            ),
            when(
                mortal && runes,
                "gate",
                self.either(key!("tip-runes"), key!("tip-runes-touch")),
            ),
            when(
                mortal && !runes,
                "gate",
                self.either(key!("tip-walk"), key!("tip-walk-touch")),
            ),
            when(
                mortal && rules.bump == Bump::Restart,
                "start",
                key!("tip-restart"),
            ),
            when(board.key.is_some(), "key", key!("tip-key")),
            when(!board.doors.is_empty(), "door", key!("tip-door")),
            when(board.has_trap, "badge-lock", key!("tip-trap")),
            when(rules.team, "pilgrim", key!("tip-team")),
            when(
                mortal && rules.shared_map,
                "footprints",
                key!("tip-shared-map"),
            ),
            when(lantern, "candle", key!("tip-lantern")),
            when(self.timed, "glyph-hourglass", key!("tip-timer")),
            when(
                mortal && last.is_some_and(|reveal| reveal.illusion),
                "mist",
                key!("tip-illusion"),
            ),
            when(
                !mortal && public.may_cast() && (last.is_some() || !rules.snare),
                "mist",
                self.either(key!("tip-cast"), key!("tip-cast-touch")),
            ),
            when(swaps, "badge-swap", key!("tip-swap")),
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
                key!("tip-exposed"),
            ),
            when(
                charted(Known::Doubtful),
                "badge-query",
                key!("tip-doubtful"),
            ),
            when(
                charted(Known::Wall),
                "wall-level",
                match public.briefing.rules.shared_map {
                    true => key!("tip-wall-shared"),
                    false => key!("tip-wall"),
                },
            ),
            when(
                runes.iter().any(|rune| rune.walls == 0),
                "paving",
                key!("tip-zero"),
            ),
            when(
                begun && public.turn.pawns.len() > 1,
                "die",
                self.either(key!("tip-track"), key!("tip-track-touch")),
            ),
            when(
                begun && !runes.is_empty(),
                "chalk-wall",
                self.either(key!("tip-settle"), key!("tip-settle-touch")),
            ),
            when(
                runes.len() < public.briefing.rune_cells.len(),
                "glyph-eye",
                key!("tip-waking"),
            ),
            when(charted(Known::Deduced), "deduced", key!("tip-corner")),
            when(
                size.edges().any(|edge| map.is_only_proven(edge)),
                "paving",
                key!("tip-paving"),
            ),
            when(
                map.evidence.short_stops().next().is_some(),
                "badge-stop",
                key!("tip-short-stop"),
            ),
            when(
                public.briefing.rules.seats.devil().is_some(),
                "devil",
                key!("tip-follow-devil"),
            ),
            when(
                settled_in && !runes.is_empty() && charted(Known::Wall),
                "chalk-open",
                key!("tip-assist"),
            ),
            when(
                settled_in,
                "chalk-wall",
                self.either(key!("tip-pencil"), key!("tip-pencil-touch")),
            ),
        ]
    }
}
