//! The podium at the end of a match. It rises over the board once the last game has been seen.

use egui::{Align2, Color32, Painter, Rect, pos2, vec2};
use table::player::scene::PodiumStep;
use table::say;
use table::words::ordinal;

use super::{fate, portrait};
use crate::client::art;
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Pen, ornament};

/// The part of the ending's flourish that the board keeps to itself.
const DELAY: f32 = 0.55;
const SILVER: Color32 = Color32::from_rgb(0xc4, 0xc8, 0xd0);
const BRONZE: Color32 = Color32::from_rgb(0xc8, 0x84, 0x50);

/// How far it has risen, from 0 to 1, or `None` while the board is shown.
pub fn risen(flourish: f32) -> Option<f32> {
    (flourish > DELAY).then(|| 1.0 - ((1.0 - flourish) / (1.0 - DELAY)).powi(3))
}

pub fn show(painter: &Painter, room: Rect, steps: &[PodiumStep], risen: f32) {
    let painter = &painter.with_clip_rect(room);
    let floor = room.bottom() - room.height() * 0.08;
    let hub = pos2(room.center().x, floor - room.height() * 0.45);
    let reach = room.size().min_elem() * 0.55;
    let light = palette().gold.gamma_multiply(0.35 * risen);
    art::glow(painter, hub, vec2(reach, reach), light);
    fate::rays(painter, hub, reach, risen, 0.4 * risen);

    let width = (room.width() * 0.94 / steps.len() as f32).min(room.height() * 0.36);
    // The winner has the middle, and the others stand left and right of them in turn.
    let (left, right): (Vec<_>, Vec<_>) = (0..steps.len()).partition(|place| place % 2 == 1);
    let mut x = room.center().x - width * steps.len() as f32 / 2.0;
    for step in left.into_iter().rev().chain(right).map(|at| &steps[at]) {
        let share = 0.2 + 0.26 * 0.6_f32.powi(step.rank as i32 - 1) * risen;
        let top = floor - room.height() * share;
        let block = Rect::from_x_y_ranges(x + 2.0..=x + width - 2.0, top..=floor);
        pedestal(painter, block, step, room.height() * 0.2);
        if let Some(look) = step.look {
            let height = (width * 0.95).min(room.height() * 0.32);
            portrait::stand(painter, look.sprite(), block.center_top(), height);
        }
        x += width;
    }
    ornament(painter, room.x_range().shrink(8.0), floor + 1.0);
}

/// A block of stone, with an inscription this high under its top.
fn pedestal(painter: &Painter, block: Rect, step: &PodiumStep, height: f32) {
    let colours = palette();
    let metal = [colours.gold, SILVER, BRONZE].get(step.rank - 1).copied();
    let metal = metal.unwrap_or(colours.ash);
    let stone = |light| Color32::from_rgb(0x1c, 0x16, 0x1a).lerp_to_gamma(metal, light);
    painter.rect_filled(block, 0, stone(0.16));
    painter.rect_filled(
        block.with_min_x(block.right() - block.width() * 0.05),
        0,
        stone(0.07),
    );
    courses(
        painter,
        block.with_min_y(block.top() + height),
        height * 0.3,
        stone(0.03),
    );
    let cap = block.with_max_y(block.top() + height * 0.08);
    painter.rect_filled(cap.expand2(vec2(2.0, 0.0)), 2, stone(0.8));

    let mut top = cap.bottom();
    for (text, share, font, ink) in [
        (
            ordinal(step.rank).to_string(),
            0.36,
            serif(height * 0.3),
            metal,
        ),
        (step.name.clone(), 0.28, serif(height * 0.22), colours.bone),
        (
            say!("count-points", count = step.points),
            0.24,
            sans((height * 0.15).max(11.0)),
            colours.bone,
        ),
    ] {
        let row = Rect::from_x_y_ranges(block.x_range().shrink(4.0), top..=top + height * share);
        Pen::new(painter, font, ink).fitted(row, Align2::CENTER_CENTER, &text);
        top = row.bottom();
    }
}

/// The joints of masonry in courses of this height, each set off from the one above.
fn courses(painter: &Painter, wall: Rect, height: f32, mortar: Color32) {
    let painter = painter.with_clip_rect(wall);
    for course in 0..(wall.height() / height).ceil() as u8 {
        let top = wall.top() + f32::from(course) * height;
        painter.hline(wall.x_range(), top + 1.0, (2.0, mortar));
        for joint in (1 + course % 2..6).step_by(2) {
            let x = wall.left() + wall.width() * f32::from(joint) / 6.0;
            painter.vline(x, top..=top + height, (2.0, mortar));
        }
    }
}
