//! The few letters that let a browser in.

use std::fmt;
use std::str::FromStr;

use crate::say;

/// No vowels, so that it spells nothing, and no two that look or sound alike across a room.
const LETTERS: &[u8; 16] = b"BCFGHJKLMQRSTWXZ";

/// Five are soon typed. A table that anyone can reach has twenty, which are 80 bits.
const SHORT: usize = 5;
const LONG: usize = 20;

/// A table's code. The television shows it, and the page's address carries it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableCode([u8; LONG]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("refusal-bad-table-code"))]
pub struct BadTableCode;

impl TableCode {
    pub fn from_entropy(bytes: [u8; 16], is_long: bool) -> Self {
        let (bits, length) = (
            u128::from_le_bytes(bytes),
            if is_long { LONG } else { SHORT },
        );
        let letter = |index| LETTERS[(bits >> (4 * index)) as usize % LETTERS.len()];
        Self(std::array::from_fn(|index| {
            if index < length { letter(index) } else { b' ' }
        }))
    }

    pub fn is_long(self) -> bool {
        !self.0.contains(&b' ')
    }
}

impl fmt::Display for TableCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.trim_ascii_end().escape_ascii())
    }
}

/// Takes it in either case, with whatever spaces or dashes were typed between its letters.
impl FromStr for TableCode {
    type Err = BadTableCode;

    fn from_str(text: &str) -> Result<Self, BadTableCode> {
        let typed = text.chars().filter(|c| c.is_alphanumeric());
        let typed = typed.collect::<String>().to_ascii_uppercase();
        let fits = [SHORT, LONG].contains(&typed.len())
            && typed.bytes().all(|letter| letter.is_ascii_uppercase());
        let letters = format!("{typed:LONG$}").into_bytes().try_into().ok();
        letters.filter(|_| fits).map(Self).ok_or(BadTableCode)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_understood_as_people_type_it() {
        let code = TableCode::from_entropy(0x3210f_u128.to_le_bytes(), false);
        let long = TableCode::from_entropy(0x3210f_u128.to_le_bytes(), true);
        assert_eq!((long.is_long(), code.is_long()), (true, false));
        assert_eq!("ZBCFG-BBBBB-BBBBB-BBBBB".parse(), Ok(long));
        assert_eq!(code.to_string(), "ZBCFG");
        for typed in ["ZBCFG", " zbcfg\n", "Zb-Cf g", "#ZBCFG."] {
            assert_eq!(typed.parse(), Ok(code), "{typed}");
        }
        for typed in ["", "ZBCF", "ZBCFGG", "ZBCF1", "ZBCé"] {
            assert_eq!(typed.parse::<TableCode>(), Err(BadTableCode), "{typed}");
        }
    }
}
