//! The few letters that let a browser in.

use std::fmt;
use std::str::FromStr;

/// No vowels, so that it spells nothing, and no two that look or sound alike across a room.
const LETTERS: &[u8; 16] = b"BCFGHJKLMQRSTWXZ";

/// A table's code. The television shows it, and the page's address carries it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableCode([u8; 5]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a table's code is five letters")]
pub struct BadTableCode;

impl TableCode {
    pub fn from_entropy(bytes: [u8; 16]) -> Self {
        let letter = |index: usize| LETTERS[usize::from(bytes[index]) % LETTERS.len()];
        Self(std::array::from_fn(letter))
    }
}

impl fmt::Display for TableCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.escape_ascii())
    }
}

/// Takes it in either case, with whatever spaces or dashes were typed between its letters.
impl FromStr for TableCode {
    type Err = BadTableCode;

    fn from_str(text: &str) -> Result<Self, BadTableCode> {
        let typed = text.chars().filter(|c| c.is_alphanumeric());
        let typed = typed.collect::<String>().to_ascii_uppercase();
        let letters: [u8; 5] = typed.as_bytes().try_into().map_err(|_| BadTableCode)?;
        let plain = letters.iter().all(u8::is_ascii_uppercase);
        plain.then_some(Self(letters)).ok_or(BadTableCode)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_understood_as_people_type_it() {
        let code = TableCode::from_entropy(std::array::from_fn(|index| 15 + index as u8));
        assert_eq!(code.to_string(), "ZBCFG");
        for typed in ["ZBCFG", " zbcfg\n", "Zb-Cf g", "#ZBCFG."] {
            assert_eq!(typed.parse(), Ok(code), "{typed}");
        }
        for typed in ["", "ZBCF", "ZBCFGG", "ZBCF1", "ZBCé"] {
            assert_eq!(typed.parse::<TableCode>(), Err(BadTableCode), "{typed}");
        }
    }
}
