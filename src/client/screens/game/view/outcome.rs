//! The end of a game: the places and the rematch, beside the board with every secret out.

use egui::{Align2, Event, PointerButton, Rect, Ui};
use table::player::Control;
use table::player::scene::{EndScene, NoticeScene, Scene, Tone};

use super::frames::{Fit, INSET, Needs, Panes};
use super::notices::Words;
use super::seat_cards::Gallery;
use super::{Out, Widgets, award, fate, header, legend, podium};
use crate::client::board::{self, Camera};
use crate::client::theme::palette;
use crate::client::widgets::{Button, even_slots};

const GAP: f32 = 6.0;
/// The least and the most height of the winners' picture.
const TABLEAU: [f32; 2] = [170.0, 300.0];

pub fn show(
    ui: &mut Ui,
    frames: &Panes,
    scene: &Scene,
    outcome: &EndScene,
    widgets: &mut Widgets,
    out: &mut Out,
) {
    let rows = button_rows(outcome, frames.fit);
    let tray = rows.iter().map(|(height, _)| height + GAP).sum::<f32>() + 2.0 * GAP;
    if let Some(won) = &outcome.award {
        let (room, tray) = frames
            .column
            .split_top_bottom_at_y(frames.column.bottom() - tray);
        award::show(ui, room.shrink2(egui::vec2(INSET, 4.0)), won);
        buttons(ui, tray.shrink(1.5 * GAP), &rows, out);
        return stage(ui, frames, scene, outcome, &mut widgets.camera, out);
    }
    let story = [&outcome.story[..], &outcome.standing].concat();
    let story = (!story.is_empty()).then(|| NoticeScene::new(Tone::Quiet, story.join("\n")));
    let words = Words::new(frames, scene, story);
    let mut gallery = Gallery {
        cards: &scene.cards,
        speech: None,
        devil_apart: false,
    };
    let [least, comfortable, most] = gallery.heights();
    let shares = frames.share(&Needs {
        seats: [least, comfortable + TABLEAU[0], most + TABLEAU[1]],
        words: words.height(ui, frames) + GAP,
        log: 0.0,
        tray,
    });
    let mut seats = shares.seats;
    let spare = (seats.height() - comfortable).min(TABLEAU[1]);
    if spare >= TABLEAU[0] {
        let picture = seats.with_max_y(seats.top() + spare);
        fate::tableau(ui.painter(), picture, outcome, scene.devil.as_ref());
        seats.min.y += spare;
    } else {
        gallery.speech = scene.devil.as_ref().filter(|speech| speech.line.is_some());
    }
    gallery.show(ui, seats, out);
    words.show(ui, shares.words, &mut widgets.chat, out);
    buttons(ui, shares.tray.shrink(GAP / 2.0), &rows, out);
    stage(ui, frames, scene, outcome, &mut widgets.camera, out);
}

pub fn ignore_keys(ui: &Ui) {
    let is_key = |event: &Event| matches!(event, Event::Key { .. });
    ui.input_mut(|input| input.events.retain(|event| !is_key(event)));
    ui.memory_mut(|memory| memory.stop_text_input());
}

/// The title, and the board with its caption or else a match's podium.
pub fn stage(
    ui: &mut Ui,
    frames: &Panes,
    scene: &Scene,
    outcome: &EndScene,
    camera: &mut Camera,
    out: &mut Out,
) {
    if let (Some((verdict, steps)), Some(risen)) =
        (&outcome.podium, podium::risen(outcome.flourish))
    {
        podium::show(ui.painter(), frames.stage, steps, risen);
        header::title(
            ui,
            frames.header,
            Align2::CENTER_CENTER,
            verdict,
            palette().gold,
        );
        return;
    }
    let (mut canvas, response) = camera.view(ui, frames.board, scene.board.size);
    board::paint(&mut canvas, &scene.board);
    if response.dragged_by(PointerButton::Primary) {
        camera.pan(response.drag_delta());
    }
    fate::weather(ui.painter(), frames.stage, outcome);
    legend::show(ui, frames, scene, camera, out);
    header::title(
        ui,
        frames.header,
        Align2::CENTER_CENTER,
        &scene.title,
        fate::colour(outcome.fate),
    );
}

/// Each row's height and buttons, from the top.
fn button_rows(outcome: &EndScene, fit: Fit) -> Vec<(f32, Vec<&Control>)> {
    let (main, minor) = match fit {
        Fit::Tight => (32.0, 26.0),
        Fit::Snug => (42.0, 32.0),
        Fit::Roomy => (54.0, 36.0),
    };
    let (rematch, mut choices): (_, Vec<_>) = outcome.next_game.iter().partition(|c| c.main);
    // The first choice holds a name, so it shares its row with at most one other.
    let further = choices.split_off(if choices.len() > 2 { 1 } else { choices.len() });
    // The extras come once the game has been judged, and on top they move no other button.
    let rows = [
        (minor, outcome.extras.iter().collect()),
        (main, rematch),
        (minor, choices),
        (minor, further),
        (
            minor,
            [&outcome.review, &outcome.leave]
                .into_iter()
                .filter(|_| outcome.award.is_none())
                .collect(),
        ),
    ];
    rows.into_iter()
        .filter(|(_, row)| !row.is_empty())
        .collect()
}

/// Unlike the buttons of a race, these take the keyboard's focus.
fn buttons(ui: &mut Ui, mut room: Rect, rows: &[(f32, Vec<&Control>)], out: &mut Out) {
    for (height, row) in rows {
        let line = room.with_max_y(room.top() + height);
        for (control, slot) in even_slots(ui, line, GAP, row.iter().copied()) {
            if Button::from(control).at(ui, slot).clicked() {
                out.commands.push(control.command.clone());
            }
        }
        room.min.y += height + GAP;
    }
}
