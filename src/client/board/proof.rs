//! One step of a proof. Its clues are ringed, what it rests on is outlined, and what it settles
//! shines.

use egui::{Pos2, Rect, StrokeKind, Vec2, vec2};
use rules::{Edge, SeatId};
use table::player::scene::board::{BoardScene, Mark, MoveArc};

use super::runes::Runes;
use super::{Canvas, moves};
use crate::client::art;
use crate::client::theme::palette;

pub fn paint(canvas: &Canvas, scene: &BoardScene, runes: &Runes) {
    let (Some(proof), colours) = (&scene.proof, palette()) else {
        return;
    };
    let unit = canvas.unit();
    for &cell in &proof.runes {
        let centre = runes.centre(cell);
        canvas
            .painter
            .circle_stroke(centre, 24.0 * unit, (3.0 * unit, colours.gold));
    }
    if let Some(edges) = proof.corner {
        let sum = edges
            .iter()
            .fold(Vec2::ZERO, |sum, &edge| sum + canvas.middle(edge).to_vec2());
        let corner = Pos2::ZERO + sum / 4.0;
        canvas
            .painter
            .circle(corner, 8.0 * unit, colours.gold, (2.0, colours.night));
        canvas
            .painter
            .circle_stroke(corner, 15.0 * unit, (2.0, colours.gold));
    }
    if let Some(cells) = proof.track {
        let track = MoveArc {
            seat: SeatId::FIRST,
            cells,
            swap: false,
            roll: None,
        };
        moves::curve(canvas, &track, 0.3, colours.gold);
    }
    for &edge in &proof.given {
        let outline = Rect::from_points(&canvas.ends(edge))
            .expand2(art::heading(edge.side()).abs() * 15.0 * unit);
        canvas.painter.rect_stroke(
            outline,
            12.0 * unit,
            (1.8, colours.bone),
            StrokeKind::Middle,
        );
    }
    if let Some((edge, wall)) = proof.supposed {
        canvas.mark(
            edge,
            if wall {
                Mark::PencilWall
            } else {
                Mark::PencilOpen
            },
        );
        canvas.stamps().put(
            "badge-query",
            canvas.ends(edge)[0].lerp(canvas.middle(edge), 0.25),
        );
    }
    for &(edge, wall) in &proof.settled {
        settled(canvas, edge, wall);
    }
}

fn settled(canvas: &Canvas, edge: Edge, wall: bool) {
    let (gold, across) = (palette().gold, canvas.across(edge));
    let shine = across.stretched(vec2(0.85, 1.25)).tinted(gold);
    canvas.stamps().put("glow", shine);
    if wall {
        canvas.mark(edge, Mark::Deduced);
    } else {
        canvas.stamps().put("paving", across);
        canvas.mark(edge, Mark::PencilOpen);
    }
}
