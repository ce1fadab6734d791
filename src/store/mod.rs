//! What is kept on disk: games in progress, finished games, people's profiles, a host's identity and a guest's tickets.

mod company;
mod days;
pub mod disk;
pub mod file;
mod format;
mod home;
mod people;
mod printed;
mod records;
mod riddles;
mod save;
mod save_file;
pub mod settings;
mod ticket;

pub use company::Career;
pub use file::{Unreadable, Unwritable};
pub use home::Home;
pub use people::{NotKept, StoredPeople, export_profile, import_profile};
pub use printed::Printed;
pub use records::{Finished, Practice, Record, Records, Results};
pub use riddles::{RiddleChoices, RiddleFile};
pub use save::{Save, Station, TableId};
pub use save_file::{Claim, InUse, Loaded, SaveFile};
pub use ticket::{Return, Ticket};
