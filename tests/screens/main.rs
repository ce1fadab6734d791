//! The window's screens, driven with no display. Tables are on loopback, and none is announced.

mod daily;
mod descent;
mod evening;
mod join;
mod languages;
mod languages_fit;
mod lobby;
mod menus;
mod party;
mod people;
mod records;
mod reflow;
mod resume;
mod review;
mod riddles;
mod runes;
mod rush;
mod workshop;

use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::store::{Home, new_save};
use egui::Event;
use rules::Game;
use table::host::Snapshot;
use table::profile::{Change, Outcome, PersonId, Profile};
use table::setup::Setup;
use table::stored::Save;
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

    /// That of whoever was last chosen, as it is stored.
    fn profile(&self) -> Profile {
        let people = self.home().people().unwrap().people;
        people.profiles[&people.playing].clone()
    }

    /// Stores this for the first person.
    fn record(&self, outcome: Outcome) {
        let change = Change::Record(PersonId::first(), outcome);
        self.home().change_people(&[change], None).unwrap();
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

    /// Opens a lobby with a seat for one guest.
    fn host(&self) -> Harness {
        let mut window = self.open_with(Route::Host, Jobs::Threaded);
        window.click("Open the table").wait_for("THE INVITE");
        window
    }
}

/// Types into the empty field that shows this hint.
#[track_caller]
fn type_into(window: &mut Harness, hint: &str, text: &str) {
    window.click(hint).frame(vec![Event::Text(text.into())]);
    window.frame(Vec::new());
}

/// The address that a host's lobby shows.
fn address_of(host: &Harness) -> String {
    let mut texts = host.text.iter().map(|(_, text)| text);
    let address = texts.find(|text| text.starts_with("127.0.0.1:"));
    address.expect("the table is on loopback").clone()
}

/// Fills in the Join screen as Zoë.
fn ask_for_a_seat(guest: &mut Harness, address: &str) {
    type_into(guest, "Guest", "Zoë");
    type_into(
        guest,
        "Paste an invite, or type the host’s address",
        address,
    );
    guest.click("Take a seat");
}

fn save(setup: Setup, game: Game) -> Save {
    let mut table = Snapshot::new(setup, None, None);
    table.game = Some(game);
    new_save(table, None)
}

/// Says that she is sure, after long enough for it to be no double click.
fn confirm(window: &mut Harness) -> &mut Harness {
    window.now += 1.0;
    window.click("Are you sure?")
}
