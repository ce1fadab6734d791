//! The board of a review: the truth, or what one seat believed.

use ai::{Insight, Known};
use egui::{Align2, Color32, Mesh, Painter, PointerButton, Pos2, Rect, Shape, Stroke, Ui, Vec2};
use rules::{Action, Edge, SeatId, Walk};

use super::study::Study;
use super::words;
use crate::client::art::{self, Mark};
use crate::client::board::{Canvas, Figure};
use crate::client::theme::{bold, palette};

/// Cells at least this large have room for a chance in figures.
const FIGURES: f32 = 40.0;

/// Smaller cells have room for only one trail, and the followed seat comes first.
const LANES: f32 = 20.0;

/// A chance is written out once it is this far from that of an edge of which nothing is known.
const TELLING: f32 = 0.17;

/// Gives a sentence about the edge that is pointed at, if there is one to give.
pub fn show(ui: &Ui, area: Rect, study: &mut Study) -> Option<String> {
    let size = study.board().size;
    let (canvas, response) = study.camera.view(ui, area, size);
    if response.dragged_by(PointerButton::Primary) {
        study.camera.pan(response.drag_delta());
    }
    canvas.floor(|_| false);
    advised(&canvas, study);
    if study.shows_beliefs() {
        study
            .insight()
            .inspect(|insight| beliefs(&canvas, study, insight));
        trails(&canvas, study, &[study.seat]);
        canvas.landmarks(study.board());
        latest_moves(&canvas, study);
    } else {
        truth(&canvas, study);
    }
    orders(&canvas, study);
    pawns(&canvas, study);

    let edge = canvas.edge_near(response.hover_pos()?, 0.3)?;
    let insight = study.insight().filter(|_| study.shows_beliefs())?;
    canvas.outline(edge, palette().bone);
    Some(words::edge(study, edge, insight.chances[edge]))
}

fn truth(canvas: &Canvas, study: &Study) {
    let seats: Vec<_> = study.seats().collect();
    trails(canvas, study, &seats);
    let walls = study.review.game().maze().walls();
    canvas.raised_walls(
        walls
            .filter(|wall| canvas.shows(wall.cell()))
            .map(|wall| (wall, 1.0)),
    );
    canvas.landmarks(study.board());
    for &(moment, edge) in &study.illusions {
        if moment == study.moment || study.is_at_end() {
            canvas.mark(edge, Mark::Illusion);
        }
    }
}

/// How far a seat's line lies from the middle of a cell, so that those of several show side by side.
fn lane(canvas: &Canvas, study: &Study, seat: SeatId) -> Vec2 {
    let seats = study.names.len() as f32;
    let share = (f32::from(seat.0) - (seats - 1.0) / 2.0) * (0.45 / seats).min(0.12);
    Vec2::splat(if study.shows_beliefs() {
        0.0
    } else {
        share * canvas.side
    })
}

/// Where these seats have walked so far.
fn trails(canvas: &Canvas, study: &Study, seats: &[SeatId]) {
    let mut mesh = Mesh::default();
    let strength = if study.is_at_end() { 0.85 } else { 0.3 };
    let pens = seats.iter().map(|&seat| {
        let colour = palette()
            .floor
            .lerp_to_gamma(study.look(seat).colour(), strength);
        let half = canvas.side * if seat == study.seat { 0.03 } else { 0.017 };
        (seat, lane(canvas, study, seat), colour, half.max(0.5))
    });
    let mut pens: Vec<_> = pens.collect();
    pens.sort_by_key(|pen| pen.0 != study.seat);
    let lanes = if canvas.side < LANES { 1 } else { pens.len() };
    for edge in canvas.edges_in_sight() {
        let since = &study.trodden[edge];
        let crossed = pens
            .iter()
            .filter(|pen| since[pen.0.index()] <= study.moment);
        for &(_, lane, colour, half) in crossed.take(lanes) {
            let [from, to] = canvas.span(edge);
            mesh.add_colored_rect(
                Rect::from_min_max(from + lane, to + lane).expand(half),
                colour,
            );
        }
    }
    canvas.painter.add(mesh);
}

/// Adds an edge's patch of the heat map: a lozenge that grows and warms with the chance of a wall.
pub fn heat(mesh: &mut Mesh, [one, other]: [Pos2; 2], chance: f32) {
    let middle = one.lerp(other, 0.5);
    let along = (other - middle) * (0.25 + 0.75 * chance);
    let across = (other - middle).rot90() * (0.06 + 0.3 * chance);
    let colour = palette()
        .floor
        .lerp_to_gamma(palette().wall, 0.1 + 0.9 * chance * chance.sqrt());
    let first = mesh.vertices.len() as u32;
    for corner in [along, across, -along, -across] {
        mesh.colored_vertex(middle + corner, colour);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}

fn beliefs(canvas: &Canvas, study: &Study, insight: &Insight) {
    let mut mesh = Mesh::default();
    let mut guesses: Vec<Edge> = Vec::new();
    let mut marks = Vec::new();
    for edge in canvas.edges_in_sight() {
        match insight.knowledge.edge(edge) {
            Known::Unknown => guesses.push(edge),
            Known::Wall => marks.push((edge, Mark::Wall)),
            Known::Doubtful => marks.push((edge, Mark::Doubtful)),
            Known::Deduced => marks.push((edge, Mark::Deduced)),
            _ => {}
        }
    }
    for &edge in &guesses {
        heat(&mut mesh, canvas.ends(edge), insight.chances[edge]);
    }
    canvas.painter.add(mesh);
    for (edge, mark) in marks {
        canvas.mark(edge, mark);
    }
    let (usual, colours) = (f32::from(study.board().wall_percent) / 100.0, palette());
    for edge in guesses.into_iter().filter(|_| canvas.side >= FIGURES) {
        let (chance, [one, other]) = (insight.chances[edge], canvas.ends(edge));
        if (chance - usual).abs() >= TELLING {
            let (middle, text) = (one.lerp(other, 0.5), words::percent(chance));
            canvas
                .painter
                .circle_filled(middle, 8.5, colours.night.gamma_multiply(0.85));
            let ink = if chance > usual {
                colours.bone
            } else {
                colours.ash
            };
            canvas
                .painter
                .text(middle, Align2::CENTER_CENTER, text, bold(11.0), ink);
        }
    }
}

/// The rivals' moves of the round before, as everyone saw them.
fn latest_moves(canvas: &Canvas, study: &Study) {
    let reveals = &study.review.game().public().reveals[..study.moment];
    for (seat, moved) in reveals
        .last()
        .into_iter()
        .flat_map(|r| SeatId::zip(&r.moves))
    {
        if moved.swap.is_some_and(|swap| swap.happened) {
            canvas.arc([moved.to, moved.cell], 0.5, None, palette().smoke);
        } else if seat != study.seat && moved.walked() {
            let roll = Some(moved.roll).filter(|_| !study.is_devil(seat));
            canvas.arc([moved.from, moved.to], 0.3, roll, study.look(seat).colour());
        }
    }
}

/// Foresight's order for the followed seat.
fn advised(canvas: &Canvas, study: &Study) {
    let Some((_, moves)) = study.round() else {
        return;
    };
    let from = moves[study.seat.index()].from;
    match study
        .judgement(study.seat)
        .map(|judged| &judged.advised.action)
    {
        Some(Action::Swap(target)) => {
            let centre = canvas.centre(moves[target.index()].from);
            canvas
                .painter
                .circle_stroke(centre, canvas.side * 0.44, (2.5, palette().gold));
        }
        Some(action) => {
            let cells = canvas.size.cells_along(from, action.steps());
            let points: Vec<_> = cells.map(|c| canvas.centre(c)).collect();
            advice(&canvas.painter, &points, canvas.side);
        }
        None => {}
    }
}

/// This round's walks and swaps.
fn orders(canvas: &Canvas, study: &Study) {
    let Some((round, moves)) = study.round() else {
        return;
    };
    let rivals = study
        .seats()
        .filter(|&seat| seat != study.seat && !study.shows_beliefs());
    for seat in rivals.chain([study.seat]) {
        let moved = &moves[seat.index()];
        walk(canvas, study, seat, &round.walks[seat.index()]);
        if moved.swap.is_some_and(|swap| swap.happened) {
            canvas.arc([moved.to, moved.cell], 0.5, None, palette().smoke);
        }
    }
}

/// Foresight's walk: a broad, pale road with a ring at its end.
pub fn advice(painter: &Painter, points: &[Pos2], side: f32) {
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

fn walk(canvas: &Canvas, study: &Study, seat: SeatId, walk: &Walk) {
    let (colour, lane) = (study.look(seat).colour(), lane(canvas, study, seat));
    let width = canvas.side * if seat == study.seat { 0.08 } else { 0.045 };
    let stroke = Stroke::new(width.max(1.5), colour);
    let cells = || canvas.size.cells_along(walk.from, &walk.plan);
    canvas.path(cells().take(walk.taken + 1), lane.x / canvas.side, stroke);
    let end = canvas.centre(walk.end(canvas.size)) + lane;
    let Some((_, way)) = walk.bump(canvas.size) else {
        if walk.taken > 0 {
            canvas
                .painter
                .circle_filled(end, stroke.width * 1.4, colour);
        }
        return;
    };
    if seat == study.seat {
        let untaken = cells().skip(walk.taken);
        let points: Vec<_> = untaken.map(|cell| canvas.centre(cell) + lane).collect();
        let dot = (canvas.side * 0.03).max(0.8);
        canvas
            .painter
            .extend(Shape::dotted_line(&points, colour, dot * 5.0, dot));
    }
    let hit = end + art::heading(way) * canvas.side * 0.38;
    canvas.painter.line_segment([end, hit], stroke);
    bump(&canvas.painter, hit, stroke.width * 1.7, colour);
}

/// A cross on a dark ground, where a walk was stopped.
pub fn bump(painter: &Painter, centre: Pos2, reach: f32, colour: Color32) {
    painter.circle(centre, reach * 1.3, palette().night, (1.0, colour));
    art::stopped_short(painter, centre, reach * 0.62, colour);
}

fn pawns(canvas: &Canvas, study: &Study) {
    let pawns = &study.review.turn(study.moment).pawns;
    let stances = canvas.stances(&pawns.iter().map(|pawn| pawn.cell).collect::<Vec<_>>());
    canvas.candle(stances[study.seat.index()].centre, study.look(study.seat));
    for (seat, (pawn, stance)) in SeatId::zip(pawns.iter().zip(stances)) {
        canvas.figure(&Figure {
            look: study.look(seat),
            stance,
            key: pawn.key,
            faded: pawn.resigned,
        });
    }
}
