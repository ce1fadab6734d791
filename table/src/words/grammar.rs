//! Small pieces that many sentences share.

use ai::Likelihood;
use rules::Direction;

use crate::language::Phrase;
use crate::{phrase, say};

/// An error's words as a sentence of their own.
pub fn sentence(words: impl ToString) -> String {
    let words = say!("sentence", clause = words.to_string());
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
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
