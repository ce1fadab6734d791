//! What Records opens on: the streak, the rating, the accuracy, and what to practise.

use egui::{Align2, Ui, vec2};
use table::profile::Form;
use table::say;

use crate::client::screen::Route;
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, Pen, Plate, full_row, is_low, note, paragraph, section};

const GAP: f32 = 6.0;

/// Gives the practice, once it is asked for.
pub fn show(ui: &mut Ui, form: &Form) -> Option<Route> {
    let (row, colours) = (
        full_row(ui, if is_low(ui) { 78.0 } else { 104.0 }),
        palette(),
    );
    let pitch = (row.width() + GAP) / form.figures.len() as f32;
    for (place, figure) in form.figures.iter().enumerate() {
        let tile = row
            .with_max_x(row.left() + pitch - GAP)
            .translate(vec2(pitch * place as f32, 0.0));
        Plate::card().paint(ui.painter(), tile);
        let (title, rest) = tile.shrink(5.0).split_top_bottom_at_fraction(0.22);
        let (value, remark) = rest.split_top_bottom_at_fraction(0.48);
        let pen = |font, ink| Pen::new(ui.painter(), font, ink);
        pen(sans(13.0), colours.ash).fitted(title, Align2::CENTER_CENTER, &figure.title);
        pen(serif(value.height()), colours.gold).fitted(
            value,
            Align2::CENTER_CENTER,
            &figure.value,
        );
        pen(sans(12.5), colours.bone).wrapped(remark, Align2::CENTER_CENTER, &figure.note);
    }
    ui.add_space(4.0);
    let weakness = form.weakness.as_ref()?;
    let wanted = section(ui, say!("form-weakness"), |ui| {
        paragraph(ui, &weakness.title);
        note(ui, &weakness.cure);
        Button::new(&weakness.offer)
            .size(vec2(ui.available_width(), 36.0))
            .clicked(ui)
    });
    ui.add_space(4.0);
    wanted.then(|| Route::Drill(weakness.exercise.clone()))
}
