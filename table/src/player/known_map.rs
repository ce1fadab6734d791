//! The map that is drawn for one sight, kept up round by round.

use ai::Known;
use rules::{CellMap, Edge, EdgeMap, Lantern, Role, Round, SeatId};
use serde::{Serialize, Serializer};

use super::evidence::Evidence;
use super::race::Seen;

/// Some of a table's seats. It is serialised as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Vec<SeatId>"))]
pub struct SeatSet(u8);

impl SeatSet {
    pub fn set(&mut self, seat: SeatId, member: bool) {
        self.0 = self.0 & !(1 << seat.0) | u8::from(member) << seat.0;
    }

    pub fn contains(self, seat: SeatId) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = SeatId> + Clone {
        (0..8).map(SeatId).filter(move |&seat| self.contains(seat))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<SeatId> for SeatSet {
    fn from_iter<I: IntoIterator<Item = SeatId>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.0))
    }
}

impl Serialize for SeatSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

pub struct KnownMap {
    pub evidence: Evidence,
    /// Who was seen to cross each edge.
    pub trodden: EdgeMap<SeatSet>,
    pub visited: CellMap<bool>,
    /// For the Devil: each mortal's own map, which he can work out.
    mortals: Vec<(SeatId, Evidence)>,
    rounds: usize,
}

impl KnownMap {
    pub fn new(seen: &Seen) -> Self {
        let (board, seats) = (
            &seen.public.briefing.board,
            &seen.public.briefing.rules.seats,
        );
        let watched = |&seat: &SeatId| seen.maze().is_some() && seats[seat] != Role::Devil;
        let mortals = seats.ids().filter(watched);
        let mut known_map = Self {
            evidence: Evidence::new(board),
            trodden: EdgeMap::new(board.size, SeatSet::default()),
            visited: CellMap::new(board.size, false),
            mortals: mortals.map(|seat| (seat, Evidence::new(board))).collect(),
            rounds: 0,
        };
        known_map.visited[board.start] = true;
        known_map.begin_round(seen);
        known_map
    }

    /// Reads on until it holds this many rounds.
    pub fn catch_up(&mut self, seen: &Seen, rounds: usize) {
        while self.rounds < rounds {
            self.read_round(seen);
            self.rounds += 1;
            self.begin_round(seen);
        }
    }

    /// The round at whose start it stands.
    pub fn round(&self, seen: &Seen) -> Round {
        let played = seen.public.reveals.get(self.rounds);
        played.map_or(seen.public.turn.round, |reveal| reveal.round)
    }

    pub fn edge(&self, edge: Edge) -> Known {
        self.evidence.knowledge.edge(edge)
    }

    /// Whether a public move proved the edge open, and nobody was seen to cross it.
    pub fn is_only_proven(&self, edge: Edge) -> bool {
        self.evidence.proven[edge] && self.trodden[edge].is_empty()
    }

    /// For the Devil: the mortals who have hit or seen this edge, and take it for a wall.
    pub fn believers(&self, edge: Edge) -> SeatSet {
        let believes = |(seat, evidence): &(SeatId, Evidence)| {
            matches!(evidence.knowledge.edge(edge), Known::Wall | Known::Doubtful).then_some(*seat)
        };
        self.mortals.iter().filter_map(believes).collect()
    }

    /// For the Devil: whether a mortal can tell that this edge is a wall, or that it is open.
    pub fn known_to(&self, mortal: SeatId, edge: Edge) -> Option<bool> {
        let (_, evidence) = self.mortals.iter().find(|(seat, _)| *seat == mortal)?;
        evidence.fact(edge).or(evidence.assist.edge(edge))
    }

    fn read_round(&mut self, seen: &Seen) {
        let (public, round) = (seen.public, self.rounds);
        let walk = |seat| seen.walk(round, seat);
        self.evidence.read_round(public, round, walk);
        for (own, evidence) in &mut self.mortals {
            let companions = || public.briefing.rules.companions(*own).into_iter().flatten();
            let learns = |seat| seat == *own || companions().any(|other| other == seat);
            evidence.read_round(public, round, |seat| walk(seat).filter(|_| learns(seat)));
        }
        for seat in public.briefing.rules.seats.ids() {
            let crossings = walk(seat).map(|walk| walk.crossings(self.visited.size()));
            for (edge, cell) in crossings.into_iter().flatten() {
                self.trodden[edge].set(seat, true);
                self.visited[cell] = true;
            }
        }
    }

    /// Lights the lanterns and wakes the runes.
    fn begin_round(&mut self, seen: &Seen) {
        let (public, round) = (seen.public, self.round(seen));
        let awake = public.runes_in(round);
        let woken = &awake[awake.partition_point(|rune| rune.round < round)..];
        for view in &seen.private {
            if let Some(lantern) = view.lanterns.get(self.rounds) {
                self.evidence.knowledge.learn_lantern(lantern);
            }
        }
        self.evidence.conclude(woken);
        let Some(maze) = seen.maze() else { return };
        let last = public.reveals[..self.rounds].last();
        for (seat, evidence) in &mut self.mortals {
            if let Role::Mortal { lantern: true, .. } = public.briefing.rules.seats[*seat] {
                let cell = last.map_or(maze.start(), |reveal| reveal.moves[seat.index()].cell);
                evidence.knowledge.learn_lantern(&Lantern::lit(maze, cell));
            }
            evidence.conclude(woken);
        }
    }
}

#[cfg(test)]
mod tests {
    use ai::{Bot, Strength};
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;
    use rules::{EdgeKind, Game, Recipe, Rules, Seats, Seed, Style};

    use super::*;

    prop_compose! {
        /// Weak mortals bump often, and a strong Devil puts illusions in their way.
        fn games()(
            seed in "[a-z]{6}",
            style in select(vec![Style::Scatter, Style::Caves, Style::Corridors]),
            doors in select(vec!["0", "2"]),
            runes in select(vec!["0", "0.5", "0.85", "1"]),
            sight in select(vec!["0", "3", "all"]),
            bump in select(vec!["stop", "restart"]),
        ) -> (Recipe, Rules, String) {
            let mut recipe = Recipe::default();
            (recipe.style, recipe.doors) = (style, doors.parse().unwrap());
            let seats = Seats::try_from(vec![Role::MORTAL, Role::MORTAL, Role::Devil]);
            let mut rules = Rules::new(seats.unwrap());
            (rules.runes, rules.rune_sight) = (runes.parse().unwrap(), sight.parse().unwrap());
            rules.bump = bump.parse().unwrap();
            (recipe, rules, seed)
        }
    }

    fn play(recipe: Recipe, rules: Rules, seed: Seed) -> Game {
        let mut game = Game::new(
            rules,
            recipe.generate(&mut seed.stream("maze")),
            seed.clone(),
        );
        let mut bots =
            [30, 50, 100].map(|strength| Bot::new(Strength::clamped(strength), seed.clone()));
        while !game.public().is_over() && game.public().reveals.len() < 12 {
            let orders = (0..)
                .zip(&mut bots)
                .map(|(seat, bot)| bot.order(&game.view(SeatId(seat))));
            game.resolve(orders.collect()).unwrap();
        }
        game
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 48,
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn nothing_that_the_map_or_the_assist_shows_is_ever_false((recipe, rules, seed) in games()) {
            let game = play(recipe, rules, Seed::from(&*seed));
            let (view, devil) = (game.view(SeatId(0)), game.view(SeatId(2)));
            let seen = Seen { public: &view.public, private: vec![&view.private] };
            let mut map = KnownMap::new(&seen);
            map.catch_up(&seen, view.public.reveals.len());
            for (edge, &kind) in devil.maze().unwrap().edges().iter() {
                let exposed = map.evidence.exposed.contains(&edge).then_some(false);
                let claims = [map.evidence.fact(edge), map.evidence.assist.edge(edge), exposed];
                prop_assert!(!claims.contains(&Some(kind != EdgeKind::Wall)), "{edge:?}");
            }
        }
    }
}
