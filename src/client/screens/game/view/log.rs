//! What everyone saw, latest round first.

use egui::{Align2, Painter, Rect, ScrollArea, Sense, Ui, vec2};
use rules::SeatId;

use crate::client::art;
use crate::client::theme::{palette, sans};
use crate::client::widgets::{heading, line, note};
use crate::table::player::PastMove;
use crate::table::player::scene::{Log, LogMove, LogRound};

const ROW: f32 = 26.0;

/// Gives the move that is pointed at.
pub fn show(ui: &mut Ui, Log { rounds, sight }: &Log) -> Option<PastMove> {
    if ui.available_height() < 2.0 * ROW {
        return None;
    }
    heading(ui, "What everyone saw");
    let Some(per_round) = rounds.first().map(|round| round.moves.len() + 1) else {
        note(ui, "Every move will be listed here.");
        return None;
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    let list = ScrollArea::vertical().id_salt(sight).auto_shrink(false);
    let list = list.min_scrolled_height(0.0);
    let shown = list.show_rows(ui, ROW, rounds.len() * per_round, |ui, rows| {
        let mut pointed = None;
        for row in rows {
            let round = rounds.len() - 1 - row / per_round;
            let size = vec2(ui.available_width(), ROW);
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            let Some(index) = (row % per_round).checked_sub(1) else {
                round_line(ui.painter(), rect, &rounds[round]);
                continue;
            };
            if response.hovered() {
                ui.painter().rect_filled(rect, 5, palette().stone);
                let seat = SeatId(index as u8);
                pointed = Some(PastMove { round, seat });
            }
            move_line(ui.painter(), rect, &rounds[round].moves[index]);
        }
        pointed
    });
    shown.inner
}

fn round_line(painter: &Painter, rect: Rect, round: &LogRound) {
    for (align, text, ink) in [
        (Align2::LEFT_BOTTOM, &*round.title, palette().ash),
        (Align2::RIGHT_BOTTOM, round.remark, palette().smoke),
    ] {
        let room = rect.shrink2(vec2(4.0, 2.0));
        line(painter, room, align, text, sans(13.0), ink);
    }
}

fn move_line(painter: &Painter, rect: Rect, moved: &LogMove) {
    let (colours, at) = (palette(), |x| rect.left_center() + vec2(x, 0.0));
    moved.look.emblem(painter, at(13.0), 7.0);
    if let Some(roll) = moved.roll {
        art::die(painter, at(40.0), 19.0, roll, colours.bone);
    }
    let room = rect.with_min_x(at(58.0).x).with_max_x(rect.right() - 4.0);
    for (align, text, size, ink) in [
        (Align2::LEFT_CENTER, &moved.text, 14.0, colours.bone),
        (Align2::RIGHT_CENTER, &moved.remark, 12.0, colours.ash),
    ] {
        line(painter, room, align, text, sans(size), ink);
    }
}
