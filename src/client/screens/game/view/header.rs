//! The round's number, and the tools beside it.

use egui::{Align, Align2, Layout, Rect, Sense, Ui, Vec2, vec2};

use super::Press;
use crate::client::board::Camera;
use crate::client::keys::{self, Command};
use crate::client::theme::{bold, palette, serif};
use crate::client::widgets::{Button, line, within};
use crate::store::settings::Shortcut;
use crate::table::player::{Peek, Phase, Play, Tool};

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    camera: &Camera,
    play: &Play,
    seconds: Option<u32>,
    presses: &mut Vec<Press>,
) {
    let public = &play.race.public;
    let played = public
        .reveals
        .last()
        .filter(|_| play.is_revealing() || public.is_over());
    let round = played.map_or(public.turn.round, |reveal| reveal.round);
    let last = play.race.rules().last_round(play.race.board().size);
    let title = match last.0.saturating_sub(round.0) {
        0..10 => format!("Round {round} of {last}"),
        _ => format!("Round {round}"),
    };
    line(
        ui.painter(),
        rect,
        Align2::LEFT_CENTER,
        &title,
        serif(32.0),
        palette().bone,
    );

    within(ui, rect, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            presses.extend(zoom_buttons(ui, camera).map(Press::Key));
            tools(ui, play, presses);
            seconds.inspect(|&seconds| timer(ui, seconds));
        });
    });
}

fn timer(ui: &mut Ui, seconds: u32) {
    let (rect, _) = ui.allocate_exact_size(vec2(76.0, 32.0), Sense::hover());
    let (font, ink) = match seconds {
        ..=5 => (bold(28.0), palette().ember),
        _ => (bold(22.0), palette().gold),
    };
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    line(ui.painter(), rect, Align2::CENTER_CENTER, &time, font, ink);
}

/// For a layout that runs from right to left.
pub fn zoom_buttons(ui: &mut Ui, camera: &Camera) -> Option<Command> {
    let mut pressed = None;
    for (sign, hint, command) in [
        ("+", "Zoom in (+, or the wheel)", Command::ZoomIn),
        ("−", "Zoom out (−, or the wheel)", Command::ZoomOut),
    ] {
        let button = Button::new(sign).hint(hint).size(Vec2::splat(32.0));
        if camera.can_zoom() && button.pointer_only().clicked(ui) {
            pressed = Some(command);
        }
    }
    pressed
}

fn tools(ui: &mut Ui, play: &Play, presses: &mut Vec<Press>) {
    let (Phase::Plan(seat), Some(editor)) = (play.phase, &play.editor) else {
        return;
    };
    let illusions = play.race.public.turn.illusions;
    let [mark, peek_key, hint] = [Shortcut::Mark, Shortcut::Peek, Shortcut::Hint].map(keys::name);
    let marker = if play.race.is_devil(seat) {
        let button = Button::new(format!("Illusion ({illusions})")).enabled(illusions.get() > 0);
        button.hint(format!(
            "Make an edge a wall to mortals for this round ({mark}, or click an edge)"
        ))
    } else {
        let hint = format!("Mark an edge as a wall or as open ({mark}, or right-click an edge)");
        Button::new("Pencil").hint(hint)
    };
    let marker = marker.selected(matches!(editor.tool, Tool::Edge(..)));
    if marker.pointer_only().clicked(ui) {
        presses.push(Press::Key(Command::Mark));
    }
    let advice = Button::new("Hint").hint(format!(
        "Foresight’s advice, and why ({hint}). The game then counts as practice"
    ));
    if play.can_hint() && advice.pointer_only().clicked(ui) {
        presses.push(Press::Key(Command::Hint));
    }
    let peeking = editor.peek != Peek::No;
    let peek = Button::new(if peeking { "Hide my map" } else { "Peek" }).selected(peeking);
    let peek = peek.hint(format!(
        "See your own map while the others look away (hold {peek_key})"
    ));
    if play.on_sofa() && peek.pointer_only().clicked(ui) {
        presses.push(Press::Peek(if peeking { Peek::No } else { Peek::Latched }));
    }
}
