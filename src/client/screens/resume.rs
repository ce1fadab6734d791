//! Continue: the games that were left unfinished.

use std::cmp::Reverse;
use std::time::SystemTime;

use egui::{Align, Align2, Layout, RichText, Sense, Ui, vec2};
use itertools::Itertools;
use rules::SeatId;
use table::language::Phrase;
use table::player::{Look, seat_names};
use table::profile::{Outcome, PersonId};
use table::protocol::Occupant;
use table::stored::Unreadable;
use table::words::{fault, sentence};
use table::{key, say};

use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::theme::{palette, serif};
use crate::client::widgets::{Button, Page, Pen, ago, card, full_row, note, portrait, scrolling};
use crate::driver::Connection;
use crate::store::{Home, Loaded, Return, SaveFile};

/// Older ones come up as these are finished or discarded.
const MAX_LISTED: usize = 12;

pub struct ResumeScreen {
    games: Vec<(Unfinished, SystemTime)>,
    /// The game whose Discard has been pressed once.
    discarding: Option<usize>,
    problem: Option<String>,
}

enum Unfinished {
    Saved(SaveFile, Box<Loaded>),
    Unreadable(SaveFile, Unreadable),
    Joined(Return),
}

impl ResumeScreen {
    pub fn new(home: &Home) -> Self {
        let read = |(file, at): (SaveFile, _)| match file.load() {
            Ok(loaded) => (Unfinished::Saved(file, Box::new(loaded)), at),
            Err(why) => (Unfinished::Unreadable(file, why), at),
        };
        let saves = home.saves().into_iter().take(MAX_LISTED).map(read);
        let joined = home.way_back().map(|way| (way.left, way));
        let joined = joined.map(|(left, way)| (Unfinished::Joined(way), left));
        let games = saves.chain(joined).sorted_by_key(|&(_, at)| Reverse(at));
        Self {
            games: games.collect(),
            discarding: None,
            problem: None,
        }
    }

    /// Opens the game if there is just one, and nothing to be said about it.
    pub fn only_game(&mut self, home: &Home) -> Option<Route> {
        let plain = matches!(&self.games[..], [(only, _)] if only.warning().is_none());
        plain.then(|| self.resume(0, home))?
    }

    fn resume(&mut self, index: usize, home: &Home) -> Option<Route> {
        match &self.games[index].0 {
            Unfinished::Joined(way) => Some(Route::Rejoin(way.clone())),
            Unfinished::Unreadable(..) => None,
            Unfinished::Saved(file, _) => {
                // Another copy may have played on since the list was made.
                let loaded = file.load();
                self.problem = loaded.as_ref().err().map(|why| sentence(fault(why)));
                let mut save = loaded.ok()?.save;
                if let Some(lan_options) = &mut save.table.lan_options {
                    (lan_options.headless, lan_options.last_game) = (false, None);
                }
                let screen_options = save.notes.screen_options;
                let table = Connection::open(save, file.clone(), home.clone());
                self.problem = table.as_ref().err().map(|why| sentence(fault(why)));
                Some(Route::Game(Box::new(table.ok()?), screen_options))
            }
        }
    }

    fn discard(&mut self, index: usize, shared: &AppState) {
        // Another copy may have played on since the list was made.
        if let (Unfinished::Saved(file, loaded), _) = &mut self.games[index]
            && let Ok(latest) = file.load()
        {
            **loaded = latest;
        }
        if self.discarding.take() != Some(index) {
            self.discarding = Some(index);
            return;
        }
        self.problem = match &self.games[index].0 {
            Unfinished::Saved(file, _) | Unfinished::Unreadable(file, _) => {
                let loss = self.games[index].0.cost_of_discarding();
                let pay = || {
                    loss.into_iter().for_each(|(person, loss)| {
                        shared.ledger.borrow_mut().record_for(person, loss)
                    })
                };
                file.clone()
                    .discard(pay)
                    .err()
                    .map(|why| sentence(fault(&why)))
            }
            Unfinished::Joined(_) => {
                shared.home.forget_way_back();
                None
            }
        };
        if self.problem.is_none() {
            self.games.remove(index);
        }
    }

    /// Tells whether Continue or Discard was pressed.
    fn entry(&self, ui: &mut Ui, index: usize) -> (bool, bool) {
        let (game, saved) = &self.games[index];
        let first = self.games.iter().position(|(game, _)| game.opens());
        let pressed = ui.horizontal(|ui| {
            let (niche, _) = ui.allocate_exact_size(vec2(42.0, 46.0), Sense::hover());
            portrait(ui.painter(), niche, game.face());
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - 280.0);
                ui.spacing_mut().item_spacing.y = 2.0;
                let (title, detail) = game.describe();
                let painter = ui.painter().clone();
                let pen = Pen::new(&painter, serif(20.0), palette().bone);
                let height = pen.least_height(ui.available_width(), &title).max(23.0);
                pen.fitted(full_row(ui, height), Align2::LEFT_CENTER, &title);
                note(ui, format!("{detail} · {}", ago(*saved)));
            });
            let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let sound = game.opens();
                let mut resume = Button::new(say!("widget-continue")).size(vec2(140.0, 40.0));
                if Some(index) == first {
                    resume = resume.main();
                }
                let resume = resume.enabled(sound).clicked(ui);
                let discarding = self.discarding == Some(index);
                let label = match sound {
                    _ if discarding => say!("widget-sure"),
                    true => say!("resume-discard"),
                    false => say!("resume-set-aside"),
                };
                let discard = Button::new(label)
                    .confirming(discarding)
                    .size(vec2(120.0, 40.0));
                (resume, discard.clicked(ui))
            });
            buttons.inner
        });
        let asks = self.discarding == Some(index) && game.cost_of_discarding().is_some();
        let cost = asks.then(|| say!("resume-rated").to_owned());
        if let Some(warning) = cost.or_else(|| game.warning()) {
            ui.label(RichText::new(warning).size(13.0).color(palette().ember));
        }
        pressed.inner
    }
}

impl Unfinished {
    fn cost_of_discarding(&self) -> Option<(Option<PersonId>, Outcome)> {
        let Self::Saved(_, loaded) = self else {
            return None;
        };
        let (table, notes) = (&loaded.save.table, &loaded.save.notes);
        Some((notes.person(), Outcome::of_giving_up(table, notes)?))
    }

    fn opens(&self) -> bool {
        !matches!(self, Self::Unreadable(..))
    }

    /// The first person's, where that is known.
    fn face(&self) -> Look {
        let Self::Saved(_, loaded) = self else {
            return Look::Mortal(SeatId::FIRST);
        };
        let setup = &loaded.save.table.setup;
        let person = setup.seats_of(&Occupant::Person).first().copied();
        Look::at(
            setup.players(),
            person.unwrap_or(SeatId::FIRST),
            setup.rules.seats.devil(),
        )
    }

    fn describe(&self) -> (String, String) {
        let table = match self {
            Self::Saved(_, loaded) => &loaded.save.table,
            Self::Unreadable(..) => {
                return (
                    say!("resume-unreadable").into(),
                    say!("resume-unreadable-note").into(),
                );
            }
            Self::Joined(_) => {
                return (
                    say!("resume-joined").into(),
                    say!("resume-joined-note").into(),
                );
            }
        };
        let setup = &table.setup;
        let stage = match table.game.as_ref().filter(|_| table.is_under_way()) {
            Some(game) => say!("resume-round", round = game.public().turn.round),
            None => say!("resume-between").to_owned(),
        };
        let place = if table.lan_options.is_some() {
            format!(" · {}", say!("resume-hosted"))
        } else {
            String::new()
        };
        let (width, height) = (setup.size().width(), setup.size().height());
        let detail = format!("{width} × {height} · {stage}{place}");
        (Phrase::commas(seat_names(setup)).to_string(), detail)
    }

    fn warning(&self) -> Option<String> {
        match self {
            Self::Saved(_, loaded) => {
                let cause = loaded.instead_of.as_ref()?.flaw.of(key!("resume-latest"));
                Some(say!("resume-fallback", cause))
            }
            Self::Unreadable(_, why) => Some(sentence(fault(why))),
            Self::Joined(_) => None,
        }
    }
}

impl Screen for ResumeScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        if self.games.is_empty() {
            return Some(Navigate::Back);
        }
        let page = Page::new(ui, say!("resume-title"));
        let (mut resumed, mut discarded) = (None, None);
        scrolling(ui, page.middle(860.0), "body", |ui| {
            for index in 0..self.games.len() {
                let (resume, discard) = card(ui, |ui| self.entry(ui, index));
                resumed = resumed.or(resume.then_some(index));
                discarded = discarded.or(discard.then_some(index));
            }
        });
        if let Some(problem) = &self.problem {
            let between = [page.back_slot(), page.action_slot()];
            page.remark(ui, between, problem, palette().ember);
        }
        match (resumed, discarded) {
            (Some(index), _) => return self.resume(index, &shared.home).map(Navigate::Instead),
            (_, Some(index)) => self.discard(index, shared),
            _ => {}
        }
        page.back(ui).then_some(Navigate::Back)
    }
}
