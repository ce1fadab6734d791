//! What lies on the edges: marks, the odds of a wall, and walls in plain sight.

use ai::words::percent;
use egui::{Align2, Color32, Mesh, Pos2, Rect, vec2};
use rules::Edge;

use super::{Canvas, trails};
use crate::client::art::ease;
use crate::client::theme::{bold, palette};
use crate::table::player::scene::board::{BoardScene, Mark, Occasion, Odds};

/// Cells at least this large have room for a chance in figures.
const FIGURES: f32 = 40.0;

/// A chance is written out once it is this far from that of an edge of which nothing is known.
const TELLING: f32 = 0.17;

/// Guesses, and over them what is known.
pub fn marks(canvas: &Canvas, scene: &BoardScene) {
    for &(edge, mark) in &scene.pencil {
        canvas.mark(edge, mark);
    }
    if let Some(odds) = &scene.odds {
        let mut mesh = Mesh::default();
        for &(edge, chance) in canvas.on_shown_edges(&odds.edges) {
            heat(&mut mesh, canvas.ends(edge), chance);
        }
        canvas.painter.add(mesh);
    }
    for marked in scene.marks.iter().filter(|m| canvas.shows(m.edge.cell())) {
        canvas.mark(marked.edge, marked.mark);
        let [from, to] = canvas.ends(marked.edge);
        for (place, seat) in marked.believers.iter().enumerate() {
            let centre = from.lerp(to, [0.22, 0.78, 0.5, 0.05, 0.95][place % 5]);
            let look = scene.look(seat);
            look.emblem(&canvas.painter, centre, canvas.side * 0.085);
        }
    }
    if let Some(odds) = scene.odds.as_ref().filter(|_| canvas.side >= FIGURES) {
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

/// Solid walls. At the end of a game they rise from the floor, those by an exit first.
pub fn walls(canvas: &Canvas, scene: &BoardScene) {
    let farthest = f32::from(scene.size.width() + scene.size.height());
    let risen = |wall: Edge| {
        let Occasion::End { progress } = scene.occasion else {
            return 1.0;
        };
        let distances = scene.exits.iter().map(|exit| exit.manhattan(wall.cell()));
        let delay = 0.45 * distances.min().unwrap_or(0) as f32 / farthest;
        ease((progress - delay) * 4.0)
    };
    let colours = palette();
    let half = (canvas.side * 0.045).max(0.8);
    // Thousands of bright walls would drown everything else.
    let dimmed = if canvas.side < 20.0 { 0.5 } else { 0.0 };
    let lit = colours.wall.lerp_to_gamma(colours.floor, dimmed);
    let shaded = lit.lerp_to_gamma(Color32::BLACK, 0.58);
    let (mut faces, mut tops) = (Mesh::default(), Mesh::default());
    for &wall in scene.walls.iter().filter(|wall| canvas.shows(wall.cell())) {
        let ([one, other], risen) = (canvas.ends(wall), risen(wall));
        let overhang = (other - one).normalized() * canvas.side * 0.03;
        let foot = Rect::from_two_pos(one - overhang, other + overhang).expand(half);
        let top = foot.translate(vec2(0.0, -canvas.side * 0.1 * risen));
        faces.add_colored_rect(foot.union(top), shaded.gamma_multiply(risen));
        tops.add_colored_rect(top, lit.gamma_multiply(risen));
    }
    canvas.painter.add(faces);
    canvas.painter.add(tops);
}

pub fn illusions(canvas: &Canvas, scene: &BoardScene) {
    if trails::opacity(scene) > 0.0 {
        for &edge in &scene.illusions {
            canvas.mark(edge, Mark::Illusion);
        }
    }
}
