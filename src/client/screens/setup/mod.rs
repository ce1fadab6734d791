//! The set-up screen: who plays, and by what rules.

mod evening_form;
mod forecast;
mod lan_form;
mod rearrange;
mod rules_form;
mod seats_form;

use ai::Strength;
use egui::Ui;
use rules::{SeatId, Seats};

use crate::client::preferences;
use crate::client::screen::{AppState, Navigate, Network, Route, Screen};
use crate::client::theme::palette;
use crate::client::widgets::{Button, Column, Page, escape};
use crate::driver::{self, Connection, NotOpened};
use crate::store::Home;
pub use rearrange::RearrangeScreen;
use rules_form::RulesForm;
use seats_form::SeatsForm;
use table::host::{LanOptions, Snapshot};
use table::language::Key;
use table::local::{Notes, ScreenOptions};
use table::protocol::evening::is_company;
use table::protocol::{Evening, Name, Occupant, Player};
use table::setup::presets::Preset;
use table::setup::{Setup, USUAL_DEVIL, USUAL_STRENGTH};
use table::stored::LastSetup;
use table::stored::Save;
use table::words::{fault, sentence};
use table::{key, say};

pub struct SetupScreen {
    title: Key,
    setup: Setup,
    screen_options: ScreenOptions,
    seats: SeatsForm,
    rules: RulesForm,
    /// What the settings remember this set-up as.
    way: Option<&'static str>,
    /// There for a LAN table.
    lan_options: Option<LanOptions>,
    /// Whether it changes a table that is open.
    is_open: bool,
    /// At a table with no guests, once it has been read. It is read again after each visit.
    evening: Option<Evening>,
    /// Whether the maze and the rules are shown, in place of the presets and seats.
    more: bool,
    /// Why the table could not be opened.
    failure: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Accepted,
    Dropped,
}

impl SetupScreen {
    pub fn against_ai() -> Self {
        let rival = Occupant::Bot(Strength::clamped(USUAL_STRENGTH));
        Self::new(key!("setup-against-ai"), "ai", rival)
    }

    pub fn hot_seat() -> Self {
        Self::new(key!("setup-hot-seat"), "hot_seat", Occupant::Person)
    }

    pub fn hosting() -> Self {
        Self {
            lan_options: Some(LanOptions::default()),
            ..Self::new(key!("setup-host"), "host", Occupant::Guest)
        }
    }

    /// Every seat is a guest's.
    pub fn party() -> Self {
        let setup = usual_setup(vec![Occupant::Guest; Seats::MOST_SEATS]);
        let lan_options = LanOptions {
            phones: true,
            ..LanOptions::default()
        };
        Self {
            lan_options: Some(lan_options),
            ..Self::with(key!("setup-party"), setup)
        }
    }

    /// Opens on the set-up that was last played this `way`, or else on one with this rival.
    fn new(title: Key, way: &'static str, rival: Occupant) -> Self {
        let fits =
            |last: &LastSetup| way == "host" || last.setup.seats_of(&Occupant::Guest).is_empty();
        let last = preferences::in_force(|all| all.last_setup.get(way).cloned());
        let (setup, screen_options) = match last.filter(fits) {
            Some(last) => (last.setup, last.screen_options),
            None => {
                let seats = vec![
                    Occupant::Person,
                    rival,
                    Occupant::Bot(Strength::clamped(USUAL_DEVIL)),
                ];
                (usual_setup(seats), ScreenOptions::default())
            }
        };
        Self {
            way: Some(way),
            screen_options,
            ..Self::with(title, setup)
        }
    }

    pub fn with(title: Key, mut setup: Setup) -> Self {
        preferences::in_force(|settings| settings.name_people(&mut setup));
        Self {
            title,
            screen_options: ScreenOptions::default(),
            seats: SeatsForm::new(&setup),
            rules: RulesForm::default(),
            setup,
            way: None,
            lan_options: None,
            is_open: false,
            evening: None,
            more: false,
            failure: None,
        }
    }

    /// Opens the table, or else the form says why it could not.
    pub fn begin(&mut self, shared: &AppState) -> Option<Route> {
        let table = self.open(&shared.home, &shared.network);
        self.evening = None;
        self.failure = table.as_ref().err().cloned();
        Some(Route::Game(Box::new(table.ok()?), self.screen_options))
    }

    fn open(&self, home: &Home, network: &Network) -> Result<Connection, String> {
        let (setup, seed) = (self.setup.clone(), self.rules.seed());
        let Some(lan_options) = self.lan_options.clone() else {
            let evening = self.evening.clone().filter(|_| is_company(setup.players()));
            let mut table = Snapshot::new(setup, seed, None);
            table.evening = evening.unwrap_or_default();
            let notes = Notes {
                screen_options: self.screen_options,
                ..Notes::default()
            };
            return Ok(Connection::at_table(table, notes, home));
        };
        let mut save = driver::lan_table(setup, seed, lan_options, home)
            .map_err(|why| sentence(fault(&why)))?;
        if let (Network::Loopback(_), Some(station)) = (network, &mut save.station) {
            (station.bind, station.announce) = (([127, 0, 0, 1], 0).into(), false);
            station.web = station.web.and(Some(station.bind));
        }
        open_on_free_ports(save, home).map_err(|why| sentence(fault(&why)))
    }

    fn column(&mut self, ui: &mut Ui, column: Column) {
        let (setup, screen_options) = (&mut self.setup, &mut self.screen_options);
        match (self.more, column) {
            (false, Column::First) => self.rules.game(ui, setup, screen_options),
            (false, Column::Second) => {
                self.seats
                    .show(ui, setup, screen_options, self.lan_options.is_some());
                if let Some(evening) = &mut self.evening {
                    evening_form::show(ui, evening, setup);
                }
                if let Some(lan_options) = &mut self.lan_options {
                    lan_form::show(ui, lan_options, self.is_open);
                }
            }
            (true, Column::First) => self.rules.labyrinth(ui, setup),
            (true, Column::Second) => self.rules.race(ui, setup, screen_options),
        }
    }

    /// Shows the form for a table at which this many guests have seats already.
    fn edit(&mut self, ui: &mut Ui, guests: usize) -> Option<Verdict> {
        let page = Page::new(ui, self.title.text());
        ui.push_id(self.more, |ui| {
            page.flow(ui, 0.48, |ui, column| self.column(ui, column))
        });
        let beside = page.before(page.action_slot(), 130.0);
        let more = Button::new(if self.more {
            say!("setup-less")
        } else {
            say!("setup-more")
        })
        .selected(self.more);
        let more = more.hint(say!("setup-more-hint"));
        let closed = self.more && escape(ui);
        self.more ^= more.at(ui, beside).clicked() || closed;

        let crowded = self.setup.seats_of(&Occupant::Guest).len() < guests;
        let crowded = crowded.then(|| say!("setup-crowded").into());
        let problem = self.rules.problem().or(crowded);
        if let Some(problem) = problem.as_ref().or(self.failure.as_ref()) {
            page.remark(ui, [page.back_slot(), beside], problem, palette().ember);
        }
        let back = page.back(ui) && !closed;
        let action = match self.lan_options {
            _ if self.is_open => say!("setup-change"),
            Some(_) => say!("setup-open"),
            None => say!("setup-begin"),
        };
        let action = Button::new(action).enabled(problem.is_none());
        if page.action(ui, action).clicked() {
            return Some(Verdict::Accepted);
        }
        back.then_some(Verdict::Dropped)
    }
}

/// The first preset for these seats, the last of which is the Devil's.
fn usual_setup(seats: Vec<Occupant>) -> Setup {
    let devil = Some(SeatId(seats.len() as u8 - 1));
    let players = seats.into_iter().map(Player::new).collect();
    let mut setup = Setup::new(players, devil).expect("some mortals and the Devil make a table");
    Preset::all()[0].apply(&mut setup, devil);
    setup
}

/// The list, the invite and the code lead to any port, so one that is taken is given up.
fn open_on_free_ports(mut save: Save, home: &Home) -> Result<Connection, NotOpened> {
    loop {
        let opened = Connection::open(save.clone(), home.save_file(save.id), home.clone());
        let taken = save.station.as_mut().and_then(|station| match opened {
            Err(NotOpened::PortInUse(_)) => Some(&mut station.bind),
            Err(NotOpened::WebPortInUse(_)) => station.web.as_mut(),
            _ => None,
        });
        match taken.filter(|address| address.port() != 0) {
            Some(address) => address.set_port(0),
            None => return opened,
        }
    }
}

impl Screen for SetupScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        if self.lan_options.is_none() {
            self.evening.get_or_insert_with(|| shared.home.evening());
        }
        if self.edit(ui, 0)? == Verdict::Dropped {
            return Some(Navigate::Back);
        }
        if let Some(way) = self.way {
            // A name from the settings is left out, so that changing it there changes it here.
            let (mut setup, screen_options) = (self.setup.clone(), self.screen_options);
            for (seat, name) in shared.preferences.settings.usual_names(&setup) {
                if setup.players()[seat.index()].name == name {
                    setup.rename(seat, Name::default());
                }
            }
            let remembered = &mut shared.preferences.settings.last_setup;
            remembered.insert(
                way.into(),
                LastSetup {
                    setup,
                    screen_options,
                },
            );
            shared.preferences.keep();
        }
        shared.preferences.settings.name_people(&mut self.setup);
        self.begin(shared).map(Navigate::To)
    }
}
