//! The marks on an edge. Each differs in form as well as in colour.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::glow;
use crate::client::theme::{bold, palette};
pub use crate::table::player::scene::board::Mark;

/// Below this length a glow or a rounded end is lost, and thousands of them cost frames.
const FINE_DETAIL: f32 = 26.0;

impl Mark {
    /// Paints it along a level or upright edge.
    pub fn paint(self, painter: &Painter, ends: [Pos2; 2]) {
        self.paint_sized(painter, ends, ends[0].distance(ends[1]));
    }

    /// Paints it as thick as it would be on an edge of this `length`.
    pub fn paint_sized(self, painter: &Painter, ends: [Pos2; 2], length: f32) {
        let colours = palette();
        let along = (ends[1] - ends[0]).normalized();
        let middle = ends[0].lerp(ends[1], 0.5);
        let half = (length * 0.055).clamp(1.0, 6.0);
        let bar = |half: f32, inset: f32| {
            Rect::from_two_pos(ends[0] + along * inset, ends[1] - along * inset).expand(half)
        };
        let halo = |colour: Color32| {
            let size = bar(half * 5.5, half * 3.0).size() / 2.0;
            glow(painter, middle, size, colour.gamma_multiply(0.5));
        };
        let fine = length >= FINE_DETAIL;
        let round = if fine { half } else { 0.0 };
        match self {
            Self::Wall if fine => {
                halo(colours.wall);
                painter.rect_filled(bar(half, half), half, colours.wall);
                let core = colours.wall.lerp_to_gamma(Color32::WHITE, 0.65);
                painter.rect_filled(bar(half * 0.3, half * 1.3), half, core);
            }
            Self::Wall => drop(painter.rect_filled(bar(half, 0.0), 0, colours.wall)),
            Self::Hidden => {
                let dull = colours.wall.lerp_to_gamma(colours.night, 0.42);
                painter.rect_filled(bar(half * 0.75, half * 0.5), round, dull);
            }
            Self::Deduced => {
                let outline = Stroke::new((half * 0.4).max(1.0), colours.wall);
                let hollow = bar(half.max(2.0), half);
                painter.rect(hollow, round, colours.night, outline, StrokeKind::Inside);
            }
            Self::Doubtful | Self::Illusion | Self::Exposed => {
                halo(colours.smoke);
                for puff in 0..7 {
                    let sway = along.rot90() * half * if puff % 2 == 0 { 0.35 } else { -0.35 };
                    let centre = ends[0].lerp(ends[1], (puff as f32 + 0.5) / 7.0) + sway;
                    painter.circle_filled(centre, half * 1.25, colours.smoke.gamma_multiply(0.7));
                }
                let badge = length * 0.15;
                painter.circle(middle, badge, colours.night, (1.2, colours.smoke));
                if self != Self::Doubtful {
                    super::Look::Devil.emblem(painter, middle + vec2(0.0, 0.5), badge * 0.55);
                } else {
                    let font = bold(badge * 1.5);
                    painter.text(middle, Align2::CENTER_CENTER, "?", font, colours.bone);
                }
            }
            Self::PencilWall => {
                let lead = Stroke::new((half * 0.6).max(1.2), colours.bone.gamma_multiply(0.85));
                let line = [ends[0] + along * half, ends[1] - along * half];
                painter.extend(Shape::dashed_line(&line, lead, length / 9.0, length / 13.0));
            }
            Self::PencilOpen => {
                let lead = Stroke::new((half * 0.5).max(1.0), colours.bone.gamma_multiply(0.85));

                painter.circle_stroke(middle, length * 0.1, lead);
            }
        }
    }
}
