//! Where the pawns are during a playback, and the flares and smoke that go with it.

use std::f32::consts::PI;

use egui::{Pos2, Vec2, lerp};
use rules::{Cell, Move, SeatId, Walk};

use crate::client::art::{self, Mark, ease};
use crate::client::board::{Canvas, Stance};
use crate::client::theme::palette;
use crate::table::player::{Playback, Seen};

/// Neighbouring seats bow to opposite sides, so that equal moves do not hide each other.
pub fn bow(seat: SeatId) -> f32 {
    [0.3, -0.3, 0.45, -0.45, 0.6, -0.6][seat.index() % 6]
}

/// The latest round, part of the way through.
pub struct Motion<'a> {
    seen: &'a Seen<'a>,
    moves: &'a [Move],
    walk: f32,
    bump: f32,
    swap: f32,
}

impl<'a> Motion<'a> {
    pub fn new(seen: &'a Seen<'a>, playback: Playback, now: f64) -> Option<Self> {
        Some(Self {
            seen,
            moves: &seen.public.reveals.last()?.moves,
            walk: playback.walk(now),
            bump: playback.bump(now),
            swap: playback.swap(now),
        })
    }

    fn true_walk(&self, seat: SeatId) -> Option<&'a Walk> {
        self.seen.walk(self.seen.public.reveals.len() - 1, seat)
    }

    /// How far the board is jolted: only by a bump of one's own.
    pub fn shake(&self) -> Vec2 {
        let mut own = self
            .seen
            .private
            .iter()
            .filter_map(|view| self.true_walk(view.seat));
        let strength = if own.any(|walk| walk.bumped) {
            1.0 - self.bump
        } else {
            0.0
        };
        Vec2::new(1.0, 0.4) * (self.bump * 6.0 * PI).sin() * 5.0 * strength
    }

    pub fn stances(&self, canvas: &Canvas) -> Vec<Stance> {
        let fanned = |cell: fn(&Move) -> Cell| {
            canvas.stances(&self.moves.iter().map(cell).collect::<Vec<_>>())
        };
        let (before, walked, after) = (fanned(|m| m.from), fanned(|m| m.to), fanned(|m| m.cell));
        let stance = |(seat, moved): (SeatId, &Move)| {
            let [before, walked, after] = [&before, &walked, &after].map(|all| all[seat.index()]);
            let (walk, swap) = (ease(self.walk), ease(self.swap));
            let centre = match self.true_walk(seat) {
                Some(path) => {
                    let event = |stance: Stance, cell| stance.centre - canvas.centre(cell);
                    let event = lerp(event(before, moved.from)..=event(walked, moved.to), walk);
                    self.along(canvas, path, moved) + event
                }
                None => Canvas::arc_point(before.centre, walked.centre, bow(seat), walk),
            };
            Stance {
                centre: Canvas::arc_point(centre, after.centre, 0.5, swap),
                radius: lerp(
                    lerp(before.radius..=walked.radius, walk)..=after.radius,
                    swap,
                ),
            }
        };
        SeatId::zip(self.moves).map(stance).collect()
    }

    /// A point on a true walk, which ends against the wall if it bumped and then falls back.
    fn along(&self, canvas: &Canvas, walk: &Walk, moved: &Move) -> Pos2 {
        let cells = [walk.from]
            .into_iter()
            .chain(walk.crossings(canvas.size).map(|(_, c)| c));
        let mut points: Vec<_> = cells.map(|cell| canvas.centre(cell)).collect();
        if let Some((cell, way)) = walk.bump(canvas.size) {
            points.push(canvas.centre(cell) + art::heading(way) * canvas.side * 0.22);
        }
        let place = self.walk * (points.len() - 1) as f32;
        let point = |index: f32| points[(index as usize).min(points.len() - 1)];
        let reached = point(place.floor()).lerp(point(place.ceil()), place.fract());
        reached.lerp(canvas.centre(moved.to), ease(self.bump))
    }

    /// The Devil's illusion, each bump that was seen, and the smoke of each swap.
    pub fn effects(&self, canvas: &Canvas, stances: &[Stance]) {
        if let Some(edge) = self.seen.illusion(self.seen.public.reveals.len() - 1) {
            canvas.mark(edge, Mark::Illusion);
        }
        for (seat, moved) in SeatId::zip(self.moves) {
            let bump = self.true_walk(seat).and_then(|walk| walk.bump(canvas.size));
            if let Some((cell, way)) = bump.filter(|_| self.bump > 0.0) {
                let [one, other] = canvas.side_ends(cell, way);
                let reach = Vec2::splat(canvas.side * (0.6 + self.bump));
                let flare = palette().ember.gamma_multiply(1.0 - self.bump);
                art::glow(&canvas.painter, one.lerp(other, 0.5), reach, flare);
            }
            if moved.cell != moved.to && self.swap > 0.0 {
                for centre in [canvas.centre(moved.to), stances[seat.index()].centre] {
                    art::smoke(&canvas.painter, centre, canvas.side * 0.6, self.swap);
                }
            }
        }
    }
}
