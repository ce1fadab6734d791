//! The list of lessons.

use egui::{Align, Layout, RichText, Ui, vec2};

use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::screens::game::Lesson;
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, Page, card, full_row, is_low, note, saying, scrolling};

pub struct Learn;

impl Screen for Learn {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let is_done = |lesson: &Lesson| shared.preferences.settings.lessons.contains(&lesson.id);
        let page = Page::new(ui, "Learn");
        let mut chosen = None;
        scrolling(ui, page.middle(760.0), "body", |ui| {
            let scrap = full_row(ui, if is_low(ui) { 34.0 } else { 56.0 }).shrink(2.0);
            let words = "Short lessons, played on small boards. Learn the race by running it.";
            saying(ui.painter(), scrap, None, words, 20.0);
            for (index, lesson) in Lesson::all().iter().enumerate() {
                if card(ui, |ui| entry(ui, index, lesson, is_done(lesson))) {
                    chosen = Some(index);
                }
            }
        });
        let next = Lesson::all()
            .iter()
            .position(|lesson| !is_done(lesson))
            .unwrap_or(0);
        let start = page.action(ui, Button::new(format!("Start lesson {}", next + 1)));
        if Button::new("The rules on one page")
            .at(ui, page.beside_action())
            .clicked()
        {
            return Navigate::to(Route::Help);
        }
        match chosen.or(start.clicked().then_some(next)) {
            Some(index) => Navigate::to(Route::Lesson(index)),
            None => page.back(ui).then_some(Navigate::Back),
        }
    }
}

fn entry(ui: &mut Ui, index: usize, lesson: &Lesson, done: bool) -> bool {
    let row = ui.horizontal(|ui| {
        ui.set_height(56.0);
        let number = RichText::new(format!(" {} ", index + 1)).font(serif(36.0));
        ui.label(number.color(palette().gold));
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - 144.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(4.0);
            ui.label(RichText::new(&lesson.title).font(serif(22.0)));
            note(ui, &lesson.blurb);
        });
        let end = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let play = Button::new(if done { "Again" } else { "Play" }).size(vec2(84.0, 36.0));
            let pressed = play.named(format!("Play {}", lesson.title)).clicked(ui);
            if done {
                ui.label(RichText::new("Done").font(sans(14.0)).color(palette().gold));
            }
            pressed
        });
        end.inner
    });
    row.inner
}
