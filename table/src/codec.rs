//! bincode, with its limits.

use bincode::config;
use bincode::error::DecodeError;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::say;

/// What decoding may allocate, so that a false length cannot exhaust memory.
const SMALL: usize = 64 << 10;
const MEDIUM: usize = 4 << 20;
/// Enough for every round of the longest game that the rules allow.
const LARGE: usize = 256 << 20;
/// bincode counts a number at its full width, though it may have taken one byte.
const MAX_GROWTH: usize = size_of::<u128>();

/// Bytes that are not one whole value of the type expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("refusal-garbled"))]
pub struct Garbled;

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, config::standard())
        .expect("every message has a serialised form")
}

/// Decodes what a guest sends.
pub fn decode_small<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Garbled> {
    decode::<T, SMALL>(bytes).map_err(|_| Garbled)
}

/// Decodes what a host sends, which may hold a whole game.
pub fn decode_large<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Garbled> {
    decode_in_proportion(bytes).map_err(|_| Garbled)
}

/// A text is allocated before it is read, so a short message must not get a long one's allowance.
fn decode_in_proportion<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, DecodeError> {
    match bytes.len().saturating_mul(MAX_GROWTH) {
        most if most <= SMALL => decode::<T, SMALL>(bytes),
        most if most <= MEDIUM => decode::<T, MEDIUM>(bytes),
        _ => decode::<T, LARGE>(bytes),
    }
}

fn decode<T: DeserializeOwned, const LIMIT: usize>(bytes: &[u8]) -> Result<T, DecodeError> {
    match bincode::serde::decode_from_slice(bytes, config::standard().with_limit::<LIMIT>())? {
        (value, read) if read == bytes.len() => Ok(value),
        _ => Err(DecodeError::Other("trailing bytes")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn false_lengths_and_trailing_bytes_are_refused() {
        let endless = encode(&(u64::MAX / 2));
        assert_eq!(decode_small::<String>(&endless), Err(Garbled));
        assert_eq!(decode_large::<Vec<u32>>(&endless), Err(Garbled));
        assert_eq!(decode_small::<u8>(&[7]), Ok(7));
        assert_eq!(decode_small::<u8>(&[7, 0]), Err(Garbled));
    }

    #[test]
    fn a_message_may_allocate_only_in_proportion_to_its_length() {
        for length in [10, 100_000] {
            let mut boast = encode(&(2 * MEDIUM));
            boast.resize(length, 0);
            let refusal = decode_in_proportion::<String>(&boast);
            assert!(matches!(refusal, Err(DecodeError::LimitExceeded)));
        }
        for count in [4093, 4094, 262_139, 262_140] {
            let densest = vec![0_u128; count];
            assert_eq!(decode_large(&encode(&densest)), Ok(densest));
        }
    }
}
