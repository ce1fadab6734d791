//! What everyone saw, latest round first.

use egui::{Align2, Painter, Rect, ScrollArea, Sense, Ui, vec2};
use rules::SeatId;
use table::player::PastMove;
use table::player::scene::{Log, LogMove, LogRound};
use table::say;

use crate::client::art::{self, PawnArt};
use crate::client::theme::{italic, palette, sans};
use crate::client::widgets::{Pen, heading, ornament, within};

const ROW: f32 = 23.0;
const RULE: f32 = 12.0;

/// The height that shows one whole round.
pub fn height(seats: usize) -> f32 {
    ROW * (seats + 1) as f32 + RULE + 6.0
}

/// Gives the move that is pointed at.
pub fn show(ui: &mut Ui, room: Rect, log: &Log) -> Option<PastMove> {
    if room.height() < RULE + 2.0 * ROW {
        return None;
    }
    ornament(ui.painter(), room.x_range(), room.top() + RULE * 0.7);
    let rows = ((room.height() - RULE) / ROW).floor();
    let room = room.with_min_y(room.top() + RULE);
    within(ui, room.with_max_y(room.top() + rows * ROW), |ui| {
        list(ui, log)
    })
}

fn list(ui: &mut Ui, Log { rounds, sight }: &Log) -> Option<PastMove> {
    let Some(per_round) = rounds.first().map(|round| round.moves.len() + 1) else {
        let (words, middle) = (say!("game-log-empty"), Align2::CENTER_CENTER);
        Pen::new(ui.painter(), italic(16.0), palette().ash).fitted(ui.max_rect(), middle, words);
        return None;
    };
    ui.visuals_mut().clip_rect_margin = 0.0;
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
                round_line(ui, rect, &rounds[round], row == 0);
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

fn round_line(ui: &mut Ui, rect: Rect, round: &LogRound, is_last: bool) {
    let room = rect.shrink(4.0);
    let title = if is_last {
        say!("game-log-last")
    } else {
        &round.title
    };
    within(ui, room, |ui| heading(ui, title));
    let pen = Pen::new(ui.painter(), italic(15.0), palette().smoke);
    pen.fitted(room, Align2::RIGHT_CENTER, &round.remark);
}

fn move_line(painter: &Painter, rect: Rect, moved: &LogMove) {
    let (colours, at) = (palette(), |x| rect.left_center() + vec2(x, 0.0));
    moved.look.emblem(painter, at(13.0), 7.0);
    if let Some(roll) = moved.roll {
        art::die(painter, at(40.0), 19.0, roll, colours.bone);
    }
    let room = rect.with_min_x(at(58.0).x).with_max_x(rect.right() - 4.0);
    let aside = Pen::new(painter, sans(13.0), colours.ash);
    let rest = room.with_max_x(room.right() - aside.width(&moved.remark).min(room.width() / 2.0));
    let taken =
        Pen::new(painter, sans(14.0), colours.bone).fitted(rest, Align2::LEFT_CENTER, &moved.text);
    aside.fitted(
        room.with_min_x(room.left() + taken),
        Align2::RIGHT_CENTER,
        &moved.remark,
    );
}
