//! Messages as bytes on a stream: a greeting, then frames.
//!
//! A frame is a little-endian `u32` and that many bytes; the number's top bit says that the message
//! goes on in the next frame. A message is a `u32` length, that much bincode, and padding.

use rules::{PrivateView, Witnessed};
use serde::Serialize;
use tokio::io::{AsyncRead, AsyncReadExt};

use crate::codec::{self, Garbled};
use crate::table::protocol::{Hello, Message, Request};

pub const MAX_BYTES: usize = 64 << 10;
/// Messages are padded to whole blocks. Any order, and any round with all its secrets, fits in one.
pub const BLOCK: usize = 512;
const CONTINUES: u32 = 1 << 31;
/// The longest walk: a roll of 12 with the greatest handicap.
const MAX_STEPS: usize = 15;
/// The greeting never changes, so that any two versions can name each other.
const MAGIC: [u8; 8] = *b"DEVILLAB";

/// Why nothing more can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Broken {
    #[error("the connection ended")]
    Ended,
    #[error("a message was too long")]
    TooLong,
    #[error(transparent)]
    Garbled(#[from] Garbled),
}

impl From<std::io::Error> for Broken {
    fn from(_: std::io::Error) -> Self {
        Self::Ended
    }
}

/// What can be sent.
pub trait Wire: Serialize + Sized {
    /// The most frames that one may take.
    const MAX_FRAMES: usize = 1;

    fn decode(bytes: &[u8]) -> Result<Self, Garbled>;

    /// The bytes by which it would grow if its secrets were as long as they could be.
    fn slack(&self) -> usize {
        0
    }
}

impl Wire for Hello {
    fn decode(bytes: &[u8]) -> Result<Self, Garbled> {
        codec::decode_small(bytes)
    }
}

impl Wire for Request {
    fn decode(bytes: &[u8]) -> Result<Self, Garbled> {
        codec::decode_small(bytes)
    }
}

impl Wire for Message {
    /// 64 MiB: six seats' memories of 100,000 rounds take about half.
    const MAX_FRAMES: usize = 1024;

    fn decode(bytes: &[u8]) -> Result<Self, Garbled> {
        codec::decode_large(bytes)
    }

    fn slack(&self) -> usize {
        let Self::Begin(start) = self else { return 0 };
        start.private.iter().map(slack).sum()
    }
}

fn slack(private: &PrivateView) -> usize {
    const EDGE_BYTES: usize = 3;
    let unplanned = |walk: &rules::Walk| MAX_STEPS.saturating_sub(walk.plan.len());
    let round = |witnessed: &Witnessed| match witnessed {
        Witnessed::Own(walk) => unplanned(walk),
        Witnessed::All { walks, illusion } => {
            walks.iter().map(unplanned).sum::<usize>() + illusion.map_or(EDGE_BYTES, |_| 0)
        }
    };
    private.witnessed.iter().map(round).sum()
}

pub fn greeting(version: u32) -> Vec<u8> {
    [&MAGIC[..], &version.to_le_bytes()].concat()
}

/// The version that the peer speaks.
pub async fn read_greeting(stream: &mut (impl AsyncRead + Unpin)) -> Result<u32, Broken> {
    let mut magic = [0; MAGIC.len()];
    stream.read_exact(&mut magic).await?;
    if magic != MAGIC {
        return Err(Garbled.into());
    }
    Ok(stream.read_u32_le().await?)
}

pub fn pack(value: &impl Wire) -> Vec<u8> {
    let encoded = codec::encode(value);
    let mut message = [&(encoded.len() as u32).to_le_bytes()[..], &encoded].concat();
    message.resize((message.len() + value.slack()).next_multiple_of(BLOCK), 0);

    let mut packed = Vec::with_capacity(message.len() + BLOCK);
    let mut frames = message.chunks(MAX_BYTES).peekable();
    while let Some(frame) = frames.next() {
        let continues = frames.peek().map_or(0, |_| CONTINUES);
        packed.extend((frame.len() as u32 | continues).to_le_bytes());
        packed.extend(frame);
    }
    packed
}

pub async fn read<T: Wire>(stream: &mut (impl AsyncRead + Unpin)) -> Result<T, Broken> {
    let mut message = Vec::new();
    for _ in 0..T::MAX_FRAMES {
        let header = stream.read_u32_le().await?;
        let (length, start) = ((header & !CONTINUES) as usize, message.len());
        if length > MAX_BYTES {
            break;
        }
        message.resize(start + length, 0);
        stream.read_exact(&mut message[start..]).await?;
        if header & CONTINUES == 0 {
            let (length, rest) = message.split_first_chunk().ok_or(Garbled)?;
            let encoded = rest.get(..u32::from_le_bytes(*length) as usize);
            return Ok(T::decode(encoded.ok_or(Garbled)?)?);
        }
    }
    Err(Broken::TooLong)
}
