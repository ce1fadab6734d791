//! What was decided for the player when a maze was made or read.

use rules::Notice;

use crate::language::Phrase;
use crate::phrase;

/// As a clause.
pub fn maze_notice(notice: Notice) -> Phrase {
    match notice {
        Notice::FewerDoors { placed, .. } if placed.get() == 0 => {
            phrase!("workshop-notice-no-doors")
        }
        Notice::FewerDoors { placed, wanted } => phrase!(
            "workshop-notice-doors",
            placed = placed.get(),
            wanted = wanted.get()
        ),
        Notice::StartChosen(cell) => phrase!("workshop-notice-start", cell),
        Notice::ExitChosen(cell) => phrase!("workshop-notice-exit", cell),
        Notice::KeyChosen(cell) => phrase!("workshop-notice-key", cell),
        Notice::Tiles => phrase!("workshop-notice-tiles"),
        Notice::RimClosed => phrase!("workshop-notice-rim"),
        Notice::SeveralMazes(line) => phrase!("workshop-notice-several", line),
        other => Phrase::text(other),
    }
}
