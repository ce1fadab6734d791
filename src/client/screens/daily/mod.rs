//! The day's riddle and the day's race, the streak, and the calendar of past days.

mod calendar;
mod cards;

use egui::{Ui, vec2};
use table::daily::{Day, Diary, Today};
use table::profile::{Exercise, Outcome};
use table::say;
use table::stored::Save;

use crate::client::challenge;
use crate::client::date::today;
use crate::client::ledger::SharedLedger;
use crate::client::screen::{AppState, Navigate, RiddleVisit, Route, Screen};
use crate::client::theme::palette;
use crate::client::widgets::{Button, Page};
use crate::store::Home;
use calendar::Calendar;
use cards::{Cards, Offering};

pub struct DailyScreen {
    home: Home,
    ledger: SharedLedger,
    /// The person's diary and the chosen day's cards, until something changes them.
    shown: Option<(Diary, Cards)>,
    calendar: Calendar,
    trouble: Option<String>,
    copied: bool,
}

impl DailyScreen {
    pub fn new(shared: &AppState) -> Self {
        Self {
            home: shared.home.clone(),
            ledger: shared.ledger.clone(),
            shown: None,
            calendar: Calendar::on(today().day),
            trouble: None,
            copied: false,
        }
    }

    fn look_up(&mut self, today: Today) -> (Diary, Cards) {
        let (ledger, day) = (&mut *self.ledger.borrow_mut(), self.calendar.chosen);
        ledger.catch_up();
        if ledger.profile().has_solved(day) {
            let late = today.is_late_for(day);
            ledger.record(Outcome::DayRiddleBegun { day, late });
        }
        self.copied = false;
        let diary = ledger.profile().diary.clone();
        // A race whose end the disk refused is saved as unfinished, and must not be run again.
        let is_true =
            |save: &Save| diary.on(day).race_result().is_none() || !save.table.is_under_way();
        let saved = self.home.saved_race(&ledger.ids(), day).filter(is_true);
        let cards = Cards::new(day, diary.on(day), saved);
        (diary, cards)
    }

    fn riddle(&mut self, day: Day, late: bool) -> Route {
        self.ledger
            .borrow_mut()
            .record(Outcome::DayRiddleBegun { day, late });
        Route::Riddle(RiddleVisit {
            code: day.riddle(),
            title: Some(day.riddle_title()),
            words: None,
            is_set: true,
        })
    }

    /// Begins the race, goes on with it, or reviews it.
    fn race(&mut self, day: Day, late: bool, shared: &AppState) -> Option<Route> {
        self.ledger
            .borrow_mut()
            .record(Outcome::DayRaceBegun { day, late });
        let opened = challenge::open(&day.race_id(), shared);
        self.trouble = opened.as_ref().err().cloned();
        opened.ok()
    }
}

impl Screen for DailyScreen {
    fn tick(&mut self, _: f64, covered: bool) -> Option<Navigate> {
        if self.calendar.turn_to(today().day) || covered {
            self.shown = None;
        }
        None
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let (today, day) = (today(), self.calendar.chosen);
        let (diary, cards) = self.shown.take().unwrap_or_else(|| self.look_up(today));
        let page = Page::new(ui, say!("day-title"));
        calendar::streak(ui, page.header, &diary, today);
        let (left, right) = page.columns(0.54);
        let wanted = cards.show(ui, left, today);
        let chances = self.ledger.borrow().profile().todays_chances();
        let (right, slot) = right.split_top_bottom_at_y(
            right.bottom()
                - if chances.is_empty() {
                    0.0
                } else {
                    page.back_slot().height() + 6.0
                },
        );
        if !chances.is_empty() {
            let button = Button::new(say!("day-chances", count = chances.len()))
                .hint(say!("day-chances-hint"));
            if button.at(ui, slot.with_min_y(slot.top() + 6.0)).clicked() {
                return Navigate::to(Route::Drill(Exercise::Retry(chances)));
            }
        }
        let square = right.size().min(vec2(f32::MAX, right.width() * 1.1));
        self.calendar.show(
            ui,
            egui::Rect::from_min_size(right.min, square),
            &diary,
            today,
        );

        let copy = Button::new(if self.copied {
            say!("day-copied")
        } else {
            say!("day-copy")
        })
        .hint(say!("day-copy-hint"))
        .enabled(cards.has_result());
        let copy = if cards.next().is_none() {
            copy.main()
        } else {
            copy
        };
        if copy.at(ui, page.action_slot()).clicked() {
            ui.ctx()
                .copy_text(diary.share(day, today).unwrap_or_default());
            self.copied = true;
        }
        let (back, slots) = (page.back(ui), [page.back_slot(), page.action_slot()]);
        match self.trouble.as_deref().or(self.ledger.borrow().refusal()) {
            Some(trouble) => page.remark(ui, slots, trouble, palette().ember),
            None => page.remark(ui, slots, cards.advice(today), palette().ash),
        }
        self.shown = (self.calendar.chosen == day).then_some((diary, cards));
        let late = today.is_late_for(day);
        match wanted {
            Some(Offering::Riddle) => Navigate::to(self.riddle(day, late)),
            Some(Offering::Race) => self.race(day, late, shared).map(Navigate::To),
            None => back.then_some(Navigate::Back),
        }
    }
}
