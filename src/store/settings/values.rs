//! Values that say what is allowed when they are mistyped.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use table::language::Phrase;
use table::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct Bounded<const LOWEST: u16, const HIGHEST: u16>(u16);

impl<const LOWEST: u16, const HIGHEST: u16> Bounded<LOWEST, HIGHEST> {
    pub fn get(self) -> u16 {
        self.0
    }

    /// As a factor, for a value in percent.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    pub fn set(&mut self, value: u16) {
        self.0 = value.clamp(LOWEST, HIGHEST);
    }

    pub fn range(self) -> RangeInclusive<u16> {
        LOWEST..=HIGHEST
    }
}

impl<const LOWEST: u16, const HIGHEST: u16> TryFrom<toml::Value> for Bounded<LOWEST, HIGHEST> {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let number = value.try_into::<u16>().ok();
        let allowed = number.filter(|number| (LOWEST..=HIGHEST).contains(number));
        allowed
            .map(Self)
            .ok_or_else(|| say!("store-settings-number", lowest = LOWEST, highest = HIGHEST))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
#[serde(try_from = "String", into = "String")]
#[display("#{}", hex::encode(_0))]
pub struct Rgb(pub [u8; 3]);

impl FromStr for Rgb {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let channels = hex::FromHex::from_hex(text.trim().trim_start_matches('#'));
        channels
            .map(Self)
            .map_err(|_| say!("store-settings-colour"))
    }
}

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Rgb> for String {
    fn from(colour: Rgb) -> Self {
        colour.to_string()
    }
}

/// A key that may be bound, in its usual spelling.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct KeyName(String);

impl KeyName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for KeyName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        const NAMED: [&str; 8] = [
            "Space", "Tab", "Home", "End", "PageUp", "PageDown", "Insert", "Delete",
        ];
        if matches!(text.as_bytes(), [key] if key.is_ascii_alphanumeric()) {
            return Ok(Self(text.to_ascii_uppercase()));
        }
        let named = NAMED.iter().find(|name| name.eq_ignore_ascii_case(&text));
        let allowed = || say!("store-settings-key", names = Phrase::commas(NAMED));
        named.map(|&name| Self(name.into())).ok_or_else(allowed)
    }
}
