/// A value that a setting cannot take. The message names those that it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum BadSetting {
    #[error("a die's faces are whole numbers from 1 to 12")]
    Roll,
    #[error("a seat has 0 to 3 swaps")]
    SwapTokens,
    #[error("the Devil has 0 to 9 illusions")]
    Illusions,
    #[error("a handicap is a whole number of steps from -2 to 3")]
    Handicap,
    #[error("the round limit is a whole number from 1 to 100000")]
    RoundLimit,
    #[error("a maze has 0 to 12 doors")]
    Doors,
    #[error("the share of rock is from 0.1 to 0.45, with at most two decimals")]
    RockShare,
    #[error("the Devil's pace is from 0.1 to 6, with at most two decimals")]
    Pace,
    #[error("the chance of a wall is from 0 to 1, with at most two decimals")]
    WallChance,
    #[error("the chance of a rune is from 0 to 1, with at most two decimals")]
    RuneChance,
    #[error("a decimal is written with a point, not a comma")]
    Comma,
    #[error("a die has 1 to 24 faces")]
    Die,
    #[error("a size is WIDTHxHEIGHT, from 3x3 to 64x64")]
    Size,
    #[error("the runes' sight is a whole number from 0 to 8, or all")]
    RuneSight,
}
