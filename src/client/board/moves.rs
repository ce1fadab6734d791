//! Single moves: public arcs, true walks, the paths that fit a move, advice and the plan.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use rules::{Cell, SeatId};

use super::Canvas;
use super::pawns::Stance;
use crate::client::art;
use crate::client::theme::{bold, palette};
use crate::table::player::scene::board::{
    Advice, BoardScene, Fan, Mark, MoveArc, Occasion, PlanAction, SeenWalk,
};

pub const SWAP_BOW: f32 = 0.5;

/// Neighbouring seats bow to opposite sides, so that equal moves do not hide each other.
pub fn bow(seat: SeatId) -> f32 {
    [0.3, -0.3, 0.45, -0.45, 0.6, -0.6][seat.index() % 6]
}

/// A point on the curve between two places. It bows so as to look like no real path.
pub fn arc_point(from: Pos2, to: Pos2, bow: f32, t: f32) -> Pos2 {
    from.lerp(to, t) + (to - from).rot90() * bow * 2.0 * t * (1.0 - t)
}

/// How far a seat's line lies from the middle of a cell, as a share of its side, so that those of
/// several show side by side.
pub fn lane(scene: &BoardScene, seat: SeatId) -> f32 {
    let spread = match scene.occasion {
        Occasion::End { .. } => 0.5,
        Occasion::Review { beliefs: false, .. } => 0.45,
        _ => 0.0,
    };
    let seats = scene.pawns.len() as f32;
    (f32::from(seat.0) - (seats - 1.0) / 2.0) * (spread / seats).min(0.12)
}

/// The moves that have been made.
pub fn past(canvas: &Canvas, scene: &BoardScene) {
    // At the end of a game, the arcs are painted as parts of the trails.
    if matches!(scene.occasion, Occasion::End { .. }) {
        return;
    }
    if let Some(fitting) = &scene.fan {
        fan(canvas, fitting, scene.look(fitting.seat).colour());
    }
    for moved in &scene.arcs {
        arc(canvas, scene, moved);
    }
    for seen in &scene.walks {
        walk(canvas, scene, seen);
        if let Some(swap) = &seen.swap {
            arc(canvas, scene, swap);
        }
    }
}

fn arc(canvas: &Canvas, scene: &BoardScene, arc: &MoveArc) {
    let colour = scene.look(arc.seat).colour();
    match scene.occasion {
        _ if arc.swap => curve(canvas, arc, SWAP_BOW, palette().smoke),
        Occasion::Race => curve(canvas, arc, bow(arc.seat), colour),
        _ => curve(canvas, arc, 0.3, colour),
    }
}

/// A dotted curve between a move's ends, with its die.
pub fn curve(canvas: &Canvas, arc: &MoveArc, bow: f32, colour: Color32) {
    let (painter, side) = (&canvas.painter, canvas.side);
    let [from, to] = arc.cells.map(|cell| canvas.centre(cell));
    let mut badge = from + vec2(0.33, -0.33) * side;
    if from != to {
        // A short arc bows more, to keep its die off the marks on the edge that it crosses.
        let least = arc.roll.map_or(0.0, |_| 2.4 * side);
        let bow = bow * (least / from.distance(to)).max(1.0);
        let curve = (0..=24).map(|step| arc_point(from, to, bow, step as f32 / 24.0));
        let (curve, dot) = (curve.collect::<Vec<_>>(), (side * 0.024).max(1.0));
        painter.extend(Shape::dotted_line(&curve, colour, dot * 5.0, dot));
        painter.circle_stroke(from, side * 0.1, (dot, colour));
        let clear_of_pawn = 1.0 - 0.62 * side / from.distance(to);
        badge = arc_point(from, to, bow, clear_of_pawn.min(0.5));
    }
    if let Some(roll) = arc.roll {
        art::die(painter, badge, (side * 0.28).max(11.0), roll.get(), colour);
    }
}

fn fan(canvas: &Canvas, Fan { paths, .. }: &Fan, colour: Color32) {
    let count = paths.len() as f32;
    let width = canvas.side * (0.3 / count).clamp(0.018, 0.05);
    for (index, path) in paths.iter().enumerate() {
        let lane = (index as f32 - (count - 1.0) / 2.0) * (0.56 / count).min(0.09);
        let shortest = path.len() == paths[0].len();
        let ink = colour.gamma_multiply(if shortest { 0.9 } else { 0.4 });
        canvas.path(path, lane, Stroke::new(width, ink));
    }
}

/// The steps taken. A review adds how the walk ended, and what the followed seat meant to do next.
fn walk(canvas: &Canvas, scene: &BoardScene, SeenWalk { seat, walk, .. }: &SeenWalk) {
    let (painter, side, colour) = (&canvas.painter, canvas.side, scene.look(*seat).colour());
    let cells: Vec<_> = scene.size.cells_along(walk.from, &walk.plan).collect();
    let taken = &cells[..cells.len().min(walk.taken + 1)];
    if scene.occasion == Occasion::Race {
        return canvas.path(taken, 0.0, Stroke::new(side * 0.06, colour));
    }
    let (followed, lane) = (scene.focus == Some(*seat), lane(scene, *seat));
    let width = (side * if followed { 0.08 } else { 0.045 }).max(1.5);
    canvas.path(taken, lane, Stroke::new(width, colour));
    let point = |&cell: &Cell| canvas.centre(cell) + Vec2::splat(lane * side);
    let end = point(&walk.end(scene.size));
    if let Some((_, way)) = walk.bump(scene.size) {
        if followed {
            let untaken: Vec<_> = cells.iter().skip(walk.taken).map(point).collect();
            let dot = (side * 0.03).max(0.8);
            painter.extend(Shape::dotted_line(&untaken, colour, dot * 5.0, dot));
        }
        let hit = end + art::heading(way) * side * 0.38;
        painter.line_segment([end, hit], (width, colour));
        bump(painter, hit, width * 1.7, colour);
    } else if walk.taken > 0 {
        painter.circle_filled(end, width * 1.4, colour);
    }
}

/// A cross on a dark ground, where a walk was stopped.
pub fn bump(painter: &Painter, centre: Pos2, reach: f32, colour: Color32) {
    painter.circle(centre, reach * 1.3, palette().night, (1.0, colour));
    art::stopped_short(painter, centre, reach * 0.62, colour);
}

pub fn advice(canvas: &Canvas, scene: &BoardScene) {
    let (painter, side) = (&canvas.painter, canvas.side);
    match &scene.advice {
        Some(Advice::Swap(cell)) => {
            painter.circle_stroke(canvas.centre(*cell), side * 0.44, (2.5, palette().gold));
        }
        Some(Advice::Walk(cells)) => {
            let points: Vec<_> = cells.iter().map(|&cell| canvas.centre(cell)).collect();
            advised_walk(painter, &points, side);
        }
        None => {}
    }
}

/// A broad, pale road with a ring at its end, for cells of this `side`.
pub fn advised_walk(painter: &Painter, points: &[Pos2], side: f32) {
    let (gold, half) = (palette().gold, (side * 0.15).max(2.5));
    let mut road = Mesh::default();
    for pair in points.windows(2) {
        let paving = palette().floor.lerp_to_gamma(gold, 0.3).gamma_multiply(0.8);
        let short = (pair[1] - pair[0]).normalized() * half;
        let (across, [from, to]) = (short.rot90(), [pair[0] + short, pair[1] + short]);
        road.add_colored_rect(Rect::from_two_pos(from - across, to + across), paving);
    }
    painter.add(road);
    if let Some(&end) = points.last() {
        painter.circle_stroke(end, half * 1.5, ((side * 0.04).max(1.2), gold));
    }
}

pub fn plan(canvas: &Canvas, scene: &BoardScene, stances: &[Stance]) {
    let (Some(plan), colours) = (&scene.plan, palette()) else {
        return;
    };
    match &plan.action {
        PlanAction::Walk(cells) => numbered_steps(canvas, cells, scene.look(plan.seat).colour()),
        PlanAction::Swap { target, allowed } => {
            for seat in allowed {
                let Stance { centre, radius } = stances[seat.index()];
                let ring = match seat == target {
                    true => (3.0, colours.gold),
                    false => (1.5, colours.smoke),
                };
                canvas.painter.circle_stroke(centre, radius * 1.5, ring);
            }
        }
    }
    if let Some(edge) = plan.illusion {
        canvas.mark(edge, Mark::Illusion);
    }
}

fn numbered_steps(canvas: &Canvas, cells: &[Cell], colour: Color32) {
    let (painter, side, colours) = (&canvas.painter, canvas.side, palette());
    let stroke = Stroke::new(side * 0.07, colour.lerp_to_gamma(colours.night, 0.15));
    canvas.path(cells, 0.0, stroke);
    let (radius, fill) = (side * 0.17, colour.lerp_to_gamma(colours.night, 0.8));
    for (step, &cell) in cells.iter().enumerate().skip(1) {
        let (centre, font) = (canvas.centre(cell), bold(radius * 1.2));
        painter.circle(centre, radius, fill, (side * 0.03, colour));
        painter.text(centre, Align2::CENTER_CENTER, step, font, colours.bone);
    }
}
