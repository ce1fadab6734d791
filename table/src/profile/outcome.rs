//! What there is to record.

use ai::riddle::Code;

use super::JudgedGame;
use crate::daily::{Day, RaceResult, RiddleResult};
use crate::rating::Bout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A lesson or a race of the Descent, by its id.
    Stars {
        challenge: String,
        stars: u8,
    },
    /// Any riddle, whether it was freely chosen, the Descent's or a day's.
    Riddle {
        code: Code,
        result: RiddleResult,
    },
    DayRiddleBegun {
        day: Day,
        late: bool,
    },
    DayRaceBegun {
        day: Day,
        late: bool,
    },
    DayRace {
        day: Day,
        result: RaceResult,
    },
    Rush {
        walls: Walls,
        cleared: u32,
    },
    Rated {
        seed: String,
        bout: Bout,
    },
    /// A game's orders have been judged. It is known by [`PastGame::id`](super::PastGame::id).
    Judged {
        game: String,
        judged: JudgedGame,
    },
    /// A mistake has been put right.
    Retried {
        game: String,
        moment: usize,
    },
}

impl Outcome {
    /// A riddle that is solved today is today's too, however it was opened.
    pub fn of_riddle(code: Code, result: RiddleResult, today: Day) -> impl Iterator<Item = Self> {
        let begun = (code == today.riddle()).then_some(Self::DayRiddleBegun {
            day: today,
            late: false,
        });
        [Self::Riddle { code, result }].into_iter().chain(begun)
    }
}

/// How Rush is played. Each way has its own high score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    Invisible,
    Visible,
}

impl Walls {
    pub fn other(self) -> Self {
        match self {
            Self::Invisible => Self::Visible,
            Self::Visible => Self::Invisible,
        }
    }
}
