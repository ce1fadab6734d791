//! The day's riddle and the day's race, the streak, and the calendar of past days.

mod calendar;
mod cards;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};

use egui::{Ui, vec2};
use rules::SeatId;

use crate::client::screen::{AppState, Navigate, RiddleVisit, Route, Screen};
use crate::client::theme::palette;
use crate::client::widgets::{Button, Page};
use crate::driver::{Connection, today};
use crate::store::{Diaries, Home, Save};
use crate::table::daily::{Day, Diary, Entry, RaceResult, RiddleResult, Try};
use crate::table::local::Event;
use crate::table::protocol::Message;
use crate::table::riddle::Solved;
use crate::table::words::sentence;
use calendar::Calendar;
use cards::{Cards, Challenge};

pub struct DailyScreen {
    home: Home,
    person: String,
    diaries: Rc<RefCell<Diaries>>,
    /// The person's diary and the chosen day's cards, until something changes them.
    shown: Option<(Diary, Cards)>,
    calendar: Calendar,
    /// Hears of the race's end even if the disk does not.
    finish: Option<(Day, Receiver<RaceResult>)>,
    trouble: Option<String>,
    copied: bool,
}

impl DailyScreen {
    pub fn new(shared: &AppState) -> Self {
        Self {
            home: shared.home.clone(),
            person: shared.person().to_owned(),
            diaries: shared.diaries.clone(),
            shown: None,
            calendar: Calendar::on(today().day),
            finish: None,
            trouble: None,
            copied: false,
        }
    }

    fn keep(&mut self) {
        let kept = self.home.keep_diaries(&mut self.diaries.borrow_mut());
        self.trouble = kept.err().map(sentence);
    }

    fn note(&mut self, day: Day, change: impl FnOnce(&mut Entry)) {
        change(self.diaries.borrow_mut().of(&self.person).edit(day));
        self.keep();
    }

    fn look_up(&mut self) -> (Diary, Cards) {
        self.keep();
        self.copied = false;
        let day = self.calendar.chosen;
        let diary = self.diaries.borrow_mut().of(&self.person).clone();
        let cards = Cards::new(day, diary.on(day), self.home.saved_race(&self.person, day));
        (diary, cards)
    }

    fn riddle(&mut self, day: Day, late: bool) -> Route {
        self.note(day, |entry| _ = Try::begin(&mut entry.riddle, late));
        let (diaries, person) = (self.diaries.clone(), self.person.clone());
        let on_solved = move |home: &Home, Solved { stars, seconds, .. }| {
            let diaries = &mut *diaries.borrow_mut();
            let first = Try::begin(&mut diaries.of(&person).edit(day).riddle, late);
            first.finish(RiddleResult { stars, seconds });
            home.keep_diaries(diaries)
        };
        Route::Riddle(RiddleVisit {
            code: day.riddle(),
            title: Some(format!("The riddle of {}", day.0.format("%-d %B"))),
            words: None,
            on_solved: Some(Box::new(on_solved)),
        })
    }

    /// Begins the race, goes on with it, or reviews it.
    fn race(&mut self, day: Day, late: bool, shared: &AppState) -> Option<Route> {
        self.note(day, |entry| _ = Try::begin(&mut entry.race, late));
        let saved = self.home.saved_race(&self.person, day);
        let save = saved.unwrap_or_else(|| {
            let mut save = Save::of_day(&self.person, day);
            shared.seat_person(&mut save.table.setup, SeatId::FIRST);
            save
        });
        if !save.table.is_under_way() {
            return Some(Route::ReviewSave(save.into()));
        }
        let file = self.home.race_file(&self.person, day);
        let opened = Connection::open(save, file, self.home.clone());
        let mut table = opened
            .map_err(|why| self.trouble = Some(sentence(why)))
            .ok()?;
        let (results, finish) = mpsc::channel();
        table.tap(move |event| {
            if let Event::Host(Message::End(end)) = event {
                let _ = results.send(RaceResult::of(&end.record));
            }
        });
        self.finish = Some((day, finish));
        Some(Route::DayRace(table.into(), day.race().par))
    }
}

impl Screen for DailyScreen {
    fn tick(&mut self, _: f64, covered: bool) -> Option<Navigate> {
        if covered {
            self.shown = None;
        }
        let (day, finish) = self.finish.as_ref()?;
        let (day, result) = (*day, finish.try_recv().ok()?);
        self.note(day, |entry| {
            Try::begin(&mut entry.race, true).finish(result)
        });
        None
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let (today, day) = (today(), self.calendar.chosen);
        let (diary, cards) = self.shown.take().unwrap_or_else(|| self.look_up());
        let page = Page::new(ui, "The day’s challenge");
        calendar::streak(ui, page.header, &diary, today);
        let (left, right) = page.columns(0.54);
        let wanted = cards.show(ui, left, today);
        let square = right.size().min(vec2(f32::MAX, right.width() * 1.1));
        self.calendar.show(
            ui,
            egui::Rect::from_min_size(right.min, square),
            &diary,
            today,
        );

        let copy = Button::new(if self.copied {
            "Copied"
        } else {
            "Copy the result"
        })
        .hint("It gives nothing of the mazes away")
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
        match &self.trouble {
            Some(trouble) => page.remark(ui, slots, trouble, palette().ember),
            None => page.remark(ui, slots, cards.advice(today), palette().ash),
        }
        self.shown = (self.calendar.chosen == day).then_some((diary, cards));
        let late = today.is_late_for(day);
        match wanted {
            Some(Challenge::Riddle) => Navigate::to(self.riddle(day, late)),
            Some(Challenge::Race) => self.race(day, late, shared).map(Navigate::To),
            None => back.then_some(Navigate::Back),
        }
    }
}
