//! The day's riddle and the day's race.
//!
//! A date names the same two in every release, so nothing here may lean on a default, a preset or
//! a bot. `tests.rs` pins some dates.

mod date;
mod diary;
mod share;
#[cfg(test)]
mod tests;

use ai::riddle::{Code, Grade};
use chrono::{Datelike, NaiveDate};
use rules::{
    Bump, Difficulty, Doors, ExitPlacement, Game, MazeSource, Order, Recipe, Roll, RoundLimit,
    RuneChance, RuneSight, SeatId, Seed, Size, Style, SwapTokens, WallChance,
};

use super::protocol::{Occupant, Player};
use super::setup::Setup;
pub use diary::{Diary, Entry, RaceResult, RiddleResult, Stride, Today, Try};

/// From Monday: the riddle's grade and side, and the race's side.
const WEEK: [(Grade, u8, u8); 7] = [
    (Grade::Easy, 5, 7),
    (Grade::Easy, 7, 8),
    (Grade::Tricky, 6, 8),
    (Grade::Tricky, 7, 9),
    (Grade::Tricky, 8, 9),
    (Grade::Hard, 6, 10),
    (Grade::Hard, 8, 11),
];
const RACE_SEED: &str = "race of ";
const FIXED: &str = "the day's settings are within their limits";

/// A local date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub NaiveDate);

/// One mortal against the par.
pub struct DayRace {
    pub setup: Setup,
    pub game: Game,
    pub par: u32,
}

impl Day {
    pub const LAST_ROUND: u32 = 40;

    fn plan(self) -> (Grade, u8, u8) {
        WEEK[self.0.weekday().num_days_from_monday() as usize]
    }

    pub fn riddle(self) -> Code {
        let (grade, side, _) = self.plan();
        let seed = Seed::from(&*format!("riddle of {}", self.0));
        Code::new(grade, Size::new(side, side).expect(FIXED), &seed).expect(FIXED)
    }

    /// The seed of its race, which is also that challenge's id.
    pub fn race_id(self) -> String {
        format!("{RACE_SEED}{}", self.0)
    }

    pub fn race(self) -> DayRace {
        let (recipe, seed) = (self.recipe(), Seed::from(&*self.race_id()));
        let maze = recipe.generate(&mut seed.stream("maze"));
        let mut setup = Setup::new(vec![Player::new(Occupant::Person)], None).expect(FIXED);
        setup.maze = MazeSource::Generated(recipe);
        let rules = &mut setup.rules;
        let faces: Vec<_> = (1..=6).map(Roll::clamped).collect();
        rules.die = faces.try_into().expect(FIXED);
        rules.swaps = SwapTokens::clamped(0);
        rules.bump = Bump::Stop;
        rules.round_limit = Some(RoundLimit::clamped(Self::LAST_ROUND));
        rules.runes = RuneChance::clamped(85);
        rules.rune_sight = RuneSight::within(3).expect(FIXED);
        let game = Game::new(rules.clone(), maze, seed);
        let par = par(game.clone());
        DayRace { setup, game, par }
    }

    fn recipe(self) -> Recipe {
        let (.., side) = self.plan();
        let mut recipe = Recipe::default();
        recipe.size = Size::new(side, side).expect(FIXED);
        recipe.style = Style::Scatter;
        recipe.walls = WallChance::clamped(30);
        recipe.close_corners = true;
        recipe.exit = ExitPlacement::Usual;
        recipe.doors = Doors::clamped(0);
        recipe.difficulty = Difficulty::Any;
        recipe
    }

    /// The day whose race has this seed.
    pub fn of_race(seed: &Seed) -> Option<Self> {
        seed.to_string()
            .strip_prefix(RACE_SEED)?
            .parse()
            .ok()
            .map(Self)
    }
}

/// The rounds in which the dice add up to twice the shortest way.
fn par(mut game: Game) -> u32 {
    let mut steps = 2 * game.maze().shortest();
    while steps > 0 && game.ending().is_none() {
        let roll = game.public().turn.pawn(SeatId::FIRST).roll;
        steps = steps.saturating_sub(roll.get().into());
        let stood = game.resolve(vec![Order::stand()]);
        stood.expect("a pawn may always stand");
    }
    game.rounds().len() as u32
}
