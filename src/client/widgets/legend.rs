use egui::{Align2, Painter, Pos2, Rect, pos2, vec2};

use super::{Pen, ornament};
use crate::client::theme::{palette, sans};

const ROW: f32 = 23.0;

/// Paints signs and their meanings in two columns at the foot of the room, and gives the room above.
pub fn legend<Sign: Copy>(
    painter: &Painter,
    room: Rect,
    entries: &[(Sign, &str)],
    paint: impl Fn(Sign, Pos2),
) -> Rect {
    let top = room.bottom() - ROW * entries.len().div_ceil(2) as f32;
    ornament(painter, room.x_range(), top - 8.0);
    for (index, &(sign, meaning)) in entries.iter().enumerate() {
        let size = vec2(room.width() / 2.0, ROW);
        let corner = pos2(room.left(), top) + size * vec2((index % 2) as f32, (index / 2) as f32);
        let slot = Rect::from_min_size(corner, size);
        paint(sign, slot.left_center() + vec2(17.0, 0.0));
        let text = slot.with_min_x(slot.left() + 40.0);
        Pen::new(painter, sans(13.0), palette().ash).fitted(text, Align2::LEFT_CENTER, meaning);
    }
    room.with_max_y(top - 14.0)
}
