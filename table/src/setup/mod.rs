//! What is to be played, and by whom.

mod command;
pub mod presets;
pub mod scenario;
pub mod settings;
mod shell;

use rules::{BadSeats, MazeSource, Recipe, Rules, SeatId, Size, Style};
use serde::{Deserialize, Serialize};

use super::protocol::{Name, Occupant, Player};

/// The strengths of the first rival and the first Devil that a newcomer is offered.
pub const USUAL_STRENGTH: u8 = 65;
pub const USUAL_DEVIL: u8 = 60;

/// All that a host needs to run games. It may hold a drawn maze, so it is never sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    players: Vec<Player>,
    /// Its seats follow from the players: change them with [`Setup::reseat`].
    pub rules: Rules,
    pub maze: MazeSource,
}

impl Setup {
    /// The default rules and maze for these players.
    pub fn new(players: Vec<Player>, devil: Option<SeatId>) -> Result<Self, BadSeats> {
        Ok(Self {
            rules: Rules::new(Player::seats(&players, devil)?),
            players,
            maze: MazeSource::Generated(Recipe::default()),
        })
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The seats that this kind of occupant has.
    pub fn seats_of(&self, occupant: &Occupant) -> Vec<SeatId> {
        let seats = SeatId::zip(&self.players).filter(|(_, player)| player.occupant == *occupant);
        seats.map(|(seat, _)| seat).collect()
    }

    /// The board's size, which may be told before a game.
    pub fn size(&self) -> Size {
        match &self.maze {
            MazeSource::Generated(recipe) => recipe.size,
            MazeSource::Drawn(maze) => maze.size(),
        }
    }

    /// How its mazes are generated, or `None` if its maze is drawn.
    pub fn recipe(&self) -> Option<&Recipe> {
        match &self.maze {
            MazeSource::Generated(recipe) => Some(recipe),
            MazeSource::Drawn(_) => None,
        }
    }

    pub fn style(&self) -> Option<Style> {
        Some(self.recipe()?.style)
    }

    pub fn rename(&mut self, seat: SeatId, name: Name) {
        self.players[seat.index()].name = name;
    }

    /// Changes who plays and who is the Devil, or changes nothing.
    pub fn reseat(&mut self, players: Vec<Player>, devil: Option<SeatId>) -> Result<(), BadSeats> {
        self.rules.seats = Player::seats(&players, devil)?;
        self.players = players;
        Ok(())
    }

    /// Makes the next seat round the table the Devil, if he plays.
    pub fn pass_devil(&mut self) {
        if let Some(devil) = self.rules.seats.devil() {
            self.give_devil(Self::seat_after(devil, self.players.len()));
        }
    }

    /// The next seat round a table of this many.
    pub fn seat_after(seat: SeatId, count: usize) -> SeatId {
        SeatId((seat.0 + 1) % count as u8)
    }

    /// Makes this seat the Devil, if that leaves a mortal.
    pub fn give_devil(&mut self, seat: SeatId) {
        if let Ok(seats) = Player::seats(&self.players, Some(seat)) {
            self.rules.seats = seats;
        }
    }
}
