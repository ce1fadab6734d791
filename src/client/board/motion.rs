//! Where the pawns are while a round is played out, and the jolts, flares and smoke that go with it.

use std::f32::consts::PI;

use egui::{Pos2, Vec2, lerp, vec2};
use rules::{Cell, Edge, Move, SeatId, Walk};
use table::player::scene::board::{BoardScene, Flash, Mark, RoundMotion};

use super::Canvas;
use super::moves::{SWAP_BOW, arc_point, bow};
use super::pawns::{self, Stance};
use crate::client::art::{self, ease};
use crate::client::preferences;
use crate::client::theme::palette;

/// How far the viewer's own bump has moved the board.
pub fn jolt(scene: &BoardScene) -> Vec2 {
    match (&scene.motion, scene.flash) {
        (Some(motion), _) if motion.own_bump => {
            vec2(1.0, 0.4) * (motion.bump * 6.0 * PI).sin() * 5.0 * (1.0 - motion.bump)
        }
        (_, Some(Flash::Bump(age))) => vec2((age * 18.0).sin() * 4.0 * (1.0 - age), 0.0),
        _ => Vec2::ZERO,
    }
}

/// How high each wall stands that is struck in this round, as a share of its height. It slams up
/// too far and settles.
pub fn slams(scene: &BoardScene) -> Vec<(Edge, f32)> {
    let striking = |motion: &&RoundMotion| motion.bump > 0.0 && !preferences::motion().reduced;
    let Some(motion) = scene.motion.as_ref().filter(striking) else {
        return Vec::new();
    };
    let height = ease(motion.bump * 5.0) * (1.0 + 0.7 * (1.0 - ease(motion.bump * 1.6)));
    let walks = motion.moves.iter().flat_map(|(_, seen)| seen);
    let struck = walks.filter_map(|walk| walk.bump(scene.size));
    let edges = struck.filter_map(|(cell, way)| scene.size.edge(cell, way));
    let real = edges.filter(|&edge| Some(edge) != motion.illusion);
    real.map(|edge| (edge, height)).collect()
}

pub fn stances(canvas: &Canvas, scene: &BoardScene, motion: &RoundMotion) -> Vec<Stance> {
    let on = |cell: fn(&Move) -> Cell| {
        pawns::resting(canvas, scene, motion.moves.iter().map(|m| cell(&m.0)))
    };
    let stages = [on(|m| m.from), on(|m| m.to), on(|m| m.cell)];
    let (walk, swap) = (ease(motion.walk), ease(motion.swap));
    let stances = SeatId::zip(&motion.moves).map(|(seat, (moved, seen))| {
        let [before, walked, after] = stages.each_ref().map(|all| all[seat.index()]);
        let centre = match seen {
            Some(seen) => {
                let offset = |stance: Stance, cell| stance.centre - canvas.centre(cell);
                let offset = lerp(offset(before, moved.from)..=offset(walked, moved.to), walk);
                along(canvas, motion, seen, moved) + offset
            }
            None => arc_point(before.centre, walked.centre, bow(seat), walk),
        };
        let radius = lerp(before.radius..=walked.radius, walk);
        Stance {
            centre: arc_point(centre, after.centre, SWAP_BOW, swap),
            radius: lerp(radius..=after.radius, swap),
        }
    });
    stances.collect()
}

/// A point on a true walk, which ends against the wall if it bumped and then falls back.
fn along(canvas: &Canvas, motion: &RoundMotion, walk: &Walk, moved: &Move) -> Pos2 {
    let reached = walk.crossings(canvas.size).map(|(_, cell)| cell);
    let cells = [walk.from].into_iter().chain(reached);
    let mut points: Vec<_> = cells.map(|cell| canvas.centre(cell)).collect();
    if let Some((cell, way)) = walk.bump(canvas.size) {
        points.push(canvas.centre(cell) + art::heading(way) * canvas.side * 0.22);
    }
    let place = motion.walk * (points.len() - 1) as f32;
    let point = |index: f32| points[(index as usize).min(points.len() - 1)];
    let reached = point(place.floor()).lerp(point(place.ceil()), place.fract());
    reached.lerp(canvas.centre(moved.to), ease(motion.bump))
}

/// The gleam of an escape, the Devil's illusion, each bump that was seen, and the smoke of each swap.
pub fn effects(canvas: &Canvas, scene: &BoardScene, stances: &[Stance]) {
    if let Some(Flash::Escape(age)) = scene.flash {
        let gleam = palette().gold.gamma_multiply(0.25 * (1.0 - age));
        canvas.painter.rect_filled(canvas.window, 6, gleam);
    }
    let Some(motion) = &scene.motion else { return };
    if let Some(edge) = motion.illusion {
        canvas.mark(edge, Mark::Illusion);
    }
    for ((moved, seen), stance) in motion.moves.iter().zip(stances) {
        let bump = seen.as_ref().and_then(|walk| walk.bump(canvas.size));
        if let Some((cell, way)) = bump.filter(|_| motion.bump > 0.0) {
            let [one, other] = canvas.side_ends(cell, way);
            let reach = Vec2::splat(canvas.side * (0.6 + motion.bump));
            let flare = palette().ember.gamma_multiply(1.0 - motion.bump);
            art::glow(&canvas.painter, one.lerp(other, 0.5), reach, flare);
            art::sparks(
                &canvas.painter,
                one.lerp(other, 0.5),
                canvas.side,
                motion.bump,
            );
        }
        if moved.cell != moved.to && motion.swap > 0.0 {
            for centre in [canvas.centre(moved.to), stance.centre] {
                art::smoke(&canvas.painter, centre, canvas.side * 0.55, motion.swap);
            }
        }
    }
}
