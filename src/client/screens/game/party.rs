//! The lobby on a television: the code, the souls as they join, the presets and Start.

use egui::{Align2, Painter, Rect, Ui, vec2};
use table::language::Phrase;
use table::player::TableStatus;
use table::player::scene::{SeatScene, TableScene};
use table::say;

use super::code;
use super::lobby::{may_escape, press};
use super::view::Slate;
use crate::client::screen::{Navigate, Route};
use crate::client::theme::{italic, palette, serif};
use crate::client::widgets::{Button, Pen, escape, ornament, portrait};

const ABREAST: usize = 3;

pub fn show(ui: &mut Ui, status: &mut TableStatus, page: crate::net::Page) -> Option<Navigate> {
    let scene = TableScene::new(status, ui.input(|input| input.time))?;
    let slate = Slate::of(ui.max_rect());
    masthead(ui.painter(), slate, &scene);
    let password = status.lobby.as_ref().is_some_and(|lobby| lobby.password);
    code::show(ui, slate.rect(30.0, 92.0, 410.0, 470.0), page, password);
    for (index, seat) in scene.seats.iter().enumerate() {
        let (across, down) = ((index % ABREAST) as f32, (index / ABREAST) as f32);
        let room = slate.rect(470.0 + 260.0 * across, 88.0 + 202.0 * down, 250.0, 198.0);
        soul(ui.painter(), slate, room, seat);
    }
    about(ui.painter(), slate, &scene);
    presets(ui, slate, &scene, status);
    let next = footer(ui, slate, &scene, status);
    next.or((escape(ui) && may_escape(status)).then_some(Navigate::Back))
}

/// The name, and what the table waits for once somebody has come.
fn masthead(painter: &Painter, slate: Slate, scene: &TableScene) {
    let (room, colours) = (slate.rect(40.0, 8.0, 1200.0, 68.0), palette());
    let (name, font) = (say!("party-game-name"), serif(slate.size(56.0)));
    Pen::new(painter, font, colours.gold).fitted(room, Align2::LEFT_CENTER, name);
    let (words, ink) = match &scene.notice {
        Some(notice) => (&**notice, colours.ember),
        None if scene.seats.iter().all(|seat| seat.vacant) => (say!("party-motto"), colours.ember),
        None => (&*scene.awaited, colours.bone),
    };
    let (beside, font) = (
        slate.rect(500.0, 8.0, 740.0, 68.0),
        italic(slate.size(30.0)),
    );
    Pen::new(painter, font, ink).wrapped(beside, Align2::RIGHT_CENTER, words);
    ornament(painter, room.x_range(), room.bottom() + slate.size(3.0));
}

fn soul(painter: &Painter, slate: Slate, room: Rect, seat: &SeatScene) {
    let (mut faded, colours) = (painter.clone(), palette());
    faded.set_opacity(if seat.vacant || seat.away { 0.3 } else { 1.0 });
    let size = vec2(slate.size(106.0), slate.size(108.0));
    let niche = Align2::CENTER_TOP.align_size_within_rect(size, room);
    portrait(
        &faded,
        niche.translate(vec2(0.0, slate.size(4.0))),
        seat.look,
    );
    let name = if seat.vacant {
        colours.ash
    } else {
        colours.bone
    };
    let state = if seat.ready {
        colours.gold
    } else {
        colours.ash
    };
    let lines = [
        (
            &seat.name,
            serif(slate.size(if seat.vacant { 26.0 } else { 34.0 })),
            38.0,
            name,
        ),
        (&seat.title, italic(slate.size(23.0)), 24.0, name),
        (&seat.state, italic(slate.size(21.0)), 24.0, state),
    ];
    let mut row = room.with_max_y(niche.bottom() + slate.size(4.0));
    for (text, font, height, ink) in lines {
        row = (row.with_min_y(row.bottom())).with_max_y(row.bottom() + slate.size(height));
        Pen::new(painter, font, ink).fitted(row, Align2::CENTER_CENTER, text);
    }
}

/// What will be played, how the evening stands, and who only watches.
fn about(painter: &Painter, slate: Slate, scene: &TableScene) {
    let names: Vec<_> = scene.spectators.iter().map(|one| &*one.name).collect();
    let watching =
        (!names.is_empty()).then(|| say!("party-watching", names = Phrase::commas(names)));
    let news = Vec::from_iter(scene.standing.first().cloned().into_iter().chain(watching));
    let mut room = slate.rect(470.0, 490.0, 770.0, 74.0);
    let (middle, font) = (Align2::CENTER_CENTER, italic(slate.size(25.0)));
    if !news.is_empty() {
        let upper;
        (upper, room) = room.split_top_bottom_at_fraction(0.6);
        Pen::new(painter, font.clone(), palette().gold).wrapped(
            upper,
            middle,
            &Phrase::sentences(news).to_string(),
        );
    }
    Pen::new(painter, font, palette().bone).wrapped(room, middle, &scene.game);
}

fn presets(ui: &mut Ui, slate: Slate, scene: &TableScene, status: &mut TableStatus) {
    let abreast = scene.presets.len().div_ceil(2);
    let pitch = 1206.0 / abreast as f32;
    for (index, preset) in scene.presets.iter().enumerate() {
        let (across, down) = ((index % abreast) as f32, (index / abreast) as f32);
        let slot = slate.rect(
            40.0 + pitch * across,
            568.0 + 43.0 * down,
            pitch - 6.0,
            39.0,
        );
        press(status, preset, Button::from(preset).at(ui, slot).clicked());
    }
}

fn footer(
    ui: &mut Ui,
    slate: Slate,
    scene: &TableScene,
    status: &mut TableStatus,
) -> Option<Navigate> {
    let slot = |left, width| slate.rect(left, 660.0, width, 50.0);
    // From the right, in order of weight.
    for (index, control) in scene.controls.iter().enumerate() {
        let slot = slot(1030.0 - 216.0 * index as f32, 210.0);
        press(
            status,
            control,
            Button::from(control).at(ui, slot).clicked(),
        );
    }
    let change = Button::new(say!("party-change"));
    let guests = Button::new(say!("party-guests")).hint(say!("party-guests-hint"));
    let ways = [
        (
            Button::new(say!("party-leave")),
            slot(40.0, 120.0),
            Navigate::Back,
        ),
        (change, slot(166.0, 240.0), Navigate::To(Route::Rearrange)),
        (guests, slot(412.0, 136.0), Navigate::To(Route::Table)),
    ];
    let pressed = ways.map(|(button, slot, next)| button.at(ui, slot).clicked().then_some(next));
    pressed.into_iter().flatten().next()
}
