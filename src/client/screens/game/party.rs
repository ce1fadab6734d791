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
use crate::client::widgets::{Button, Pen, escape, even_slots, ornament, portrait, slots};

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
    let left = slate.rect(40.0, 8.0, 455.0, 68.0);
    Pen::new(painter, font, colours.gold).fitted(left, Align2::LEFT_CENTER, name);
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
    let abreast = scene.presets.len().div_ceil(2).max(1);
    for (down, line) in scene.presets.chunks(abreast).enumerate() {
        let width = 1206.0 * line.len() as f32 / abreast as f32 - 6.0;
        let row = slate.rect(40.0, 568.0 + 43.0 * down as f32, width, 39.0);
        for (preset, slot) in even_slots(ui, row, slate.size(6.0), line) {
            press(status, preset, Button::from(preset).at(ui, slot).clicked());
        }
    }
}

fn footer(
    ui: &mut Ui,
    slate: Slate,
    scene: &TableScene,
    status: &mut TableStatus,
) -> Option<Navigate> {
    let [leave, change, guests] = [
        say!("party-leave"),
        say!("party-change"),
        say!("party-guests"),
    ];
    let between = 692.0 - 216.0 * scene.controls.len() as f32;
    let mut labels = vec![
        (126.0, leave),
        (246.0, change),
        (142.0, guests),
        (between, ""),
    ];
    // From the right, in order of weight.
    labels.extend(scene.controls.iter().rev().map(|it| (216.0, &*it.label)));
    let slots = slots(
        ui,
        slate.rect(40.0, 660.0, 1200.0, 50.0),
        slate.size(6.0),
        &labels,
    );
    for (control, &slot) in scene.controls.iter().zip(slots.iter().rev()) {
        press(
            status,
            control,
            Button::from(control).at(ui, slot).clicked(),
        );
    }
    let guests = Button::new(guests).hint(say!("party-guests-hint"));
    let ways = [
        (Button::new(leave), slots[0], Navigate::Back),
        (
            Button::new(change),
            slots[1],
            Navigate::To(Route::Rearrange),
        ),
        (guests, slots[2], Navigate::To(Route::Table)),
    ];
    let pressed = ways.map(|(button, slot, next)| button.at(ui, slot).clicked().then_some(next));
    pressed.into_iter().flatten().next()
}
