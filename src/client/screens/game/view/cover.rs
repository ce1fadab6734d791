//! The card that names who is next, over the public board.

use egui::{Align2, Rect, Ui, vec2};
use table::player::scene::Cover;

use super::Out;
use crate::client::art::PawnArt;
use crate::client::theme::{italic, palette, serif};
use crate::client::widgets::{Pen, Plate, portrait};

pub fn show(ui: &mut Ui, board: Rect, cover: &Cover, out: &mut Out) {
    let (painter, colours) = (ui.painter().clone(), palette());
    painter.rect_filled(board, 0, colours.night.gamma_multiply(0.6));
    let size = vec2(400.0, 340.0).min(board.size() - vec2(32.0, 40.0));
    let card = Rect::from_center_size(board.center(), size);
    Plate::card()
        .rimmed(1.5, cover.look.colour())
        .paint(&painter, card);
    let mut rest = card.shrink(20.0);
    let mut take = |height: f32| {
        rest.max.y -= height;
        rest.with_min_y(rest.bottom())
            .with_max_y(rest.bottom() + height)
    };
    let (button, words, name) = (take(48.0), take(46.0), take(48.0));
    let (middle, side) = (Align2::CENTER_CENTER, rest.height());
    portrait(
        &painter,
        middle.align_size_within_rect(vec2(side * 0.95, side), rest),
        cover.look,
    );
    Pen::new(&painter, serif(34.0), colours.bone).fitted(name, middle, &cover.name);
    Pen::new(&painter, italic(17.0), colours.ash).wrapped(words, Align2::CENTER_TOP, &cover.words);
    out.place(
        ui,
        &cover.uncover,
        middle.align_size_within_rect(vec2(240.0, 48.0), button),
    );
}
