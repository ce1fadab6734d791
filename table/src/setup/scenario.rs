//! A game that is set in advance: a set-up, a position, scripted seats and an aim.

use anyhow::{Context, Result};
use rules::{
    Action, Ending, Finish, Game, Handicap, Maze, MazeSource, Order, PublicView, Roll, RoundLimit,
    SeatId, Seed, SwapTokens,
};
use serde::Deserialize;

use super::Setup;
use super::settings::Overrides;
use crate::protocol::{Occupant, Player};

/// A game for one person, which the ordinary host runs.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
pub struct Scenario {
    pub setup: Setup,
    /// The game as the person finds it.
    pub position: Game,
    /// One for each other seat.
    pub scripts: Vec<Script>,
    pub aim: Objective,
}

/// The orders that the host gives for a seat.
#[derive(Clone, Debug)]
pub struct Script {
    pub seat: SeatId,
    /// From the first round on.
    orders: Vec<Order>,
}

/// What the person must do to pass.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Objective {
    /// Win by reaching an exit.
    Escape,
}

impl Scenario {
    /// The person's seat.
    pub const SEAT: SeatId = SeatId::FIRST;
}

impl Objective {
    pub fn is_met(self, ending: &Ending) -> bool {
        match self {
            Self::Escape => {
                ending.finish == Finish::Exit && ending.winners.contains(&Scenario::SEAT)
            }
        }
    }
}

impl Script {
    /// This round's order, cut to its steps. The seat stands still if it has none left, or if play has made it illegal.
    pub fn order(&self, public: &PublicView) -> Order {
        let mut next = self.orders.get(public.reveals.len()).cloned();
        if let Some(Action::Walk(walk)) = next.as_mut().map(|order| &mut order.action) {
            walk.truncate(public.turn.pawn(self.seat).steps.count());
        }
        let legal = next.filter(|order| public.check(self.seat, order).is_ok());
        legal.unwrap_or_else(Order::stand)
    }
}

/// A scenario as a file has it. `assets/lessons.toml` explains the keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    aim: Objective,
    /// Whether the learner is the Devil.
    #[serde(default)]
    devil: bool,
    die: Roll,
    handicap: Option<Handicap>,
    swaps: Option<SwapTokens>,
    #[serde(default)]
    settings: Overrides,
    maze: String,
    #[serde(default)]
    before: Vec<String>,
    rounds: u32,
    #[serde(default)]
    rivals: Vec<Rival>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rival {
    #[serde(default)]
    devil: bool,
    soul: Option<SeatId>,
    orders: Vec<String>,
}

impl TryFrom<Written> for Scenario {
    type Error = anyhow::Error;

    fn try_from(written: Written) -> Result<Self> {
        let maze = Maze::read_decoded(&written.maze)?.maze;
        let setup = written.setup(maze.clone())?;
        let mut scripts = Vec::new();
        for (seat, rival) in setup.rules.seats.ids().skip(1).zip(&written.rivals) {
            let orders = read_orders(&rival.orders)?;
            scripts.push(Script { seat, orders });
        }
        let mut position = Game::new(setup.rules.clone(), maze, Seed::from("scenario"));
        for own in read_orders(&written.before)? {
            let others = scripts.iter().map(|script| script.order(position.public()));
            let orders = [own].into_iter().chain(others).collect();
            position.resolve(orders)?;
        }
        Ok(Self {
            setup,
            position,
            scripts,
            aim: written.aim,
        })
    }
}

impl Written {
    fn setup(&self, maze: Maze) -> Result<Setup> {
        let mut players = vec![Player::new(Occupant::Person); 1 + self.rivals.len()];
        players[0].handicap = self.handicap.unwrap_or(Handicap::NONE);
        for ((seat, player), rival) in SeatId::zip(&mut players).skip(1).zip(&self.rivals) {
            player.soul = Some(rival.soul.unwrap_or(seat));
        }
        let mut devils = [self.devil]
            .into_iter()
            .chain(self.rivals.iter().map(|rival| rival.devil));
        let mut setup = Setup::new(
            players,
            devils.position(|is| is).map(|index| SeatId(index as u8)),
        )?;
        setup.maze = MazeSource::Drawn(maze);
        let rules = &mut setup.rules;
        self.settings.apply(rules)?;
        rules.die = vec![self.die].try_into()?;
        rules.swaps = self.swaps.unwrap_or(SwapTokens::clamped(0));
        rules.devil_pace.get_or_insert("1".parse()?);
        rules.round_limit = Some(RoundLimit::new(self.before.len() as u32 + self.rounds)?);
        Ok(setup)
    }
}

fn read_orders(texts: &[String]) -> Result<Vec<Order>> {
    let read = |text: &String| {
        text.parse()
            .with_context(|| format!("'{text}' is no order"))
    };
    texts.iter().map(read).collect()
}
