//! Messages as bytes on a stream: a greeting, then frames.
//!
//! A frame is a little-endian `u32` and that many bytes: a `u32` length, that much bincode, and
//! padding.

use futures_util::StreamExt;
use rules::{PrivateUpdate, SeatId, Walk, Witnessed};
use serde::Serialize;
use serde::de::DeserializeOwned;
use table::codec::{self, Garbled};
use table::protocol::{Hello, Message, Request};
use table::say;
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio_util::bytes::{Bytes, BytesMut};
use tokio_util::codec::{Encoder, FramedRead, LengthDelimitedCodec, LengthDelimitedCodecError};

/// The longest frame that a guest may send. Anyone may send one, so it is small.
pub const MAX_BYTES: usize = 8 << 10;
/// Messages are padded to whole blocks. Any order fits in one, and so does any round that wakes
/// no rune.
pub const BLOCK: usize = 512;
/// The longest walk: a roll of 12 with the greatest handicap.
const MAX_STEPS: usize = 15;
/// The greeting never changes, so that any two versions can name each other.
const MAGIC: [u8; 8] = *b"DEVILLAB";

/// Why nothing more can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Broken {
    #[error("{}", say!("net-ended"))]
    Ended,
    #[error("{}", say!("net-too-long"))]
    TooLong,
    #[error(transparent)]
    Garbled(#[from] Garbled),
}

impl From<std::io::Error> for Broken {
    fn from(error: std::io::Error) -> Self {
        match error.downcast::<LengthDelimitedCodecError>() {
            Ok(_) => Self::TooLong,
            Err(_) => Self::Ended,
        }
    }
}

/// What can be sent.
pub trait Wire: Serialize + DeserializeOwned {
    /// The longest frame that one may take.
    const MAX_BYTES: usize = MAX_BYTES;

    fn decode(bytes: &[u8]) -> Result<Self, Garbled> {
        codec::decode_small(bytes)
    }

    /// The bytes by which it would grow if its secrets were as long as they could be.
    fn slack(&self) -> usize {
        0
    }
}

impl Wire for Hello {}

impl Wire for Request {}

impl Wire for Message {
    /// Six seats' memories of 100,000 rounds take about half.
    const MAX_BYTES: usize = 64 << 20;

    fn decode(bytes: &[u8]) -> Result<Self, Garbled> {
        codec::decode_large(bytes)
    }

    fn slack(&self) -> usize {
        match self {
            Self::Begin(start) => {
                let rounds = start.private.iter().flat_map(|view| &view.witnessed);
                let shared = start.private.iter().flat_map(|view| &view.shared);
                rounds.map(slack).sum::<usize>() + shared_slack(shared)
            }
            Self::Round { private, .. } => {
                let part =
                    |part: &PrivateUpdate| slack(&part.witnessed) + shared_slack(&part.shared);
                private.iter().map(part).sum()
            }
            _ => 0,
        }
    }
}

fn unplanned(walk: &Walk) -> usize {
    MAX_STEPS.saturating_sub(walk.plan.len())
}

fn shared_slack<'a>(rounds: impl IntoIterator<Item = &'a Vec<(SeatId, Walk)>>) -> usize {
    let walks = rounds.into_iter().flatten();
    walks.map(|(_, walk)| unplanned(walk)).sum()
}

fn slack(witnessed: &Witnessed) -> usize {
    const EDGE_BYTES: usize = 3;
    match witnessed {
        Witnessed::Own(walk) => unplanned(walk),
        Witnessed::All { walks, illusion } => {
            walks.iter().map(unplanned).sum::<usize>() + illusion.map_or(EDGE_BYTES, |_| 0)
        }
    }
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
    let mut packed = BytesMut::new();
    let framed = framing(usize::MAX).encode(Bytes::from(message), &mut packed);
    framed.expect("no game comes near 4 GiB");
    packed.into()
}

fn framing(max_bytes: usize) -> LengthDelimitedCodec {
    let mut builder = LengthDelimitedCodec::builder();
    builder
        .little_endian()
        .max_frame_length(max_bytes)
        .new_codec()
}

/// The frames that follow a stream's greeting.
pub struct Frames<R>(FramedRead<R, LengthDelimitedCodec>);

impl<R: AsyncRead + Unpin> Frames<R> {
    pub fn new(stream: R) -> Self {
        Self(FramedRead::new(stream, framing(MAX_BYTES)))
    }

    pub async fn read<T: Wire>(&mut self) -> Result<T, Broken> {
        self.0.decoder_mut().set_max_frame_length(T::MAX_BYTES);
        let frame = self.0.next().await.ok_or(Broken::Ended)??;
        let (length, rest) = frame.split_first_chunk().ok_or(Garbled)?;
        let encoded = rest.get(..u32::from_le_bytes(*length) as usize);
        Ok(T::decode(encoded.ok_or(Garbled)?)?)
    }
}
