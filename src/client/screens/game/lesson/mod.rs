//! A lesson: the real game screen on a scenario, with a coach.

#[cfg(test)]
mod tests;

use std::time::Instant;

use ai::Known;
use egui::{Rect, Ui};
use table::challenge::Award;
use table::descent::lesson::{Line, Trigger};
use table::descent::{Circle, Lesson, Stars, Stop};
use table::host::{ClientId, Host, Output};
use table::local::{Event, ScreenOptions};
use table::player::{Client, Play, Tips};
use table::profile::Outcome;
use table::protocol::Message;
use table::setup::scenario::Scenario;

use super::award;
use super::game_view::GameView;
use crate::client::screen::{AppState, Navigate, Screen};
use crate::client::widgets::escape;

pub struct LessonScreen {
    lesson: &'static Lesson,
    host: Host,
    passed: bool,
    client: Client,
    view: GameView,
}

impl LessonScreen {
    pub fn new(lesson: &'static Lesson, now: f64) -> Self {
        let scenario = lesson.scenario.clone();
        let mut host = Host::of_scenario(scenario, Instant::now());
        let Some(Output::Send(_, Message::Begin(start))) = host.next_output() else {
            unreachable!("a table with a game and no lobby begins by telling of the game");
        };
        let mut client = Client::at(*start, ScreenOptions::default(), now);
        if let Some(play) = &mut client.play {
            play.hints_allowed = false;
            play.replay_last_round(now);
        }
        Self {
            lesson,
            host,
            passed: false,
            client,
            view: GameView::default(),
        }
    }

    /// Passes orders to the host, and its messages back. It needs no thread, having no bots.
    fn exchange(&mut self, now: f64, shared: &AppState) {
        for request in self.client.take_requests() {
            self.host.handle(ClientId::Window, request);
        }
        while let Some(output) = self.host.next_output() {
            let Output::Send(_, message) = output else {
                continue;
            };
            if let Message::End(result) = &message {
                self.passed = self.lesson.scenario.aim.is_met(&result.record.ending);
                let (challenge, stars) =
                    (self.lesson.id.clone(), Stars::FULL * u8::from(self.passed));
                shared
                    .ledger
                    .borrow_mut()
                    .record(Outcome::Stars { challenge, stars });
            }
            self.client.hear(Event::Host(message), now);
        }
        self.client.tick(now);
    }

    fn has_happened(lesson: &Lesson, play: &Play, moment: Trigger) -> bool {
        let (public, map) = (&play.race.public, play.known_map());
        let mapped = |known| {
            public
                .briefing
                .board
                .size
                .edges()
                .any(|e| map.edge(e) == known)
        };
        match moment {
            Trigger::Later => public.reveals.len() > lesson.scenario.position.rounds().len(),
            Trigger::Bumped => mapped(Known::Wall),
            Trigger::Doubtful => mapped(Known::Doubtful),
            Trigger::Swapped => {
                public.turn.pawn(Scenario::SEAT).swaps < public.briefing.rules.swaps
            }
        }
    }

    fn moral(&mut self, ui: &mut Ui, room: Rect, now: f64) -> Option<Navigate> {
        let (lesson, passed) = (self.lesson, self.passed);
        let (circle, _) = Circle::find(&lesson.id)?;
        let mut later = circle.challenges().skip_while(|c| c.id() != lesson.id);
        let (onward, next) = match later.nth(1) {
            _ if !passed => ("Try again", Some(lesson)),
            Some(Stop::Lesson(next)) => ("Next lesson", Some(next)),
            _ => ("Go on", None),
        };
        let (title, stars, face, words) = match passed {
            true => ("Well done", Stars::FULL, "pilgrim", &lesson.won),
            false => ("Not quite", 0, "devil-laughing", &lesson.lost),
        };
        let award = Award {
            name: lesson.title.clone(),
            title: title.into(),
            stars,
            aims: Vec::new(),
            face,
            words: words.clone(),
        };
        let chosen = award::show(
            ui,
            room,
            &award,
            &[(onward, next), ("Back to the map", None)],
        );
        match chosen.or(escape(ui).then_some(None))? {
            Some(next) => *self = Self::new(next, now),
            None => return Some(Navigate::Back),
        }
        None
    }
}

impl Screen for LessonScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let (now, lesson) = (ui.input(|input| input.time), self.lesson);
        self.exchange(now, shared);
        if let Some(room) = self.view.unveil(ui, &mut self.client, &lesson.title) {
            return self.moral(ui, room, now);
        }
        if let Some(play) = self
            .client
            .play
            .as_mut()
            .filter(|play| !play.is_revealing())
        {
            let due = |line: &&Line| {
                line.when
                    .is_none_or(|when| Self::has_happened(lesson, play, when))
            };
            play.coach = lesson.coach.iter().rfind(due).map(|line| line.text.clone());
        }
        let left = self.view.show(ui, &mut self.client, &mut Tips::none());
        left.map(|_| Navigate::Back)
    }
}
