//! What is kept on disk: games in progress, finished games, people's profiles, a host's identity and a guest's tickets.

mod company;
mod days;
pub mod disk;
pub mod file;
mod home;
mod people;
mod printed;
mod records;
mod riddles;
mod save_file;
pub mod settings;
mod ticket;

pub use company::Career;
pub use file::Unwritable;
pub use home::Home;
pub use people::{NotKept, StoredPeople, export_profile, import_profile};
pub use printed::Printed;
pub use records::{Finished, Practice, Record, Records, Results};
pub use riddles::RiddleFile;
pub use save_file::{InUse, Loaded, SaveFile, SaveLock, new_save};
pub use ticket::{Return, Ticket};
