//! The game screen. `play` is what the people at this window are doing, and `view` draws it.

mod chart;
mod comfort;
mod draft;
mod evidence;
mod pause;
mod play;
mod race;
#[cfg(test)]
mod tests;
mod tips;
mod view;

use egui::{Align2, Ui};

pub use comfort::{Comfort, Sharing};
pub use tips::Tips;

use super::app::{Go, Screen, Shared};
use super::screens::Help;
use super::theme::{palette, serif};
use super::widgets::{escape, line};
use crate::driver::Table;
use crate::protocol::Message;
use pause::{Choice, Pause};
use play::{Leave, Play};

/// Keeps a frame short while a long game among bots is hurried to its end.
const MESSAGES_A_FRAME: usize = 400;

pub struct GameScreen {
    table: Table,
    comfort: Comfort,
    /// `None` until the host has dealt.
    play: Option<Play>,
    pause: Option<Pause>,
}

impl GameScreen {
    pub fn new(table: Table, comfort: Comfort) -> Self {
        Self {
            table,
            comfort,
            play: None,
            pause: None,
        }
    }

    /// Messages wait while a round is played out, so that each round is seen.
    fn listen(&mut self, now: f64) {
        for _ in 0..MESSAGES_A_FRAME {
            if self.play.as_ref().is_some_and(Play::is_revealing) {
                return;
            }
            match (self.table.poll(), &mut self.play) {
                (None, _) => return,
                (Some(Message::Begin(opening)), play) => {
                    *play = Some(Play::new(*opening, self.comfort, now));
                }
                (Some(message), Some(play)) => play.receive(message, now),
                (Some(_), None) => {}
            }
        }
    }

    fn paused(&mut self, ui: &mut Ui) -> Option<Go> {
        let (pause, play) = (self.pause.as_mut()?, self.play.as_mut()?);
        match pause.show(ui, play)? {
            Choice::Help => return Go::to(Help),
            Choice::Leave => return Some(Go::Title),
            Choice::Resign(seat) => play.resign(seat),
            Choice::Resume => {}
        }
        self.pause = None;
        None
    }

    fn playing(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        self.listen(ui.input(|input| input.time));
        let Some(play) = &mut self.play else {
            let (words, ink) = ("The Devil builds his labyrinth…", palette().ash);
            line(
                ui.painter(),
                ui.max_rect(),
                Align2::CENTER_CENTER,
                words,
                serif(26.0),
                ink,
            );
            ui.ctx().request_repaint();
            return escape(ui).then_some(Go::Back);
        };
        match view::show(ui, play, &mut shared.tips)? {
            Leave::Pause => self.pause = Some(Pause::default()),
            Leave::Table => return Some(Go::Back),
        }
        None
    }
}

impl Screen for GameScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let go = match self.pause {
            Some(_) => self.paused(ui),
            None => self.playing(ui, shared),
        };
        for request in self.play.iter_mut().flat_map(Play::take_requests) {
            self.table.send(request);
        }
        go
    }
}
