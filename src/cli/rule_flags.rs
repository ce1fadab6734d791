//! The flags that set a game's rules and maze, shared by every command that makes one.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rules::{
    Bump, Die, Difficulty, Doors, ExitPlacement, Handicap, Illusions, MazeSource, Pace, Recipe,
    RockShare, RoundLimit, Rules, SeatId, Seed, Size, Style, SwapRange, SwapTokens, WallChance,
};

use super::note;
use super::seat_list::SeatList;
use crate::maze_file;
use crate::table::protocol::{Player, Sharing};
use crate::table::setup::Setup;
use crate::table::setup::presets::Preset;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    #[arg(long, value_name = "NAME", value_parser = preset,
          help = format!("A ready-made game, which other flags may change: {}", preset_ids()))]
    preset: Option<&'static Preset>,
    /// Play the maze in this file instead of a generated one
    #[arg(long, value_name = "FILE")]
    maze: Option<PathBuf>,
    /// The board, from 3x3 to 64x64 [default: 9x9]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// How the maze is generated [default: scatter]
    #[arg(long, value_name = "STYLE", value_parser = one_of(&[
        ("scatter", Style::Scatter),
        ("corridors", Style::Corridors),
        ("caves", Style::Caves),
    ]))]
    style: Option<Style>,
    /// For scatter: the chance that an edge begins as a wall, from 0 to 1 [default: 0.3]
    #[arg(long, value_name = "CHANCE", allow_negative_numbers = true)]
    walls: Option<WallChance>,
    /// For scatter: give every bare corner a wall [default: on]
    #[arg(long, value_name = "SWITCH", value_parser = switch())]
    corner_rule: Option<bool>,
    /// For caves: the share of rock, from 0.1 to 0.45 [default: 0.3]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    rock: Option<RockShare>,
    /// Visible shortcuts, from 0 to 12; the first is locked [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    doors: Option<Doors>,
    /// Choose among several mazes by how long they take [default: any, or normal with --preset]
    #[arg(long, value_name = "LEVEL", value_parser = one_of(&[
        ("any", Difficulty::Any),
        ("easy", Difficulty::Easy),
        ("normal", Difficulty::Normal),
        ("hard", Difficulty::Hard),
    ]))]
    difficulty: Option<Difficulty>,
    /// Where the exit lies [default: usual]
    #[arg(long, value_name = "PLACE", value_parser = one_of(&[
        ("usual", ExitPlacement::Usual),
        ("centre", ExitPlacement::Centre),
        ("far", ExitPlacement::Far),
    ]))]
    exit: Option<ExitPlacement>,
    /// The die's faces, each from 1 to 12 [default: 1,2,3,4,5,6]
    #[arg(long, value_name = "FACES", allow_hyphen_values = true)]
    die: Option<Die>,
    /// Swap tokens for each seat, from 0 to 3 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    swaps: Option<SwapTokens>,
    /// How far a swap reaches [default: roll]
    #[arg(long, value_name = "RANGE", value_parser = one_of(&[
        ("roll", SwapRange::Roll),
        ("any", SwapRange::Any),
    ]))]
    swap_range: Option<SwapRange>,
    /// Let mortals name the Devil in a swap [default: off]
    #[arg(long, value_name = "SWITCH", value_parser = switch())]
    swap_devil: Option<bool>,
    /// After a bump, stay there or go back to the start [default: stop]
    #[arg(long, value_name = "RULE", value_parser = one_of(&[
        ("stop", Bump::Stop),
        ("restart", Bump::Restart),
    ]))]
    bump: Option<Bump>,
    /// The Devil's steps a round, from 0.1 to 6 [default: by the number of mortals]
    #[arg(long, value_name = "PACE", allow_negative_numbers = true)]
    devil_pace: Option<Pace>,
    /// The Devil's illusions for the game, from 0 to 9 [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    illusions: Option<Illusions>,
    /// The last round, from 1 to 100000 [default: 5 a cell, or 20 with --bump restart]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    round_limit: Option<RoundLimit>,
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
          value_parser = one_of(&[("0", false), ("1", true)]))]
    lanterns: Vec<bool>,
    /// Any text; the same seed gives the same maze, dice and bot choices [default: random]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
}

impl RuleFlags {
    /// How the preset would have people share a screen.
    pub fn sharing(&self) -> Sharing {
        match self.preset {
            Some(preset) if preset.open_table => Sharing::Open,
            _ => Sharing::default(),
        }
    }

    pub fn seed(&self) -> Option<Seed> {
        self.seed.as_deref().map(Seed::from)
    }

    /// The table that these flags describe for these seats.
    pub fn setup(&self, seats: &SeatList) -> Result<Setup> {
        let players = seats.occupants.iter().cloned().map(Player::new).collect();
        let mut setup = Setup::new(players, seats.devil)?;
        if let Some(preset) = self.preset {
            preset.apply(&mut setup, seats.devil);
        }
        let devil = setup.rules.seats.devil();
        setup.reseat(self.equip(setup.players().to_vec(), seats)?, devil)?;
        self.apply(&mut setup.rules);
        setup.maze = self.maze()?;

        if seats.devil.is_some() && devil.is_none() {
            note("this preset has no Devil, so the seat marked devil= plays a mortal");
        }
        if let MazeSource::Generated(recipe) = &setup.maze {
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
            return Ok(MazeSource::Generated(self.recipe()));
        };
        if let Some((flag, _)) = self.recipe_flags().next() {
            bail!("{flag} is for generated mazes, so leave out either it or --maze");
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

    fn apply(&self, rules: &mut Rules) {
        set(&mut rules.die, self.die.clone());
        set(&mut rules.swaps, self.swaps);
        set(&mut rules.swap_range, self.swap_range);
        set(&mut rules.swap_devil, self.swap_devil);
        set(&mut rules.bump, self.bump);
        set(&mut rules.devil_pace, self.devil_pace.map(Some));
        set(&mut rules.illusions, self.illusions);
        set(&mut rules.round_limit, self.round_limit.map(Some));
    }

    fn recipe(&self) -> Recipe {
        let mut recipe = self.preset.map(Preset::recipe).unwrap_or_default();
        set(&mut recipe.size, self.size);
        set(&mut recipe.style, self.style);
        set(&mut recipe.walls, self.walls);
        set(&mut recipe.close_corners, self.corner_rule);
        set(&mut recipe.rock, self.rock);
        set(&mut recipe.doors, self.doors);
        set(&mut recipe.difficulty, self.difficulty);
        set(&mut recipe.exit, self.exit);
        for (flag, style) in self.recipe_flags() {
            if style.is_some_and(|style| style != recipe.style) {
                note(format!("{flag} does nothing in this --style"));
            }
        }
        recipe
    }

    /// The flags given that shape a generated maze, each with the one style that it is for.
    fn recipe_flags(&self) -> impl Iterator<Item = (&'static str, Option<Style>)> {
        let flags = [
            ("--size", self.size.is_some(), None),
            ("--style", self.style.is_some(), None),
            ("--walls", self.walls.is_some(), Some(Style::Scatter)),
            (
                "--corner-rule",
                self.corner_rule.is_some(),
                Some(Style::Scatter),
            ),
            ("--rock", self.rock.is_some(), Some(Style::Caves)),
            ("--doors", self.doors.is_some(), None),
            ("--difficulty", self.difficulty.is_some(), None),
            ("--exit", self.exit.is_some(), None),
        ];
        let given = flags.into_iter().filter(|&(_, given, _)| given);
        given.map(|(flag, _, style)| (flag, style))
    }
}

fn preset(name: &str) -> Result<&'static Preset> {
    Preset::named(name).with_context(|| format!("it is one of {}", preset_ids()))
}

fn preset_ids() -> String {
    let ids: Vec<_> = Preset::all().iter().map(|p| p.id.as_str()).collect();
    ids.join(", ")
}

fn set<T>(setting: &mut T, flag: Option<T>) {
    if let Some(value) = flag {
        *setting = value;
    }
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

fn switch() -> impl TypedValueParser<Value = bool> {
    one_of(&[("on", true), ("off", false)])
}

/// Parses one of some named values, and has `--help` and the errors list the names.
pub fn one_of<T>(choices: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(|typed| {
        let choice = choices.iter().find(|&&(name, _)| name == typed);
        choice.map(|&(_, value)| value).ok_or("no such choice")
    })
}
