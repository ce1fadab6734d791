//! Ready-made games, from `assets/presets.toml`.

use std::sync::LazyLock;

use rules::{Difficulty, MazeSource, Pace, Recipe, Rules, SeatId, Seats};
use serde::Deserialize;

use super::Setup;
use super::settings::Overrides;
use crate::entry;
use crate::language::{Key, Language};

/// A maze and rules that make a good game together. What it leaves out has its default.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preset {
    /// Its name for `--preset`.
    pub id: String,
    /// Whether people at one screen should see each other's walks.
    pub open_table: bool,
    /// Those that are not the default.
    pub settings: Overrides,
    lanterns: bool,
    no_devil: bool,
    /// Against each number of mortals, from one.
    devil_paces: Option<[Pace; Seats::MOST_SEATS - 1]>,
}

const CHECKED: &str = "the tests read and apply every preset";

static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        preset: Vec<Preset>,
    }
    let file = serde_json::from_str::<File>(asset!("presets"));
    file.expect(CHECKED).preset
});

impl Preset {
    /// Every preset, the window's default first.
    pub fn all() -> &'static [Self] {
        &PRESETS
    }

    /// Its name for players.
    pub fn name(&self) -> Key {
        entry!("preset-{}-name", self.id).expect(CHECKED)
    }

    /// One line on what it is and how long it lasts.
    pub fn blurb(&self) -> Key {
        entry!("preset-{}-blurb", self.id).expect(CHECKED)
    }

    /// By its id or its English name, whatever the case, spaces and punctuation.
    pub fn named(text: &str) -> Option<&'static Self> {
        let letters = |text: &str| {
            text.to_lowercase()
                .replace(|c: char| !c.is_alphanumeric(), "")
        };
        let (_english, wanted) = (Language::ENGLISH.speak(), letters(text));
        let by =
            |word: fn(&Self) -> &str| Self::all().iter().find(|it| letters(word(it)) == wanted);
        by(|preset| &preset.id).or_else(|| by(|preset| preset.name().text()))
    }

    /// The preset that this table plays unchanged, if any.
    pub fn of(setup: &Setup) -> Option<&'static Self> {
        let mut presets = Self::all().iter();
        presets.find(|preset| preset.fits(setup, preset.devil_at(setup)))
    }

    /// Whether applying it with this Devil would change nothing.
    pub fn fits(&self, setup: &Setup, devil: Option<SeatId>) -> bool {
        let mut applied = setup.clone();
        self.apply(&mut applied, devil);
        applied == *setup
    }

    /// Whether the Devil plays in it.
    pub fn has_devil(&self) -> bool {
        !self.no_devil
    }

    /// The seat that the Devil should have at this table: his own, or else the last.
    pub fn devil_at(&self, setup: &Setup) -> Option<SeatId> {
        let seats = &setup.rules.seats;
        let last = seats.ids().skip(1).last();
        seats.devil().or(last).filter(|_| self.has_devil())
    }

    /// How its mazes are made.
    pub fn recipe(&self) -> Recipe {
        let mut recipe = Recipe::default();
        recipe.difficulty = Difficulty::Normal;
        self.settings.apply(&mut recipe).expect(CHECKED);
        recipe
    }

    /// Sets the maze, every rule and the lanterns, with `devil` as the Devil if it has one and the
    /// table allows it. His pace depends on the number of mortals, so apply it again when that
    /// changes.
    pub fn apply(&self, setup: &mut Setup, devil: Option<SeatId>) {
        let mut players = setup.players().to_vec();
        players.iter_mut().for_each(|p| p.lantern = self.lanterns);
        let devil = devil.filter(|_| self.has_devil() && players.len() > 1);
        let seated = setup.reseat(players, devil);
        seated.expect("the same players, with a mortal among them");

        let mut rules = Rules::new(setup.rules.seats.clone());
        self.settings.apply(&mut rules).expect(CHECKED);
        let paces = self.devil_paces.filter(|_| rules.seats.devil().is_some());
        rules.devil_pace = paces.map(|paces| paces[rules.seats.mortal_count() - 1]);
        setup.rules = rules;
        setup.maze = MazeSource::Generated(self.recipe());
    }
}
