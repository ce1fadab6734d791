//! The window's screens, driven with no display. Tables are on loopback, and none is announced.

mod menus;
mod records;
mod review;

use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::store::{Home, Save};
use devils_labyrinth::table::host::Snapshot;
use devils_labyrinth::table::setup::Setup;
use rules::Game;
use tempfile::TempDir;

/// Words that only the title screen has.
const TITLE: &str = "The first soul out is saved.";

/// One player's data folder.
struct Computer(TempDir);

impl Computer {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn home(&self) -> Home {
        Home::at(self.0.path())
    }

    /// Draws a screen's first frame, with its jobs run inline.
    fn open(&self, route: Route) -> Harness {
        self.open_with(route, Jobs::Inline)
    }

    /// A test that reaches the set-up form wants threads, as the forecast runs for seconds.
    fn open_with(&self, route: Route, jobs: Jobs) -> Harness {
        let mut window = Harness::open(route, &self.home(), jobs);
        window.frame(Vec::new());
        window
    }
}

fn save(setup: Setup, game: Game) -> Save {
    let mut table = Snapshot::new(setup, None, None);
    table.game = Some(game);
    Save::new(table, None)
}
