//! One player's side of a table. Messages, commands and the time go in; requests for the host,
//! effects and a scene to paint come out.

mod changes;
mod chat;
mod checked_runes;
mod checked_view;
mod command;
mod countdown;
mod cursor;
mod draft;
mod effect;
mod evidence;
mod known_map;
mod log;
mod offers;
mod play;
mod race;
pub mod scene;
mod session;
mod sheet;
mod soul;
mod status;
pub mod summary;
mod tips;
mod voices;

pub use chat::{Chat, ChatLine};
pub use checked_view::{CheckedView, InvalidMessage};
pub use command::{Command, Control, KeyCommand, Leave, PastMove};
pub use countdown::Countdown;
pub use cursor::Cursor;
pub use draft::{Draft, true_route};
pub use effect::{CameraMove, Cue, Effect};
pub use known_map::{KnownMap, SeatSet};
pub use play::{
    AppraisalRequest, Fate, Finale, Hint, HintRequest, Interlude, KeptOrder, Motion, OrderEditor,
    Peek, Phase, Play, Playback, Predicted, PredictionRequest, Tool,
};
pub use race::{Look, Race, Seen, Sight, names, seat_names};
pub use session::{Session, Step};
pub use sheet::{Facts, Pencil, RuneState, Sheet, Stroke};
pub use status::TableStatus;
pub use tips::Tips;
