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
    let (colours, usual) = (palette(), if is_low(ui) { 78.0 } else { 104.0 });
    let pitch = (ui.available_width() + GAP) / form.figures.len() as f32;
    let pen = Pen::new(ui.painter(), sans(12.5), colours.bone);
    let notes = form
        .figures
        .iter()
        .map(|it| pen.least_height(pitch - GAP - 10.0, &it.note));
    let upper = 0.594 * (usual - 10.0);
    let row = full_row(
        ui,
        notes.map(|note| upper + note + 10.0).fold(usual, f32::max),
    );
    for (place, figure) in form.figures.iter().enumerate() {
        let tile = row
            .with_max_x(row.left() + pitch - GAP)
            .translate(vec2(pitch * place as f32, 0.0));
        Plate::card().paint(ui.painter(), tile);
        let inside = tile.shrink(5.0);
        let (head, remark) = inside.split_top_bottom_at_y(inside.top() + upper);
        let (title, value) = head.split_top_bottom_at_fraction(0.37);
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
