//! The map of the Descent, and the way into each of its challenges.

mod panel;
mod pit;

use egui::{Align2, Ui};
use table::descent::{Challenge, Circle, Stars, Trial};
use table::local::{Attempt, Notes, ScreenOptions};
use table::profile::Profile;
use table::words::sentence;

use crate::client::screen::{AppState, Navigate, RiddleVisit, Route, Screen};
use crate::client::theme::{palette, serif};
use crate::client::widgets::{Button, Page, Pen};
use crate::driver::Connection;
use crate::store::SaveFile;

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

    fn begin(&mut self, challenge: Challenge, shared: &AppState) -> Option<Navigate> {
        match challenge {
            Challenge::Lesson(lesson) => Navigate::to(Route::Lesson(lesson)),
            Challenge::Riddle(riddle) => Navigate::to(Route::Riddle(RiddleVisit {
                code: riddle.code,
                title: Some(riddle.name.clone()),
                words: Some(riddle.words.clone()),
                is_set: true,
            })),
            Challenge::Race(race) => {
                let table = open_table(race, shared);
                self.problem = table.as_ref().err().cloned();
                let route = Route::Game(Box::new(table.ok()?), ScreenOptions::default());
                Some(Navigate::Instead(route))
            }
        }
    }
}

/// Continues this person's unfinished try at the race, or else deals a new one.
fn open_table(race: &Trial, shared: &AppState) -> Result<Connection, String> {
    let (home, ids) = (&shared.home, shared.ledger.borrow().ids());
    let attempt = Some(Attempt {
        person: ids[0].to_string(),
        challenge: race.id.clone(),
    });
    let unfinished = |(file, _): (SaveFile, _)| {
        let save = file.load().ok()?.save;
        let is_theirs = ids.contains(&save.notes.person()?);
        (is_theirs && save.notes.attempt.as_ref()?.challenge == race.id).then_some((save, file))
    };
    if let Some((save, file)) = home.saves().into_iter().find_map(unfinished) {
        return Connection::open(save, file, home.clone()).map_err(sentence);
    }
    let notes = Notes {
        attempt,
        ..Notes::default()
    };
    let mut setup = race.setup();
    shared.seat_person(&mut setup, race.seat());
    Ok(Connection::noted(setup, None, notes, home))
}

/// The challenge that the main button leads to: the next in this circle or on the way down, or
/// else one that has stars left to give.
fn onward(circle: &'static Circle, stars: &Stars) -> Option<Challenge> {
    let here = circle.next(stars).filter(|_| circle.is_open(stars));
    let mut all = Circle::all().iter().flat_map(Circle::challenges);
    here.or_else(|| Circle::reached(stars).next(stars))
        .or_else(|| all.find(|challenge| challenge.earned(stars) < Stars::MOST))
}

impl Screen for Descent {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        if !std::mem::replace(&mut self.caught_up, true) {
            shared.ledger.borrow_mut().catch_up();
        }
        let (page, colours) = (Page::new(ui, "The Descent"), palette());
        let ledger = shared.ledger.borrow();
        let Profile { name, stars, .. } = ledger.profile();
        let (right, font) = (Align2::RIGHT_CENTER, serif(20.0));
        let worth: u32 = Circle::all().iter().map(Circle::worth).sum();
        let total = format!("{} of {worth} stars", Circle::all_earned(stars));
        Pen::new(ui.painter(), font, colours.gold).line(page.header, right, &total);

        let chosen = self.chosen.and_then(|depth| Circle::all().get(depth));
        let circle = chosen.unwrap_or_else(|| Circle::reached(stars));
        let (map, side) = page.columns(if page.narrow { 0.43 } else { 0.54 });
        self.chosen = pit::show(ui, map, circle, stars).or(self.chosen);
        let mut picked = panel::show(ui, side, circle, stars);
        if let Some(next) = onward(circle, stars) {
            let label = match next {
                Challenge::Lesson(_) => "Next lesson",
                Challenge::Riddle(_) => "Next riddle",
                Challenge::Race(_) => "To the race",
            };
            let fresh = *stars == Stars::default();
            let button = Button::new(if fresh { "Begin" } else { label }).hint(next.name());
            if page.action(ui, button).clicked() {
                (picked, self.chosen) =
                    (Some(next), self.chosen.filter(|_| !circle.is_passed(stars)));
            }
        }
        let who = page.after(page.back_slot(), 260.0);
        let playing = Button::new(format!("Playing: {name}"));
        let playing = playing.hint("Everyone at this computer can have their own stars");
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
