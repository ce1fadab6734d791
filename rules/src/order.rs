use serde::{Deserialize, Serialize};

use crate::{Cell, Direction, Edge, SeatId, Size, Steps};

/// What a seat does in one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Order {
    /// What its pawn does.
    pub action: Action,
    /// For the Devil: an edge that is a wall to mortals this round.
    pub illusion: Option<Edge>,
    /// For the Devil: the cell where he expects a mortal's walk to end.
    #[serde(default)]
    pub snare: Option<Cell>,
}

/// What a pawn does in one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Action {
    /// Takes these steps, until a bump or an exit.
    Walk(Vec<Direction>),
    /// Stays, then trades cells with this seat once the walks are done.
    Swap(SeatId),
    /// Leaves the race for good.
    Resign,
}

impl Order {
    /// Walks these steps.
    pub fn walk(steps: impl IntoIterator<Item = Direction>) -> Self {
        Action::Walk(steps.into_iter().collect()).into()
    }

    /// Stands still, which is always legal.
    pub fn stand() -> Self {
        Self::walk([])
    }

    /// Swaps with this seat.
    pub fn swap(target: SeatId) -> Self {
        Action::Swap(target).into()
    }

    /// Leaves the race.
    pub fn resign() -> Self {
        Action::Resign.into()
    }

    /// Also casts an illusion.
    pub fn with_illusion(mut self, edge: Edge) -> Self {
        self.illusion = Some(edge);
        self
    }

    /// Also lays a snare.
    pub fn with_snare(mut self, cell: Cell) -> Self {
        self.snare = Some(cell);
        self
    }
}

impl Action {
    /// The steps to take: none unless it is a walk.
    pub fn steps(&self) -> &[Direction] {
        match self {
            Self::Walk(steps) => steps,
            Self::Swap(_) | Self::Resign => &[],
        }
    }
}

impl From<Action> for Order {
    fn from(action: Action) -> Self {
        Self {
            action,
            illusion: None,
            snare: None,
        }
    }
}

/// Why an order is refused. Every reason is a public fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Illegal {
    #[error("there is no such seat")]
    NoSuchSeat,
    #[error("a seat that has resigned can only stand still")]
    Resigned,
    #[error("the walk is too long: this round allows {} steps", .0.0)]
    TooManySteps(Steps),
    #[error("there is no swap token left")]
    NoSwapToken,
    #[error("a seat cannot swap with itself")]
    SwapWithSelf,
    #[error("a seat that has resigned cannot be named")]
    TargetResigned,
    #[error("the Devil cannot be named")]
    TargetIsDevil,
    #[error("the target is farther away than the roll")]
    TargetOutOfRange,
    #[error("only the Devil casts illusions and lays snares, and only while he races")]
    NotTheDevil,
    #[error("there is no illusion left")]
    NoIllusionLeft,
    #[error("an illusion must lie on an inner edge that is no door and is not near an exit")]
    IllusionMisplaced,
    #[error("the Devil rests for a round after each illusion")]
    IllusionResting,
    #[error("the runes prove that edge open, so no illusion can lie on it")]
    IllusionOnSureEdge,
    #[error("this game is played without the snare")]
    NoSnare,
    #[error("a snare must lie on a cell of the board that is no exit")]
    SnareMisplaced,
    #[error("the Devil cannot cast an illusion and lay a snare in the same round")]
    SnareWithIllusion,
}

/// How a walk really went. Only its mover and the Devil learn this before the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Walk {
    /// Where it began.
    pub from: Cell,
    /// The steps that were ordered; none for a swap.
    pub plan: Vec<Direction>,
    /// How many of them were taken.
    pub taken: usize,
    /// Whether the step after those hit something.
    pub bumped: bool,
}

impl Walk {
    /// Each step taken: the edge crossed and the cell reached.
    pub fn crossings(&self, size: Size) -> impl Iterator<Item = (Edge, Cell)> {
        let steps = self.plan.iter().take(self.taken);
        steps.scan(self.from, move |cell, &way| {
            let crossing = size.crossing(*cell, way)?;
            *cell = crossing.1;
            Some(crossing)
        })
    }

    /// The last cell reached, before any return to the start.
    pub fn end(&self, size: Size) -> Cell {
        let last = self.crossings(size).last();
        last.map_or(self.from, |(_, cell)| cell)
    }

    /// Where it bumped, and which way it was heading.
    pub fn bump(&self, size: Size) -> Option<(Cell, Direction)> {
        let way = self.plan.get(self.taken).filter(|_| self.bumped)?;
        Some((self.end(size), *way))
    }
}
