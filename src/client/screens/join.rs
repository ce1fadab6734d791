//! Finding a table on the LAN, and getting into it.

use std::time::Duration;

use egui::{RichText, Ui, WidgetType, vec2};
use table::host::LanOptions;
use table::local::ScreenOptions;
use table::protocol::Name;
use table::say;
use table::words::{fault, sentence};

use super::options_form::{own_map, sharing};
use crate::client::preferences;
use crate::client::screen::{AppState, Navigate, Network, Route, Screen};
use crate::client::theme::{palette, serif};
use crate::client::widgets::{
    Button, Column, Page, card, devil_says, entered, heading, is_low, note, row, section,
    text_field,
};
use crate::driver::{Connection, Visit};
use crate::net::{Browser, Destination, Invite, Listing};
use crate::store::{Home, Return};

/// Leaves a seat for someone at another computer.
const MAX_PEOPLE: usize = rules::Seats::MOST_SEATS - 1;
const MAX_ADDRESS_CHARS: usize = 600;

#[derive(Default)]
pub struct JoinScreen {
    /// `None` while another screen is shown, and `Some(None)` if the network cannot be searched.
    browser: Option<Option<Browser>>,
    chosen: Option<Invite>,
    address: String,
    names: Vec<String>,
    password: String,
    screen_options: ScreenOptions,
    /// Whether Enter has just been pressed in a field.
    entered: bool,
    attempt: Option<Connection>,
    problem: Option<String>,
}

impl JoinScreen {
    pub fn new(home: &Home) -> Self {
        let usual = preferences::in_force(|settings| settings.names.first().cloned());
        let name = usual.or_else(|| home.guest_names().first().map(Name::to_string));
        Self {
            names: vec![name.unwrap_or_default()],
            ..Self::default()
        }
    }

    /// Connects at once to a table that was left in the middle of a game.
    pub fn returning(way: &Return, home: &Home) -> Self {
        let mut screen = Self::new(home);
        screen.address = way.invite.clone();
        screen.names = way.names.iter().map(Name::to_string).collect();
        screen.names.resize(way.names.len().max(1), String::new());
        screen.connect(false, home);
        screen
    }

    /// Connects at once to the table that a link names.
    pub fn invited(link: &str, home: &Home) -> Self {
        let mut screen = Self::new(home);
        screen.address = link
            .chars()
            .filter(|c| !c.is_control())
            .take(MAX_ADDRESS_CHARS)
            .collect();
        screen.connect(false, home);
        screen
    }

    fn connect(&mut self, watch: bool, home: &Home) {
        let destination = match self.chosen.clone() {
            Some(invite) if self.address.trim().is_empty() => Ok(Destination::Invite(invite)),
            _ => self.address.parse(),
        };
        let named = |typed: &String| match Name::new(typed) {
            name if name.as_str().is_empty() => Name::new(say!("join-name-empty")),
            name => name,
        };
        let join = |destination| {
            let visit = Visit {
                destination,
                names: self.names.iter().map(named).collect(),
                watch,
                password: self.password.clone(),
                keep_games: true,
            };
            Connection::join(visit, home.clone())
        };
        (self.attempt, self.problem) = match destination {
            Ok(destination) => (Some(join(destination)), None),
            Err(why) => (None, Some(say!("join-bad-address", cause = fault(&why)))),
        };
    }

    fn arrive(&mut self) -> Option<Navigate> {
        let admission = self.attempt.as_ref()?.admission(Duration::ZERO)?;
        let table = self.attempt.take()?;
        self.problem = admission.err().map(sentence);
        if self.problem.is_some() {
            return None;
        }
        self.browser = None;
        Navigate::to(Route::Game(Box::new(table), self.screen_options))
    }

    fn tables(&mut self, ui: &mut Ui, network: &Network) {
        heading(ui, say!("join-nearby"));
        let listings = match network {
            Network::Lan => {
                let browser = self.browser.get_or_insert_with(|| Browser::start().ok());
                browser.as_mut().map(Browser::listings)
            }
            Network::Loopback(listed) => Some(listed.clone()),
        };
        let searching = listings.is_some();
        let listings = listings.unwrap_or_default();
        // An invite changes as more of its host's addresses are heard of.
        let identity = |invite: &Invite| (invite.fingerprint(), invite.addresses()[0].port());
        let wanted = self.chosen.as_ref().map(identity);
        let same = listings
            .iter()
            .find(|l| Some(identity(&l.invite)) == wanted);
        self.chosen = same.or(listings.first()).map(|l| l.invite.clone());

        for (place, listing) in listings.iter().enumerate() {
            let chosen =
                self.address.trim().is_empty() && self.chosen.as_ref() == Some(&listing.invite);
            if ui.push_id(place, |ui| table(ui, listing, chosen)).inner {
                self.chosen = Some(listing.invite.clone());
                self.address.clear();
            }
        }
        if listings.is_empty() {
            card(ui, |ui| {
                let (state, advice) = match searching {
                    true => (say!("join-looking"), say!("join-looking-note")),
                    false => (say!("join-unsearchable"), say!("join-unsearchable-note")),
                };
                ui.label(RichText::new(state).font(serif(20.0)));
                note(ui, advice);
            });
        }
        ui.add_space(6.0);
        section(ui, say!("join-by-invite"), |ui| {
            let hint = say!("join-invite-hint");
            let width = ui.available_width();
            let field = text_field(ui, &mut self.address, hint, MAX_ADDRESS_CHARS, width);
            self.entered |= entered(&field);
        });
        if listings.is_empty() && !is_low(ui) {
            ui.add_space(40.0);
            devil_says(ui, say!("join-welcome"));
        }
    }

    fn people(&mut self, ui: &mut Ui) {
        section(ui, say!("join-here"), |ui| {
            let mut leaving = None;
            for (index, name) in self.names.iter_mut().enumerate() {
                let label = if index == 0 {
                    say!("join-name")
                } else {
                    say!("join-another-name")
                };
                row(ui, label, say!("join-name-hint"), |ui| {
                    let width = (ui.available_width() - 40.0).min(220.0);
                    self.entered |= entered(&text_field(
                        ui,
                        name,
                        say!("join-name-empty"),
                        Name::MAX_CHARS,
                        width,
                    ));
                    let remove = Button::new("×")
                        .named(say!("join-remove"))
                        .hint(say!("join-remove-hint"));
                    if index > 0 && remove.size(vec2(32.0, 32.0)).clicked(ui) {
                        leaving = Some(index);
                    }
                });
            }
            leaving.map(|index| self.names.remove(index));
            row(
                ui,
                say!("join-password"),
                say!("join-password-hint"),
                |ui| {
                    let width = (ui.available_width() - 40.0).min(220.0);
                    let max_chars = LanOptions::MAX_PASSWORD_CHARS;
                    let field = text_field(
                        ui,
                        &mut self.password,
                        say!("join-password-empty"),
                        max_chars,
                        width,
                    );
                    self.entered |= entered(&field);
                },
            );
            own_map(ui, &mut self.screen_options.from_memory);
            let add = Button::new(say!("join-add")).hint(say!("join-add-hint"));
            if add.enabled(self.names.len() < MAX_PEOPLE).clicked(ui) {
                self.names.push(String::new());
            }
        });
        if self.names.len() > 1 {
            ui.add_space(6.0);
            sharing(ui, &mut self.screen_options.sharing);
        }
    }
}

/// Tells whether it was picked.
fn table(ui: &mut Ui, listing: &Listing, chosen: bool) -> bool {
    let detail = format!("{} · {}", listing.state(), listing.invite.typed_address());
    let button = Button::new(listing.title())
        .detail(detail)
        .role(WidgetType::RadioButton);
    button
        .selected(chosen)
        .size(vec2(ui.available_width(), 62.0))
        .clicked(ui)
}

impl Screen for JoinScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let page = Page::new(ui, say!("join-title"));
        page.flow(ui, 0.55, |ui, column| match column {
            Column::First => self.tables(ui, &shared.network),
            Column::Second => self.people(ui),
        });
        let watch = page.before(page.action_slot(), 120.0);
        let between = [page.back_slot(), watch];
        match (&self.attempt, &self.problem) {
            (Some(_), _) => page.remark(ui, between, say!("join-connecting"), palette().ash),
            (None, Some(problem)) => page.remark(ui, between, problem, palette().ember),
            (None, None) => {}
        }

        let back = page.back(ui);
        let possible = self.chosen.is_some() || !self.address.trim().is_empty();
        let button = Button::new(say!("join-watch")).hint(say!("join-watch-hint"));
        let watch = button.enabled(possible).at(ui, watch).clicked();
        let join = page.action(ui, Button::new(say!("join-sit")).enabled(possible));
        let entered = std::mem::take(&mut self.entered) && possible;
        if (watch || entered || join.clicked()) && self.attempt.is_none() {
            self.connect(watch, &shared.home);
        }
        self.arrive().or(back.then_some(Navigate::Back))
    }
}
