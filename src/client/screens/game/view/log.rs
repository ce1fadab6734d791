//! What everyone saw, latest round first.

use egui::{Align2, Painter, Rect, ScrollArea, Sense, Ui, vec2};
use rules::{Move, Reveal, SeatId};

use crate::client::art;
use crate::client::theme::{palette, sans};
use crate::client::widgets::{heading, line, note, plural};
use crate::table::player::{PastMove, Play, Race};
use ai::logic;

const ROW: f32 = 26.0;

/// Gives the move that is pointed at.
pub fn show(ui: &mut Ui, play: &Play, now: f64) -> Option<PastMove> {
    if ui.available_height() < 2.0 * ROW {
        return None;
    }
    heading(ui, "What everyone saw");
    let race = &play.race;
    let walking = play.is_revealing() && play.playback.is_some_and(|p| p.is_walking(now));
    let rounds = race.public.reveals.len() - usize::from(walking);
    if rounds == 0 {
        note(ui, "Every move will be listed here.");
        return None;
    }
    let per_round = race.names.len() + 1;
    ui.spacing_mut().item_spacing.y = 0.0;
    // Each sight scrolls by itself, or the next player would see what the last one looked up.
    let list = ScrollArea::vertical()
        .id_salt(play.sight())
        .min_scrolled_height(0.0);
    let shown = list
        .auto_shrink(false)
        .show_rows(ui, ROW, rounds * per_round, |ui, rows| {
            let mut pointed = None;
            for row in rows {
                let round = rounds - 1 - row / per_round;
                let reveal = &race.public.reveals[round];
                let size = vec2(ui.available_width(), ROW);
                let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
                let Some(index) = (row % per_round).checked_sub(1) else {
                    round_line(ui.painter(), rect, reveal);
                    continue;
                };
                let seat = SeatId(index as u8);
                if response.hovered() {
                    ui.painter().rect_filled(rect, 5, palette().stone);
                    pointed = Some(PastMove { round, seat });
                }
                move_line(ui.painter(), rect, race, seat, &reveal.moves[index]);
            }
            pointed
        });
    shown.inner
}

fn round_line(painter: &Painter, rect: Rect, reveal: &Reveal) {
    let (rect, colours) = (rect.shrink2(vec2(4.0, 2.0)), palette());
    let title = format!("Round {}", reveal.round);
    line(
        painter,
        rect,
        Align2::LEFT_BOTTOM,
        &title,
        sans(13.0),
        colours.ash,
    );
    if reveal.illusion {
        let words = "an illusion was cast";
        line(
            painter,
            rect,
            Align2::RIGHT_BOTTOM,
            words,
            sans(13.0),
            colours.smoke,
        );
    }
}

fn move_line(painter: &Painter, rect: Rect, race: &Race, seat: SeatId, moved: &Move) {
    let colours = palette();
    race.look(seat)
        .emblem(painter, rect.left_center() + vec2(13.0, 0.0), 7.0);
    if !moved.resigned {
        art::die(
            painter,
            rect.left_center() + vec2(40.0, 0.0),
            19.0,
            moved.roll.get(),
            colours.bone,
        );
    }
    let (what, remark) = describe(race, seat, moved);
    let room = rect
        .with_min_x(rect.left() + 58.0)
        .with_max_x(rect.right() - 4.0);
    line(
        painter,
        room,
        Align2::LEFT_CENTER,
        &what,
        sans(14.0),
        colours.bone,
    );
    line(
        painter,
        room,
        Align2::RIGHT_CENTER,
        &remark,
        sans(12.0),
        colours.ash,
    );
}

fn describe(race: &Race, seat: SeatId, moved: &Move) -> (String, String) {
    let Move { from, to, cell, .. } = *moved;
    let what = match moved.swap {
        _ if moved.resigned => return ("resigned".into(), String::new()),
        Some(swap) => {
            let verb = if swap.happened {
                "swapped with"
            } else {
                "failed to swap"
            };
            return (format!("{verb} {}", race.name(swap.target)), String::new());
        }
        None if from == to => format!("still on {to}"),
        None => format!("{from} to {to}"),
    };
    let (briefing, apart) = (&race.public.briefing, from.manhattan(to));
    let remark = if cell != to {
        format!("swapped to {cell}")
    } else if moved.key_gained {
        "took a key".into()
    } else if moved.key_spent {
        "spent a key".into()
    } else if logic::may_have_restarted(briefing, moved) {
        "at the start".into()
    } else if logic::stopped_short(briefing, seat, moved) {
        format!("{apart} of {}", moved.steps.0)
    } else {
        plural(apart, "cell")
    };
    (what, remark)
}
