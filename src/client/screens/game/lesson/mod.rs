//! A lesson: the real game screen on a scenario, with a coach.

mod script;
#[cfg(test)]
mod tests;

use std::time::Instant;

use ai::Known;
use egui::{Rect, RichText, Ui};

pub use script::Lesson;

use super::game_view::GameView;
use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::theme::serif;
use crate::client::widgets::{Button, escape, heading, paragraph, within};
use crate::table::host::{ClientId, Host, Output};
use crate::table::local::ScreenOptions;
use crate::table::player::{Play, TableStatus, Tips};
use crate::table::protocol::{GameResult, Message};
use crate::table::setup::scenario::Scenario;
use script::Moment;

pub struct LessonScreen {
    index: usize,
    host: Host,
    /// It waits here while the last round is played out.
    result: Option<Box<GameResult>>,
    passed: bool,
    play: Play,
    view: GameView,
}

impl LessonScreen {
    pub fn new(index: usize, now: f64) -> Self {
        let scenario = Lesson::all()[index].scenario.clone();
        let mut host = Host::of_scenario(scenario, Instant::now());
        let Some(Output::Send(_, Message::Begin(start))) = host.next_output() else {
            unreachable!("a table with a game and no lobby begins by telling of the game");
        };
        let mut play = Play::new(*start, ScreenOptions::default(), now);
        play.replay_last_round(now);
        Self {
            index,
            host,
            result: None,
            passed: false,
            play,
            view: GameView::default(),
        }
    }

    fn lesson(&self) -> &'static Lesson {
        &Lesson::all()[self.index]
    }

    /// Passes orders to the host, and its messages back. It needs no thread, having no bots.
    fn exchange(&mut self, now: f64) {
        for request in self.play.take_requests() {
            self.host.handle(ClientId::Window, request);
        }
        while let Some(output) = self.host.next_output() {
            match output {
                Output::Send(_, Message::End(result)) => self.result = Some(result),
                Output::Send(_, message) => self.play.receive(message, now),
                _ => {}
            }
        }
        if !self.play.is_revealing()
            && let Some(result) = self.result.take()
        {
            self.passed = self.lesson().scenario.aim.is_met(&result.record.ending);
            self.play.receive(Message::End(result), now);
        }
    }

    fn has_happened(&self, moment: Moment) -> bool {
        let (public, map) = (&self.play.race.public, self.play.known_map());
        let mapped = |known| {
            public
                .briefing
                .board
                .size
                .edges()
                .any(|e| map.edge(e) == known)
        };
        match moment {
            Moment::Later => public.reveals.len() > self.lesson().scenario.position.rounds().len(),
            Moment::Bumped => mapped(Known::Wall),
            Moment::Doubtful => mapped(Known::Doubtful),
            Moment::Swapped => public.turn.pawn(Scenario::SEAT).swaps < public.briefing.rules.swaps,
        }
    }

    fn moral(&mut self, ui: &mut Ui, room: Rect, now: f64) -> Option<Navigate> {
        let (lesson, passed) = (self.lesson(), self.passed);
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
                return Some(Navigate::Instead(Route::AgainstAi));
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
        self.exchange(now);
        if let Some(room) = self.view.unveil(ui, &mut self.play, &lesson.title) {
            let done = &mut shared.preferences.settings.lessons;
            if self.passed && !done.contains(&lesson.id) {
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
