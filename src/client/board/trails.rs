//! Lines across the board: a rival's arc, a true path and a plan.

use egui::{Align2, Color32, Pos2, Shape, Stroke, Vec2, vec2};
use rules::{Cell, Roll};

use super::Canvas;
use crate::client::art;
use crate::client::theme::{bold, palette};

impl Canvas {
    /// A point on the curve between two places. It bows so as to look like no real path.
    pub fn arc_point(from: Pos2, to: Pos2, bow: f32, t: f32) -> Pos2 {
        from.lerp(to, t) + (to - from).rot90() * bow * 2.0 * t * (1.0 - t)
    }

    /// All that is public of a move: where it began and ended, and the roll.
    pub fn arc(&self, cells: [Cell; 2], bow: f32, roll: Option<Roll>, colour: Color32) {
        let [from, to] = cells.map(|cell| self.centre(cell));
        let mut badge = from + vec2(0.33, -0.33) * self.side;
        if from != to {
            // A short arc bows more, to keep its die off the marks on the edge that it crosses.
            let least = roll.map_or(0.0, |_| 2.4 * self.side);
            let bow = bow * (least / from.distance(to)).max(1.0);
            let curve = (0..=24).map(|step| Self::arc_point(from, to, bow, step as f32 / 24.0));
            let curve: Vec<_> = curve.collect();
            let dot = (self.side * 0.024).max(1.0);
            self.painter
                .extend(Shape::dotted_line(&curve, colour, dot * 5.0, dot));
            self.painter
                .circle_stroke(from, self.side * 0.1, (dot, colour));
            let clear_of_pawn = 1.0 - 0.62 * self.side / from.distance(to);
            badge = Self::arc_point(from, to, bow, clear_of_pawn.min(0.5));
        }
        if let Some(roll) = roll {
            let side = (self.side * 0.28).max(11.0);
            art::die(&self.painter, badge, side, roll.get(), colour);
        }
    }

    /// A line through cells, set off from their centres by `lane`, a share of a cell's side.
    pub fn path(&self, cells: impl Iterator<Item = Cell>, lane: f32, stroke: Stroke) {
        let offset = Vec2::splat(lane * self.side);
        let points: Vec<_> = cells.map(|cell| self.centre(cell) + offset).collect();
        // One polyline would throw a spike wherever a walk doubles back.
        for pair in points.windows(2) {
            let cap = (pair[1] - pair[0]).normalized() * stroke.width / 2.0;
            self.painter
                .line_segment([pair[0] - cap, pair[1] - cap], stroke);
        }
    }

    /// A planned walk from its first cell, with each step numbered.
    pub fn plan(&self, cells: &[Cell], colour: Color32) {
        let colours = palette();
        let stroke = Stroke::new(self.side * 0.07, colour.lerp_to_gamma(colours.night, 0.15));
        self.path(cells.iter().copied(), 0.0, stroke);
        let (radius, fill) = (self.side * 0.17, colour.lerp_to_gamma(colours.night, 0.8));
        for (step, &cell) in cells.iter().enumerate().skip(1) {
            let centre = self.centre(cell);
            self.painter
                .circle(centre, radius, fill, (self.side * 0.03, colour));
            let font = bold(radius * 1.2);
            self.painter
                .text(centre, Align2::CENTER_CENTER, step, font, colours.bone);
        }
    }
}
