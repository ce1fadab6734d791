//! Choosing who plays, or adding somebody.

use egui::{Rect, RichText, Ui, vec2};

use crate::client::ledger::Ledger;
use crate::client::theme::serif;
use crate::client::widgets::{Button, dialog, entered, escape, scrolling, text_field, within};
use crate::table::descent::Circle;
use crate::table::protocol::Name;

#[derive(Default)]
pub struct People {
    typed: String,
}

impl People {
    /// Tells whether it is done with.
    pub fn show(&mut self, ui: &mut Ui, ledger: &mut Ledger) -> bool {
        let count = ledger.progress().people().count() as f32;
        let screen = ui.max_rect().shrink(8.0);
        let size = vec2(460.0, 200.0 + 50.0 * count).min(screen.size());
        let (mut chosen, mut done) = (None, escape(ui));
        dialog(ui, Rect::from_center_size(screen.center(), size), |ui| {
            ui.label(RichText::new("Who is playing?").font(serif(30.0)));
            let room = ui.available_rect_before_wrap();
            let (list, foot) = room.split_top_bottom_at_y(room.bottom() - 88.0);
            scrolling(ui, list, "people", |ui| chosen = known(ui, ledger));
            within(ui, foot.with_min_y(foot.top() + 6.0), |ui| {
                chosen = self.newcomer(ui).or(chosen.take());
                let back = Button::new("Done").main().size(vec2(foot.width(), 40.0));
                done |= back.clicked(ui);
            });
        });
        let typed = Some(Name::new(&self.typed)).filter(|_| done && !escape(ui));
        let chosen = chosen.or(typed).filter(|name| !name.as_str().is_empty());
        chosen.iter().for_each(|name| ledger.choose(name));
        done || chosen.is_some()
    }

    fn newcomer(&mut self, ui: &mut Ui) -> Option<Name> {
        let width = ui.available_width();
        let hint = "Somebody new? Type a name";
        let field = text_field(ui, &mut self.typed, hint, Name::MAX_CHARS, width);
        entered(&field).then(|| Name::new(&self.typed))
    }
}

fn known(ui: &mut Ui, ledger: &Ledger) -> Option<Name> {
    let mut chosen = None;
    for (name, stars) in ledger.progress().people() {
        let button = Button::new(format!("{name} · {}", Circle::reached(stars).name))
            .selected(name == ledger.progress().playing())
            .size(vec2(ui.available_width(), 42.0));
        if button.clicked(ui) {
            chosen = Some(Name::new(name));
        }
    }
    chosen
}
