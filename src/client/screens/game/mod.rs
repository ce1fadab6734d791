//! The screen of a table, from its lobby to its last game. `play` is what the people at this window
//! are doing, `view` draws it, and `status` is everyone and everything else at the table.

mod lesson;
mod lobby;
mod pause;
mod summary;
#[cfg(test)]
mod tests;
mod view;

use std::collections::VecDeque;

use egui::{Align2, Rect, RichText, Ui, vec2};

pub use crate::table::player::{Tips, names};
pub use crate::table::protocol::{ScreenOptions, Sharing};
pub use lesson::{Lesson, LessonScreen};

use super::review::ReviewScreen;
use crate::client::app::{AppState, Navigate, Screen};
use crate::client::screens::{Help, SettingsScreen, SetupScreen, Verdict};
use crate::client::theme::{palette, serif};
use crate::client::widgets::{Button, dialog, escape, line, paragraph};
use crate::driver::Connection;
use crate::table::player::{Leave, Play, TableStatus};
use crate::table::protocol::{LocalEvent, Message, Notes};
pub use crate::table::words::sentence;
use lobby::Wish;
use pause::{Choice, Pause};
use view::GameView;

/// Keeps a frame short while a long game among bots is hurried to its end.
const MESSAGES_A_FRAME: usize = 400;
/// The rounds by which a window may trail a LAN game before it stops playing them out.
const MAX_BEHIND: usize = 2;

pub struct GameScreen {
    table: Connection,
    status: TableStatus,
    /// The game's messages wait here while a round is played out, so that each round is seen.
    backlog: VecDeque<Message>,
    /// What the driver has been given to keep, or has given back.
    kept: Notes,
    /// Whether the next opening is of the game that `kept` belongs to.
    restoring: bool,
    screen_options: ScreenOptions,
    /// `None` until the host has dealt.
    play: Option<Play>,
    view: GameView,
    overlay: Option<Overlay>,
}

/// What is shown instead of the game or the lobby.
enum Overlay {
    Pause(Pause),
    /// The lobby's page, during a game.
    Table,
    Rearranging(Box<SetupScreen>),
    /// Not a screen of its own, so that the table is still heard.
    Review(Box<ReviewScreen>),
}

impl GameScreen {
    pub fn new(table: Connection, screen_options: ScreenOptions) -> Self {
        Self {
            status: TableStatus::new(table.invite().is_some()),
            table,
            backlog: VecDeque::new(),
            kept: Notes::default(),
            restoring: false,
            screen_options,
            play: None,
            view: GameView::default(),
            overlay: None,
        }
    }

    /// Takes the table's news at once, and puts the game's in line.
    fn listen(&mut self, now: f64) {
        for _ in self.backlog.len()..MESSAGES_A_FRAME {
            let Some(message) = self.table.poll() else {
                return;
            };
            self.status.hear(&message, now);
            match message {
                Message::Lobby(room) if room.in_lobby => {
                    self.backlog.clear();
                    self.play = None;
                    self.overlay.take_if(|shown| {
                        !matches!(shown, Overlay::Rearranging(_) | Overlay::Review(_))
                    });
                }
                Message::Lobby(_) | Message::Chat { .. } | Message::Clock(_) => {}
                other => self.backlog.push_back(other),
            }
        }
    }

    fn catch_up(&mut self, now: f64) {
        let is_round = |message: &&Message| matches!(message, Message::Round { .. });
        loop {
            if let Some(play) = self.play.as_mut().filter(|play| play.is_revealing()) {
                let behind = self.backlog.iter().filter(is_round).count();
                if !self.status.is_lan() || behind <= MAX_BEHIND {
                    return;
                }
                play.playback = None;
            }
            match (self.backlog.pop_front(), &mut self.play) {
                (None, _) => return,
                (Some(Message::LocalEvent(LocalEvent::Notes(notes))), _) => {
                    (self.screen_options, self.kept, self.restoring) =
                        (notes.screen_options, notes, true);
                }
                (Some(Message::Begin(opening)), slot) => {
                    self.overlay
                        .take_if(|shown| matches!(shown, Overlay::Review(_)));
                    let play = slot.insert(Play::new(*opening, self.screen_options, now));
                    play.hints_allowed = !self.status.is_lan();
                    if std::mem::take(&mut self.restoring) {
                        play.restore(&self.kept);
                    }
                }
                (Some(message), Some(play)) => play.receive(message, now),
                (Some(_), None) => {}
            }
        }
    }

    fn speak(&mut self) {
        let orders = self.play.iter_mut().flat_map(Play::take_requests);
        for request in orders.chain(self.status.take_requests()) {
            self.table.send(request);
        }
        let notes = self.play.as_ref().map(Play::notes);
        if let Some(notes) = notes.filter(|notes| *notes != self.kept && !self.restoring) {
            self.kept = notes.clone();
            self.table.keep(notes);
        }
    }

    fn overlaid(&mut self, ui: &mut Ui) -> Option<Navigate> {
        let mut next = None;
        match self.overlay.as_mut()? {
            Overlay::Pause(pause) => {
                let play = self.play.as_mut()?;
                match pause.show(ui, play, &self.status)? {
                    Choice::Help => return Navigate::to(Help),
                    Choice::Settings => return Navigate::to(SettingsScreen::default()),
                    Choice::Leave => return Some(Navigate::Title),
                    Choice::Table => next = Some(Overlay::Table),
                    Choice::Resign(seat) => play.resign(seat),
                    Choice::Resume => {}
                }
            }
            Overlay::Table => {
                _ = lobby::show(
                    ui,
                    &mut self.status,
                    &mut self.view.chat,
                    self.table.invite(),
                    true,
                )?
            }
            Overlay::Review(review) => review.is_left(ui).then_some(())?,
            Overlay::Rearranging(form) => {
                if form.edit(ui, self.status.guests_seated())? == Verdict::Accepted {
                    self.screen_options = form.apply(&mut self.table);
                }
            }
        }
        self.overlay = next;
        None
    }

    fn waiting(&mut self, ui: &mut Ui) -> Option<Navigate> {
        if self.status.is_lan() {
            return match lobby::show(
                ui,
                &mut self.status,
                &mut self.view.chat,
                self.table.invite(),
                false,
            )? {
                Wish::Back => Some(Navigate::Back),
                Wish::Rearrange => {
                    let (hosted, room) = self.table.hosted().zip(self.status.lobby.as_ref())?;
                    let form = SetupScreen::rearranging(hosted, room, self.screen_options);
                    self.overlay = Some(Overlay::Rearranging(Box::new(form)));
                    None
                }
            };
        }
        let (words, ink) = ("The Devil builds his labyrinth…", palette().ash);
        let middle = Align2::CENTER_CENTER;
        line(ui.painter(), ui.max_rect(), middle, words, serif(26.0), ink);
        ui.ctx().request_repaint();
        escape(ui).then_some(Navigate::Back)
    }

    fn playing(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let play = self.play.as_mut()?;
        match self
            .view
            .show(ui, play, &mut self.status, &mut shared.tips)?
        {
            Leave::Review => {
                let (race, result) = (&play.race, play.finale.as_ref()?.result.clone());
                let (rules, names) = (race.rules().clone(), race.names.clone());
                let (seat, home) = (race.people().next(), shared.home.clone());
                let review = ReviewScreen::of_result(result, rules, names, seat, home);
                self.overlay = Some(Overlay::Review(Box::new(review)));
            }
            Leave::Pause => {
                play.hide();
                self.overlay = Some(Overlay::Pause(Pause::default()));
            }
            Leave::Table => return Some(Navigate::Back),
        }
        None
    }
}

impl Screen for GameScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let now = ui.input(|input| input.time);
        self.listen(now);
        // Only a game with no guests can be paused.
        if self.overlay.is_none() || self.status.is_lan() {
            self.play.iter_mut().for_each(|play| play.tick(now));
            self.catch_up(now);
            self.play.iter_mut().for_each(|play| self.view.sync(play));
        }
        let reviewing = matches!(self.overlay, Some(Overlay::Review(_)));
        if let Some(why) = self.status.failure.as_ref().filter(|_| !reviewing) {
            return parted(ui, why);
        }
        let go = match (&self.overlay, &self.play) {
            (Some(_), _) => ui.push_id("overlay", |ui| self.overlaid(ui)).inner,
            (None, Some(_)) => self.playing(ui, shared),
            (None, None) => ui.push_id("lobby", |ui| self.waiting(ui)).inner,
        };
        self.speak();
        go
    }
}

fn parted(ui: &mut Ui, why: &str) -> Option<Navigate> {
    let rect = Rect::from_center_size(ui.max_rect().center(), vec2(520.0, 220.0));
    let leave = dialog(ui, rect, |ui| {
        ui.label(RichText::new("You have left the table").font(serif(30.0)));
        paragraph(ui, why);
        let slot = Rect::from_center_size(ui.max_rect().center_bottom(), vec2(240.0, 44.0));
        let button = Button::new("Back").main();
        button.at(ui, slot.translate(vec2(0.0, -22.0))).clicked()
    });
    (leave || escape(ui)).then_some(Navigate::Back)
}
