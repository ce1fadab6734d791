//! A line of explanation for each thing, the first time that a player meets it.

use std::collections::HashSet;

use ai::Known;
use rules::SeatId;

use super::known_map::KnownMap;
use super::race::Seen;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tip {
    DevilWalk,
    DevilIllusion,
    Walk,
    Rune,
    Zero,
    Settle,
    Sleeping,
    Exposed,
    Assist,
    Doubt,
    Bump,
    Arc,
    Illusion,
    Deduced,
    Proven,
    Short,
    Swap,
    Pencil,
}

/// The tips given so far. They are kept by seat, or a missing tip would betray a rival's bump.
#[derive(Default)]
pub struct Tips {
    given: HashSet<(SeatId, Tip)>,
    silent: bool,
}

impl Tips {
    /// For someone who needs none.
    pub fn none() -> Self {
        Self {
            silent: true,
            ..Self::default()
        }
    }

    /// The most pressing tip that this seat has not had, which then counts as given.
    pub fn next(&mut self, seat: SeatId, seen: &Seen, known_map: &KnownMap) -> Option<Tip> {
        let mut due = Tip::ALL
            .into_iter()
            .filter(|&tip| !self.silent && !self.given.contains(&(seat, tip)));
        let tip = due.find(|tip| tip.applies(seat, seen, known_map))?;
        self.given.insert((seat, tip));
        Some(tip)
    }
}

impl Tip {
    const ALL: [Self; 18] = [
        Self::DevilWalk,
        Self::DevilIllusion,
        Self::Rune,
        Self::Walk,
        Self::Exposed,
        Self::Doubt,
        Self::Settle,
        Self::Zero,
        Self::Bump,
        Self::Sleeping,
        Self::Assist,
        Self::Arc,
        Self::Illusion,
        Self::Deduced,
        Self::Proven,
        Self::Short,
        Self::Swap,
        Self::Pencil,
    ];

    fn applies(self, seat: SeatId, seen: &Seen, known_map: &KnownMap) -> bool {
        let (public, is_devil) = (seen.public, seen.maze().is_some());
        let size = public.briefing.board.size;
        let charted = |known| size.edges().any(|edge| known_map.edge(edge) == known);
        let (evidence, runes) = (&known_map.evidence, &public.runes);
        match self {
            Self::DevilWalk => is_devil,
            Self::DevilIllusion => is_devil && public.may_cast(),
            Self::Swap => public.swap_targets(seat).next().is_some() && public.reveals.len() > 3,
            _ if is_devil => false,
            Self::Rune | Self::Settle => !runes.is_empty(),
            Self::Zero => runes.iter().any(|rune| rune.walls == 0),
            Self::Sleeping => runes.len() < public.briefing.rune_cells.len(),
            Self::Assist => !runes.is_empty() && charted(Known::Wall) && public.reveals.len() > 3,
            Self::Exposed => !evidence.exposed.is_empty(),
            // The first rune's tip tells how to walk.
            Self::Walk => runes.is_empty(),
            Self::Doubt => charted(Known::Doubtful),
            Self::Bump => charted(Known::Wall),
            Self::Arc => !public.reveals.is_empty() && public.turn.pawns.len() > 1,
            Self::Illusion => public.reveals.last().is_some_and(|reveal| reveal.illusion),
            Self::Deduced => charted(Known::Deduced),
            Self::Proven => size
                .edges()
                .any(|edge| evidence.proven[edge] && known_map.trodden[edge].is_empty()),
            Self::Short => evidence.short_stops().next().is_some(),
            Self::Pencil => public.reveals.len() > 3,
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::DevilWalk => {
                "Enter takes your shortest way to the gate. The coloured bands are the mortals’ likely walks."
            }
            Self::DevilIllusion => {
                "Click an edge, and for one round it is a wall to mortals. Its figure is the steps that they should lose."
            }
            Self::Walk => {
                "Plan a walk towards the golden gate with the arrows or by clicking cells. It ends at the first hidden wall."
            }
            Self::Rune => {
                "A rune counts the hidden walls on its cell’s sides; the rim does not count. Find a safe way to the gate, and plan it with the arrows or by clicking cells."
            }
            Self::Zero => "A 0 has no wall beside it, so its sides are paved: safe to walk.",
            Self::Settle => {
                "Once a rune’s walls are all found, its other sides are open. If it has just enough sides left, they are walls. Right-click the rune to pencil them in."
            }
            Self::Sleeping => {
                "Runes wake for everyone as a mortal ends a walk near them. A short, sure walk can beat a long guess."
            }
            Self::Assist => {
                "If the runes are hard going, turn on Assist: each round it pencils whatever one rune proves."
            }
            Self::Exposed => {
                "You bumped on an edge that is proved open, so it was only an illusion. Walk on through."
            }
            Self::Doubt => {
                "You bumped in a round with an illusion, so that wall may not be real. It can be worth trying again."
            }
            Self::Bump => "Standing bricks are a wall that you found. Your rivals do not see it.",
            Self::Arc => {
                "A dotted arc shows where a rival went, but not how. Point at their pawn to see the paths that fit."
            }
            Self::Illusion => {
                "The Devil cast an illusion: a false wall, somewhere, for that round only."
            }
            Self::Deduced => {
                "Every corner touches a wall. Three sides of that corner are open, so the flat bricks must be one."
            }
            Self::Proven => "Paving marks an edge that a rival must have crossed, so it is safe.",
            Self::Short => {
                "A small “!” marks where a rival stopped short of their roll. There is probably a wall beside it."
            }
            Self::Swap => {
                "A rival is in range of your swap. It pays best late, when they are about to pull ahead."
            }
            Self::Pencil => {
                "Right-click an edge to pencil it: wall, open or nothing. Right-drag to mark several."
            }
        }
    }
}
