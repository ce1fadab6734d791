//! The key to the marks on a review's board.

use egui::{Mesh, Painter, Pos2, Rect, vec2};
use table::player::scene::board::Occasion;
use table::review::ReviewScene;
use table::say;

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
    let mut entries = vec![
        (Sign::Walk, say!("review-legend-walk")),
        (Sign::Advice, say!("review-legend-advice")),
    ];
    entries.extend(
        match matches!(scene.board.occasion, Occasion::Review { beliefs: true, .. }) {
            true => vec![
                (Sign::Heat(0.9), say!("review-legend-likely")),
                (Sign::Heat(0.3), say!("review-legend-unlikely")),
                (Sign::Mark(Mark::Wall), say!("review-legend-known")),
                (Sign::Mark(Mark::Deduced), say!("review-legend-deduced")),
            ],
            false => vec![
                (Sign::Bump, say!("review-legend-bump")),
                (Sign::Mark(Mark::Illusion), say!("review-legend-illusion")),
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
