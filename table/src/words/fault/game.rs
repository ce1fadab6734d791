//! Orders, settings, seats and riddles that are refused.

use ai::riddle::BadRiddle;
use ai::{BadStrength, Rung};
use rules::{BadSeats, BadSetting, Illegal, Unresolved};

use crate::language::Phrase;
use crate::phrase;

pub fn order(why: &Illegal) -> Phrase {
    match why {
        Illegal::TooManySteps(steps) => phrase!("fault-order-too-many-steps", steps = steps.0),
        Illegal::NoSuchSeat => phrase!("fault-order-no-such-seat"),
        Illegal::Resigned => phrase!("fault-order-resigned"),
        Illegal::NoSwapToken => phrase!("fault-order-no-swap-token"),
        Illegal::SwapWithSelf => phrase!("fault-order-swap-with-self"),
        Illegal::TargetResigned => phrase!("fault-order-target-resigned"),
        Illegal::TargetIsDevil => phrase!("fault-order-target-is-devil"),
        Illegal::TargetOutOfRange => phrase!("fault-order-target-out-of-range"),
        Illegal::NotTheDevil => phrase!("fault-order-not-the-devil"),
        Illegal::NoIllusionLeft => phrase!("fault-order-no-illusion-left"),
        Illegal::IllusionMisplaced => phrase!("fault-order-illusion-misplaced"),
        Illegal::IllusionResting => phrase!("fault-order-illusion-resting"),
        Illegal::IllusionOnSureEdge => phrase!("fault-order-illusion-on-sure-edge"),
        Illegal::NoSnare => phrase!("fault-order-no-snare"),
        Illegal::SnareMisplaced => phrase!("fault-order-snare-misplaced"),
        Illegal::SnareWithIllusion => phrase!("fault-order-snare-with-illusion"),
        _ => Phrase::text(why),
    }
}

pub fn round(why: &Unresolved) -> Phrase {
    match why {
        Unresolved::Illegal(seat, why) => {
            phrase!("fault-round-illegal", seat = seat.0, why = order(why))
        }
        Unresolved::Over => phrase!("fault-round-over"),
        Unresolved::WrongCount => phrase!("fault-round-wrong-count"),
        _ => Phrase::text(why),
    }
}

pub fn setting(why: &BadSetting) -> Phrase {
    match why {
        BadSetting::Roll => phrase!("fault-setting-roll"),
        BadSetting::SwapTokens => phrase!("fault-setting-swap-tokens"),
        BadSetting::Illusions => phrase!("fault-setting-illusions"),
        BadSetting::Handicap => phrase!("fault-setting-handicap"),
        BadSetting::RoundLimit => phrase!("fault-setting-round-limit"),
        BadSetting::Doors => phrase!("fault-setting-doors"),
        BadSetting::RockShare => phrase!("fault-setting-rock-share"),
        BadSetting::Pace => phrase!("fault-setting-pace"),
        BadSetting::WallChance => phrase!("fault-setting-wall-chance"),
        BadSetting::RuneChance => phrase!("fault-setting-rune-chance"),
        BadSetting::Comma => phrase!("fault-setting-comma"),
        BadSetting::Die => phrase!("fault-setting-die"),
        BadSetting::Size => phrase!("fault-setting-size"),
        BadSetting::RuneSight => phrase!("fault-setting-rune-sight"),
        _ => Phrase::text(why),
    }
}

pub fn strength(_: &BadStrength) -> Phrase {
    phrase!(
        "fault-strength",
        names = Phrase::commas(Rung::ALL.map(Rung::name))
    )
}

pub fn seats(why: &BadSeats) -> Phrase {
    match why {
        BadSeats::Count(count) => phrase!("fault-seats-count", count),
        BadSeats::SeveralDevils => phrase!("fault-seats-several-devils"),
        BadSeats::NoMortal => phrase!("fault-seats-no-mortal"),
        _ => Phrase::text(why),
    }
}

pub fn riddle(why: &BadRiddle) -> Phrase {
    match why {
        BadRiddle::Grade => phrase!("fault-riddle-grade"),
        BadRiddle::Size => phrase!("fault-riddle-size"),
        BadRiddle::Shape => phrase!("fault-riddle-shape"),
        BadRiddle::Mistyped => phrase!("fault-riddle-mistyped"),
        _ => Phrase::text(why),
    }
}
