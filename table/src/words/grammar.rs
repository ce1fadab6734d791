//! Small pieces that many sentences share.

use ai::Likelihood;
use rules::Direction;

use crate::language::Phrase;
use crate::{phrase, say};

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
    let words = say!("sentence", clause = words.to_string());
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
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
pub fn ordinal(place: usize) -> Phrase {
    phrase!("ordinal", place)
}

pub fn compass(way: Direction) -> Phrase {
    match way {
        Direction::North => phrase!("way-north"),
        Direction::East => phrase!("way-east"),
        Direction::South => phrase!("way-south"),
        Direction::West => phrase!("way-west"),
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
pub fn within(name: impl Into<Phrase>) -> String {
    say!("list-comma", before = "", next = name.into())[2..].into()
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
    let size = Phrase::decimal(number.abs(), 1);
    match number {
        ..-0.05 => format!("−{size}"),
        0.05.. => format!("+{size}"),
        _ => Phrase::decimal(0, 1).to_string(),
    }
}

/// Such as "40% likely", or just "likely" where the chance is too rough for a figure.
pub fn likely(
    Likelihood {
        chance, is_rough, ..
    }: Likelihood,
) -> Phrase {
    match (is_rough, chance) {
        (false, _) | (_, ..=0.0 | 1.0..) => phrase!("likely-percent", percent = percent(chance)),
        (_, 0.6..) => phrase!("likely-high"),
        (_, 0.35..) => phrase!("likely-even"),
        _ => phrase!("likely-low"),
    }
}
