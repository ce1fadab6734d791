//! What lies flat on the edges: paving, footprints, chalk and the odds of a wall.

use egui::{Align2, Color32, Mesh, Pos2, Vec2, vec2};
use rules::Edge;
use table::player::scene::board::{BoardScene, Mark, Occasion, Odds};
use table::words::percent;

use super::{Canvas, plan};
use crate::client::art::{MarkArt, PawnArt, Pose};
use crate::client::theme::{bold, palette};

/// Cells at least this large have room for a chance in figures.
pub const FIGURES: f32 = 40.0;

/// A chance is written out once it is this far from that of an edge of which nothing is known.
const TELLING: f32 = 0.17;

/// The opacity of paving that nobody has walked on. A field of zeros would outshine the runes.
const UNTRODDEN: f32 = 0.74;

/// The edges known to be open, with the prints of those who were seen to cross them.
pub fn paving(canvas: &Canvas, scene: &BoardScene) {
    let mut stamps = canvas.stamps();
    let size = Vec2::splat(0.92);
    for &edge in scene.paved.iter().filter(|edge| canvas.shows(edge.cell())) {
        stamps.put(
            "paving",
            canvas.across(edge).stretched(size).faded(UNTRODDEN),
        );
    }
    if scene.occasion != Occasion::Race || !canvas.detailed() {
        return;
    }
    for &(edge, walkers) in canvas.on_shown_edges(&scene.trails) {
        stamps.put("paving", canvas.across(edge).stretched(size));
        let ([from, to], crowd) = (canvas.span(edge), walkers.iter().count() as f32);
        for (place, seat) in walkers.iter().enumerate() {
            let lane = (to - from).rot90() * (place as f32 - (crowd - 1.0) / 2.0) * 0.3 / crowd;
            let ink = scene
                .look(seat)
                .colour()
                .lerp_to_gamma(Color32::BLACK, 0.68);
            let prints = Pose::from(canvas.middle(edge) + lane).facing(to - from);
            let narrowed = size * vec2(1.0, 1.0 / crowd.sqrt());
            stamps.put("footprints", prints.stretched(narrowed).tinted(ink));
        }
    }
}

/// The player's guesses on the `chosen` edges. One that the plan crosses parts for the arrow.
pub fn chalk(canvas: &Canvas, scene: &BoardScene, chosen: impl Fn(Edge) -> bool) {
    let planned: Vec<_> = plan::edges(scene).collect();
    let mut stamps = canvas.stamps();
    for &(edge, mark) in canvas
        .on_shown_edges(&scene.pencil)
        .filter(|it| chosen(it.0))
    {
        let (name, place) = mark.placed(canvas.ends(edge), canvas.unit());
        let parted = mark == Mark::PencilOpen && planned.contains(&edge);
        stamps.put(if parted { "chalk-parted" } else { name }, place);
    }
}

pub fn odds(canvas: &Canvas, scene: &BoardScene) {
    let Some(odds) = &scene.odds else { return };
    let mut mesh = Mesh::default();
    for &(edge, chance) in canvas.on_shown_edges(&odds.edges) {
        heat(&mut mesh, canvas.ends(edge), chance);
    }
    canvas.painter.add(mesh);
    if canvas.side >= FIGURES && !odds.is_rough {
        figures(canvas, odds);
    }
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

fn figures(canvas: &Canvas, odds: &Odds) {
    let (painter, colours) = (&canvas.painter, palette());
    for &(edge, chance) in canvas.on_shown_edges(&odds.edges) {
        if (chance - odds.usual).abs() >= TELLING {
            let [one, other] = canvas.ends(edge);
            let (middle, text) = (one.lerp(other, 0.5), percent(chance));
            let likely = chance > odds.usual;
            let ink = if likely { colours.bone } else { colours.ash };
            painter.circle_filled(middle, 8.5, colours.night.gamma_multiply(0.85));
            painter.text(middle, Align2::CENTER_CENTER, text, bold(11.0), ink);
        }
    }
}
