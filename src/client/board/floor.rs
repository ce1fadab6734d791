//! The frame, the stones and the landmarks: all that is public before the race.

use egui::{Align2, Color32, Mesh, Stroke, StrokeKind, Vec2, pos2, vec2};
use rules::{Board, Cell};

use super::Canvas;
use crate::client::art;
use crate::client::theme::{palette, sans};

/// Smaller stones are plain squares, so that the largest board stays quick to draw.
const CARVED_STONE: f32 = 34.0;

impl Canvas {
    /// The frame, its labels and the stones; those that are `lit` are paler.
    pub fn floor(&self, lit: impl Fn(Cell) -> bool) {
        let colours = palette();
        let rim = Stroke::new(2.0, colours.ember.lerp_to_gamma(colours.stone, 0.7));

        let frame = self.window.expand(Self::FRAME);
        self.outside
            .rect(frame, 11, colours.mortar, rim, StrokeKind::Outside);
        self.labels();

        let mut plain = Mesh::default();
        for cell in self.cells_in_sight() {
            let grain = u32::from(cell.y) * 64 + u32::from(cell.x);
            let paleness = 0.022 * art::noise(grain) + if lit(cell) { 0.05 } else { 0.0 };
            let colour = colours.floor.lerp_to_gamma(colours.bone, paleness);
            if self.side < CARVED_STONE {
                plain.add_colored_rect(self.tile(cell), colour);
            } else {
                self.carved_stone(cell, colour, grain);
            }
        }
        self.painter.add(plain);
    }

    fn carved_stone(&self, cell: Cell, colour: Color32, grain: u32) {
        let (mut tile, round) = (self.tile(cell), self.side * 0.075);
        let gleam = colour.lerp_to_gamma(palette().bone, 0.05);
        self.painter.rect_filled(tile, round, gleam);
        tile.min.y += 1.5;
        self.painter.rect_filled(tile, round, colour);
        if art::noise(grain + 5000) < 0.17 {
            let bend = |n: u32| {
                let across = 0.22 + 0.11 * n as f32 + 0.2 * art::noise(grain + 9000);
                let down = 0.25 + 0.1 * n as f32 + 0.16 * art::noise(grain * 4 + n);
                tile.lerp_inside(vec2(across, down))
            };
            let crack = Stroke::new(1.0, Color32::from_black_alpha(70));
            self.painter.line((0..4).map(bend).collect(), crack);
        }
    }

    fn labels(&self) {
        let every = (24.0 / self.side).ceil() as usize;
        let label = |at, text: String| {
            let (font, ash) = (sans(13.0), palette().ash);
            self.outside
                .text(at, Align2::CENTER_CENTER, text, font, ash);
        };
        for x in (0..self.size.width()).step_by(every) {
            let cell = Cell::new(x, 0);
            if self.window.x_range().contains(self.centre(cell).x) {
                let at = pos2(self.centre(cell).x, self.window.top() - 23.0);
                label(at, cell.column_name());
            }
        }
        for y in (0..self.size.height()).step_by(every) {
            let at = pos2(self.window.left() - 24.0, self.centre(Cell::new(0, y)).y);
            if self.window.y_range().contains(at.y) {
                label(at, (y + 1).to_string());
            }
        }
    }

    /// The start, the exits, the doors and the key.
    pub fn landmarks(&self, board: &Board) {
        self.places(Some(board.start), &board.exits, board.key);
        for (doors, locked) in [(&board.doors, false), (&board.locked_doors, true)] {
            for &door in doors {
                art::door(&self.painter, self.ends(door), locked);
            }
        }
    }

    /// The landmarks that stand on cells, for a maze that may still lack some.
    pub fn places(&self, start: Option<Cell>, exits: &[Cell], key: Option<Cell>) {
        let colours = palette();
        if let Some(start) = start {
            let ring = Stroke::new((self.side * 0.03).max(1.0), colours.ash.gamma_multiply(0.6));
            self.painter
                .circle_stroke(self.centre(start), self.side * 0.25, ring);
        }
        let shine = colours
            .gold
            .gamma_multiply(0.4 / (exits.len().max(1) as f32).sqrt());
        let in_sight = || exits.iter().filter(|&&exit| self.shows(exit));
        for &exit in in_sight() {
            let reach = Vec2::splat(self.side * 1.9);
            art::glow(&self.outside, self.centre(exit), reach, shine);
        }
        for &exit in in_sight() {
            art::gate(&self.painter, self.centre(exit), self.side * 0.72);
        }
        if let Some(key) = key {
            art::key(&self.painter, self.centre(key), self.side * 0.55);
        }
    }

    /// Washes a cell with a colour.
    pub fn tint(&self, cell: Cell, colour: Color32) {
        let round = if self.side < CARVED_STONE {
            0.0
        } else {
            self.side * 0.075
        };
        self.painter.rect_filled(self.tile(cell), round, colour);
    }
}
