//! The envelope of every stored file.
//!
//! A file is a line such as `devils-labyrinth save 1 89abcdef` (its kind, its format's version and
//! the CRC-32 of the rest), and then JSON. Lines that were added later may follow, each a `+`, its
//! own CRC-32 and JSON.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::language::{Key, Phrase};
use crate::words::{Why, io_fault};
use crate::{key, phrase};

const MAGIC: &str = "devils-labyrinth";

/// One kind of file. Each version of it only adds fields, so one type reads them all.
pub trait Format: Serialize + DeserializeOwned {
    const KIND: &str;
    /// The latest, which is the one that is written.
    const VERSION: u32;

    /// Takes in the JSON of a line that was added to the file.
    fn add(&mut self, _addition: &[u8]) -> Result<(), Flaw> {
        Err(Flaw::Damaged)
    }
}

/// Why a file gave nothing. It has been left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", flaw.of(phrase!("store-file", path = Phrase::text(path.display()))))]
pub struct Unreadable {
    pub path: PathBuf,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.of(key!("store-it")))]
pub enum Flaw {
    Missing,
    Io(io::ErrorKind),
    NamedPipe,
    Empty,
    /// It is not of this kind.
    Foreign(&'static str),
    /// It is in this version of its format.
    Newer(u32),
    Damaged,
    Impossible(Why),
}

impl Flaw {
    pub fn at(self, path: &Path) -> Unreadable {
        Unreadable {
            path: path.to_owned(),
            flaw: self,
        }
    }

    /// A clause that says it of a file, such as "the latest save".
    pub fn of(&self, file: impl Into<Phrase>) -> Phrase {
        let file = file.into();
        match self {
            Self::Missing => phrase!("store-missing", file),
            Self::Io(kind) => phrase!("store-unread", file, why = io_fault(*kind)),
            Self::NamedPipe => phrase!("store-named-pipe", file),
            Self::Empty => phrase!("store-empty", file),
            Self::Foreign(kind) => phrase!("store-foreign", file, kind),
            Self::Newer(format) => phrase!("store-newer", file, format),
            Self::Damaged => phrase!("store-damaged", file),
            Self::Impossible(what) => phrase!("store-impossible", file, what),
        }
    }
}

pub fn pack<F: Format>(contents: &F) -> Vec<u8> {
    let body = serde_json::to_vec(contents).expect("every format's keys are text");
    seal(F::KIND, F::VERSION, &body)
}

pub fn seal(kind: &str, version: u32, body: &[u8]) -> Vec<u8> {
    let body = &[body.trim_ascii_end(), b"\n"].concat();
    let head = format!("{MAGIC} {kind} {version} {:08x}\n", crc32fast::hash(body));
    [head.as_bytes(), body].concat()
}

/// A line for the end of a file, which spares writing all of it again.
pub fn addition(contents: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_string(contents).expect("every format's keys are text") + "\n";
    format!("+{:08x} {json}", crc32fast::hash(json.as_bytes())).into()
}

fn checked<'a>(checksum: &[u8], json: &'a [u8]) -> Option<&'a [u8]> {
    let checksum = u32::from_str_radix(str::from_utf8(checksum).ok()?, 16);
    (checksum == Ok(crc32fast::hash(json))).then_some(json)
}

pub fn unpack<F: Format>(bytes: &[u8]) -> Result<F, Flaw> {
    unpack_text(&encoding_rs::UTF_8.decode(bytes).0)
}

pub fn unpack_text<F: Format>(text: &str) -> Result<F, Flaw> {
    let ends_in_mid_line = !text.ends_with(['\r', '\n']);
    let bytes = &as_written(text)[..];
    let opening = format!("{MAGIC} {} ", F::KIND);
    let Some(rest) = bytes.strip_prefix(opening.as_bytes()) else {
        return Err(match bytes {
            [] => Flaw::Empty,
            _ if opening.as_bytes().starts_with(bytes.trim_ascii_end()) => Flaw::Damaged,
            _ => Flaw::Foreign(F::KIND),
        });
    };
    let head = || {
        let (head, body) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')? + 1);
        let (version, checksum) = str::from_utf8(head).ok()?.trim_end().split_once(' ')?;
        Some((version.parse::<u32>().ok()?, checksum, body))
    };
    let (version, checksum, body) = head().ok_or(Flaw::Damaged)?;
    if version > F::VERSION {
        return Err(Flaw::Newer(version));
    }
    let first_addition = body.windows(2).position(|pair| pair == b"\n+");
    let (body, additions) = body.split_at(first_addition.map_or(body.len(), |at| at + 1));
    let body = checked(checksum.as_bytes(), body).filter(|_| version > 0);
    let contents = body.and_then(|body| serde_json::from_slice(body).ok());
    let mut contents: F = contents.ok_or(Flaw::Damaged)?;
    let mut lines = additions.split_inclusive(|&byte| byte == b'\n').peekable();
    while let Some(line) = lines.next() {
        let json = || checked(line.get(1..9)?, line.get(10..)?);
        match json() {
            Some(json) => contents.add(json)?,
            // A crash stopped its writer, who had not yet relied on it.
            None if ends_in_mid_line && lines.peek().is_none() => {}
            None => return Err(Flaw::Damaged),
        }
    }
    Ok(contents)
}

/// Undoes what git, mail and editors do to text: other line ends, blank lines
/// and spaces round a line. Only the ends of lines are ever written as such.
fn as_written(text: &str) -> Vec<u8> {
    let lines = text.split(['\r', '\n']).map(str::trim_ascii);
    lines
        .filter(|line| !line.is_empty())
        .flat_map(|line| [line, "\n"])
        .collect::<String>()
        .into()
}

pub(super) fn impossible(why: impl Error + Send + Sync + 'static) -> Flaw {
    Flaw::Impossible(Why::of(why))
}

/// The file holds this, which cannot be.
pub(super) fn holds(what: Key) -> Flaw {
    Flaw::Impossible(what.into())
}

/// Reads an enum from its stored word. That is also its flag's word, so it cannot change.
pub(super) fn word<T: FromStr>(word: &str) -> Result<T, Flaw> {
    let unknown = |_| holds(key!("store-holds-setting"));
    word.parse().map_err(unknown)
}
