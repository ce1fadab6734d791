//! Where the pawns have been, and the way out.

use egui::{Mesh, Rect, Stroke, Vec2, vec2};
use rules::SeatId;
use table::player::scene::board::{BoardScene, Occasion};

use super::Canvas;
use super::moves::{self, lane};
use crate::client::art::{PawnArt, ease};
use crate::client::theme::palette;

/// In a review, smaller cells have room for only one trail, and the followed seat comes first.
const LANES: f32 = 20.0;

/// Where the rivals' public moves ended with steps to spare.
pub fn short_stops(canvas: &Canvas, scene: &BoardScene) {
    if scene.occasion != Occasion::Race || !canvas.detailed() {
        return;
    }
    for &(cell, seats) in scene.short_stops.iter().filter(|stop| canvas.shows(stop.0)) {
        for (place, seat) in seats.iter().enumerate() {
            let corner = canvas.within(cell, vec2(30.0 - 14.0 * place as f32, 24.0));
            let radius = canvas.unit() * 10.0;
            scene
                .look(seat)
                .stopped_short(&canvas.painter, corner, radius);
        }
    }
}

/// The trails as lines, once the game is over.
pub fn lines(canvas: &Canvas, scene: &BoardScene) {
    match scene.occasion {
        Occasion::End { .. } => at_the_end(canvas, scene),
        Occasion::Review { at_end, .. } => in_review(canvas, scene, at_end),
        Occasion::Maze | Occasion::Race => {}
    }
}

/// From 0 to 1. At the end of a game, the trails fade in once the walls have risen.
pub fn opacity(scene: &BoardScene) -> f32 {
    match scene.occasion {
        Occasion::End { progress } => ease(progress * 2.5 - 1.5),
        _ => 1.0,
    }
}

fn at_the_end(canvas: &Canvas, scene: &BoardScene) {
    let opacity = opacity(scene);
    let width = (canvas.side * (0.2 / scene.pawns.len() as f32).min(0.055)).max(2.0);
    for &(edge, walkers) in canvas.on_shown_edges(&scene.trails) {
        for seat in walkers.iter() {
            let ink = scene.look(seat).colour().gamma_multiply(0.9 * opacity);
            let lane = Vec2::splat(lane(scene, seat) * canvas.side);
            let [from, to] = canvas.span(edge).map(|end| end + lane);
            let cap = (to - from).normalized() * width / 2.0;
            let line = [from - cap, to + cap];
            canvas.painter.line_segment(line, (width, ink));
        }
    }
    // A trail breaks off at a swap, and goes on from the other pawn's cell.
    for arc in &scene.arcs {
        let ink = scene.look(arc.seat).colour().gamma_multiply(opacity);
        moves::curve(canvas, arc, 0.3, ink);
    }
}

fn in_review(canvas: &Canvas, scene: &BoardScene, at_end: bool) {
    let (floor, strength) = (palette().floor, if at_end { 0.85 } else { 0.3 });
    let pens = SeatId::zip(&scene.pawns).map(|(seat, pawn)| {
        let colour = floor.lerp_to_gamma(pawn.look.colour(), strength);
        let followed = scene.focus == Some(seat);
        let half = canvas.side * if followed { 0.03 } else { 0.017 };
        let lane = Vec2::splat(lane(scene, seat) * canvas.side);
        (seat, lane, colour, half.max(0.5))
    });
    let mut pens: Vec<_> = pens.collect();
    pens.sort_by_key(|pen| scene.focus != Some(pen.0));
    let lanes = if canvas.side < LANES { 1 } else { pens.len() };
    let mut mesh = Mesh::default();
    for &(edge, walkers) in canvas.on_shown_edges(&scene.trails) {
        let [from, to] = canvas.span(edge);
        let crossed = pens.iter().filter(|pen| walkers.contains(pen.0));
        for &(_, lane, colour, half) in crossed.take(lanes) {
            let line = Rect::from_min_max(from + lane, to + lane);
            mesh.add_colored_rect(line.expand(half), colour);
        }
    }
    canvas.painter.add(mesh);
}

/// The shortest way out: bold in the Workshop, and faint for the Devil, whose plan lies over it.
pub fn route(canvas: &Canvas, scene: &BoardScene) {
    let (side, colours) = (canvas.side, palette());
    let stroke = if scene.occasion == Occasion::Maze {
        Stroke::new((side * 0.06).max(2.0), colours.mortals[0])
    } else {
        let faint = colours.devil.lerp_to_gamma(colours.stone, 0.55);
        Stroke::new(side * 0.035, faint)
    };
    canvas.path(&scene.route, 0.0, stroke);
}
