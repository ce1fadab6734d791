//! The strip under the board: the roll, the planned steps and the buttons that give an order.

use egui::{Painter, Rect, Ui, Vec2, pos2, vec2};
use rules::{Direction, SeatId};

use super::Press;
use crate::client::art;
use crate::client::keys::{self, Command};
use crate::client::theme::palette;
use crate::client::widgets::Button;
use crate::store::settings::Shortcut;
use crate::table::player::{OrderEditor, Phase, Play, Tool};

const HEIGHT: f32 = 44.0;
const ARROW: f32 = 30.0;

pub fn show(ui: &mut Ui, rect: Rect, play: &Play, lan: bool, now: f64, presses: &mut Vec<Press>) {
    let lone = Rect::from_center_size(rect.center(), vec2(220.0, HEIGHT));
    let mut offer = |label: &str, press| {
        if Button::new(label).pointer_only().at(ui, lone).clicked() {
            presses.push(press);
        }
    };
    match (play.phase, &play.editor) {
        (Phase::Plan(_), Some(editor)) => planning(ui, rect, play, editor, presses),
        (Phase::Watch, _) if play.only_watching() && !lan => offer("Skip to the end", Press::Hurry),
        (Phase::Watch, _) if play.last_given().is_some() && play.is_kept_waiting(now) => {
            offer("Change the order", Press::Key(Command::Undo));
        }
        _ => {}
    }
}

fn planning(ui: &mut Ui, rect: Rect, play: &Play, editor: &OrderEditor, presses: &mut Vec<Press>) {
    let mut right = rect.right() - 3.0 * ARROW - 14.0;
    let mut place = |button: Button, width: f32, press: Press| {
        let centre = pos2(right - width / 2.0, rect.center().y);
        let slot = Rect::from_center_size(centre, vec2(width, HEIGHT));
        right -= width + 6.0;
        if button.pointer_only().at(ui, slot).clicked() {
            presses.push(press);
        }
    };
    let seal = if editor.queried {
        "Stand still"
    } else {
        "Seal the order"
    };
    place(Button::new(seal).main(), 156.0, Press::Seal);
    if play.race.rules().swaps.get() > 0 && play.race.names.len() > 1 {
        let tokens = play.race.public.turn.pawn(editor.seat).swaps;
        let swap = Button::new(format!("Swap ({tokens})")).enabled(tokens.get() > 0);
        let key = keys::name(Shortcut::Swap);
        let swap = swap.hint(format!(
            "Trade places with a rival instead of walking ({key})"
        ));
        place(
            swap.selected(editor.tool == Tool::Swap),
            82.0,
            Press::Key(Command::Swap),
        );
    }
    let undo = Button::new("Undo").hint("Take a step back (Backspace)");
    place(undo, 62.0, Press::Key(Command::Undo));
    steps(ui.painter(), rect.with_max_x(right), play, editor);

    for way in Direction::ALL {
        let column = f32::from(way.offset().0);
        let row = if way == Direction::North { -0.5 } else { 0.5 };
        let centre = pos2(rect.right() - 1.5 * ARROW - 2.0, rect.center().y);
        let centre = centre + vec2(column, row) * (ARROW + 2.0);
        let slot = Rect::from_center_size(centre, Vec2::splat(ARROW));
        if Button::new("").pointer_only().at(ui, slot).clicked() {
            presses.push(Press::Key(Command::Step(way)));
        }
        art::arrow(ui.painter(), centre, 14.0, way, palette().bone);
    }
}

/// The die, and a pip for each step: an arrow, or just filled if the plan is hidden.
fn steps(painter: &Painter, room: Rect, play: &Play, editor: &OrderEditor) {
    let (colours, pawn) = (palette(), play.race.public.turn.pawn(editor.seat));
    let die = room.left_center() + vec2(HEIGHT / 2.0, 0.0);
    art::die(painter, die, HEIGHT, pawn.roll.get(), colours.bone);
    let room = room.with_min_x(room.left() + HEIGHT + 8.0);
    let shown = play.visible_editor().is_some();
    if let Some(target) = editor.draft.swap.filter(|_| shown) {
        return exchange(painter, room, play, [editor.seat, target]);
    }

    let count = pawn.steps.count();
    let rows = if room.width() / (count as f32) < 22.0 {
        2
    } else {
        1
    };
    let across = count.div_ceil(rows).max(1);
    let pitch = (room.width() / across as f32).min(if rows == 1 { 40.0 } else { 26.0 });
    let colour = play.race.look(editor.seat).colour();
    for index in 0..count {
        let row = (index / across) as f32 - (rows - 1) as f32 / 2.0;
        let centre = room.left_center() + vec2((index % across) as f32 + 0.5, row) * pitch;
        let radius = pitch * 0.43;
        match editor.draft.steps().get(index) {
            Some(&way) if shown => {
                let fill = colour.lerp_to_gamma(colours.night, 0.8);
                painter.circle(centre, radius, fill, (1.5, colour));
                art::arrow(painter, centre, radius, way, colours.bone);
            }
            // A hidden swap passes for a full walk.
            step if step.is_some() || editor.draft.swap.is_some() => {
                painter.circle_filled(centre, radius, colour);
            }
            _ => drop(painter.circle_stroke(centre, radius, (1.5, colours.line))),
        }
    }
}

fn exchange(painter: &Painter, room: Rect, play: &Play, seats: [SeatId; 2]) {
    let at = |x: f32, y: f32| room.left_center() + vec2(x, y);
    play.race.look(seats[0]).paint(painter, at(20.0, 0.0), 14.0);
    art::arrow(
        painter,
        at(58.0, -7.0),
        14.0,
        Direction::East,
        palette().bone,
    );
    art::arrow(
        painter,
        at(58.0, 7.0),
        14.0,
        Direction::West,
        palette().bone,
    );
    play.race.look(seats[1]).paint(painter, at(96.0, 0.0), 14.0);
}
