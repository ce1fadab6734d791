//! The public settings of a game. Each is valid by construction, so any mix can be played.

mod die;

use serde::{Deserialize, Serialize};

pub use die::Die;

use crate::{
    Illusions, Pace, Role, Roll, Round, RoundLimit, RuneChance, RuneSight, SeatId, Seats, Size,
    Steps, SwapTokens,
};

/// How a game is played. Everyone at the table knows all of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// Who plays what.
    pub seats: Seats,
    /// The die that each seat rolls.
    pub die: Die,
    /// The swap tokens that each seat begins with.
    pub swaps: SwapTokens,
    /// How far a swap reaches.
    pub swap_range: SwapRange,
    /// Whether a mortal may name the Devil in a swap.
    pub swap_devil: bool,
    /// What a bump costs.
    pub bump: Bump,
    /// The Devil's steps a round, or `None` for [`Pace::against`] this many mortals: more
    /// with runes, and less with the snare.
    pub devil_pace: Option<Pace>,
    /// The illusions that the Devil has for the game.
    pub illusions: Illusions,
    /// The last round, or `None` for one that suits the board.
    pub round_limit: Option<RoundLimit>,
    /// The chance that a cell has a rune. With any, the start and every exit have one.
    #[serde(default)]
    pub runes: RuneChance,
    /// How near a mortal must stand to wake a rune.
    #[serde(default)]
    pub rune_sight: RuneSight,
    /// Whether the Devil may not cast in the round after he has cast.
    #[serde(default)]
    pub illusion_rest: bool,
    /// Whether every mortal who has not resigned is among the winners if one of them wins.
    #[serde(default)]
    pub team: bool,
    /// Whether the mortals learn each other's walks.
    #[serde(default)]
    pub shared_map: bool,
    /// Whether the Devil may lay a snare in a round in which he casts no illusion.
    #[serde(default)]
    pub snare: bool,
    /// Whether illusions are kept off the edges that the awake runes prove open.
    #[serde(default)]
    pub sure_runes: bool,
}

setting_enum! {
    /// How far a swap reaches.
    pub enum SwapRange {
        /// A Manhattan distance of at most the roll.
        #[default]
        Roll,
        /// The whole board.
        Any,
    }
}

setting_enum! {
    /// What happens to a pawn that walks into a wall.
    pub enum Bump {
        /// It stays where it had got to.
        #[default]
        Stop,
        /// It goes back to the start.
        Restart,
    }
}

impl Rules {
    /// The default rules for these seats.
    pub fn new(seats: Seats) -> Self {
        Self {
            seats,
            die: Die::default(),
            swaps: SwapTokens::default(),
            swap_range: SwapRange::default(),
            swap_devil: false,
            bump: Bump::default(),
            devil_pace: None,
            illusions: Illusions::default(),
            round_limit: None,
            runes: RuneChance::default(),
            rune_sight: RuneSight::default(),
            illusion_rest: false,
            team: false,
            shared_map: false,
            snare: false,
            sure_runes: false,
        }
    }

    /// The pace that the Devil keeps at this table.
    pub fn pace(&self) -> Pace {
        let usual = || Pace::usual(self.seats.mortal_count(), self.runes, self.snare);
        self.devil_pace.unwrap_or_else(usual)
    }

    /// Whether there is a Devil who may lay snares.
    pub fn has_snare(&self) -> bool {
        self.snare && self.seats.devil().is_some()
    }

    /// The round after which the nearest pawn wins.
    pub fn last_round(&self, size: Size) -> Round {
        let rounds_per_cell = match self.bump {
            Bump::Stop => 5,
            Bump::Restart => 20,
        };
        let usual = rounds_per_cell * size.area() as u32;
        Round(self.round_limit.map_or(usual, RoundLimit::get))
    }

    /// The other mortals whose walks a seat learns, or `None` if it shares no map.
    pub fn companions(&self, seat: SeatId) -> Option<impl Iterator<Item = SeatId>> {
        let devil = self.seats.devil();
        let is_companion = move |&other: &SeatId| other != seat && Some(other) != devil;
        (self.shared_map && Some(seat) != devil).then(|| self.seats.ids().filter(is_companion))
    }

    /// The steps that a seat gets for a roll in that round, before any snare has its effect.
    pub fn steps(&self, seat: SeatId, roll: Roll, round: Round) -> Steps {
        match self.seats[seat] {
            Role::Mortal { handicap, .. } => {
                Steps(roll.get().saturating_add_signed(handicap.get()).max(1))
            }
            Role::Devil => self.pace().steps_in(round),
        }
    }
}
