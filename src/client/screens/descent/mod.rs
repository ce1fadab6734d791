//! The map of the Descent, and the way into each of its challenges.

mod panel;
mod pit;

use egui::{Align2, Ui};
use table::descent::{Circle, Stop};
use table::profile::{Exercise, People, Profile};
use table::say;

use crate::client::challenge;
use crate::client::screen::{AppState, Navigate, RiddleVisit, Route, Screen};
use crate::client::theme::{palette, serif};
use crate::client::widgets::{Button, Page, Pen};

pub struct Descent {
    /// The circle that was picked, or else the map follows the player down.
    chosen: Option<usize>,
    caught_up: bool,
    problem: Option<String>,
}

impl Descent {
    pub fn new(chosen: Option<usize>) -> Self {
        Self {
            chosen,
            caught_up: false,
            problem: None,
        }
    }

    fn begin(&mut self, challenge: Stop, shared: &AppState) -> Option<Navigate> {
        match challenge {
            Stop::Lesson(lesson) => Navigate::to(Route::Drill(Exercise::Lesson(lesson))),
            Stop::Riddle(riddle) => Navigate::to(Route::Riddle(RiddleVisit {
                code: riddle.code,
                title: Some(riddle.name().into()),
                words: Some(riddle.words().into()),
                is_set: true,
            })),
            Stop::Race(race) => {
                let opened = challenge::open(&race.id, shared);
                self.problem = opened.as_ref().err().cloned();
                opened.ok().map(Navigate::Instead)
            }
        }
    }
}

impl Screen for Descent {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        if !std::mem::replace(&mut self.caught_up, true) {
            shared.ledger.borrow_mut().catch_up();
        }
        let (page, colours) = (Page::new(ui, say!("descent-title")), palette());
        let ledger = shared.ledger.borrow();
        let Profile { name, stars, .. } = ledger.profile();
        let (right, font) = (Align2::RIGHT_CENTER, serif(20.0));
        let worth: u32 = Circle::all().iter().map(Circle::worth).sum();
        let total = say!("descent-total", earned = Circle::all_earned(stars), worth);
        Pen::new(ui.painter(), font, colours.gold).fitted(page.header, right, &total);

        let chosen = self.chosen.and_then(|depth| Circle::all().get(depth));
        let circle = chosen.unwrap_or_else(|| Circle::reached(stars));
        let (map, side) = page.columns(if page.narrow { 0.43 } else { 0.54 });
        self.chosen = pit::show(ui, map, circle, stars).or(self.chosen);
        let mut picked = panel::show(ui, side, circle, stars);
        if let Some(next) = circle.onward(stars) {
            let button = Button::new(next.invitation(stars)).hint(next.name());
            if page.action(ui, button).clicked() {
                (picked, self.chosen) =
                    (Some(next), self.chosen.filter(|_| !circle.is_passed(stars)));
            }
        }
        let who = page.after(page.back_slot(), 260.0);
        let playing = Button::new(say!("descent-playing", who = People::shown(name)));
        let playing = playing.hint(say!("descent-playing-hint"));
        if playing.at(ui, who).clicked() {
            self.chosen = None;
            return Navigate::to(Route::People);
        }
        if let Some(problem) = &self.problem {
            page.remark(ui, [who, page.action_slot()], problem, colours.ember);
        }
        match picked {
            Some(challenge) => self.begin(challenge, shared),
            None => page.back(ui).then_some(Navigate::Back),
        }
    }
}
