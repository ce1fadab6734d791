//! What is kept on disk: games in progress, finished games, a host's identity and a guest's tickets.

pub mod file;
mod format;
mod high_scores;
mod home;
mod records;
mod save;
pub mod settings;
mod ticket;

pub use file::{Unreadable, Unwritable};
pub use high_scores::{HighScores, Walls};
pub use home::Home;
pub use records::{Finished, Practice, Record, Records, Results, Suggestion};
pub use save::{Claim, InUse, Loaded, Save, SaveFile, Station, TableId};
pub use ticket::{Return, Ticket};
