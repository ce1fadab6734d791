//! Small pieces of English for what players read.

use ai::Likelihood;

/// Such as "no swaps", "1 swap" or "2 swaps".
pub fn plural(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// An error's words as a sentence of their own.
pub fn sentence(words: impl ToString) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

/// Such as "Zoë, Otto and Gran", with this word before the last.
pub fn listed(names: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
    let mut names = Vec::from_iter(names.into_iter().map(|name| name.to_string()));
    match names.pop() {
        Some(last) if !names.is_empty() => format!("{} {word} {last}", names.join(", ")),
        only => only.unwrap_or_default(),
    }
}

/// Such as "1st" or "4th", for a place at a table.
pub fn ordinal(place: usize) -> String {
    match place {
        1 => "1st".into(),
        2 => "2nd".into(),
        3 => "3rd".into(),
        _ => format!("{place}th"),
    }
}

/// Such as "★★☆".
pub fn stars(earned: u8) -> String {
    (0..3)
        .map(|place| if place < earned { '★' } else { '☆' })
        .collect()
}

/// Such as "3:07".
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A name as it reads in the middle of a sentence: "you", or "the Devil".
pub fn within(name: &str) -> String {
    match name.strip_prefix("The ") {
        Some(title) => format!("the {title}"),
        None if name == "You" => "you".into(),
        None => name.into(),
    }
}

/// A chance in percent, which is 0 or 100 only for a certainty.
pub fn percent(chance: f32) -> u32 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => (chance * 100.0).round().clamp(1.0, 99.0) as u32,
    }
}

/// A number to one decimal, with its sign unless it rounds to zero.
pub fn signed(number: f32) -> String {
    match number {
        ..-0.05 => format!("−{:.1}", -number),
        0.05.. => format!("+{number:.1}"),
        _ => "0.0".into(),
    }
}

/// Such as "40% likely", or just "likely" where the chance is too rough for a figure.
pub fn likely(
    Likelihood {
        chance, is_rough, ..
    }: Likelihood,
) -> String {
    match (is_rough, chance) {
        (false, _) | (_, ..=0.0 | 1.0..) => format!("{}% likely", percent(chance)),
        (_, 0.6..) => "likely".into(),
        (_, 0.35..) => "about as likely as not".into(),
        _ => "unlikely".into(),
    }
}
