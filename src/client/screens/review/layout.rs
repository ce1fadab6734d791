//! Where the parts of a review go, in a window of any size.

use egui::{Rect, vec2};

const GAP: f32 = 4.0;

pub struct Regions {
    pub board: Rect,
    /// Under the board: the caption and the chart, or a proof.
    pub foot: Rect,
    pub panel: Rect,
    /// The panel's parts, from its top.
    pub title: Rect,
    pub views: Rect,
    pub tabs: Rect,
    pub page: Rect,
}

impl Regions {
    pub fn of(screen: Rect) -> Self {
        let panel_width = (screen.width() * 0.31).clamp(288.0, 430.0);
        let (stage, panel) = screen.split_left_right_at_x(screen.right() - panel_width);
        let foot_height = (screen.height() * 0.16).clamp(92.0, 132.0);
        let (board, foot) = stage.split_top_bottom_at_y(stage.bottom() - foot_height);
        let margin = (screen.height() / 60.0).clamp(6.0, 14.0);
        let row = (screen.height() / 22.0).clamp(26.0, 34.0);
        let mut rest = panel.shrink2(vec2(margin + 4.0, margin));
        let [title, views, tabs] = [margin, GAP, margin].map(|gap| {
            let taken = rest.with_max_y(rest.top() + row);
            rest.min.y += row + gap;
            taken
        });
        let inset = ((foot.width() - 900.0) / 2.0).max(margin);
        Self {
            board,
            foot: foot
                .shrink2(vec2(inset, 0.0))
                .with_max_y(foot.bottom() - margin),
            panel,
            title,
            views,
            tabs,
            page: rest,
        }
    }
}

/// A rectangle as equal parts, side by side.
pub fn columns<const N: usize>(room: Rect) -> [Rect; N] {
    let pitch = (room.width() + GAP) / N as f32;
    let first = room.with_max_x(room.left() + pitch - GAP);
    std::array::from_fn(|place| first.translate(vec2(pitch * place as f32, 0.0)))
}

/// A rectangle as equal parts, one above another.
pub fn rows<const N: usize>(room: Rect) -> [Rect; N] {
    let pitch = (room.height() + GAP) / N as f32;
    let first = room.with_max_y(room.top() + pitch - GAP);
    std::array::from_fn(|place| first.translate(vec2(0.0, pitch * place as f32)))
}
