//! A setting's value, whatever its type.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use rules::{
    Bump, Die, Difficulty, Doors, ExitPlacement, Illusions, Pace, RockShare, RoundLimit,
    RuneChance, RuneSight, Size, Style, SwapRange, SwapTokens, WallChance,
};

/// Reads and writes a field of the rules or the recipe, in the words of its flag.
pub trait Value {
    /// As it is written, or `None` while it is left to follow the table.
    fn text(&self) -> Option<String>;

    /// Takes the value that is written so, or changes nothing.
    fn read(&mut self, text: &str) -> Result<()>;

    /// Leaves it to follow the table, if it can.
    fn clear(&mut self) {}

    /// Every value, if it is one of a few words.
    fn words(&self) -> &'static [&'static str] {
        &[]
    }

    /// The bare number and its range, if it is a number.
    fn number(&self) -> Option<(u16, RangeInclusive<u16>)> {
        None
    }

    /// Takes a bare number within that range.
    fn set_number(&mut self, _: u16) {}
}

/// Implements [`Value`] for types that have `Display` and `FromStr`.
macro_rules! values {
    (text: $($type:ty),+) => { $(values!($type {});)+ };
    (words: $($type:ty),+) => { $(values!($type {
        fn words(&self) -> &'static [&'static str] {
            <Self as strum::VariantNames>::VARIANTS
        }
    });)+ };
    (numbers: $($type:ty),+) => { $(values!($type {
        fn number(&self) -> Option<(u16, RangeInclusive<u16>)> {
            let (min, max) = Self::RANGE.into_inner();
            Some((self.get().into(), min.into()..=max.into()))
        }

        fn set_number(&mut self, number: u16) {
            *self = Self::clamped(number as _);
        }
    });)+ };
    ($type:ty { $($method:item)* }) => {
        impl Value for $type {
            fn text(&self) -> Option<String> {
                Some(self.to_string())
            }

            fn read(&mut self, text: &str) -> Result<()> {
                *self = text.parse()?;
                Ok(())
            }

            $($method)*
        }
    };
}

values!(words: Style, Difficulty, ExitPlacement, SwapRange, Bump);
values!(numbers: WallChance, RockShare, Doors, SwapTokens, Illusions, RuneChance);
values!(text: Size, Die, Pace, RoundLimit);

// As a number, `all` comes one after the greatest distance.
values!(RuneSight {
    fn number(&self) -> Option<(u16, RangeInclusive<u16>)> {
        let all = u16::from(Self::MAX) + 1;
        Some((self.get().map_or(all, u16::from), 0..=all))
    }

    fn set_number(&mut self, number: u16) {
        *self = Self::within(number as u8).unwrap_or(Self::ALL);
    }
});

impl Value for bool {
    fn text(&self) -> Option<String> {
        Some(if *self { "on" } else { "off" }.into())
    }

    fn read(&mut self, text: &str) -> Result<()> {
        ensure!(self.words().contains(&text), "it is on or off");
        *self = text == "on";
        Ok(())
    }

    fn words(&self) -> &'static [&'static str] {
        &["on", "off"]
    }
}

impl<V: Value + std::str::FromStr<Err = rules::BadSetting>> Value for Option<V> {
    fn text(&self) -> Option<String> {
        self.as_ref()?.text()
    }

    fn read(&mut self, text: &str) -> Result<()> {
        *self = Some(text.parse()?);
        Ok(())
    }

    fn clear(&mut self) {
        *self = None;
    }
}
