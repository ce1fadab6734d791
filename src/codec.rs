//! bincode, with its limits.

use bincode::config;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What decoding may allocate, so that a false length cannot exhaust memory.
const SMALL: usize = 64 << 10;
/// Enough for every round of the longest game that the rules allow.
const LARGE: usize = 256 << 20;

/// Bytes that are not one whole value of the type expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a message could not be understood")]
pub struct Garbled;

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, config::standard())
        .expect("only an aside has no serialised form, and no host makes one")
}

/// Decodes what a guest sends.
pub fn decode_small<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Garbled> {
    decode::<T, SMALL>(bytes)
}

/// Decodes what a host sends, which may hold a whole game.
pub fn decode_large<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Garbled> {
    decode::<T, LARGE>(bytes)
}

fn decode<T: DeserializeOwned, const LIMIT: usize>(bytes: &[u8]) -> Result<T, Garbled> {
    match bincode::serde::decode_from_slice(bytes, config::standard().with_limit::<LIMIT>()) {
        Ok((value, read)) if read == bytes.len() => Ok(value),
        _ => Err(Garbled),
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
}
