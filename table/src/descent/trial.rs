//! A circle's race, and the stars that it gives.

use ai::Strength;
use anyhow::{Context, Result};
use rules::{GameRecord, MazeSource, Move, Reveal, RoundRecord, SeatId, Walk};
use serde::Deserialize;

use super::WORDED;
use crate::language::{Key, Phrase};
use crate::protocol::{Name, Occupant, Player};
use crate::setup::Setup;
use crate::setup::presets::Preset;
use crate::setup::settings::Overrides;
use crate::soul::names;
use crate::{entry, phrase};

/// A race against named souls, on a fresh maze each time.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    pub id: String,
    preset: String,
    #[serde(default)]
    settings: Overrides,
    seats: Vec<Seat>,
    feats: [Feat; 2],
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Seat {
    /// Only for a bot that goes by its strategy, and not by its soul.
    name: String,
    /// `None` for the player.
    strength: Option<Strength>,
    devil: bool,
}

/// What adds a star to a win.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Feat {
    /// At most so many.
    Bumps(usize),
    /// At least so many walks were stopped by an illusion.
    Fooled(usize),
    /// The snare caught someone in at least so many rounds.
    Snared(usize),
    Swap,
    Key,
}

const CHECKED: &str = "the tests play every race";

impl Trial {
    /// The player's.
    pub fn seat(&self) -> SeatId {
        let own = SeatId::zip(&self.seats).find(|(_, seat)| seat.strength.is_none());
        own.expect(CHECKED).0
    }

    /// The soul that it is named after.
    pub fn rival(&self) -> SeatId {
        let souls = SeatId::zip(&self.seats).filter(|(_, s)| s.strength.is_some() && !s.devil);
        souls.last().expect(CHECKED).0
    }

    pub fn rival_name(&self) -> Phrase {
        names(&self.players(), self.devil(), &[]).swap_remove(self.rival().index())
    }

    pub fn setup(&self) -> Setup {
        self.table().expect(CHECKED)
    }

    fn players(&self) -> Vec<Player> {
        let player = |seat: &Seat| Player {
            name: Name::new(&seat.name),
            ..Player::new(seat.strength.map_or(Occupant::Person, Occupant::Bot))
        };
        self.seats.iter().map(player).collect()
    }

    fn devil(&self) -> Option<SeatId> {
        SeatId::zip(&self.seats).find_map(|(id, seat)| seat.devil.then_some(id))
    }

    fn table(&self) -> Result<Setup> {
        let devil = self.devil();
        let mut setup = Setup::new(self.players(), devil)?;
        let preset = Preset::named(&self.preset).context("no such preset")?;
        preset.apply(&mut setup, devil);
        let mut recipe = preset.recipe();
        self.settings.apply(&mut recipe)?;
        self.settings.apply(&mut setup.rules)?;
        setup.maze = MazeSource::Generated(recipe);
        Ok(setup)
    }

    pub(super) fn coach(&self) -> Key {
        entry!("circle-{}-coach", self.id).expect(WORDED)
    }

    /// What the Devil says when the player has won.
    pub fn won(&self) -> Key {
        entry!("circle-{}-won", self.id).expect(WORDED)
    }

    pub fn lost(&self) -> Key {
        entry!("circle-{}-lost", self.id).expect(WORDED)
    }

    /// What each star is for.
    pub fn aims(&self) -> [Phrase; 3] {
        let [first, second] = self.feats.map(Feat::words);
        [phrase!("descent-aim-win"), first, second]
    }

    /// The aims in a sentence.
    pub fn terms(&self) -> Phrase {
        phrase!("descent-terms", aims = Phrase::commas(self.aims()))
    }

    /// What the coach says in the first round.
    pub fn advice(&self) -> String {
        Phrase::sentences([self.coach().into(), self.terms()]).into()
    }

    /// Which of the [`aims`](Self::aims) a game met. A feat counts only in a win without hints.
    pub fn met(&self, record: &GameRecord, reveals: &[Reveal], hinted: bool) -> [bool; 3] {
        let won = record.ending.winners.contains(&self.seat());
        let counts = |feat: Feat| won && !hinted && feat.is_done(self.seat(), record, reveals);
        [won, counts(self.feats[0]), counts(self.feats[1])]
    }

    pub fn stars(&self, record: &GameRecord, reveals: &[Reveal], hinted: bool) -> u8 {
        self.met(record, reveals, hinted).map(u8::from).iter().sum()
    }
}

impl Feat {
    fn words(self) -> Phrase {
        match self {
            Self::Bumps(0) => phrase!("descent-aim-no-bumps"),
            Self::Bumps(most) => phrase!("descent-aim-bumps", most),
            Self::Fooled(least) => phrase!("descent-aim-fooled", least),
            Self::Snared(least) => phrase!("descent-aim-snared", least),
            Self::Swap => phrase!("descent-aim-swap"),
            Self::Key => phrase!("descent-aim-key"),
        }
    }

    fn is_done(self, seat: SeatId, record: &GameRecord, reveals: &[Reveal]) -> bool {
        let walks = record
            .rounds
            .iter()
            .filter_map(|r| r.walks.get(seat.index()));
        let mut moves = reveals.iter().filter_map(|r| r.moves.get(seat.index()));
        match self {
            Self::Bumps(most) => walks.filter(|walk| walk.bumped).count() <= most,
            Self::Fooled(least) => {
                let rounds = record.rounds.iter();
                rounds.filter(|round| fooled(record, round)).count() >= least
            }
            Self::Snared(least) => {
                reveals
                    .iter()
                    .filter(|reveal| reveal.caught(&record.rules).count() > 0)
                    .count()
                    >= least
            }
            Self::Swap => moves.any(|own: &Move| own.swap.is_some() && own.cell != own.to),
            Self::Key => moves.any(|own| own.key_spent),
        }
    }
}

/// Whether a walk of this round was stopped by an illusion on an open edge.
fn fooled(record: &GameRecord, round: &RoundRecord) -> bool {
    let size = record.maze.size();
    let hit = |walk: &Walk| {
        let end = walk.crossings(size).last().map_or(walk.from, |(_, to)| to);
        size.edge(end, *walk.plan.get(walk.taken).filter(|_| walk.bumped)?)
    };
    let mut hits = round.walks.iter().filter_map(hit);
    hits.any(|edge| round.illusion() == Some(edge) && record.maze.walls().all(|wall| wall != edge))
}
