//! The tray at the foot of the panel: the roll, the planned steps and the buttons that give an order.

use egui::{Align2, Painter, Pos2, Rect, Shape, Ui, Vec2, vec2};
use rules::Direction;
use table::player::scene::board::Footing;
use table::player::scene::{Bar, BarPlan, OrderBar, Pip, RaceScene, Scene};
use table::player::{Control, KeyCommand};
use table::say;

use super::frames::Fit;
use super::{Out, header};
use crate::client::art::{self, Look, PawnArt};
use crate::client::theme::{italic, palette, sans};
use crate::client::widgets::{Button, Pen, Plate, portrait, slots};

const GAP: f32 = 5.0;

/// The tray's padding, and the heights of its rows: the steps, their summary, the tools and the seal.
fn measures(fit: Fit) -> (f32, [f32; 4]) {
    match fit {
        Fit::Tight => (6.0, [24.0, 0.0, 26.0, 34.0]),
        Fit::Snug => (8.0, [32.0, 16.0, 28.0, 42.0]),
        Fit::Roomy => (11.0, [42.0, 24.0, 30.0, 73.0]),
    }
}

/// With the margin round it.
pub fn height(fit: Fit) -> f32 {
    let (padding, rows) = measures(fit);
    let rows = rows.into_iter().filter(|&row| row > 0.0);
    rows.map(|row| row + GAP).sum::<f32>() - GAP + 2.0 * padding + 12.0
}

pub fn show(ui: &mut Ui, tray: Rect, fit: Fit, scene: &Scene, race: &RaceScene, out: &mut Out) {
    Plate::card().paint(ui.painter(), tray);
    let (padding, heights) = measures(fit);
    let mut rest = tray.shrink(padding);
    let [steps, summary, tools, seal] = heights.map(|height| {
        let row = rest.with_max_y(rest.top() + height);
        rest.min.y += if height > 0.0 { height + GAP } else { 0.0 };
        row
    });
    let own = Vec::from_iter(race.tools.iter().filter(|tool| !header::holds(tool)));
    abreast(ui, tools, &own, out);
    let foot = if own.is_empty() {
        seal.top()
    } else {
        tools.top()
    };
    // Away from the seal, so that a double click there cannot land on it.
    let lone = steps
        .with_max_y((steps.top() + 40.0).min(foot - 2.0))
        .shrink2(vec2(30.0, 0.0));
    match (
        &race.bar,
        race.cover.as_ref().and_then(|cover| cover.back.as_ref()),
    ) {
        (Bar::Order(order), _) => {
            let footings = scene
                .board
                .plan
                .as_ref()
                .map_or(&[][..], |plan| &plan.steps);
            plan(ui, [steps, summary], order, footings, out);
            actions(ui, seal, order, out);
        }
        (Bar::Offer(control), _) | (_, Some(control)) => out.place(ui, control, lone),
        (Bar::Empty, None) => {
            let wax = Rect::from_center_size(tray.center(), Vec2::splat(tray.height() * 0.5));
            let mut faint = ui.painter().clone();
            faint.set_opacity(0.3);
            art::sprite(&faint, "wax", wax);
        }
    }
}

/// Buttons that share a row by the lengths of their labels.
pub fn abreast(ui: &mut Ui, row: Rect, controls: &[&Control], out: &mut Out) {
    let labels = controls.iter().map(|control| &*control.label);
    let labels = Vec::from_iter(labels.map(|label| (label.chars().count() as f32 + 3.0, label)));
    for (control, slot) in controls.iter().zip(slots(ui, row, GAP, &labels)) {
        out.place(ui, control, slot);
    }
}

fn plan(
    ui: &mut Ui,
    [steps, summary]: [Rect; 2],
    order: &OrderBar,
    footings: &[Footing],
    out: &mut Out,
) {
    let side = (summary.bottom() - steps.top()).min(steps.height() * 1.3) - 2.0;
    let die = steps.left_top() + Vec2::splat(side / 2.0 + 1.0);
    art::die(ui.painter(), die, side, order.roll, palette().bone);
    let [steps, mut summary] = [steps, summary].map(|row| row.with_min_x(row.left() + side + 12.0));
    match &order.plan {
        BarPlan::Walk(pips) => sockets(ui.painter(), steps, pips, footings, order.look),
        BarPlan::SwapWith(target) => exchange(ui.painter(), steps, order.look, *target),
    }
    if summary.height() >= 24.0 {
        summary.max.x -= step_buttons(ui, summary, out);
    }
    if summary.height() > 0.0 {
        let ink = palette().bone.gamma_multiply(0.85);
        let pen = Pen::new(ui.painter(), sans(14.0), ink);
        pen.fitted(summary, Align2::LEFT_CENTER, &order.summary);
    }
}

/// A button for each way, at the right of the row. Gives the width taken.
fn step_buttons(ui: &mut Ui, row: Rect, out: &mut Out) -> f32 {
    use Direction::{East, North, South, West};
    let (size, mut room) = (vec2(27.0, row.height() + 2.0), row);
    for (way, name) in [
        (East, say!("game-step-east")),
        (South, say!("game-step-south")),
        (North, say!("game-step-north")),
        (West, say!("game-step-west")),
    ] {
        let slot = Align2::RIGHT_CENTER.align_size_within_rect(size, room);
        let control = Control::key("", KeyCommand::Step(way));
        out.press(ui, Button::from(&control).named(name), &control, slot);
        art::arrow(
            ui.painter(),
            slot.center() - Vec2::Y,
            11.0,
            way,
            palette().bone,
        );
        room.max.x -= size.x + 2.0;
    }
    row.width() - room.width() + 2.0
}

fn sockets(painter: &Painter, room: Rect, pips: &[Pip], footings: &[Footing], look: Look) {
    let rows = if room.width() / (pips.len() as f32) < room.height() / 2.0 {
        2
    } else {
        1
    };
    let across = pips.len().div_ceil(rows).max(1);
    let pitch = (room.width() / across as f32).min(room.height() / rows as f32 + 4.0);
    for (index, &pip) in pips.iter().enumerate() {
        let row = (index / across) as f32 - (rows - 1) as f32 / 2.0;
        let centre = room.left_center() + vec2((index % across) as f32 + 0.5, row) * pitch;
        Plate::socket().paint(
            painter,
            Rect::from_center_size(centre, Vec2::splat(pitch * 0.91)),
        );
        match pip {
            Pip::Step(way) => {
                let footing = footings.get(index).copied().unwrap_or(Footing::Untried);
                art::step(painter, centre, pitch * 0.68, way, footing, look.colour());
            }
            Pip::Hidden => _ = painter.circle_filled(centre, pitch * 0.24, look.colour()),
            Pip::Unused => {
                _ = painter.circle_filled(centre, 2.2, palette().ash.gamma_multiply(0.6))
            }
        }
    }
}

fn exchange(painter: &Painter, room: Rect, own: Look, target: Look) {
    let side = room.height();
    let at = |x: f32| room.left_center() + vec2(x * side, 0.0);
    for (x, look) in [(0.5, own), (2.5, target)] {
        portrait(
            painter,
            Rect::from_center_size(at(x), Vec2::splat(side)),
            look,
        );
    }
    icon(painter, at(1.5), SWAP, true);
    let (words, font) = (say!("game-swap-with", soul = target.name()), italic(17.0));
    let pen = Pen::new(painter, font, palette().bone);
    pen.fitted(room.with_min_x(at(3.2).x), Align2::LEFT_CENTER, &words);
}

/// Undo and Swap, and the seal. In a tall row the first two are stacked, and have their signs.
fn actions(ui: &mut Ui, row: Rect, order: &OrderBar, out: &mut Out) {
    let minor: Vec<_> = [&order.undo].into_iter().chain(&order.swap).collect();
    let stacked = row.height() > 60.0;
    let share = if stacked {
        0.33
    } else {
        0.265 * minor.len() as f32
    };
    let (left, seal) = row.split_left_right_at_fraction(share);
    let left = left.with_max_x(left.right() - GAP - 2.0);
    if stacked {
        let pitch = (left.height() + GAP) / minor.len() as f32;
        for ((place, control), sign) in (0..).zip(minor).zip([UNDO, SWAP]) {
            let top = left.top() + pitch * place as f32;
            let slot = left.with_min_y(top).with_max_y(top + pitch - GAP);
            out.press(ui, Button::from(control).indent(24.0), control, slot);
            icon(
                ui.painter(),
                slot.left_center() + vec2(19.0, -2.0),
                sign,
                control.enabled,
            );
        }
    } else {
        abreast(ui, left, &minor, out);
    }
    let side = seal.height() * 0.92;
    out.press(
        ui,
        Button::from(&order.seal).indent(side),
        &order.seal,
        seal,
    );
    let centre = seal.left_center() + vec2(side / 2.0 + 5.0, -2.0);
    art::sprite(
        ui.painter(),
        "wax",
        Rect::from_center_size(centre, Vec2::splat(side)),
    );
}

/// Strokes, each through its points.
type Icon = [&'static [(f32, f32)]; 2];

const UNDO: Icon = [
    &[
        (-7.0, -3.0),
        (3.0, -3.0),
        (6.5, -1.5),
        (8.0, 2.0),
        (6.5, 5.5),
        (3.0, 7.0),
        (-3.0, 7.0),
    ],
    &[(-3.0, -7.5), (-7.5, -3.0), (-3.0, 1.5)],
];
const SWAP: Icon = [
    &[(-8.0, -3.0), (7.0, -3.0), (3.0, -7.0)],
    &[(8.0, 3.0), (-7.0, 3.0), (-3.0, 7.0)],
];

fn icon(painter: &Painter, centre: Pos2, icon: Icon, enabled: bool) {
    let ink = palette()
        .bone
        .gamma_multiply(if enabled { 1.0 } else { 0.35 });
    for stroke in icon {
        let points = stroke.iter().map(|&(x, y)| centre + vec2(x, y));
        painter.add(Shape::line(points.collect(), (1.8, ink)));
    }
}
