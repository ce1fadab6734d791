//! A lesson: the real game screen on a tiny scripted board, with a coach.

mod script;
#[cfg(test)]
mod tests;

use ai::Known;
use egui::{Rect, RichText, Ui};
use rules::{Finish, Game, SeatId};

pub use script::Lesson;

use super::{ScreenOptions, Tips, view::GameView};
use crate::client::app::{AppState, Navigate, Screen};
use crate::client::screens::SetupScreen;
use crate::client::theme::serif;
use crate::client::widgets::{Button, escape, heading, paragraph, within};
use crate::table::player::{Play, TableStatus};
use crate::table::protocol::{GameNumber, GameResult, GameStart, Message, Request, Score};
use script::Moment;

const LEARNER: SeatId = SeatId::FIRST;

pub struct LessonScreen {
    index: usize,
    game: Game,
    play: Play,
    view: GameView,
}

impl LessonScreen {
    pub fn new(index: usize, now: f64) -> Self {
        let (setup, game) = Lesson::all()[index]
            .stage()
            .expect("the tests play every lesson");
        let opening = GameStart {
            game: GameNumber(1),
            players: setup.players().to_vec(),
            score: Score(vec![0; setup.players().len()]),
            sealed: Vec::new(),
            public: game.public().clone(),
            private: vec![game.private_view(LEARNER)],
        };
        let mut play = Play::new(opening, ScreenOptions::default(), now);
        play.replay_last_round(now);
        Self {
            index,
            game,
            play,
            view: GameView::default(),
        }
    }

    fn lesson(&self) -> &'static Lesson {
        &Lesson::all()[self.index]
    }

    /// Stands in for the host: the rivals are a script, and there is nothing to save.
    fn referee(&mut self, now: f64) {
        for request in self.play.take_requests() {
            if let Request::Order { order, .. } = request
                && self.lesson().play_round(&mut self.game, order).is_ok()
                && let Some(public) = self.game.public_update()
            {
                let private = self.game.private_update(LEARNER).into_iter().collect();
                self.play.receive(Message::Round { public, private }, now);
            }
        }
        if self.play.finale.is_none()
            && !self.play.is_revealing()
            && let Some(record) = self.game.record()
        {
            let result = GameResult {
                record,
                recipe: None,
                score: self.play.race.score.clone(),
            };
            self.play.receive(Message::End(Box::new(result)), now);
        }
    }

    fn has_happened(&self, moment: Moment) -> bool {
        let (public, knowledge) = (&self.play.race.public, &self.play.known_map().knowledge);
        let charted = |known| {
            public
                .briefing
                .board
                .size
                .edges()
                .any(|e| knowledge.edge(e) == known)
        };
        match moment {
            Moment::Later => public.reveals.len() > self.lesson().rounds_before(),
            Moment::Bumped => charted(Known::Wall),
            Moment::Doubtful => charted(Known::Doubtful),
            Moment::Swapped => public.turn.pawn(LEARNER).swaps < public.briefing.rules.swaps,
        }
    }

    fn is_passed(&self) -> bool {
        let won = |ending: &rules::Ending| {
            ending.finish == Finish::Exit && ending.winners.contains(&LEARNER)
        };
        self.game.ending().is_some_and(won)
    }

    fn moral(&mut self, ui: &mut Ui, room: Rect, now: f64) -> Option<Navigate> {
        let (lesson, passed) = (self.lesson(), self.is_passed());
        let next = self.index + usize::from(passed);
        let (title, moral, onward) = match Lesson::all().get(next) {
            _ if !passed => ("Not quite", &lesson.lost, "Try again"),
            Some(_) => ("Well done", &lesson.won, "Next lesson"),
            None => ("Well done", &lesson.won, "Play a real game"),
        };
        let (go_on, leave) = within(ui, room, |ui| {
            ui.add_space(6.0);
            heading(
                ui,
                &format!("Lesson {} of {}", self.index + 1, Lesson::all().len()),
            );
            ui.label(RichText::new(title).font(serif(30.0)));
            paragraph(ui, moral);
            ui.add_space(14.0);
            let wide = |height| egui::vec2(room.width(), height);
            let go_on = Button::new(onward).main().size(wide(46.0)).clicked(ui);
            (
                go_on,
                Button::new("Leave the lesson").size(wide(36.0)).clicked(ui),
            )
        });
        match go_on {
            true if next == Lesson::all().len() => {
                return Some(Navigate::Instead(Box::new(SetupScreen::against_ai())));
            }
            true => *self = Self::new(next, now),
            false => {}
        }
        (leave || escape(ui)).then_some(Navigate::Back)
    }
}

impl Screen for LessonScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let (now, lesson) = (ui.input(|input| input.time), self.lesson());
        self.play.tick(now);
        self.referee(now);
        // A script is never kept waiting for.
        self.play.race.sealed[1..].fill(true);
        if let Some(room) = self.view.unveil(ui, &mut self.play, &lesson.title) {
            let done = &mut shared.preferences.settings.lessons;
            if self.is_passed() && !done.contains(&lesson.id) {
                done.push(lesson.id.clone());
                shared.preferences.keep();
            }
            return self.moral(ui, room, now);
        }
        if !self.play.is_revealing() {
            let due = |line: &&script::Line| line.when.is_none_or(|when| self.has_happened(when));
            self.play.coach = lesson.coach.iter().rfind(due).map(|line| line.text.clone());
        }
        let left = self.view.show(
            ui,
            &mut self.play,
            &mut TableStatus::default(),
            &mut Tips::none(),
        );
        left.map(|_| Navigate::Back)
    }
}
