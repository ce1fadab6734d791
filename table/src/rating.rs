//! A person's rating, on the scale that the arena gives the bots. `docs/alone.md` has the method.

use std::sync::LazyLock;

use ai::Strength;
use itertools::Itertools;
use rules::{Ending, Handicap, Rules, SeatId};
use serde::Deserialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::protocol::{Occupant, Player};
use super::setup::Setup;
use super::setup::presets::Preset;
use crate::say;

/// Where a person begins: about the window's first rival.
pub const FIRST_RATING: f64 = 1800.0;
/// Bayes Star's, from which the others are measured.
const ANCHOR: f64 = 2000.0;
/// How far a table's rating may be out, since it is seldom just as the arena had it.
const TABLE_DEVIATION: f64 = 50.0;
/// From this share of cells with runes, in percent, the bots play as they do with runes.
const MANY_RUNES: u16 = 40;

/// Each has a rating of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Mortal,
    Devil,
}

/// A rated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    pub side: Side,
    /// The rating of one rival who would be as hard to beat as the whole table.
    pub table: i32,
    pub result: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Won,
    Shared,
    Lost,
}

/// The bots' ratings at some strengths, from 0 to 100.
#[derive(Deserialize)]
pub struct Ladder {
    mortal: Vec<(u8, f64)>,
    devil: Vec<(u8, f64)>,
    /// How well a mortal holds out against him, which is not how well it races other mortals.
    guard: Vec<(u8, f64)>,
    /// The power of their number by which his odds fall, though his pace grows with it.
    crowding: f64,
}

impl Ladder {
    pub fn of(rules: &Rules) -> &'static Self {
        #[derive(Deserialize)]
        struct File {
            classic: Ladder,
            runes: Ladder,
            snare: Ladder,
        }
        static FILE: LazyLock<File> = LazyLock::new(|| {
            let file = serde_json::from_str(asset!("ratings"));
            file.expect("the tests read every ladder")
        });
        match rules.runes.get() {
            MANY_RUNES.. if rules.snare => &FILE.snare,
            MANY_RUNES.. => &FILE.runes,
            _ => &FILE.classic,
        }
    }

    pub fn rating(&self, side: Side, strength: Strength) -> f64 {
        let rungs = match side {
            Side::Mortal => &self.mortal,
            Side::Devil => &self.devil,
        };
        along(
            rungs.iter().map(|&(at, rating)| (at.into(), rating)),
            strength.get().into(),
        )
    }

    /// That of a mortal who has this rating.
    fn guard(&self, rating: f64) -> f64 {
        let rated =
            |&(at, guard): &(u8, f64)| (self.rating(Side::Mortal, Strength::clamped(at)), guard);
        let rungs = Vec::from_iter(self.guard.iter().map(rated));
        // Beyond the bots, it goes up and down with the rating.
        let within = rating.clamp(rungs[0].0, rungs[rungs.len() - 1].0);
        along(rungs, within) + rating - within
    }
}

/// The height at `x` of the line through these points, the first and last of which have it between them.
fn along(points: impl IntoIterator<Item = (f64, f64)>, x: f64) -> f64 {
    let mut stretches = points.into_iter().tuple_windows();
    let ((from, low), (to, high)) = stretches
        .find(|&(_, (to, _))| x <= to)
        .expect("it is within the ladder");
    low + (high - low) * (x - from) / (to - from)
}

impl Side {
    pub fn of(setup: &Setup, seat: SeatId) -> Self {
        match setup.rules.seats.devil() == Some(seat) {
            true => Self::Devil,
            false => Self::Mortal,
        }
    }
}

impl Standing {
    pub fn of(person: SeatId, ending: &Ending) -> Self {
        match ending.winners[..] {
            [winner] if winner == person => Self::Won,
            ref winners if winners.contains(&person) => Self::Shared,
            _ => Self::Lost,
        }
    }
}

impl Bout {
    /// `None` unless this person played bots alone, and on the terms that the bots were rated on.
    pub fn new(setup: &Setup, person: SeatId, result: Standing) -> Option<Self> {
        Some(Self {
            side: Side::of(setup, person),
            table: table_rating(setup, person)
                .filter(|_| is_level(setup))?
                .round() as i32,
            result,
        })
    }
}

/// Whether nobody has an advantage that the ladder knows nothing of.
fn is_level(setup: &Setup) -> bool {
    let (rules, players) = (&setup.rules, setup.players());
    let unaided = |player: &Player| player.handicap == Handicap::NONE;
    let usual_devil = rules.seats.devil().is_none()
        || (rules.devil_pace.is_none() && setup.size() == rules::Size::default());
    let usual = usual_devil && players.iter().all(|player| !player.lantern);
    let rivals = !rules.team && !rules.shared_map;
    rivals && players.iter().all(unaided) && (usual || Preset::of(setup).is_some())
}

/// The rating at which this person would win half their games at this table.
fn table_rating(setup: &Setup, person: SeatId) -> Option<f64> {
    let (mut low, mut high) = (ANCHOR - 4000.0, ANCHOR + 4000.0);
    while high - low > 0.01 {
        let middle = f64::midpoint(low, high);
        match chance(setup, person, middle)? < 0.5 {
            true => low = middle,
            false => high = middle,
        }
    }
    (setup.players().len() > 1).then_some(high)
}

/// The chance that a person of this rating wins, if all the others are bots. The Devil plays
/// against the mortals' mean guard, and they share what he leaves in proportion to 10^(rating / 400).
fn chance(setup: &Setup, person: SeatId, rating: f64) -> Option<f64> {
    let (ladder, seats) = (Ladder::of(&setup.rules), &setup.rules.seats);
    let rating_of = |seat: SeatId| match setup.players()[seat.index()].occupant {
        _ if seat == person => Some(rating),
        Occupant::Bot(strength) => Some(ladder.rating(Side::of(setup, seat), strength)),
        _ => None,
    };
    let weight = |rating: f64| 10_f64.powf((rating - ANCHOR) / 400.0);
    let mortals = seats.ids().filter(|&seat| seats.devil() != Some(seat));
    let mortals: Vec<_> = mortals.map(rating_of).collect::<Option<_>>()?;
    let (total, count) = (
        mortals.iter().copied().map(weight).sum::<f64>(),
        mortals.len() as f64,
    );
    let guard = mortals
        .iter()
        .map(|&rating| ladder.guard(rating))
        .sum::<f64>()
        / count;
    let field = weight(guard) * count.powf(ladder.crowding);
    let devil = seats
        .devil()
        .map_or(Some(0.0), |seat| rating_of(seat).map(weight))?;
    Some(match Side::of(setup, person) {
        Side::Devil => devil / (devil + field),
        Side::Mortal => field / (devil + field) * weight(rating) / total,
    })
}

/// The rating before the first of these games, and after each.
pub fn history(bouts: impl IntoIterator<Item = Bout>) -> Vec<Glicko2Rating> {
    let rated = |rating, deviation| Glicko2Rating {
        rating,
        deviation,
        ..Glicko2Rating::new()
    };
    let mut ratings = vec![rated(FIRST_RATING, 350.0)];
    for (before, bout) in bouts.into_iter().enumerate() {
        let outcome = match bout.result {
            Standing::Won => Outcomes::WIN,
            Standing::Shared => Outcomes::DRAW,
            Standing::Lost => Outcomes::LOSS,
        };
        let table = rated(bout.table.into(), TABLE_DEVIATION);
        ratings.push(glicko2(&ratings[before], &table, &outcome, &Glicko2Config::new()).0);
    }
    ratings
}

/// How far a rating can be trusted.
pub fn certainty(rating: &Glicko2Rating) -> String {
    match rating.deviation {
        150.0.. => say!("rating-guess"),
        90.0.. => say!("rating-settling"),
        _ => say!("rating-settled"),
    }
    .into()
}

/// The same table with the person's rivals at the strength, in fives, that is nearest their rating.
/// The rivals are the other mortals, or the Devil where there are none.
pub fn even_game(setup: &Setup, person: SeatId, rating: f64) -> Option<(Strength, Setup)> {
    let others = || setup.rules.seats.ids().filter(|&seat| seat != person);
    let side = match others().any(|seat| Side::of(setup, seat) == Side::Mortal) {
        true => Side::Mortal,
        false => Side::Devil,
    };
    let gap =
        |&strength: &Strength| (Ladder::of(&setup.rules).rating(side, strength) - rating).abs();
    let strengths = (0..=100).step_by(5).map(Strength::clamped);
    let strength = strengths.min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    let (mut even, mut players) = (setup.clone(), setup.players().to_vec());
    for seat in others().filter(|&seat| Side::of(setup, seat) == side) {
        players[seat.index()].occupant = Occupant::Bot(strength);
    }
    even.reseat(players, setup.rules.seats.devil()).ok()?;
    Some((strength, even))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERSON: SeatId = SeatId::FIRST;

    fn table(bots: &[u8], devil: Option<u8>) -> Setup {
        let bots = bots.iter().map(|&at| Occupant::Bot(Strength::clamped(at)));
        let players = [Occupant::Person].into_iter().chain(bots).map(Player::new);
        Setup::new(players.collect(), devil.map(SeatId)).unwrap()
    }

    #[test]
    fn a_table_is_rated_as_one_rival() {
        let rating = |bots, devil| table_rating(&table(bots, devil), PERSON).map(f64::round);
        assert_eq!(rating(&[85], None), Some(2000.0));
        // One win in three is 120 points down.
        assert_eq!(rating(&[85, 85], None), Some(2120.0));
        assert_eq!(rating(&[85], Some(0)), Some(2000.0));
        let fair = table(&[85, 85, 100], Some(3));
        assert!((0.15..0.25).contains(&chance(&fair, PERSON, ANCHOR).unwrap()));
        assert_eq!(rating(&[], None), None);
    }

    #[test]
    fn an_aid_a_team_or_a_slowed_devil_is_not_rated_but_other_presets_are() {
        let mut setup = table(&[60, 60], Some(2));
        setup.rules.devil_pace = "0.5".parse().ok();
        assert!(!is_level(&setup));
        for preset in Preset::all().iter() {
            preset.apply(&mut setup, Some(SeatId(2)));
            assert_eq!(is_level(&setup), !setup.rules.team, "{}", preset.id);
        }
        let mut players = table(&[60], None).players().to_vec();
        players[0].handicap = Handicap::clamped(1);
        assert!(!is_level(&Setup::new(players, None).unwrap()));
    }

    #[test]
    fn whoever_wins_half_against_a_bot_is_offered_that_bot() {
        for (runes, strength) in [(0, 25), (0, 85), (85, 40), (85, 75)] {
            let mut setup = table(&[strength], None);
            setup.rules.runes = rules::RuneChance::clamped(runes);
            let table = table_rating(&setup, PERSON).unwrap() as i32;
            let results = [Standing::Won, Standing::Lost].into_iter().cycle();
            let side = Side::Mortal;
            let bouts = results.take(200).map(|result| Bout {
                side,
                table,
                result,
            });
            let rating = history(bouts)[200].rating;
            let (offered, even) = even_game(&setup, PERSON, rating).unwrap();
            assert_eq!((offered.get(), even), (strength, setup));
        }
    }
}
