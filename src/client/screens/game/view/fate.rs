//! How each ending looks: dawn for the saved, cold ash for the outrun, and fire when the Devil wins.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, pos2, vec2};
use table::player::Fate;
use table::player::scene::{EndScene, Speech};

use super::portrait;
use crate::client::art::{self, Look, noise};
use crate::client::theme::palette;
use crate::client::widgets::{ornament, quoted, saying};

const COLD: Color32 = Color32::from_rgb(0x9a, 0xb4, 0xd8);

pub fn colour(fate: Fate) -> Color32 {
    match fate {
        Fate::Saved | Fate::Reaped => palette().gold,
        Fate::Outrun => COLD,
        Fate::Damned => palette().devil.lerp_to_gamma(Color32::WHITE, 0.25),
    }
}

/// What passes over the board as the game ends. It leaves the board clear.
pub fn weather(painter: &Painter, stage: Rect, outcome: &EndScene) {
    let (painter, time) = (&painter.with_clip_rect(stage), outcome.flourish);
    if time >= 1.0 {
        return;
    }
    let (strength, tint) = ((PI * time).sin().max(0.0), colour(outcome.fate));
    match outcome.fate {
        Fate::Saved => rays(
            painter,
            stage.center_bottom(),
            stage.height() * 1.3,
            time,
            0.4 * strength,
        ),
        Fate::Outrun => {
            _ = painter.rect_filled(
                stage,
                0,
                Color32::from_rgb(6, 10, 22).gamma_multiply(0.55 * strength),
            )
        }
        Fate::Damned | Fate::Reaped => flames(painter, stage, 0.55 * strength, time),
    }
    let fall = if outcome.fate == Fate::Outrun {
        0.4
    } else {
        -0.9
    };
    for mote in 0..120 {
        let [x, y, speed, size] = [0, 1, 2, 3].map(|part| noise(4 * mote + part));
        let place = vec2(
            x + 0.015 * (9.0 * time + TAU * y).sin(),
            (y + fall * (0.5 + speed) * time).rem_euclid(1.0),
        );
        painter.circle_filled(
            stage.lerp_inside(place),
            1.0 + 2.2 * size,
            tint.gamma_multiply(strength * (0.3 + 0.7 * speed)),
        );
    }
}

/// A picture of the ending, over the Devil's last word on it.
pub fn tableau(painter: &Painter, rect: Rect, outcome: &EndScene, speech: Option<&Speech>) {
    let fiery = matches!(outcome.fate, Fate::Damned | Fate::Reaped) || outcome.winners.is_empty();
    let said = speech.filter(|speech| speech.line.is_some());
    let beneath = said.map_or(0.0, |_| if fiery { 50.0 } else { 88.0 });
    let (picture, rest) = rect.split_top_bottom_at_y(rect.bottom() - beneath);
    let picture = picture.with_max_y(picture.bottom() - 6.0);
    let inside = &painter.with_clip_rect(picture);
    if fiery {
        let face = speech.map_or(Look::Devil.sprite(), |speech| speech.face);
        inferno(inside, picture, face, outcome.flourish);
    } else {
        gateway(inside, picture, outcome);
    }
    ornament(painter, rect.x_range().shrink(12.0), picture.bottom());
    match said.and_then(|speech| Some((speech, speech.line.as_ref()?))) {
        Some((_, line)) if fiery => {
            let scrap = rest.shrink2(vec2(22.0, 0.0)).translate(vec2(0.0, -9.0));
            saying(painter, scrap, None, &quoted(line), 19.0);
        }
        Some((speech, _)) => portrait::devil(painter, rest, speech, None, false),
        None => {}
    }
}

/// The Devil, shaking with laughter among his flames.
fn inferno(painter: &Painter, rect: Rect, face: &'static str, flourish: f32) {
    let heat = palette().devil.gamma_multiply(0.7);
    art::glow(
        painter,
        rect.center_bottom(),
        rect.size() * vec2(0.7, 1.0),
        heat,
    );
    flames(painter, rect, 0.95, flourish);
    let shake = 5.0 * (flourish * 18.0 * PI).sin().abs() * (1.0 - flourish);
    portrait::stand(
        painter,
        face,
        rect.center_bottom() + vec2(0.0, shake),
        rect.height(),
    );
    flames(painter, rect, 0.2, flourish + 0.3);
}

/// The souls who won: before the open gate in the light, or far off in the cold.
fn gateway(painter: &Painter, rect: Rect, outcome: &EndScene) {
    let (floor, height) = (rect.bottom(), rect.height() - 6.0);
    let middle = pos2(rect.center().x, floor);
    let light = colour(outcome.fate).gamma_multiply(0.55);
    art::glow(
        painter,
        middle,
        vec2(rect.width() * 0.6, height * 1.1),
        light,
    );
    let saved = outcome.fate == Fate::Saved;
    if saved {
        rays(
            painter,
            middle - vec2(0.0, height * 0.2),
            rect.width() * 0.55,
            outcome.flourish,
            0.5,
        );
    }
    art::gate(painter, middle - vec2(0.0, height / 2.0), height);
    let size = height * if saved { 0.66 } else { 0.42 };
    let hop = (outcome.flourish * 6.0 * PI).sin().abs() * if saved { height * 0.12 } else { 0.0 };
    for (place, look) in outcome.winners.iter().enumerate() {
        let aside = place as f32 - (outcome.winners.len() - 1) as f32 / 2.0;
        portrait::stand(
            painter,
            Look::sprite(*look),
            middle + vec2(aside * size * 0.7, -3.0 - hop),
            size,
        );
    }
}

pub fn rays(painter: &Painter, hub: Pos2, reach: f32, turn: f32, strength: f32) {
    let mut mesh = Mesh::default();
    for ray in 0..18 {
        let angle = TAU * (ray as f32 + turn) / 18.0;
        mesh.colored_vertex(hub, palette().gold.gamma_multiply(strength));
        for side in [-0.08, 0.08] {
            mesh.colored_vertex(
                hub + Vec2::angled(angle + side) * reach,
                Color32::TRANSPARENT,
            );
        }
        mesh.add_triangle(3 * ray, 3 * ray + 1, 3 * ray + 2);
    }
    painter.add(mesh);
}

/// Tongues of fire along the foot of a rectangle, up to a `share` of its height.
fn flames(painter: &Painter, rect: Rect, share: f32, time: f32) {
    let colours = palette();
    let layers = [
        (colours.devil, 1.0),
        (colours.ember, 0.68),
        (colours.gold, 0.36),
    ];
    let columns = (rect.width() / 3.0) as u32;
    for (layer, (colour, reach)) in (0_u8..).map(f32::from).zip(layers) {
        let mut mesh = Mesh::default();
        for column in 0..=columns {
            let along = column as f32 / columns as f32;
            let x = along * rect.width() / (rect.height() * 0.09 + 9.0) + 1.7 * layer;
            let tongue = 1.0 - (x + 0.5 * (0.7 * x + 17.0 * time).sin()).sin().abs();
            let swell = 0.7 + 0.3 * (0.43 * x - 23.0 * time + layer).sin();
            let height = share * reach * swell * (0.45 + 0.55 * tongue);
            mesh.colored_vertex(
                rect.lerp_inside(vec2(along, 1.0)),
                colour.gamma_multiply(0.7),
            );
            mesh.colored_vertex(
                rect.lerp_inside(vec2(along, 1.0 - height)),
                colour.gamma_multiply(0.1),
            );
        }
        for first in 0..2 * columns {
            mesh.add_triangle(first, first + 1, first + 2);
        }
        painter.add(mesh);
    }
}
