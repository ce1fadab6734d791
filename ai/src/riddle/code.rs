//! The short text that names a riddle.

use std::fmt;
use std::str::FromStr;

use rules::{Chance, Seed, Size};

/// How much reasoning a riddle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Short chains of single runes.
    Easy,
    /// Long chains, with the corner rule or a track.
    Tricky,
    /// At least one supposition that leads to a contradiction within a few steps.
    Hard,
}

/// Names one riddle, on every computer and in every release, as in `H7x7-K3F9QZA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    grade: Grade,
    size: Size,
    number: u32,
}

/// Why a grade, a size or a code names no riddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum BadRiddle {
    #[error("a riddle's grade is easy, tricky or hard")]
    Grade,
    #[error("a riddle's size is from 4x4 to 12x12")]
    Size,
    #[error("a riddle's code is E, T or H, a size, a dash and seven letters or digits")]
    Shape,
    #[error("a character of the code is mistyped")]
    Mistyped,
}

/// Crockford's base 32, which has no letter that could be taken for a digit.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const NUMBER_DIGITS: u32 = 6;

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Tricky, Self::Hard];

    fn word(self) -> &'static str {
        ["easy", "tricky", "hard"][self as usize]
    }

    fn letter(self) -> char {
        ['E', 'T', 'H'][self as usize]
    }
}

impl Code {
    /// The lengths that a riddle's sides may have.
    pub const SIDES: std::ops::RangeInclusive<u8> = 4..=12;

    /// The code that this seed picks among the riddles of a grade and size.
    pub fn new(grade: Grade, size: Size, seed: &Seed) -> Result<Self, BadRiddle> {
        let number = seed.stream("riddle").word() >> (32 - 5 * NUMBER_DIGITS);
        Self::numbered(grade, size, number)
    }

    fn numbered(grade: Grade, size: Size, number: u32) -> Result<Self, BadRiddle> {
        let fits = Self::SIDES.contains(&size.width()) && Self::SIDES.contains(&size.height());
        fits.then_some(Self {
            grade,
            size,
            number,
        })
        .ok_or(BadRiddle::Size)
    }

    /// The riddle's grade.
    pub fn grade(self) -> Grade {
        self.grade
    }

    /// The riddle's size.
    pub fn size(self) -> Size {
        self.size
    }

    /// The number's digits and a check digit. Odd weights catch every single wrong character.
    fn digits(self) -> Vec<u32> {
        let mut digits: Vec<_> = (0..NUMBER_DIGITS)
            .map(|at| (self.number >> (5 * at)) % 32)
            .collect();
        let head = [self.grade as u8, self.size.width(), self.size.height()].map(u32::from);
        let weighed = head.iter().chain(&digits).zip((1..).step_by(2));
        digits.push(weighed.map(|(value, weight)| value * weight).sum::<u32>() % 32);
        digits
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl FromStr for Grade {
    type Err = BadRiddle;

    fn from_str(text: &str) -> Result<Self, BadRiddle> {
        let named = |grade: &Self| grade.word().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(BadRiddle::Grade)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.digits().into_iter();
        let digits: String = digits
            .map(|digit| char::from(DIGITS[digit as usize]))
            .collect();
        let (width, height) = (self.size.width(), self.size.height());
        write!(f, "{}{width}x{height}-{digits}", self.grade.letter())
    }
}

/// Reads a text that is a code and nothing else, spelt in any way that [`Code::find`] takes.
impl FromStr for Code {
    type Err = BadRiddle;

    fn from_str(text: &str) -> Result<Self, BadRiddle> {
        let code = Self::find(text)?;
        let alone = signs(text).len() == code.to_string().len();
        alone.then_some(code).ok_or(BadRiddle::Shape)
    }
}

impl Code {
    /// The first sound code in any text, or else what is wrong with the first damaged one.
    /// Case and spaces do not matter, and O, I and L are read as the digits that they look like.
    pub fn find(text: &str) -> Result<Self, BadRiddle> {
        let signs = signs(text);
        let mut cause = None;
        for dash in (0..signs.len()).filter(|&at| signs[at].letter == '-') {
            match Self::around_dash(&signs[..dash], &signs[dash + 1..]) {
                Some(Ok(code)) => return Ok(code),
                Some(Err(damage)) => cause = cause.or(Some(damage)),
                None => {}
            }
        }
        Err(cause.unwrap_or(BadRiddle::Shape))
    }

    /// `None` unless what stands on both sides has a code's shape.
    fn around_dash(before: &[Sign], after: &[Sign]) -> Option<Result<Self, BadRiddle>> {
        let in_size = |sign: &Sign| sign.letter.is_ascii_digit() || sign.letter == 'X';
        let first = before.iter().rposition(|sign| !in_size(sign))?;
        let grade = Grade::ALL
            .into_iter()
            .find(|grade| grade.letter() == before[first].letter)?;
        let size: String = before[first + 1..].iter().map(|sign| sign.letter).collect();
        let (tail, rest) = after.split_at_checked(NUMBER_DIGITS as usize + 1)?;
        let in_word = |sign: &Sign| sign.letter.is_ascii_alphanumeric();
        let next_word = rest.first().filter(|sign| in_word(sign));
        let runs_on = next_word.is_some_and(|sign| !sign.after_space);
        if !size.contains('X') || !tail.iter().all(in_word) || runs_on {
            return None;
        }
        let read = Self::checked(grade, &size, tail);
        // A code that is too short has borrowed from the sentence that goes on after it.
        let borrowed = next_word.is_some() && tail[1..].iter().any(|sign| sign.after_space);
        (read.is_ok() || !borrowed).then_some(read)
    }

    fn checked(grade: Grade, size: &str, tail: &[Sign]) -> Result<Self, BadRiddle> {
        let size = size.parse().map_err(|_| BadRiddle::Size)?;
        let value =
            |sign: &Sign| (0..32).find(|&at| char::from(DIGITS[at as usize]) == sign.letter);
        let digits: Option<Vec<u32>> = tail.iter().map(value).collect();
        let digits = digits.ok_or(BadRiddle::Mistyped)?;
        let number = (digits.iter().rev().skip(1)).fold(0, |number, digit| number * 32 + digit);
        let code = Self::numbered(grade, size, number)?;
        (code.digits() == digits)
            .then_some(code)
            .ok_or(BadRiddle::Mistyped)
    }
}

/// A visible character, as a code would spell it.
struct Sign {
    letter: char,
    after_space: bool,
}

fn signs(text: &str) -> Vec<Sign> {
    // Chat programs put invisible places to break a line into long words.
    let text = text.replace(['\u{ad}', '\u{200b}', '\u{2060}', '\u{feff}'], "");
    let sign = |(at, c): (usize, char)| Sign {
        letter: match c.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            '×' => 'X',
            '\u{2010}'..='\u{2015}' | '−' => '-',
            other => other,
        },
        after_space: at == 0,
    };
    let words = text.split_whitespace();
    words
        .flat_map(|word| word.char_indices().map(sign))
        .collect()
}
