//! Text that people type for each other. It is made short and plain wherever it comes from.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::language::Phrase;

/// Persian and emoji need them, but only between letters, and elsewhere they show as nothing.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// What a player is called: short, plain text on one line, or empty for no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Display, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 16;
    /// What a hosting player with no seat is sent as, in any language.
    pub const HOST: &str = "Host";

    pub fn new(text: &str) -> Self {
        Self(plain(text, Self::MAX_CHARS))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// This name, or else the first of "Name 2", "Name 3" and so on that is not taken.
    pub fn unlike(&self, taken: &[Self]) -> Self {
        let mut name = self.clone();
        let mut number = 1;
        while taken.iter().any(|other| other.looks_like(&name)) {
            number += 1;
            let suffix = format!(" {number}");
            name = Self(plain(&self.0, Self::MAX_CHARS - suffix.len()) + &suffix);
        }
        name
    }

    fn looks_like(&self, other: &Self) -> bool {
        self.seen().eq(other.seen())
    }

    /// Whether one person may have typed both, on a keyboard that chooses the capitals.
    pub fn is_spelt_like(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|name| name.seen().flat_map(char::to_lowercase));
        own.eq(other)
    }

    fn seen(&self) -> impl Iterator<Item = char> {
        (self.0.chars()).filter(|&c| !JOINERS.contains(&c) && !is_hidden(c))
    }
}

impl From<Name> for Phrase {
    fn from(name: Name) -> Self {
        Self::Text(name.0)
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

/// One line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(from = "String")]
pub struct Remark(String);

impl Remark {
    pub const MAX_CHARS: usize = 200;

    pub fn new(text: &str) -> Self {
        Self(plain(text, Self::MAX_CHARS))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Remark {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

fn plain(text: &str, most_chars: usize) -> String {
    let mut shown = String::new();
    for c in composed(text.trim()) {
        if !is_hidden(c)
            || shown
                .chars()
                .next_back()
                .is_some_and(|last| completes_emoji(last, c))
        {
            shown.push(c);
        }
    }
    let mut count = 0;
    let fits = |whole: &&str| {
        count += whole.chars().count();
        count <= most_chars
    };
    let short: String = shown.graphemes(true).take_while(fits).collect();
    let blank = |c: char| c.is_whitespace() || JOINERS.contains(&c);
    short.trim_matches(blank).to_owned()
}

/// "ë" may be typed as one code point or as two.
#[cfg(not(target_arch = "wasm32"))]
fn composed(text: &str) -> impl Iterator<Item = char> {
    unicode_normalization::UnicodeNormalization::nfc(text)
}

/// A browser composes what is typed in it, and the tables would be a twentieth of the site.
#[cfg(target_arch = "wasm32")]
fn composed(text: &str) -> impl Iterator<Item = char> {
    text.chars()
}

/// A selector makes the symbol before it an emoji, and tags turn a black flag into a country's.
fn completes_emoji(last: char, c: char) -> bool {
    match c {
        '\u{fe0e}' | '\u{fe0f}' => {
            let is_boxed_letter = matches!(last, 'ℹ' | 'Ⓜ' | '🅰'..='🆚');
            !last.is_whitespace() && !is_hidden(last) && (!last.is_alphabetic() || is_boxed_letter)
        }
        '\u{e0020}'..='\u{e007f}' => matches!(last, '🏴' | '\u{e0020}'..='\u{e007e}'),
        _ => false,
    }
}

/// Whatever shows as nothing could make a blank name, or disguise one name as another. These are the
/// control codes, Unicode's default ignorables but for the joiners, and the empty braille cell.
fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}'
            | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_cut_between_characters_and_lose_control_codes() {
        assert_eq!(Name::new(" Zoë\u{1b}\u{202e}\n ").as_str(), "Zoë");
        assert_eq!(Name::new(&"李".repeat(40)).as_str(), "李".repeat(16));
    }

    #[test]
    fn invisible_characters_make_no_name_and_no_second_one() {
        for unseen in
            "\u{ad}\u{3164}\u{115f}\u{ffa0}\u{2800}\u{fe0f}\u{e0041}\u{200d}\u{3000}".chars()
        {
            assert_eq!(Name::new(&format!("{unseen} {unseen}")), Name::default());
            assert_eq!(Name::new(&format!("{unseen}Zoë{unseen}")), Name::new("Zoë"));
        }
        assert_eq!(Name::new("علی\u{200c}رضا").as_str(), "علی\u{200c}رضا");
    }

    #[test]
    fn a_joiner_does_not_make_a_taken_name_free() {
        for joiner in JOINERS {
            let (plain, joined) = (Name::new("Zoë"), Name::new(&format!("Z{joiner}oë")));
            assert!(
                joined
                    .unlike(std::slice::from_ref(&plain))
                    .0
                    .ends_with(" 2")
            );
            assert_eq!(plain.unlike(&[joined]).as_str(), "Zoë 2");
        }
    }

    #[test]
    fn emoji_stay_whole_or_go_whole() {
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        for emoji in [
            "❤\u{fe0f}",
            "1\u{fe0f}\u{20e3}",
            "ℹ\u{fe0f}",
            "🇩🇪",
            "🏳\u{fe0f}\u{200d}🌈",
            scotland,
        ] {
            assert_eq!(Remark::new(emoji).as_str(), emoji);
            assert_eq!(Name::new(emoji).as_str(), emoji);
            let nearly_full = "a".repeat(Remark::MAX_CHARS - 1);
            assert_eq!(
                Remark::new(&format!("{nearly_full}{emoji}")).as_str(),
                nearly_full
            );
        }
        let taken = [Name::new("❤")];
        assert!(Name::new("❤\u{fe0f}").unlike(&taken).0.ends_with(" 2"));
    }

    #[test]
    fn chat_off_the_wire_is_short_and_plain() {
        let sent = crate::codec::encode(&"a\u{1b}\r\n".repeat(500));
        let remark: Remark = crate::codec::decode_small(&sent).unwrap();
        assert_eq!(remark.as_str(), "a".repeat(200));
    }
}
