//! Paints a chart: footprints and evidence under the walls.

use ai::Known;
use egui::vec2;
use rules::{Edge, EdgeKind, Maze};

use crate::client::art::{self, Mark};
use crate::client::board::Canvas;
use crate::table::player::{KnownMap, Race};

/// Footprints and crosses are specks on smaller cells.
const LEGIBLE: f32 = 16.0;

pub fn traces(canvas: &Canvas, race: &Race, known_map: &KnownMap) {
    if canvas.side < LEGIBLE {
        return;
    }
    for edge in canvas.edges_in_sight() {
        let walkers = known_map.trodden[edge].iter();
        let crowd = walkers.clone().count() as f32;
        let [from, to] = canvas.span(edge);
        for (place, seat) in walkers.enumerate() {
            let lane =
                (to - from).rot90() * (place as f32 - (crowd - 1.0) / 2.0) * 0.5 / crowd.max(2.5);
            let colour = race.look(seat).colour().gamma_multiply(0.45);
            art::footprints(&canvas.painter, [from + lane, to + lane], colour);
        }
        if known_map.proven[edge] && crowd == 0.0 {
            art::proven_open(&canvas.painter, [from, to]);
        }
    }
    for cell in canvas.cells_in_sight() {
        for (place, seat) in known_map.short_stops[cell].iter().enumerate() {
            let corner = vec2(0.35 - 0.15 * place as f32, 0.35) * canvas.side;
            let colour = race.look(seat).colour().gamma_multiply(0.85);
            art::stopped_short(
                &canvas.painter,
                canvas.centre(cell) + corner,
                canvas.side * 0.045,
                colour,
            );
        }
    }
}

pub fn known_walls(canvas: &Canvas, known_map: &KnownMap) {
    for edge in canvas.edges_in_sight() {
        match known_map.knowledge.edge(edge) {
            Known::Wall => canvas.mark(edge, Mark::Wall),
            Known::Doubtful => canvas.mark(edge, Mark::Doubtful),
            Known::Deduced => canvas.mark(edge, Mark::Deduced),
            _ => {}
        }
    }
}

/// The Devil's map: every wall, and on each the mortals who believe in it.
pub fn true_walls(canvas: &Canvas, race: &Race, known_map: &KnownMap, maze: &Maze) {
    for edge in canvas.edges_in_sight() {
        match (maze.edges()[edge], known_map.feared[edge].is_empty()) {
            (EdgeKind::Wall, true) => canvas.mark(edge, Mark::Hidden),
            (EdgeKind::Wall, false) => canvas.mark(edge, Mark::Wall),
            (_, false) => canvas.mark(edge, Mark::Doubtful),
            (_, true) => {}
        }
        believers(canvas, race, known_map, edge);
    }
}

fn believers(canvas: &Canvas, race: &Race, known_map: &KnownMap, edge: Edge) {
    let [from, to] = canvas.ends(edge);
    for (place, seat) in known_map.feared[edge].iter().enumerate() {
        let centre = from.lerp(to, [0.22, 0.78, 0.5, 0.05, 0.95][place % 5]);
        race.look(seat)
            .emblem(&canvas.painter, centre, canvas.side * 0.085);
    }
}
