//! The game's pictures, at any size.

mod die;
mod drawing;
mod light;
mod pawn;
#[expect(dead_code, reason = "the board does not turn or tint its drawings yet")]
mod sprite;
mod things;
mod wall;

pub use die::die;
pub use light::{glow, noise, smoke};
pub use pawn::Look;
pub use sprite::sprite;
pub use things::{arrow, door, footprints, gate, heading, key, proven_open, stopped_short};
pub use wall::Mark;

/// Slow at both ends, for `t` from 0 to 1.
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

#[cfg(test)]
mod tests {
    use egui::{Painter, pos2};
    use rules::SeatId;

    use super::*;
    use crate::client::harness::Harness;

    fn assert_told_apart<T: Copy + std::fmt::Debug>(things: &[T], paint: impl Fn(T, &Painter)) {
        let outline = |&thing: &T| {
            let mut harness = Harness::default();
            harness.paint(Vec::new(), |ui| paint(thing, ui.painter()));
            harness.picture.outlines()
        };
        let outlines: Vec<_> = things.iter().map(outline).collect();
        for (index, outline) in outlines.iter().enumerate() {
            assert!(
                !outlines[..index].contains(outline),
                "{:?} differs only in colour",
                things[index]
            );
        }
    }

    #[test]
    fn no_pawn_or_mark_is_told_by_colour_alone() {
        let mortals = (0..6).map(|seat| Look::Mortal(SeatId(seat)));
        let looks: Vec<_> = mortals.chain([Look::Devil]).collect();
        assert_told_apart(&looks, |look, painter| {
            look.emblem(painter, pos2(50.0, 50.0), 20.0)
        });
        use Mark::{Deduced, Doubtful, Hidden, Illusion, PencilOpen, PencilWall, Wall};
        let marks = [
            Wall, Hidden, Doubtful, Deduced, Illusion, PencilWall, PencilOpen,
        ];
        assert_told_apart(&marks, |mark, painter| {
            mark.paint(painter, [pos2(20.0, 50.0), pos2(80.0, 50.0)])
        });
    }
}
