//! What is kept on disk: games in progress, finished games, a host's identity and a guest's tickets.

mod days;
pub mod disk;
pub mod file;
mod format;
mod high_scores;
mod home;
mod journal;
mod people;
mod printed;
mod progress;
mod ratings;
mod records;
mod riddles;
mod save;
mod save_file;
pub mod settings;
mod ticket;

pub use days::Diaries;
pub use file::{Unreadable, Unwritable};
pub use high_scores::{HighScores, Walls};
pub use home::Home;
pub use journal::NotKept;
pub use people::Career;
pub use printed::Printed;
pub use progress::Progress;
pub use ratings::Ratings;
pub use records::{Finished, Practice, Record, Records, Results};
pub use riddles::{RiddleChoices, RiddleFile};
pub use save::{Save, Station, TableId};
pub use save_file::{Claim, InUse, Loaded, SaveFile};
pub use ticket::{Return, Ticket};
