//! The flags that set a game's rules and maze, shared by every command that makes one.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use itertools::Itertools;
use rules::{Handicap, MazeSource, Recipe, Rules, SeatId, Seed};
use table::local::Sharing;
use table::protocol::Player;
use table::setup::Setup;
use table::setup::presets::Preset;
use table::setup::settings::{Configurable, FormControl, Overrides, Setting};

use super::note;
use super::seat_list::SeatList;
use crate::maze_file;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    #[arg(long, value_name = "NAME", value_parser = preset,
          help = format!("A ready-made game, which other flags may change: {}", preset_ids()))]
    preset: Option<&'static Preset>,
    /// Play the maze in this file instead of a generated one
    #[arg(long, value_name = "FILE")]
    maze: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingFlags,
    /// Steps added to each roll, from -2 to 3: a value per seat
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        allow_hyphen_values = true
    )]
    handicaps: Vec<Handicap>,
    /// Who is shown the sides of their cell each round: 0 or 1 per seat
    #[arg(long, value_name = "LIST", value_delimiter = ',',
          value_parser = PossibleValuesParser::new(["0", "1"]).map(|digit| digit == "1"))]
    lanterns: Vec<bool>,
    /// Any text; the same seed gives the same maze, dice and bot choices [default: random]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<Seed>,
}

impl RuleFlags {
    /// How the preset would have people share a screen.
    pub fn sharing(&self) -> Sharing {
        match self.preset {
            Some(preset) if preset.open_table => Sharing::Open,
            _ => Sharing::default(),
        }
    }

    /// The set-up that these flags describe for these seats.
    pub fn setup(&self, seats: &SeatList) -> Result<Setup> {
        let players = seats.occupants.iter().cloned().map(Player::new).collect();
        let mut setup = Setup::new(players, seats.devil)?;
        if let Some(preset) = self.preset {
            preset.apply(&mut setup, seats.devil);
        }
        let devil = setup.rules.seats.devil();
        setup.reseat(self.equip(setup.players().to_vec(), seats)?, devil)?;
        self.settings.0.apply(&mut setup.rules)?;
        setup.maze = self.maze()?;

        if seats.devil.is_some() && devil.is_none() {
            note("this preset has no Devil, so the seat marked devil= plays a mortal");
        }
        if let Some(recipe) = setup.recipe() {
            // One sample tells of caves, or of a board too bare for its doors.
            let sample = recipe.generate_watched(&mut Seed::from("").stream("sample"), |_| {});
            for notice in sample.notices {
                note(format!("going by a sample, {notice}"));
            }
        }
        Ok(setup)
    }

    /// Where the mazes come from.
    pub fn maze(&self) -> Result<MazeSource> {
        let Some(path) = &self.maze else {
            return Ok(MazeSource::Generated(self.recipe()?));
        };
        if let Some((Setting { name, .. }, _)) = self.settings.0.given::<Recipe>().next() {
            bail!("--{name} is for generated mazes, so leave out either it or --maze");
        }
        let read = maze_file::read(path)?;
        read.notices.iter().for_each(note);
        Ok(MazeSource::Drawn(read.maze))
    }

    fn equip(&self, mut players: Vec<Player>, seats: &SeatList) -> Result<Vec<Player>> {
        let handicaps = per_seat("--handicaps", &self.handicaps, Handicap::NONE, seats)?;
        let lanterns = per_seat("--lanterns", &self.lanterns, false, seats)?;
        for (player, &handicap) in players.iter_mut().zip(handicaps) {
            player.handicap = handicap;
        }
        for (player, &lantern) in players.iter_mut().zip(lanterns) {
            player.lantern = lantern;
        }
        Ok(players)
    }

    fn recipe(&self) -> Result<Recipe> {
        let mut recipe = self.preset.map(Preset::recipe).unwrap_or_default();
        self.settings.0.apply(&mut recipe)?;
        for (setting, _) in self.settings.0.given::<Recipe>() {
            if setting.ignored_by(recipe.style) {
                note(format!("--{} does nothing in this --style", setting.name));
            }
        }
        Ok(recipe)
    }
}

fn setting_flags() -> impl Iterator<Item = Arg> {
    let recipe = Recipe::ALL.iter().map(flag);
    recipe.chain(Rules::ALL.iter().map(flag))
}

fn flag<T: Configurable>(setting: &'static Setting<T>) -> Arg {
    let help = match setting.default_text() {
        Some(text) if !setting.help.ends_with(']') => format!("{} [default: {text}]", setting.help),
        _ => setting.help.to_owned(),
    };
    let flag = Arg::new(setting.name).long(setting.name).help(help);
    let flag = flag.value_name(setting.value_name);
    let checked = |text: &str| setting.check(text).map(|()| text.to_owned());
    match setting.control {
        FormControl::Choice(_) | FormControl::Switch(_) => {
            let words = (setting.field)(&mut T::defaults()).words();
            flag.value_parser(any_spelling(words)).ignore_case(true)
        }
        FormControl::Size => flag.value_parser(checked),
        FormControl::Die => flag.value_parser(checked).allow_hyphen_values(true),
        _ => flag.value_parser(checked).allow_negative_numbers(true),
    }
}

/// Takes one of these words, as it is listed. Its flag must ignore case.
pub(super) fn any_spelling(
    words: &[&'static str],
) -> impl TypedValueParser<Value = String> + use<> {
    let spellings =
        |&word| PossibleValue::new(word).aliases((word == "centre").then_some("center"));
    let words = PossibleValuesParser::new(words.iter().map(spellings));
    words.map(|word| word.to_lowercase().replace("center", "centre"))
}

/// A flag for each setting.
struct SettingFlags(Overrides);

impl Args for SettingFlags {
    fn augment_args(command: Command) -> Command {
        command.args(setting_flags())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |flag: Arg| {
            let name = flag.get_id().as_str();
            Some((name.to_owned(), matches.get_one(name).cloned()?))
        };
        Ok(Self(Overrides(setting_flags().filter_map(given).collect())))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        let Self(Overrides(given)) = Self::from_arg_matches(matches)?;
        self.0.0.extend(given);
        Ok(())
    }
}

fn preset(name: &str) -> Result<&'static Preset> {
    Preset::named(name).with_context(|| format!("it is one of {}", preset_ids()))
}

fn preset_ids() -> String {
    Preset::all().iter().map(|preset| &preset.id).join(", ")
}

/// Checks a list that has a value per seat. Seats left out at its end keep the `usual` one.
fn per_seat<'a, T: PartialEq>(
    flag: &str,
    values: &'a [T],
    usual: T,
    seats: &SeatList,
) -> Result<&'a [T]> {
    let (given, count) = (values.len(), seats.occupants.len());
    ensure!(
        given <= count,
        "{flag} has {given} values, but takes at most one for each of the {count} in --seats"
    );
    let devils = seats.devil.map(SeatId::index).and_then(|i| values.get(i));
    ensure!(
        devils.is_none_or(|value| *value == usual),
        "{flag} is for mortals, so the Devil's value must be 0"
    );
    Ok(values)
}
