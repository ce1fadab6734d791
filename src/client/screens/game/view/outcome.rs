//! The end of a game: the places and the rematch, beside the board with every secret out.

use egui::{Align, Align2, Event, Layout, PointerButton, Rect, Ui, vec2};

use super::{Frames, Out, Widgets, header, legend, notices, seat_cards};
use crate::client::board::{self, Camera};
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, heading, line, note, within};
use crate::table::player::Control;
use crate::table::player::scene::{Outcome, Scene};

pub fn show(
    ui: &mut Ui,
    frames: &Frames,
    scene: &Scene,
    outcome: &Outcome,
    widgets: &mut Widgets,
    out: &mut Out,
) {
    let room = legend::show(ui.painter(), frames.panel(ui), &scene.legend);
    let top = within(ui, room, |ui| {
        places(ui, scene, out);
        notices::show(ui, scene, out);
        ui.cursor().top()
    });
    let room = buttons(ui, room.with_min_y(top), outcome, out);
    notices::chat(ui, room, scene, &mut widgets.chat);
    stage(ui, frames, scene, &mut widgets.camera, out);
}

pub fn ignore_keys(ui: &Ui) {
    let is_key = |event: &Event| matches!(event, Event::Key { .. });
    ui.input_mut(|input| input.events.retain(|event| !is_key(event)));
    ui.memory_mut(|memory| memory.stop_text_input());
}

/// The board, between the title and the caption.
pub fn stage(ui: &mut Ui, frames: &Frames, scene: &Scene, camera: &mut Camera, out: &mut Out) {
    header::tools(ui, frames.header, camera, &[], None, out);
    let area = frames.board.with_max_y(frames.bar.top() + 14.0);
    let (mut canvas, response) = camera.view(ui, area, scene.board.size);
    board::paint(&mut canvas, &scene.board);
    if response.dragged_by(PointerButton::Primary) {
        camera.pan(response.drag_delta());
    }
    let foot = frames.bar.with_min_y(area.bottom());
    for (room, text, font, ink) in [
        (frames.header, &scene.title, serif(36.0), palette().gold),
        (foot, &scene.caption.text, sans(16.0), palette().bone),
    ] {
        line(ui.painter(), room, Align2::CENTER_CENTER, text, font, ink);
    }
}

fn places(ui: &mut Ui, scene: &Scene, out: &mut Out) {
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        heading(ui, "The places");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            note(ui, "games won")
        });
    });
    let crowded = scene.chat.is_some() && scene.cards.len() > 4;
    let (height, gap) = if crowded { (42.0, 5.0) } else { (52.0, 8.0) };
    seat_cards::list(ui, &scene.cards, height, gap, out);
    if !crowded {
        note(ui, "Point at a soul to see its path alone.");
    }
}

/// Takes the foot of the room, and gives the rest.
fn buttons(ui: &mut Ui, mut room: Rect, outcome: &Outcome, out: &mut Out) -> Rect {
    let mut place = |control: &Control, slot| {
        if Button::from(control).at(ui, slot).clicked() {
            out.commands.push(control.command.clone());
        }
    };
    let row = room
        .with_min_y(room.bottom() - 36.0)
        .translate(vec2(0.0, -4.0));
    let (left, right) = row.split_left_right_at_fraction(0.5);
    place(&outcome.review, left.with_max_x(left.right() - 4.0));
    place(&outcome.leave, right.with_min_x(right.left() + 4.0));
    room.max.y = row.top() - 8.0;
    for control in outcome.next_game.iter().rev() {
        let height = if control.main { 46.0 } else { 36.0 };
        place(control, room.with_min_y(room.bottom() - height));
        room.max.y -= height + 8.0;
    }
    room
}
