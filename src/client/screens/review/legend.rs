//! The key to the marks on a review's board.

use egui::{Mesh, Painter, Pos2, Rect, vec2};
use table::player::scene::board::Occasion;
use table::review::ReviewScene;

use crate::client::art::{Mark, MarkArt, PawnArt};
use crate::client::board;
use crate::client::widgets::legend;

#[derive(Clone, Copy)]
enum Sign {
    Walk,
    Advice,
    Bump,
    Heat(f32),
    Mark(Mark),
}

/// Paints it at the foot of the room, and gives the room above.
pub fn show(painter: &Painter, room: Rect, scene: &ReviewScene) -> Rect {
    let mut entries = vec![(Sign::Walk, "the walk"), (Sign::Advice, "the advised way")];
    entries.extend_from_slice(
        match matches!(scene.board.occasion, Occasion::Review { beliefs: true, .. }) {
            true => &[
                (Sign::Heat(0.9), "likely wall (%)"),
                (Sign::Heat(0.3), "unlikely wall"),
                (Sign::Mark(Mark::Wall), "known wall"),
                (Sign::Mark(Mark::Deduced), "must be a wall"),
            ],
            false => &[
                (Sign::Bump, "bump"),
                (Sign::Mark(Mark::Illusion), "illusion"),
            ],
        },
    );
    legend(painter, room, &entries, |sign, at| {
        sign.paint(painter, at, scene)
    })
}

impl Sign {
    fn paint(self, painter: &Painter, middle: Pos2, scene: &ReviewScene) {
        let ends = |left: f32, right: f32| [middle - vec2(left, 0.0), middle + vec2(right, 0.0)];
        let colour = scene.board.look(scene.followed).colour();
        match self {
            Self::Walk => drop(painter.line_segment(ends(15.0, 15.0), (4.0, colour))),
            Self::Advice => board::advised_walk(painter, &ends(20.0, 9.0), 34.0),
            Self::Bump => board::bump(painter, middle, 6.0, colour),
            Self::Mark(mark) => mark.paint_sized(painter, ends(16.0, 16.0), 54.0),
            Self::Heat(chance) => {
                let mut mesh = Mesh::default();
                board::heat(&mut mesh, ends(18.0, 18.0), chance);
                painter.add(mesh);
            }
        }
    }
}
