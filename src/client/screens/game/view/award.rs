//! The panel at the end of a lesson or a challenge.

use egui::{Align2, Rect, Ui, vec2};
use table::challenge::Award;
use table::say;

use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Pen, face_above, stars};

const GAP: f32 = 6.0;

pub fn show(ui: &Ui, room: Rect, award: &Award) {
    let unit = (room.height() / 10.0).min(44.0);
    let rows = 2.8 + 0.7 * award.aims.len() as f32;
    let (head, speech) = room.split_top_bottom_at_y(room.top() + rows * unit);

    heading(ui, head, unit, award);
    face_above(ui.painter(), speech.shrink(GAP), award.face, &award.words);
}

fn heading(ui: &Ui, room: Rect, unit: f32, award: &Award) {
    let (painter, colours) = (ui.painter(), palette());
    let row = |from: f32, height: f32| {
        let corner = room.min + vec2(0.0, from * unit);
        Rect::from_min_size(corner, vec2(room.width(), height * unit))
    };
    let (middle, font) = (Align2::CENTER_CENTER, serif(0.85 * unit));
    Pen::new(painter, font, colours.bone).fitted(row(0.0, 1.2), middle, &award.title);
    stars(painter, row(1.2, 1.4), award.stars);
    for (place, (aim, met)) in award.aims.iter().enumerate() {
        let (mark, ink) = match met {
            true => (say!("game-aim-met"), colours.gold),
            false => ("–", colours.ash),
        };
        let room = row(2.8 + 0.7 * place as f32, 0.7).shrink2(vec2(0.5 * unit, 0.0));
        let pen = Pen::new(painter, sans(15.0), ink);
        let taken = pen.whole(room, Align2::RIGHT_CENTER, mark);
        pen.fitted(
            room.with_max_x(taken.left() - GAP),
            Align2::LEFT_CENTER,
            aim,
        );
    }
}
