//! The board at the end: the walls rise, and every true path and illusion is drawn.

use egui::{Color32, Stroke, Vec2};
use rules::SeatId;

use super::scene;
use crate::client::art::{self, Mark, ease};
use crate::client::board::Canvas;
use crate::table::player::{Finale, Race};

/// How long it takes.
pub const SECONDS: f32 = 1.8;

/// With a `chosen` seat, only its path is drawn.
pub fn paint(canvas: &Canvas, race: &Race, finale: &Finale, chosen: Option<SeatId>, age: f32) {
    let (board, result) = (race.board(), &finale.result);
    let progress = age / SECONDS;
    canvas.floor(|_| false);

    let (fade, seats) = (ease(progress * 2.5 - 1.5), race.names.len() as f32);
    let width = (canvas.side * (0.2 / seats).min(0.055)).max(2.0);
    for edge in canvas.edges_in_sight() {
        for seat in finale.trodden[edge]
            .iter()
            .filter(|&seat| chosen.is_none_or(|c| c == seat))
        {
            let lane = (f32::from(seat.0) - (seats - 1.0) / 2.0) * (0.5 / seats).min(0.12);
            let ink = race.look(seat).colour().gamma_multiply(0.9 * fade);
            let span = canvas
                .span(edge)
                .map(|end| end + Vec2::splat(lane * canvas.side));
            let cap = (span[1] - span[0]).normalized() * width / 2.0;
            canvas
                .painter
                .line_segment([span[0] - cap, span[1] + cap], Stroke::new(width, ink));
        }
    }

    // A path breaks off at a swap, and goes on from the other pawn's cell.
    for &(seat, cells) in &finale.swaps {
        if chosen.is_none_or(|chosen| chosen == seat) {
            canvas.arc(
                cells,
                0.3,
                None,
                race.look(seat).colour().gamma_multiply(fade),
            );
        }
    }

    let farthest = f32::from(board.size.width() + board.size.height());
    let walls = result
        .record
        .maze
        .walls()
        .filter(|wall| canvas.shows(wall.cell()));
    canvas.raised_walls(walls.map(|wall| {
        let delay = 0.45 * board.distance_to_exit(wall.cell()) as f32 / farthest;
        (wall, ease((progress - delay) * 4.0))
    }));
    canvas.landmarks(board);
    if fade > 0.0 {
        for &edge in &finale.illusions {
            canvas.mark(edge, Mark::Illusion);
        }
    }

    let stances = scene::resting(canvas, race);
    for &winner in &result.record.ending.winners {
        let halo = race
            .look(winner)
            .colour()
            .lerp_to_gamma(Color32::WHITE, 0.15);
        let reach = Vec2::splat(canvas.side * 2.4 * ease(progress));
        art::glow(
            &canvas.painter,
            stances[winner.index()].centre,
            reach,
            halo.gamma_multiply(0.45),
        );
    }
    scene::pawns(canvas, race, &stances, |_| false);
}
