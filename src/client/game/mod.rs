//! The screen of a table, from its lobby to its last game. `play` is what the people at this window
//! are doing, `view` draws it, and `company` is everyone and everything else at the table.

mod chart;
mod chat;
mod company;
mod draft;
mod evidence;
mod lesson;
mod lobby;
mod pause;
mod play;
mod race;
mod summary;
#[cfg(test)]
mod tests;
mod tips;
mod view;

use std::collections::VecDeque;

use egui::{Align2, Rect, RichText, Ui, vec2};

pub use crate::protocol::{Comfort, Sharing};
pub use lesson::{Lesson, LessonScreen};
pub use race::names;
pub use tips::Tips;

use super::app::{Go, Screen, Shared};
use super::review::ReviewScreen;
use super::screens::{Help, SettingsScreen, SetupScreen, Verdict};
use super::theme::{palette, serif};
use super::widgets::{Button, dialog, escape, line, paragraph};
use crate::driver::Table;
use crate::protocol::{Aside, Message, Notes};
use company::Company;
pub use company::sentence;
use lobby::Wish;
use pause::{Choice, Pause};
use play::{Leave, Play};

/// Keeps a frame short while a long game among bots is hurried to its end.
const MESSAGES_A_FRAME: usize = 400;
/// The rounds by which a window may trail a LAN game before it stops playing them out.
const MOST_BEHIND: usize = 2;

pub struct GameScreen {
    table: Table,
    company: Company,
    /// The game's messages wait here while a round is played out, so that each round is seen.
    backlog: VecDeque<Message>,
    /// What the driver has been given to keep, or has given back.
    kept: Notes,
    /// Whether the next opening is of the game that `kept` belongs to.
    restoring: bool,
    comfort: Comfort,
    /// `None` until the host has dealt.
    play: Option<Play>,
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
    pub fn new(table: Table, comfort: Comfort) -> Self {
        Self {
            company: Company::new(table.invite().cloned()),
            table,
            backlog: VecDeque::new(),
            kept: Notes::default(),
            restoring: false,
            comfort,
            play: None,
            overlay: None,
        }
    }

    /// Takes the table's news at once, and puts the game's in line.
    fn listen(&mut self, now: f64) {
        for _ in self.backlog.len()..MESSAGES_A_FRAME {
            let Some(message) = self.table.poll() else {
                return;
            };
            self.company.hear(&message, now);
            match message {
                Message::Room(room) if room.in_lobby => {
                    self.backlog.clear();
                    self.play = None;
                    self.overlay.take_if(|shown| {
                        !matches!(shown, Overlay::Rearranging(_) | Overlay::Review(_))
                    });
                }
                Message::Room(_) | Message::Chat { .. } | Message::Clock(_) => {}
                other => self.backlog.push_back(other),
            }
        }
    }

    fn catch_up(&mut self, now: f64) {
        let is_round = |message: &&Message| matches!(message, Message::Round { .. });
        loop {
            if let Some(play) = self.play.as_mut().filter(|play| play.is_revealing()) {
                let behind = self.backlog.iter().filter(is_round).count();
                if !self.company.is_lan() || behind <= MOST_BEHIND {
                    return;
                }
                play.playback = None;
            }
            match (self.backlog.pop_front(), &mut self.play) {
                (None, _) => return,
                (Some(Message::Aside(Aside::Notes(notes))), _) => {
                    (self.comfort, self.kept, self.restoring) = (notes.comfort, notes, true);
                }
                (Some(Message::Begin(opening)), slot) => {
                    self.overlay
                        .take_if(|shown| matches!(shown, Overlay::Review(_)));
                    let play = slot.insert(Play::new(*opening, self.comfort, now));
                    play.hints_allowed = !self.company.is_lan();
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
        for request in orders.chain(self.company.take_requests()) {
            self.table.send(request);
        }
        let notes = self.play.as_ref().map(Play::notes);
        if let Some(notes) = notes.filter(|notes| *notes != self.kept && !self.restoring) {
            self.kept = notes.clone();
            self.table.keep(notes);
        }
    }

    fn overlaid(&mut self, ui: &mut Ui) -> Option<Go> {
        let mut next = None;
        match self.overlay.as_mut()? {
            Overlay::Pause(pause) => {
                let play = self.play.as_mut()?;
                match pause.show(ui, play, &self.company)? {
                    Choice::Help => return Go::to(Help),
                    Choice::Settings => return Go::to(SettingsScreen::default()),
                    Choice::Leave => return Some(Go::Title),
                    Choice::Table => next = Some(Overlay::Table),
                    Choice::Resign(seat) => play.resign(seat),
                    Choice::Resume => {}
                }
            }
            Overlay::Table => _ = lobby::show(ui, &mut self.company, true)?,
            Overlay::Review(review) => review.is_left(ui).then_some(())?,
            Overlay::Rearranging(form) => {
                if form.edit(ui, self.company.guests_seated())? == Verdict::Accepted {
                    self.comfort = form.apply(&mut self.table);
                }
            }
        }
        self.overlay = next;
        None
    }

    fn waiting(&mut self, ui: &mut Ui) -> Option<Go> {
        if self.company.is_lan() {
            return match lobby::show(ui, &mut self.company, false)? {
                Wish::Back => Some(Go::Back),
                Wish::Rearrange => {
                    let (hosted, room) = self.table.hosted().zip(self.company.room.as_ref())?;
                    let form = SetupScreen::rearranging(hosted, room, self.comfort);
                    self.overlay = Some(Overlay::Rearranging(Box::new(form)));
                    None
                }
            };
        }
        let (words, ink) = ("The Devil builds his labyrinth…", palette().ash);
        let middle = Align2::CENTER_CENTER;
        line(ui.painter(), ui.max_rect(), middle, words, serif(26.0), ink);
        ui.ctx().request_repaint();
        escape(ui).then_some(Go::Back)
    }

    fn playing(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let play = self.play.as_mut()?;
        match view::show(ui, play, &mut self.company, &mut shared.tips)? {
            Leave::Review => {
                let (race, epilogue) = (&play.race, play.finale.as_ref()?.epilogue.clone());
                let (rules, names) = (race.rules().clone(), race.names.clone());
                let (seat, home) = (race.people().next(), shared.home.clone());
                let review = ReviewScreen::of_epilogue(epilogue, rules, names, seat, home);
                self.overlay = Some(Overlay::Review(Box::new(review)));
            }
            Leave::Pause => {
                play.hide();
                self.overlay = Some(Overlay::Pause(Pause::default()));
            }
            Leave::Table => return Some(Go::Back),
        }
        None
    }
}

impl Screen for GameScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let now = ui.input(|input| input.time);
        self.listen(now);
        // Only a game with no guests can be paused.
        if self.overlay.is_none() || self.company.is_lan() {
            self.play.iter_mut().for_each(|play| play.tick(now));
            self.catch_up(now);
        }
        let reviewing = matches!(self.overlay, Some(Overlay::Review(_)));
        if let Some(why) = self.company.failure.as_ref().filter(|_| !reviewing) {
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

fn parted(ui: &mut Ui, why: &str) -> Option<Go> {
    let rect = Rect::from_center_size(ui.max_rect().center(), vec2(520.0, 220.0));
    let leave = dialog(ui, rect, |ui| {
        ui.label(RichText::new("You have left the table").font(serif(30.0)));
        paragraph(ui, why);
        let slot = Rect::from_center_size(ui.max_rect().center_bottom(), vec2(240.0, 44.0));
        let button = Button::new("Back").main();
        button.at(ui, slot.translate(vec2(0.0, -22.0))).clicked()
    });
    (leave || escape(ui)).then_some(Go::Back)
}
