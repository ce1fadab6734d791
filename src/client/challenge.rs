//! The one way into a challenge.

use table::challenge;
use table::local::{Attempt, Notes, ScreenOptions};
use table::say;
use table::stored::{Save, TableId};
use table::words::{fault, sentence};

use super::screen::{AppState, Route};
use crate::driver::Connection;
use crate::store::SaveFile;

/// Goes on with this person's try at it, or reviews their only one, or else deals a new one.
pub fn open(id: &str, shared: &AppState) -> Result<Route, String> {
    let challenge = challenge::find(id).ok_or(say!("game-no-challenge"))?;
    let (home, ids) = (&shared.home, shared.ledger.borrow().ids());
    let attempt = Attempt {
        person: ids[0].clone(),
        challenge: id.into(),
    };
    let notes = Notes {
        attempt: Some(attempt),
        ..Notes::default()
    };
    let mut table = challenge.table();
    shared.seat_person(&mut table.setup, challenge.seat());

    let unfinished = |(file, _): (SaveFile, _)| {
        let save = file.load().ok()?.save;
        let is_theirs = ids.contains(&save.notes.person()?);
        (is_theirs && save.notes.attempt.as_ref()?.challenge == id).then_some((save, file))
    };
    let opened = if let Some(day) = challenge.day() {
        let fresh = || Save {
            notes,
            ..Save::new(TableId::of_day(&ids[0], day), table, None)
        };
        let save = home.saved_race(&ids, day).unwrap_or_else(fresh);
        if !save.table.is_under_way() {
            return Ok(Route::ReviewSave(save.into()));
        }
        let file = home.race_file(save.id);
        Connection::open(save, file, home.clone())
    } else if let Some((save, file)) = home.saves().into_iter().find_map(unfinished) {
        Connection::open(save, file, home.clone())
    } else {
        Ok(Connection::at_table(table, notes, home))
    };
    Ok(Route::Game(
        opened.map_err(|why| sentence(fault(&why)))?.into(),
        ScreenOptions::default(),
    ))
}
