//! The game's pictures, at any size.

mod die;
mod drawing;
mod light;
mod pawn;
mod sprite;
mod things;
mod wall;

pub use die::die;
pub use light::{glow, noise, smoke, sparks};
pub use pawn::{BODY, Look, PawnArt};
pub use sprite::{Pose, Sprite, Stamps, sprite};
pub use things::{arrow, footprints, gate, heading, proven_open, step};
pub use wall::{Mark, MarkArt};

/// Slow at both ends, for `t` from 0 to 1.
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Painter, pos2};
    use rules::{Direction, SeatId};
    use table::player::scene::board::Footing;

    use super::*;
    use crate::client::harness::Harness;

    fn assert_told_apart<T: Copy + std::fmt::Debug>(things: &[T], paint: impl Fn(T, &Painter)) {
        let form = |&thing: &T| {
            let mut harness = Harness::default();
            harness.paint(Vec::new(), |ui| paint(thing, ui.painter()));
            (harness.picture.outlines(), harness.picture.drawings())
        };
        let forms: Vec<_> = things.iter().map(form).collect();
        for (index, form) in forms.iter().enumerate() {
            let thing = things[index];
            assert!(
                !forms[..index].contains(form),
                "{thing:?} differs only in colour"
            );
        }
    }

    #[test]
    fn no_pawn_mark_or_step_is_told_by_colour_alone() {
        let middle = pos2(50.0, 50.0);
        let mortals = (0..6).map(|seat| Look::Mortal(SeatId(seat)));
        let looks: Vec<_> = mortals.chain([Look::Devil]).collect();
        assert_told_apart(&looks, |look, painter| look.emblem(painter, middle, 20.0));
        assert_told_apart(&looks, |look, painter| look.paint(painter, middle, 20.0));
        use Mark::{Deduced, Doubtful, Exposed, Hidden, Illusion, PencilOpen, PencilWall, Wall};
        let marks = [
            Wall, Hidden, Doubtful, Deduced, Illusion, Exposed, PencilWall, PencilOpen,
        ];
        assert_told_apart(&marks, |mark, painter| {
            mark.paint(painter, [pos2(20.0, 50.0), pos2(80.0, 50.0)])
        });
        use Footing::{Blocked, Known, Pencilled, Untried};
        assert_told_apart(&[Known, Pencilled, Untried, Blocked], |footing, painter| {
            step(
                painter,
                middle,
                30.0,
                Direction::East,
                footing,
                Color32::WHITE,
            )
        });
    }
}
