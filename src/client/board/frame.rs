//! The kerb round the board, with its letters, numbers and candles.

use egui::{Align2, Color32, Pos2, Rect, Shadow, StrokeKind, Vec2, pos2, vec2};
use rules::Cell;

use super::Canvas;
use super::light::Light;
use super::stone::lit;
use crate::client::art::Stamps;
use crate::client::preferences;
use crate::client::theme::{palette, serif};

/// The frame's thickness in the units of its drawings.
const THICKNESS: f32 = 30.0;
/// A kerbstone spans as many cells as it takes to be this long.
const SHORTEST_STONE: f32 = 48.0;
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// What sets the board off from the wall behind it.
pub fn shadow(canvas: &Canvas) {
    let shadow = Shadow {
        offset: [0, 4],
        blur: 28,
        spread: 6,
        color: Color32::from_black_alpha(210),
    };
    canvas
        .outside
        .add(shadow.as_shape(canvas.window.expand(canvas.frame), 4));
}

pub fn paint(canvas: &Canvas, light: &Light) {
    let half = canvas.window.expand(canvas.frame / 2.0);
    let corners = [
        half.left_top(),
        half.right_top(),
        half.left_bottom(),
        half.right_bottom(),
    ];
    if preferences::in_force(|settings| settings.colours.high_contrast) {
        let rim = (2.0, palette().line);
        canvas
            .outside
            .rect_stroke(canvas.window, 0, rim, StrokeKind::Outside);
    } else {
        let mut stamps = Stamps::new(&canvas.outside, canvas.frame / THICKNESS);
        let mut stone = |name: &'static str, rect| {
            lit(stamps.mesh(name.into()).1, rect, WHOLE, 1, |point| {
                light.at(point, 1.25)
            });
        };
        for (axis, name) in ["frame-level", "frame-upright"].into_iter().enumerate() {
            kerbstones(canvas, axis).for_each(|rect| stone(name, rect));
        }
        for corner in corners {
            stone(
                "frame-corner",
                Rect::from_center_size(corner, Vec2::splat(canvas.frame)),
            );
        }
        drop(stamps);
        let mut candles = Stamps::new(&canvas.outside, 0.8 * canvas.frame / THICKNESS);
        for corner in corners {
            candles.put("candle", corner + vec2(0.0, canvas.frame * 0.36));
        }
    }
    labels(canvas, half.min);
}

/// The stones of the two sides that run along an axis. Their joints follow the cells'.
fn kerbstones(canvas: &Canvas, axis: usize) -> impl Iterator<Item = Rect> {
    let (window, frame) = (canvas.window, canvas.frame);
    let length = canvas.pitch[axis] * (SHORTEST_STONE / canvas.side).ceil();
    let origin = canvas.point(Vec2::ZERO)[axis];
    let first = ((window.min[axis] - origin) / length + 0.01).floor() as i32;
    let last = ((window.max[axis] - origin) / length - 0.01).ceil() as i32;
    (first..last).flat_map(move |index| {
        [window.min[1 - axis] - frame, window.max[1 - axis]].map(|side| {
            let mut stone = window;
            stone.min[axis] = window.min[axis].max(origin + index as f32 * length);
            stone.max[axis] = window.max[axis].min(origin + (index + 1) as f32 * length);
            (stone.min[1 - axis], stone.max[1 - axis]) = (side, side + frame);
            stone
        })
    })
}

/// Letters to the right of `corner`, and numbers below it.
fn labels(canvas: &Canvas, corner: Pos2) {
    let (window, every) = (canvas.window, (24.0 / canvas.side).ceil() as usize);
    let font = serif((canvas.frame * 0.58).min(canvas.side * 0.5).max(13.0));
    let ink = palette()
        .bone
        .lerp_to_gamma(Color32::from_rgb(0xc0, 0x9c, 0x70), 0.4);
    let label = |at, text| {
        canvas
            .outside
            .text(at, Align2::CENTER_CENTER, text, font.clone(), ink)
    };
    for x in (0..canvas.size.width()).step_by(every) {
        let cell = Cell::new(x, 0);
        let at = pos2(canvas.centre(cell).x, corner.y - 1.0);
        if window.x_range().contains(at.x) {
            label(at, cell.column_name());
        }
    }
    for y in (0..canvas.size.height()).step_by(every) {
        let at = pos2(corner.x, canvas.centre(Cell::new(0, y)).y);
        if window.y_range().contains(at.y) {
            label(at, (y + 1).to_string());
        }
    }
}
