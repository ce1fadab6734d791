//! The lessons of `assets/lessons.toml`.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use rules::{
    Direction, Game, Handicap, Maze, MazeSource, Order, Roll, RoundLimit, SeatId, Seed, Size,
    SwapTokens,
};
use serde::Deserialize;

use crate::table::protocol::{Name, Occupant, Player};
use crate::table::setup::Setup;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub blurb: String,
    pub won: String,
    pub lost: String,
    pub coach: Vec<Line>,
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "it proves that the lesson can be won")
    )]
    pub solution: Vec<String>,
    die: Roll,
    handicap: Option<Handicap>,
    swaps: Option<SwapTokens>,
    maze: String,
    #[serde(default)]
    before: Vec<String>,
    rounds: u32,
    #[serde(default)]
    rivals: Vec<Rival>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub when: Option<Moment>,
    pub text: String,
}

/// Something that has happened to the learner.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    /// Any round has been played since the lesson began.
    Later,
    Bumped,
    Doubtful,
    Swapped,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rival {
    #[serde(default)]
    devil: bool,
    name: Option<String>,
    orders: Vec<String>,
}

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    let file = toml::from_str::<File>(include_str!("../../../../../assets/lessons.toml"));
    file.expect("the tests read this file").lesson
});

impl Lesson {
    pub fn all() -> &'static [Self] {
        &LESSONS
    }

    pub fn rounds_before(&self) -> usize {
        self.before.len()
    }

    /// Who plays, and the game as the learner finds it.
    pub fn stage(&self) -> Result<(Setup, Game)> {
        let mut players = vec![Player::new(Occupant::Person); 1 + self.rivals.len()];
        players[0].handicap = self.handicap.unwrap_or(Handicap::NONE);
        for (player, rival) in players[1..].iter_mut().zip(&self.rivals) {
            player.name = Name::new(rival.name.as_deref().unwrap_or("The Devil"));
        }
        let devil = self.rivals.iter().position(|rival| rival.devil);
        let mut setup = Setup::new(players, devil.map(|index| SeatId(index as u8 + 1)))?;
        let maze = Maze::read(self.maze.clone().into_bytes())?.maze;
        setup.maze = MazeSource::Drawn(maze.clone());
        let rules = &mut setup.rules;
        rules.die = vec![self.die].try_into()?;
        rules.swaps = self.swaps.unwrap_or(SwapTokens::clamped(0));
        rules.devil_pace = Some("1".parse()?);
        rules.round_limit = Some(RoundLimit::new(self.before.len() as u32 + self.rounds)?);

        let mut game = Game::new(rules.clone(), maze, Seed::from(self.id.as_str()));
        for text in &self.before {
            let own = order(text, game.maze().size())?;
            self.play_round(&mut game, own)?;
        }
        Ok((setup, game))
    }

    /// Resolves a round, with the rivals keeping to their script and then standing still.
    pub fn play_round(&self, game: &mut Game, own: Order) -> Result<()> {
        let mut orders = vec![own];
        for rival in &self.rivals {
            let text = rival.orders.get(game.rounds().len());
            orders.push(order(text.map_or("", String::as_str), game.maze().size())?);
        }
        game.resolve(orders)?;
        Ok(())
    }
}

fn order(text: &str, size: Size) -> Result<Order> {
    let (walk, illusion) = text.split_once('!').unwrap_or((text, ""));
    let steps: Option<Vec<_>> = walk.chars().map(Direction::from_letter).collect();
    let mut order = Order::walk(steps.context("a walk is made of N, E, S and W")?);
    let named = |edge: &rules::Edge| illusion == format!("{}{}", edge.cell(), edge.side().letter());
    order.illusion = size.edges().find(named);
    Ok(order)
}
