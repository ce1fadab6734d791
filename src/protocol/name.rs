use serde::{Deserialize, Serialize};

/// What a player is called: short, plain text on one line, or empty for no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const MOST_CHARS: usize = 16;

    pub fn new(text: &str) -> Self {
        let plain = text.trim().chars().filter(|c| !c.is_control());
        let short: String = plain.take(Self::MOST_CHARS).collect();
        Self(short.trim().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_cut_between_characters_and_lose_control_codes() {
        assert_eq!(Name::new(" Zoë\u{1b}\n ").as_str(), "Zoë");
        assert_eq!(Name::new(&"李".repeat(40)).as_str(), "李".repeat(16));
    }
}
