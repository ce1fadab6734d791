//! Who plays, by which rules, and where the mazes come from.

use ai::Strength;
use rules::{
    BadSetting, Doors, Handicap, Illusions, MazeSource, Pace, Recipe, RockShare, Roll, RoundLimit,
    Rules, RuneChance, SeatId, Seats, Size, SwapTokens, WallChance,
};
use serde::{Deserialize, Serialize};

use super::envelope::{Flaw, impossible, word};
use super::game::MazeV1;
use crate::protocol::{Name, Occupant, Player};
use crate::setup::Setup;

impl From<BadSetting> for Flaw {
    fn from(bad: BadSetting) -> Self {
        impossible(bad)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SetupV2 {
    players: Vec<PlayerV1>,
    devil: Option<u8>,
    rules: RulesV2,
    mazes: SourceV1,
}

#[derive(Serialize, Deserialize)]
struct PlayerV1 {
    name: String,
    occupant: OccupantV1,
    handicap: i8,
    lantern: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    soul: Option<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OccupantV1 {
    Person,
    Guest,
    Bot(u8),
    Program,
}

#[derive(Serialize, Deserialize)]
struct RulesV2 {
    die: Vec<u8>,
    swaps: u8,
    swap_range: String,
    swap_devil: bool,
    bump: String,
    pace_percent: Option<u16>,
    illusions: u8,
    round_limit: Option<u32>,
    #[serde(flatten)]
    added: AddedRulesV2,
}

/// The rules that version 1 lacks. Each is left out while it is as version 1 played it.
#[derive(Serialize, Deserialize)]
struct AddedRulesV2 {
    #[serde(skip_serializing_if = "Option::is_none")]
    rune_percent: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rune_sight: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    illusion_rest: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shared_map: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    snare: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sure_runes: Option<bool>,
}

const USUAL_SIGHT: &str = "3";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SourceV1 {
    Generated(RecipeV1),
    Drawn(MazeV1),
}

#[derive(Serialize, Deserialize)]
struct RecipeV1 {
    width: u8,
    height: u8,
    style: String,
    wall_percent: u16,
    corner_rule: bool,
    exit: String,
    rock_percent: u16,
    doors: u8,
    difficulty: String,
}

impl From<&Setup> for SetupV2 {
    fn from(setup: &Setup) -> Self {
        Self {
            players: setup.players().iter().map(PlayerV1::from).collect(),
            devil: setup.rules.seats.devil().map(|seat| seat.0),
            rules: (&setup.rules).into(),
            mazes: match &setup.maze {
                MazeSource::Generated(recipe) => SourceV1::Generated(recipe.into()),
                MazeSource::Drawn(maze) => SourceV1::Drawn(maze.into()),
            },
        }
    }
}

impl SetupV2 {
    pub fn open(self) -> Result<Setup, Flaw> {
        let players = self.players.into_iter().map(PlayerV1::open);
        let setup = Setup::new(players.collect::<Result<_, _>>()?, self.devil.map(SeatId));
        let mut setup = setup.map_err(impossible)?;
        self.rules.apply(&mut setup.rules)?;
        setup.maze = match self.mazes {
            SourceV1::Generated(recipe) => MazeSource::Generated(recipe.open()?),
            SourceV1::Drawn(maze) => MazeSource::Drawn(maze.open()?),
        };
        Ok(setup)
    }
}

impl From<&Player> for PlayerV1 {
    fn from(player: &Player) -> Self {
        Self {
            name: player.name.to_string(),
            occupant: match player.occupant {
                Occupant::Person => OccupantV1::Person,
                Occupant::Guest => OccupantV1::Guest,
                Occupant::Bot(strength) => OccupantV1::Bot(strength.get()),
                Occupant::Program(_) => OccupantV1::Program,
            },
            handicap: player.handicap.get(),
            lantern: player.lantern,
            soul: player.soul.map(|seat| seat.0),
        }
    }
}

impl PlayerV1 {
    fn open(self) -> Result<Player, Flaw> {
        let mut player = Player::new(match self.occupant {
            OccupantV1::Person => Occupant::Person,
            OccupantV1::Guest => Occupant::Guest,
            OccupantV1::Bot(value) => Occupant::Bot(Strength::new(value).map_err(impossible)?),
            OccupantV1::Program => Occupant::Program(None),
        });
        player.name = Name::new(&self.name);
        player.handicap = Handicap::new(self.handicap)?;
        player.lantern = self.lantern;
        player.soul = self
            .soul
            .map(SeatId)
            .filter(|soul| soul.index() < Seats::MOST_SEATS);
        Ok(player)
    }
}

impl From<&Rules> for RulesV2 {
    fn from(rules: &Rules) -> Self {
        Self {
            die: rules.die.faces().iter().map(|face| face.get()).collect(),
            swaps: rules.swaps.get(),
            swap_range: rules.swap_range.to_string(),
            swap_devil: rules.swap_devil,
            bump: rules.bump.to_string(),
            pace_percent: rules.devil_pace.map(Pace::get),
            illusions: rules.illusions.get(),
            round_limit: rules.round_limit.map(RoundLimit::get),
            added: AddedRulesV2 {
                rune_percent: Some(rules.runes.get()).filter(|&percent| percent > 0),
                rune_sight: Some(rules.rune_sight.to_string()).filter(|sight| sight != USUAL_SIGHT),
                illusion_rest: rules.illusion_rest.then_some(true),
                team: rules.team.then_some(true),
                shared_map: rules.shared_map.then_some(true),
                snare: rules.snare.then_some(true),
                sure_runes: rules.sure_runes.then_some(true),
            },
        }
    }
}

impl RulesV2 {
    fn apply(self, rules: &mut Rules) -> Result<(), Flaw> {
        let faces: Result<Vec<_>, _> = self.die.into_iter().map(Roll::new).collect();
        rules.die = faces?.try_into()?;
        rules.swaps = SwapTokens::new(self.swaps)?;
        rules.swap_range = word(&self.swap_range)?;
        rules.swap_devil = self.swap_devil;
        rules.bump = word(&self.bump)?;
        rules.devil_pace = self.pace_percent.map(Pace::new).transpose()?;
        rules.illusions = Illusions::new(self.illusions)?;
        rules.round_limit = self.round_limit.map(RoundLimit::new).transpose()?;
        let added = self.added;
        rules.runes = RuneChance::new(added.rune_percent.unwrap_or(0))?;
        rules.rune_sight = added.rune_sight.as_deref().unwrap_or(USUAL_SIGHT).parse()?;
        rules.illusion_rest = added.illusion_rest.unwrap_or(false);
        rules.team = added.team.unwrap_or(false);
        rules.shared_map = added.shared_map.unwrap_or(false);
        rules.snare = added.snare.unwrap_or(false);
        rules.sure_runes = added.sure_runes.unwrap_or(false);
        Ok(())
    }
}

impl From<&Recipe> for RecipeV1 {
    fn from(recipe: &Recipe) -> Self {
        Self {
            width: recipe.size.width(),
            height: recipe.size.height(),
            style: recipe.style.to_string(),
            wall_percent: recipe.walls.get(),
            corner_rule: recipe.close_corners,
            exit: recipe.exit.to_string(),
            rock_percent: recipe.rock.get(),
            doors: recipe.doors.get(),
            difficulty: recipe.difficulty.to_string(),
        }
    }
}

impl RecipeV1 {
    fn open(self) -> Result<Recipe, Flaw> {
        let mut recipe = Recipe::default();
        recipe.size = Size::new(self.width, self.height)?;
        recipe.style = word(&self.style)?;
        recipe.walls = WallChance::new(self.wall_percent)?;
        recipe.close_corners = self.corner_rule;
        recipe.exit = word(&self.exit)?;
        recipe.rock = RockShare::new(self.rock_percent)?;
        recipe.doors = Doors::new(self.doors)?;
        recipe.difficulty = word(&self.difficulty)?;
        Ok(recipe)
    }
}
