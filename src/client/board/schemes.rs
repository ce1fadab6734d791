//! What may happen this round: who could swap with the viewer and, for the Devil, where the mortals
//! will probably walk and what an illusion or a snare would bring.

use egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use table::language::Phrase;
use table::player::scene::board::{BoardScene, LikelyWalk};

use super::Canvas;
use super::canvas::is_level;
use super::edges::FIGURES;
use super::pawns::Stance;
use crate::client::art::{BODY, PawnArt, Pose, Stamps};
use crate::client::theme::{bold, palette};

/// The end of a less likely walk is not marked.
const NOTABLE_CHANCE: f32 = 0.15;
/// A cheaper illusion, in steps, is not shown.
const NOTABLE_COST: f32 = 0.05;

pub fn threats(canvas: &Canvas, scene: &BoardScene, stances: &[Stance]) {
    for &Stance { centre, radius } in scene.threats.iter().map(|seat| &stances[seat.index()]) {
        let mut stamps = Stamps::new(&canvas.painter, (radius / BODY).max(0.4) * 0.8);
        stamps.put("badge-swap", centre + vec2(-0.8, 0.8) * radius);
    }
}

/// A ribbon for each, as wide as it is likely, in a lane of its seat's.
pub fn likely_walks(canvas: &Canvas, scene: &BoardScene) {
    for LikelyWalk {
        seat,
        cells,
        chance,
    } in &scene.likely_walks
    {
        let lane = (f32::from(seat.0) - (scene.pawns.len() as f32 - 1.0) / 2.0) * 0.08;
        let colour = scene.look(*seat).colour();
        let width = (canvas.side * (0.04 + 0.1 * chance)).max(1.0);
        let ink = colour.gamma_multiply(0.45 + 0.5 * chance);
        canvas.path(cells, lane, Stroke::new(width, ink));
        if let Some(&end) = cells.last().filter(|_| *chance >= NOTABLE_CHANCE) {
            let corner = canvas.within(end, vec2(-30.0 + 14.0 * f32::from(seat.0 % 5), -21.0));
            let radius = canvas.unit() * (6.0 + 4.0 * chance);
            scene.look(*seat).emblem(&canvas.painter, corner, radius);
        }
    }
}

pub fn gains(canvas: &Canvas, scene: &BoardScene) {
    illusion_costs(canvas, scene);
    for &(cell, gain) in &scene.snare_gains {
        let below_digit = canvas.within(cell, vec2(0.0, 27.0));
        tag(
            canvas,
            below_digit,
            format!("+{}", Phrase::decimal(gain, 1)),
            (1.5, palette().ember),
        );
    }
}

/// A violet light on each edge, with the cost in figures. The dearest is rimmed with gold.
fn illusion_costs(canvas: &Canvas, scene: &BoardScene) {
    let dearest = scene
        .illusion_costs
        .iter()
        .map(|it| it.1)
        .fold(NOTABLE_COST, f32::max);
    let colours = palette();
    let costs = canvas.on_shown_edges(&scene.illusion_costs);
    for &(edge, cost) in costs.filter(|it| it.1 >= NOTABLE_COST) {
        let size = Vec2::splat(0.35 + 0.35 * cost / dearest);
        let light = Pose::from(canvas.middle(edge)).stretched(size);
        canvas
            .stamps()
            .put("glow", light.tinted(colours.smoke).faded(0.6));
        if canvas.side >= FIGURES || cost == dearest {
            let rim = if cost == dearest {
                (2.0, colours.gold)
            } else {
                (1.0, colours.smoke)
            };
            // Off the middle, it leaves room for a displaced digit and for his own step's arrow.
            let aside = match is_level(edge) {
                true => vec2(30.0, 0.0),
                false => vec2(0.0, 17.0),
            };
            let centre = canvas.middle(edge) + aside * canvas.unit();
            tag(
                canvas,
                centre,
                format!("+{}", Phrase::decimal(cost, 1)),
                rim,
            );
        }
    }
}

fn tag(canvas: &Canvas, centre: Pos2, text: String, rim: (f32, Color32)) {
    let (painter, colours) = (&canvas.painter, palette());
    let size = (13.0 * canvas.unit()).max(10.0);
    let plate = Rect::from_center_size(centre, vec2(2.7, 1.45) * size);
    painter.rect(plate, size, colours.night, rim, StrokeKind::Inside);
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        text,
        bold(size),
        colours.bone,
    );
}
