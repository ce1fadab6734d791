//! One player's side of a table. Messages, commands and the time go in; requests for the host,
//! effects and a scene to paint come out.

mod catch;
mod changes;
mod chat;
mod checked_runes;
mod checked_view;
mod client;
mod command;
mod countdown;
mod cursor;
mod draft;
mod effect;
mod evidence;
mod known_map;
mod log;
mod marking;
mod offers;
mod play;
mod proof;
mod race;
pub mod scene;
mod session;
mod sheet;
mod status;
pub mod summary;
mod task;
mod tips;
mod voices;

pub use catch::{Catch, Luck};
pub use chat::{Chat, ChatLine};
pub use checked_view::{CheckedView, InvalidMessage};
pub use client::Client;
pub use command::{Command, Control, KeyCommand, Leave, PastMove};
pub use countdown::Countdown;
pub use cursor::Cursor;
pub use draft::{Detour, Draft, true_route};
pub use effect::{CameraMove, Cue, Effect};
pub use known_map::{KnownMap, SeatSet};
pub use marking::{Marking, Unmarked};
pub use play::{
    Fate, Finale, Interlude, KeptOrder, Motion, OrderEditor, Peek, Phase, Play, Playback, Tool,
};
pub use proof::Proof;
pub use race::{Race, Seen, Sight};
pub use session::{Session, Upshot};
pub use sheet::{Facts, Pencil, RuneState, Sheet, Stroke};
pub use status::TableStatus;
pub use task::{Answer, Task};
pub use tips::Tips;

pub use crate::soul::{Look, names, seat_names};
