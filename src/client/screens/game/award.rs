//! The panel at the end of a lesson or a challenge.

use egui::{Align2, Rect, Ui, vec2};
use table::challenge::Award;

use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, Pen, face_above, stars};

const GAP: f32 = 6.0;

/// Gives the choice that was pressed. The first is the main one.
pub fn show<T: Clone>(ui: &mut Ui, room: Rect, award: &Award, choices: &[(&str, T)]) -> Option<T> {
    let unit = (room.height() / 13.0).min(44.0);
    let rows = 2.8 + 0.7 * award.aims.len() as f32;
    let (head, rest) = room.split_top_bottom_at_y(room.top() + rows * unit);
    let (speech, foot) = rest.split_top_bottom_at_y(rest.bottom() - 2.4 * unit);
    heading(ui, head, unit, award);
    face_above(ui.painter(), speech.shrink(GAP), award.face, &award.words);
    buttons(ui, foot, choices)
}

fn heading(ui: &Ui, room: Rect, unit: f32, award: &Award) {
    let (painter, colours) = (ui.painter(), palette());
    let row = |from: f32, height: f32| {
        let corner = room.min + vec2(0.0, from * unit);
        Rect::from_min_size(corner, vec2(room.width(), height * unit))
    };
    let (middle, font) = (Align2::CENTER_CENTER, serif(0.85 * unit));
    Pen::new(painter, font, colours.bone).line(row(0.0, 1.2), middle, &award.title);
    stars(painter, row(1.2, 1.4), award.stars);
    for (place, (aim, met)) in award.aims.iter().enumerate() {
        let (mark, ink) = match met {
            true => ("done", colours.gold),
            false => ("–", colours.ash),
        };
        let room = row(2.8 + 0.7 * place as f32, 0.7).shrink2(vec2(0.5 * unit, 0.0));
        let pen = Pen::new(painter, sans(15.0), ink);
        pen.line(room, Align2::LEFT_CENTER, aim);
        pen.line(room, Align2::RIGHT_CENTER, mark);
    }
}

fn buttons<T: Clone>(ui: &mut Ui, room: Rect, choices: &[(&str, T)]) -> Option<T> {
    let (upper, lower) = room.split_top_bottom_at_fraction(0.56);
    let (pitch, mut chosen) = (lower.width() / (choices.len() - 1) as f32, None);
    for (place, (label, choice)) in choices.iter().enumerate() {
        let right = lower.left() + pitch * place as f32;
        let (button, slot) = match place {
            0 => (Button::new(*label).main(), upper),
            _ => (
                Button::new(*label),
                lower.with_min_x(right - pitch).with_max_x(right),
            ),
        };
        if button.at(ui, slot.shrink(GAP / 2.0)).clicked() {
            chosen = Some(choice.clone());
        }
    }
    chosen
}
