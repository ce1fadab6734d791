//! The order that is being put together: an arrow on each edge, a ring on each cell, and the
//! pawn's ghost where it would end.

use egui::{Color32, Vec2, vec2};
use rules::{Cell, Direction, Edge};
use table::player::scene::board::{BoardScene, Footing, Mark, Plan, PlanAction};

use super::pawns::Stance;
use super::{Canvas, runes};
use crate::client::art::{self, BODY, PawnArt, Pose};
use crate::client::theme::palette;

/// The planned walk's cells, from the pawn's own.
pub fn cells(scene: &BoardScene) -> &[Cell] {
    match scene.plan.as_ref().map(|plan| &plan.action) {
        Some(PlanAction::Walk(cells)) => cells,
        _ => &[],
    }
}

/// Where the ghost stands, unless a pawn already does.
pub fn end(scene: &BoardScene) -> Option<Cell> {
    let free = |end: &Cell| scene.pawns.iter().all(|pawn| pawn.cell != *end);
    cells(scene).last().copied().filter(free)
}

fn steps(scene: &BoardScene) -> impl Iterator<Item = (Direction, Edge)> {
    cells(scene).array_windows().filter_map(|&[from, to]| {
        let mut crossings = scene.size.crossings(from);
        crossings.find_map(|(way, edge, cell)| (cell == to).then_some((way, edge)))
    })
}

pub fn edges(scene: &BoardScene) -> impl Iterator<Item = Edge> {
    steps(scene).map(|(_, edge)| edge)
}

/// A ring is whole as long as every step to it is known to be open.
pub fn rings(canvas: &Canvas, scene: &BoardScene) {
    let Some(plan) = &scene.plan else { return };
    let light = scene
        .look(plan.seat)
        .colour()
        .lerp_to_gamma(Color32::WHITE, 0.35);
    let sure = plan
        .steps
        .iter()
        .take_while(|&&step| step == Footing::Known)
        .count();
    let mut stamps = canvas.stamps();
    for (step, &cell) in cells(scene).iter().skip(1).enumerate() {
        let shift = (end(scene) == Some(cell)).then(|| runes::shift(canvas, scene, cell));
        let place = Pose::from(canvas.centre(cell) + shift.unwrap_or_default()).tinted(light);
        stamps.put("glow", place.faded(0.22));
        stamps.put(if step < sure { "ring" } else { "ring-dashed" }, place);
    }
}

pub fn ghost(canvas: &Canvas, scene: &BoardScene) {
    if let (Some(plan), Some(cell)) = (&scene.plan, end(scene)) {
        let mut painter = canvas.painter.clone();
        painter.set_opacity(0.55);
        let centre = canvas.centre(cell) + runes::shift(canvas, scene, cell);
        scene
            .look(plan.seat)
            .paint(&painter, centre, 0.88 * BODY * canvas.unit());
    }
}

/// The arrows or the swap, and the Devil's illusion.
pub fn order(canvas: &Canvas, scene: &BoardScene, stances: &[Stance]) {
    let (Some(plan), colours) = (&scene.plan, palette()) else {
        return;
    };
    match &plan.action {
        PlanAction::Walk(_) => arrows(canvas, scene, plan),
        PlanAction::Swap { target, allowed } => {
            for seat in allowed {
                let Stance { centre, radius } = stances[seat.index()];
                let ring = if seat == target {
                    (3.0, colours.gold)
                } else {
                    (1.5, colours.smoke)
                };
                canvas.painter.circle_stroke(centre, radius * 1.5, ring);
            }
            let Stance { centre, radius } = stances[target.index()];
            let badge = Pose::from(centre + vec2(-0.8, 0.8) * radius).tinted(colours.gold);
            canvas.stamps().put("badge-swap", badge);
        }
    }
    if let Some(edge) = plan.illusion {
        canvas.mark(edge, Mark::Illusion);
    }
}

fn arrows(canvas: &Canvas, scene: &BoardScene, plan: &Plan) {
    let (colour, length) = (
        scene.look(plan.seat).colour(),
        (31.0 * canvas.unit()).max(10.0),
    );
    for (step, ((way, edge), &footing)) in steps(scene).zip(&plan.steps).enumerate() {
        // The first stands clear of the pawn's face.
        let ahead = art::heading(way) * if step == 0 { length * 0.16 } else { 0.0 };
        // A walk that doubles back keeps to one side each way.
        let both_ways = steps(scene).any(|other| other.1 == edge && other.0 != way);
        let lane = if both_ways {
            art::heading(way).rot90() * length * 0.5
        } else {
            Vec2::ZERO
        };
        art::step(
            &canvas.painter,
            canvas.middle(edge) + lane + ahead,
            length,
            way,
            footing,
            colour,
        );
    }
}
