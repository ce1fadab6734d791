//! The records: a person's form, finished games to reopen, the rating, results by AI strength, and Rush's high scores.

mod form;
mod list;
mod people;
mod rating;
mod results;

use egui::Ui;
use table::language::Key;
use table::review::Replay;
use table::{key, say};

use crate::client::job::Job;
use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::widgets::{Button, Page, placeholder, scrolling, within};
use crate::store::Records;
use list::List;
use results::Overview;

#[derive(Default)]
pub struct RecordsScreen {
    reading: Job<Records>,
    shown: Option<(List, Overview)>,
    /// Whether the disk has been read since a game could last be played.
    fresh: bool,
    /// The button that has just copied something, and for which game.
    copied: Option<(Key, usize)>,
}

impl Screen for RecordsScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        if !std::mem::replace(&mut self.fresh, true) {
            let home = shared.home.clone();
            self.reading = Job::start(move || home.records());
        }
        if let Some(records) = self.reading.take(ui.ctx()) {
            let ledger = &mut *shared.ledger.borrow_mut();
            ledger.catch_up();
            ledger.change(records.rated());
            let standing = Overview::new(&records, ledger);
            (self.shown, self.copied) = (Some((List::new(records), standing)), None);
        }
        let page = Page::new(ui, say!("records-title"));
        let Some((list, standing)) = &mut self.shown else {
            placeholder(ui, page.body, say!("records-reading"));
            return page.back(ui).then_some(Navigate::Back);
        };
        let (left, right) = page.columns(if page.narrow { 0.5 } else { 0.58 });
        let opened = within(ui, left, |ui| list.show(ui));
        let mut setup = None;
        scrolling(ui, right, "standing", |ui| setup = standing.show(ui));
        let back = page.back(ui);

        let chosen = list.chosen();
        let game = chosen.and_then(|(_, record)| record.game.as_ref().ok());
        let share = game.map(|game| Replay::new(&game.seed, Some(&game.setup)));
        let (seed, command) = share.map_or((None, None), |s| (s.seed, s.command));
        let offers = [
            (key!("records-copy-seed"), seed),
            (key!("records-copy-command"), command),
        ];
        let last = page.before(page.action_slot(), 200.0);
        for (slot, (label, text)) in [page.before(last, 170.0), last].into_iter().zip(offers) {
            let this = chosen.map(|(index, _)| (label, index));
            let copied = this.is_some() && self.copied == this;
            let button = Button::new(if copied {
                say!("records-copied")
            } else {
                label.text()
            });
            let button = match &text {
                Some(text) => button.hint(text),
                None => button.enabled(false),
            };
            if button.at(ui, slot).clicked() {
                ui.ctx().copy_text(text.unwrap_or_default());
                self.copied = this;
            }
        }
        let review = page.action(
            ui,
            Button::new(say!("records-review")).enabled(game.is_some()),
        );
        if let Some((_, record)) = chosen.filter(|_| game.is_some() && (opened || review.clicked()))
        {
            return Navigate::to(Route::ReviewFile(record.file.clone()));
        }
        if let Some(setup) = setup {
            self.fresh = false;
            return Navigate::to(setup);
        }
        back.then_some(Navigate::Back)
    }
}
