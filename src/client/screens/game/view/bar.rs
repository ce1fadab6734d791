//! The strip under the board: the roll, the planned steps and the buttons that give an order.

use egui::{Color32, Painter, Rect, Ui, Vec2, pos2, vec2};
use rules::Direction;

use super::Out;
use crate::client::art::{self, Look};
use crate::client::theme::palette;
use crate::table::player::scene::{Bar, OrderBar, Pip, Plan};
use crate::table::player::{Control, KeyCommand};

const HEIGHT: f32 = 44.0;
const ARROW: f32 = 30.0;

pub fn show(ui: &mut Ui, rect: Rect, bar: &Bar, out: &mut Out) {
    let lone = Rect::from_center_size(rect.center(), vec2(220.0, HEIGHT));
    match bar {
        Bar::Order(order) => planning(ui, rect, order, out),
        Bar::Offer(control) => out.place(ui, control, lone),
        Bar::Empty => {}
    }
}

fn planning(ui: &mut Ui, rect: Rect, order: &OrderBar, out: &mut Out) {
    let mut right = rect.right() - 3.0 * ARROW - 14.0;
    let mut place = |control: &Control, width: f32| {
        let centre = pos2(right - width / 2.0, rect.center().y);
        right -= width + 6.0;
        out.place(
            ui,
            control,
            Rect::from_center_size(centre, vec2(width, HEIGHT)),
        );
    };
    place(&order.seal, 156.0);
    order.swap.iter().for_each(|swap| place(swap, 82.0));
    place(&order.undo, 62.0);

    let die = rect.left_center() + vec2(HEIGHT / 2.0, 0.0);
    art::die(ui.painter(), die, HEIGHT, order.roll, palette().bone);
    let room = rect
        .with_min_x(rect.left() + HEIGHT + 8.0)
        .with_max_x(right);
    match &order.plan {
        Plan::Walk(pips) => steps(ui.painter(), room, pips, order.look.colour()),
        Plan::SwapWith(target) => exchange(ui.painter(), room, order.look, *target),
    }

    for way in Direction::ALL {
        let column = f32::from(way.offset().0);
        let row = if way == Direction::North { -0.5 } else { 0.5 };
        let centre = pos2(rect.right() - 1.5 * ARROW - 2.0, rect.center().y);
        let centre = centre + vec2(column, row) * (ARROW + 2.0);
        let slot = Rect::from_center_size(centre, Vec2::splat(ARROW));
        out.place(ui, &Control::key("", KeyCommand::Step(way)), slot);
        art::arrow(ui.painter(), centre, 14.0, way, palette().bone);
    }
}

fn steps(painter: &Painter, room: Rect, pips: &[Pip], colour: Color32) {
    let colours = palette();
    let cramped = room.width() / (pips.len() as f32) < 22.0;
    let (rows, widest) = if cramped { (2, 26.0) } else { (1, 40.0) };
    let across = pips.len().div_ceil(rows).max(1);
    let pitch = (room.width() / across as f32).min(widest);
    for (index, &pip) in pips.iter().enumerate() {
        let row = (index / across) as f32 - (rows - 1) as f32 / 2.0;
        let centre = room.left_center() + vec2((index % across) as f32 + 0.5, row) * pitch;
        let radius = pitch * 0.43;
        match pip {
            Pip::Step(way) => {
                let fill = colour.lerp_to_gamma(colours.night, 0.8);
                painter.circle(centre, radius, fill, (1.5, colour));
                art::arrow(painter, centre, radius, way, colours.bone);
            }
            Pip::Hidden => _ = painter.circle_filled(centre, radius, colour),
            Pip::Unused => _ = painter.circle_stroke(centre, radius, (1.5, colours.line)),
        }
    }
}

fn exchange(painter: &Painter, room: Rect, own: Look, target: Look) {
    let at = |x: f32, y: f32| room.left_center() + vec2(x, y);
    own.paint(painter, at(20.0, 0.0), 14.0);
    for (y, way) in [(-7.0, Direction::East), (7.0, Direction::West)] {
        art::arrow(painter, at(58.0, y), 14.0, way, palette().bone);
    }
    target.paint(painter, at(96.0, 0.0), 14.0);
}
