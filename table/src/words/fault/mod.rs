//! Errors in the player's language. `rules` and `ai` know only English, which bots and the command
//! line read, so theirs are said again here.

mod game;
mod maze;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::io::{self, ErrorKind};
use std::sync::Arc;

use crate::language::{Key, Language, Phrase};
use crate::phrase;

/// The cause of an error, as a clause. One that is not known here gives its own words.
pub fn fault(error: &(dyn Error + 'static)) -> String {
    let known = (error.downcast_ref().map(game::order))
        .or_else(|| error.downcast_ref().map(game::round))
        .or_else(|| error.downcast_ref().map(game::setting))
        .or_else(|| error.downcast_ref().map(game::strength))
        .or_else(|| error.downcast_ref().map(game::seats))
        .or_else(|| error.downcast_ref().map(game::riddle))
        .or_else(|| error.downcast_ref().map(maze::text))
        .or_else(|| error.downcast_ref().map(maze::line))
        .or_else(|| error.downcast_ref().map(maze::layout))
        .or_else(|| error.downcast_ref().and_then(system));
    known.map_or_else(|| error.to_string(), String::from)
}

/// The same for a kind of input or output error.
pub fn io_fault(kind: ErrorKind) -> String {
    fault(&io::Error::from(kind))
}

/// The system's own words tell more, so they stay for whoever reads English.
fn system(error: &io::Error) -> Option<Phrase> {
    Some(match error.kind() {
        _ if Language::spoken() == Language::ENGLISH => return None,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("fault-system-full"),
        ErrorKind::PermissionDenied => phrase!("fault-system-denied"),
        ErrorKind::ReadOnlyFilesystem => phrase!("fault-system-read-only"),
        ErrorKind::NotFound => phrase!("fault-system-not-found"),
        ErrorKind::IsADirectory => phrase!("fault-system-folder"),
        ErrorKind::NotADirectory => phrase!("fault-system-no-folder"),
        ErrorKind::ConnectionRefused => phrase!("fault-system-refused"),
        ErrorKind::TimedOut => phrase!("fault-system-timed-out"),
        ErrorKind::AddrInUse => phrase!("fault-system-in-use"),
        ErrorKind::AddrNotAvailable => phrase!("fault-system-no-address"),
        ErrorKind::NetworkUnreachable | ErrorKind::NetworkDown => {
            phrase!("fault-system-unreachable")
        }
        _ => return None,
    })
}

/// A cause that is put into words only when it is displayed. So it can come from any thread, and
/// reach both the window in its language and the terminal in English.
#[derive(Clone)]
pub struct Why(Arc<dyn Fn() -> String + Send + Sync>);

impl Why {
    pub fn new(words: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self(Arc::new(words))
    }

    pub fn of(error: impl Error + Send + Sync + 'static) -> Self {
        Self::new(move || fault(&error))
    }
}

impl Display for Why {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(&self.0())
    }
}

impl Debug for Why {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Debug::fmt(&self.0(), f)
    }
}

impl Error for Why {}

impl PartialEq for Why {
    fn eq(&self, other: &Self) -> bool {
        self.0() == other.0()
    }
}

impl Eq for Why {}

impl From<Phrase> for Why {
    fn from(phrase: Phrase) -> Self {
        Self::new(move || phrase.to_string())
    }
}

impl From<Key> for Why {
    fn from(key: Key) -> Self {
        Phrase::from(key).into()
    }
}

impl From<&str> for Why {
    fn from(text: &str) -> Self {
        Phrase::from(text).into()
    }
}

/// In the language being spoken now.
impl From<Why> for Phrase {
    fn from(why: Why) -> Self {
        Self::text(why)
    }
}
