//! Chooses a riddle: a new one, one from a code, or one left unfinished.

use std::ops::Range;
use std::time::SystemTime;

use ai::riddle::{BadRiddle, Code, Grade};
use egui::{RichText, Ui, WidgetType, vec2};
use table::profile::Profile;
use table::riddle;
use table::say;
use table::stored::RiddleChoices;
use table::words::fault;

use crate::client::art;
use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::theme::palette;
use crate::client::widgets::{
    Button, Column, Page, ago, card, devil_says, entered, heading, is_low, note, paragraph, row,
    stepper, text_field,
};
use crate::driver::fresh_seed;
use crate::store::Home;

/// So many unfinished riddles come first. The rest come last, where they push nothing out of sight.
const LATEST: usize = 6;
/// Room for a whole message with a code in it.
const MOST_TYPED: usize = 10_000;

pub struct Riddles {
    home: Home,
    choices: RiddleChoices,
    /// Read again each time that a riddle closes.
    unfinished: Option<Vec<(Code, SystemTime)>>,
    typed: String,
    mistake: Option<BadRiddle>,
}

impl Riddles {
    pub fn new(home: &Home) -> Self {
        Self {
            home: home.clone(),
            choices: home.riddle_choices(),
            unfinished: None,
            typed: String::new(),
            mistake: None,
        }
    }

    fn grades(&mut self, ui: &mut Ui) {
        let height = if is_low(ui) { 56.0 } else { 136.0 };
        for (grade, (name, asks, face)) in Grade::ALL.map(riddle::grade).into_iter().enumerate() {
            let button = Button::new(name).detail(asks).role(WidgetType::RadioButton);
            let button = button.selected(grade == self.choices.grade).indent(height);
            let response = ui.add(button.size(vec2(ui.available_width(), height)));
            let niche = response
                .rect
                .with_max_x(response.rect.left() + 1.2 * height);
            art::sprite(ui.painter(), face, niche.shrink(0.07 * height));
            if response.clicked() {
                self.choices.grade = grade;
            }
        }
    }

    fn size(&mut self, ui: &mut Ui, profile: &Profile) {
        let RiddleChoices { width, height, .. } = &mut self.choices;
        for (name, side) in [
            (say!("puzzles-width"), width),
            (say!("puzzles-height"), height),
        ] {
            *side = row(ui, name, say!("puzzles-in-cells"), |ui| {
                stepper(ui, *side, Code::SIDES, *side)
            });
        }
        let like = self
            .choices
            .code(&"".into())
            .ok()
            .filter(|_| !self.choices.clock_hidden);
        if let Some(times) = like.and_then(|like| profile.riddle_times(like)) {
            note(ui, times.words());
        }
    }

    fn by_code(&mut self, ui: &mut Ui) -> Option<Code> {
        heading(ui, say!("puzzles-from-code"));
        let asked = ui.horizontal(|ui| {
            let open = Button::new(say!("puzzles-open"));
            let width = (ui.available_width() - open.natural_size(ui).x - 36.0).min(260.0);
            let field = text_field(
                ui,
                &mut self.typed,
                say!("puzzles-code-hint"),
                MOST_TYPED,
                width,
            );
            self.mistake.take_if(|_| field.changed());
            open.enabled(!self.typed.trim().is_empty()).clicked(ui) || entered(&field)
        });
        let parsed = asked.inner.then(|| Code::find(&self.typed));
        self.mistake = parsed.map_or(self.mistake, Result::err);
        if let Some(mistake) = self.mistake {
            let words = say!("puzzles-bad-code", cause = fault(&mistake));
            ui.label(RichText::new(words).color(palette().ember));
        }
        parsed?.ok()
    }

    fn begun(&mut self, ui: &mut Ui, title: &str, places: Range<usize>) -> Option<Code> {
        let unfinished = (self.unfinished).get_or_insert_with(|| self.home.unfinished_riddles());
        let mut chosen = None;
        if unfinished.len() > places.start {
            heading(ui, title);
        }
        for &(code, at) in unfinished.iter().take(places.end).skip(places.start) {
            let button = Button::new(format!("{} · {code} · {}", riddle::name(code), ago(at)));
            if button.size(vec2(ui.available_width(), 34.0)).clicked(ui) {
                chosen = Some(code);
            }
        }
        chosen
    }

    fn next(&self) -> Option<Code> {
        // If they cannot be kept, they are only asked for again.
        let _ = self.home.keep_riddle_choices(RiddleChoices {
            clock_hidden: self.home.riddle_choices().clock_hidden,
            ..self.choices
        });
        self.choices.code(&fresh_seed()).ok()
    }
}

impl Screen for Riddles {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let (page, mut chosen) = (Page::new(ui, say!("puzzles-title")), None);
        page.flow(ui, 0.5, |ui, column| match column {
            Column::First => {
                if page.narrow {
                    chosen = self.begun(ui, say!("puzzles-unfinished"), 0..LATEST);
                }
                self.grades(ui);
                card(ui, |ui| self.size(ui, shared.ledger.borrow().profile()));
            }
            Column::Second => {
                if !page.narrow {
                    chosen = self.begun(ui, say!("puzzles-unfinished"), 0..LATEST);
                }
                if !is_low(ui) && self.unfinished.iter().all(Vec::is_empty) {
                    devil_says(ui, say!("puzzles-welcome"));
                }
                chosen = card(ui, |ui| self.by_code(ui)).or(chosen);
                explain(ui);
                chosen = self
                    .begun(ui, say!("puzzles-also-unfinished"), LATEST..usize::MAX)
                    .or(chosen);
            }
        });
        if page.action(ui, Button::new(say!("puzzles-new"))).clicked() {
            chosen = chosen.or_else(|| self.next());
        }
        if page.back(ui) {
            return Some(Navigate::Back);
        }
        let code = chosen?;
        self.unfinished = None;
        Navigate::to(Route::Riddle(code.into()))
    }
}

fn explain(ui: &mut Ui) {
    card(ui, |ui| {
        heading(ui, say!("puzzles-how"));
        for words in [
            say!("puzzles-how-runes"),
            say!("puzzles-how-walk"),
            say!("puzzles-how-stars"),
        ] {
            paragraph(ui, words);
        }
    });
}
