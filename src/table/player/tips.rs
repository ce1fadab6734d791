//! A line of explanation for each thing, the first time that a player meets it.

use std::collections::HashSet;

use ai::Known;
use rules::SeatId;

use super::known_map::KnownMap;
use super::race::Seen;

/// The tips given so far. They are kept by seat, or a missing tip would betray a rival's bump.
#[derive(Default)]
pub struct Tips {
    given: HashSet<(SeatId, &'static str)>,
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
    pub fn next(&mut self, seat: SeatId, seen: &Seen, map: &KnownMap) -> Option<&'static str> {
        if self.silent {
            return None;
        }
        let mut tips = tips(seat, seen, map).into_iter();
        let (_, tip) =
            tips.find(|&(applies, tip)| applies && !self.given.contains(&(seat, tip)))?;
        self.given.insert((seat, tip));
        Some(tip)
    }
}

/// Every tip for this seat, the most pressing first, with whether it applies just now.
fn tips(seat: SeatId, seen: &Seen, map: &KnownMap) -> Vec<(bool, &'static str)> {
    let (public, runes) = (seen.public, &seen.public.runes);
    let size = public.briefing.board.size;
    let charted = |known| size.edges().any(|edge| map.edge(edge) == known);
    let settled_in = public.reveals.len() > 3;
    let swap = (
        settled_in && public.swap_targets(seat).next().is_some(),
        "A rival is in range of your swap. It pays best late, when they are about to pull ahead.",
    );
    if seen.maze().is_some() {
        return vec![
            (
                true,
                "Enter takes your shortest way to the gate. The coloured bands are the mortals’ likely walks.",
            ),
            (
                public.may_cast(),
                "Click an edge, and for one round it is a wall to mortals. Its figure is the steps that they should lose.",
            ),
            swap,
        ];
    }
    vec![
        (
            !runes.is_empty(),
            "A rune counts the hidden walls on its cell’s sides; the rim does not count. Find a safe way to the gate, and plan it with the arrows or by clicking cells.",
        ),
        // The first rune's tip tells how to walk.
        (
            runes.is_empty(),
            "Plan a walk towards the golden gate with the arrows or by clicking cells. It ends at the first hidden wall.",
        ),
        (
            !map.evidence.exposed.is_empty(),
            "You bumped on an edge that is proved open, so it was only an illusion. Walk on through.",
        ),
        (
            charted(Known::Doubtful),
            "You bumped in a round with an illusion, so that wall may not be real. It can be worth trying again.",
        ),
        (
            !runes.is_empty(),
            "Once a rune’s walls are all found, its other sides are open. If it has just enough sides left, they are walls. Right-click the rune to pencil them in.",
        ),
        (
            runes.iter().any(|rune| rune.walls == 0),
            "A 0 has no wall beside it, so its sides are paved: safe to walk.",
        ),
        (
            charted(Known::Wall),
            "Standing bricks are a wall that you found. Your rivals do not see it.",
        ),
        (
            runes.len() < public.briefing.rune_cells.len(),
            "Runes wake for everyone as a mortal ends a walk near them. A short, sure walk can beat a long guess.",
        ),
        (
            settled_in && !runes.is_empty() && charted(Known::Wall),
            "If the runes are hard going, turn on Assist: each round it pencils whatever one rune proves.",
        ),
        (
            !public.reveals.is_empty() && public.turn.pawns.len() > 1,
            "A dotted arc shows where a rival went, but not how. Point at their pawn to see the paths that fit.",
        ),
        (
            public.reveals.last().is_some_and(|reveal| reveal.illusion),
            "The Devil cast an illusion: a false wall, somewhere, for that round only.",
        ),
        (
            charted(Known::Deduced),
            "Every corner touches a wall. Three sides of that corner are open, so the flat bricks must be one.",
        ),
        (
            size.edges().any(|edge| map.is_only_proven(edge)),
            "Paving marks an edge that a rival must have crossed, so it is safe.",
        ),
        (
            map.evidence.short_stops().next().is_some(),
            "A small “!” marks where a rival stopped short of their roll. There is probably a wall beside it.",
        ),
        swap,
        (
            settled_in,
            "Right-click an edge to pencil it: wall, open or nothing. Right-drag to mark several.",
        ),
    ]
}
