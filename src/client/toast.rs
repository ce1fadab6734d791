//! A word about the program itself, shown for a while over whatever screen is up.

use egui::{Align2, Area, Context, Id, Order, vec2};

use super::theme::palette;
use super::widgets::{Plate, framed, paragraph};

const SECONDS: f64 = 10.0;

#[derive(Default)]
pub struct Toast {
    words: Option<String>,
    shown_at: Option<f64>,
}

impl Toast {
    pub fn say(&mut self, words: String) {
        (self.words, self.shown_at) = (Some(words), None);
    }

    pub fn show(&mut self, ctx: &Context) {
        let Some(words) = &self.words else { return };
        let area = Area::new(Id::new("toast"))
            .order(Order::Foreground)
            .interactable(false);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, 6.0))
            .show(ctx, |ui| {
                ui.set_width((ctx.screen_rect().width() - 40.0).min(640.0));
                let plate = Plate::card().rimmed(1.5, palette().ember);
                framed(ui, plate, |ui| paragraph(ui, words));
            });
        let now = ctx.input(|input| input.time);
        if now - *self.shown_at.get_or_insert(now) > SECONDS {
            self.words = None;
        }
    }
}
