//! The marks on an edge. Each differs in form as well as in colour.

use egui::{Color32, Painter, Pos2, Vec2, vec2};

use super::{Pose, Stamps};
pub use table::player::scene::board::Mark;

/// The length of a level and of an upright edge, in the units of the drawings.
const EDGE: Vec2 = vec2(82.7, 73.3);

/// How the window paints what is known of an edge.
pub trait MarkArt {
    /// Paints it along a level or upright edge.
    fn paint(self, painter: &Painter, ends: [Pos2; 2]);

    /// Paints it as thick as it would be beside a cell of this `side`.
    fn paint_sized(self, painter: &Painter, ends: [Pos2; 2], side: f32);

    /// Its drawing, and the place that fits it between these ends at `unit` points to a unit.
    fn placed(self, ends: [Pos2; 2], unit: f32) -> (&'static str, Pose);

    /// The drawing that stands upright in its middle.
    fn badge(self) -> Option<&'static str>;
}

impl MarkArt for Mark {
    fn paint(self, painter: &Painter, ends: [Pos2; 2]) {
        self.paint_sized(painter, ends, ends[0].distance(ends[1]));
    }

    fn paint_sized(self, painter: &Painter, ends: [Pos2; 2], side: f32) {
        let unit = side / 78.0;
        let mut stamps = Stamps::new(painter, unit);
        let (name, place) = self.placed(ends, unit);
        stamps.put(name, place);
        if let Some(badge) = self.badge() {
            stamps.put(badge, ends[0].lerp(ends[1], 0.5));
        }
    }

    fn placed(self, [from, to]: [Pos2; 2], unit: f32) -> (&'static str, Pose) {
        let (span, place) = ((to - from).abs(), Pose::from(from.lerp(to, 0.5)));
        let (level, share) = (span.x > span.y, span / unit / EDGE);
        let standing = |[when_level, when_upright]: [_; 2]| match level {
            true => (when_level, place.stretched(vec2(share.x, 1.0))),
            false => (when_upright, place.stretched(vec2(1.0, share.y))),
        };
        let length = span.max_elem() / unit / EDGE.x;
        let lying = |name| (name, place.facing(span).stretched(vec2(length, 1.0)));
        match self {
            Self::Wall => standing(["wall-level", "wall-upright"]),
            Self::Hidden => {
                let (name, place) = standing(["low-level", "low-upright"]);
                (name, place.tinted(Color32::from_gray(135)))
            }
            Self::Deduced => lying("deduced"),
            Self::Doubtful | Self::Illusion => lying("mist"),
            Self::Exposed => lying("mist-torn"),
            Self::PencilWall => lying("chalk-wall"),
            Self::PencilOpen => ("chalk-open", place.facing(span)),
        }
    }

    fn badge(self) -> Option<&'static str> {
        match self {
            Self::Doubtful => Some("badge-query"),
            Self::Illusion => Some("badge-devil"),
            _ => None,
        }
    }
}
