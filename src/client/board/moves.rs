//! Single moves: public arcs, true walks, the paths that fit a move, and advice.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use rules::{Cell, SeatId};
use table::player::scene::board::{
    AdvisedOrder, BoardScene, MoveArc, Occasion, RuneScene, SeenWalk,
};

use super::Canvas;
use crate::client::art::{self, PawnArt, Pose, Stamps};
use crate::client::theme::palette;

pub const SWAP_BOW: f32 = 0.5;
/// The scale of the ring that a curve starts from.
pub const RING: f32 = 1.28;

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
        fan(canvas, &fitting.paths, scene.look(fitting.seat).colour());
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
    let look = scene.look(arc.seat);
    match scene.occasion {
        _ if arc.swap => return curve(canvas, arc, SWAP_BOW, palette().smoke),
        Occasion::Race => curve(canvas, arc, bow(arc.seat), look.colour()),
        _ => curve(canvas, arc, 0.3, look.colour()),
    }
    // The shape that it left behind tells whose move it was, unless a digit has the place.
    let (from, mut painter) = (arc.cells[0], canvas.painter.clone());
    let awake = |rune: &RuneScene| rune.cell == from && rune.walls.is_some();
    let (offset, radius) = match scene.runes.iter().any(awake) {
        true => (vec2(-29.0, -22.0), 7.0),
        false => (Vec2::ZERO, 10.0),
    };
    painter.set_opacity(0.7);
    look.emblem(
        &painter,
        canvas.within(from, offset),
        radius * canvas.unit(),
    );
}

/// A dotted curve from a ring round one end of a move to the other, with its die.
pub fn curve(canvas: &Canvas, arc: &MoveArc, bow: f32, colour: Color32) {
    if arc.cells[0] != arc.cells[1] {
        ring(canvas, arc.cells[0], RING, colour);
    }
    ringless_curve(canvas, arc, bow, colour);
}

pub fn ring(canvas: &Canvas, cell: Cell, scale: f32, colour: Color32) {
    let place = Pose::from(canvas.centre(cell)).tinted(colour);
    let mut stamps = Stamps::new(&canvas.painter, canvas.unit().max(0.4));
    stamps.put("ring-dotted", place.stretched(Vec2::splat(scale)));
}

pub fn ringless_curve(canvas: &Canvas, arc: &MoveArc, bow: f32, colour: Color32) {
    let side = canvas.side;
    let [from, to] = arc.cells.map(|cell| canvas.centre(cell));
    let mut die = from + vec2(-0.36, -0.36) * side;
    if from != to {
        // A short arc bows more, to keep its die off the marks on the edge that it crosses.
        let least = arc.roll.map_or(0.0, |_| 3.0 * side);
        let bow = bow * (least / from.distance(to)).max(1.0);
        let along = |t| arc_point(from, to, bow, t);
        dots(canvas, along, colour);
        // The corners of the cells are the places that hold no digit and no mark.
        let off_corner = |point: &Pos2| {
            let place = canvas.place(*point);
            (place - place.round()).length()
        };
        let places = (6..=14).map(|step| along(step as f32 / 20.0));
        let freest = places.min_by(|one, other| off_corner(one).total_cmp(&off_corner(other)));
        die = freest.unwrap_or(die);
    }
    if let Some(roll) = arc.roll {
        art::die(
            &canvas.painter,
            die,
            (side * 0.3).max(11.0),
            roll.get(),
            colour,
        );
    }
}

/// Even dots on a curve, from just outside its ring to a dart just short of its end.
fn dots(canvas: &Canvas, along: impl Fn(f32) -> Pos2, colour: Color32) {
    let (from, to, unit) = (along(0.0), along(1.0), canvas.unit().max(0.4));
    let at = |point| Pose::from(point).tinted(colour);
    let mut stamps = Stamps::new(&canvas.painter, unit);
    let (mut last, samples) = (from, (from.distance(to) / unit) as u32 + 60);
    for point in (0..samples).map(|sample| along(sample as f32 / samples as f32)) {
        if point.distance(to) < 41.0 * unit && last != from {
            return stamps.put("dart", at(point).facing(to - last));
        }
        if point.distance(last) >= 11.0 * unit && point.distance(from) > 29.0 * unit {
            stamps.put("dot", at(point));
            last = point;
        }
    }
}

pub fn fan(canvas: &Canvas, paths: &[Vec<Cell>], colour: Color32) {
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
        let hit = end + art::heading(way) * side * 0.27;
        painter.line_segment([end, hit], (width, colour));
        bump(painter, hit, width * 1.7, colour);
    } else if walk.taken > 0 {
        painter.circle_filled(end, width * 1.4, colour);
    }
}

/// A cross on a dark ground, where a walk was stopped.
pub fn bump(painter: &Painter, centre: Pos2, reach: f32, colour: Color32) {
    painter.circle(centre, reach * 1.3, palette().night, (1.0, colour));
    Stamps::new(painter, reach / 8.0).put("cross", Pose::from(centre).tinted(colour));
}

pub fn advice(canvas: &Canvas, scene: &BoardScene) {
    let (painter, side) = (&canvas.painter, canvas.side);
    match &scene.advice {
        Some(AdvisedOrder::Swap(cell)) => {
            painter.circle_stroke(canvas.centre(*cell), side * 0.44, (2.5, palette().gold));
        }
        Some(AdvisedOrder::Walk(cells)) => {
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
        let paving = gold.gamma_multiply(0.42);
        let short = (pair[1] - pair[0]).normalized() * half;
        let (across, [from, to]) = (short.rot90(), [pair[0] + short, pair[1] + short]);
        road.add_colored_rect(Rect::from_two_pos(from - across, to + across), paving);
    }
    painter.add(road);
    if let Some(&end) = points.last() {
        painter.circle_stroke(end, half * 2.4, ((side * 0.04).max(1.2), gold));
    }
}
