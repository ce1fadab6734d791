//! The stored formats. These types are a promise to every file ever written: they hold only plain
//! values, so that no change to the game's own types can alter them. A field may be added with a
//! default. If an older release would misread a file by ignoring that field, `VERSION` must rise.
//! Each type is named for the last version that added to it.

pub mod before_profiles;
mod envelope;
mod evening;
mod game;
mod judged;
mod last_setup;
mod profile;
mod riddle;
mod save;
mod setup;
mod table;

pub use envelope::{Flaw, Format, Unreadable, addition, pack, seal, unpack, unpack_text};
pub use evening::EveningV2;
pub use game::AddedRoundV2;
pub use last_setup::LastSetup;
pub use profile::{PeopleV1, ProfileV1, RushV1};
pub use riddle::{RiddleChoices, RiddleV1};
pub use save::{Save, Station, TableId};
pub use table::{IdentityV1, NotesV1, SaveV2, TicketV1};
