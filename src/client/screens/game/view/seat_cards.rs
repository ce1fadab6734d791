//! A card for each seat: who it is, what it holds and what it rolled.

use egui::{Align, Align2, Layout, Painter, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use rules::{Pawn, SeatId};

use super::Press;
use crate::client::art::{self, Look};
use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{Button, heading, line, plural};
use crate::table::player::{PastMove, Phase, Play, TableStatus};
use crate::table::protocol::Presence;

/// Gives the latest move of the seat that is pointed at.
pub fn show(
    ui: &mut Ui,
    play: &Play,
    status: &TableStatus,
    now: f64,
    presses: &mut Vec<Press>,
) -> Option<PastMove> {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 32.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            heading(ui, "The souls");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if Button::new("Menu")
                    .hint("Pause (Escape)")
                    .pointer_only()
                    .clicked(ui)
                {
                    presses.push(Press::Menu);
                }
            });
        },
    );
    let pawns = &play.race.public.turn.pawns;
    let share = if status.is_lan() { 0.38 } else { 0.46 };
    let height = (ui.available_height() * share / pawns.len() as f32)
        .clamp(42.0, 60.0)
        .round();
    ui.spacing_mut().item_spacing.y = (height / 9.0).round();
    let mut pointed = None;
    for (seat, pawn) in SeatId::zip(pawns) {
        let size = vec2(ui.available_width(), height);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let active = play.phase == Phase::Plan(seat) || play.phase == Phase::Cover(seat);
        let text = (play.race.name(seat), standing(play, status, seat, pawn));
        card(
            ui.painter(),
            rect,
            play.race.look(seat),
            active,
            (text.0, &text.1),
        );
        if !pawn.resigned {
            die(ui.painter(), rect, play, seat, now);
        }
        if response.hovered() {
            let latest = play.race.public.reveals.len().checked_sub(1);
            pointed = latest.map(|round| PastMove { round, seat });
        }
    }
    pointed
}

/// A pawn with a name over a line of detail, and room at the right for one more thing.
pub fn card(painter: &Painter, rect: Rect, look: Look, outlined: bool, text: (&str, &str)) {
    let colours = palette();
    let outline = if outlined {
        Stroke::new(1.5, look.colour())
    } else {
        Stroke::NONE
    };
    let fill = colours.panel.lerp_to_gamma(colours.stone, 0.6);
    painter.rect(rect, 9, fill, outline, StrokeKind::Inside);
    look.paint(
        painter,
        rect.left_center() + vec2(27.0, 0.0),
        rect.height() * 0.1 + 8.5,
    );
    let room = rect
        .with_min_x(rect.left() + 54.0)
        .with_max_x(rect.right() - 46.0);
    let (upper, lower) = room.split_top_bottom_at_y(rect.center().y + 1.0);
    line(
        painter,
        upper,
        Align2::LEFT_BOTTOM,
        text.0,
        bold(15.0),
        colours.bone,
    );
    line(
        painter,
        lower,
        Align2::LEFT_TOP,
        text.1,
        sans(12.0),
        colours.ash,
    );
}

fn standing(play: &Play, status: &TableStatus, seat: SeatId, pawn: &Pawn) -> String {
    if pawn.resigned {
        return "resigned".into();
    }
    let race = &play.race;
    let is_devil = race.is_devil(seat);
    let mut facts = Vec::new();
    match status.presence(seat) {
        Presence::Away => facts.push("away".to_owned()),
        Presence::StoodIn => facts.push("stand-in".to_owned()),
        _ => {}
    }
    if !play.is_revealing() {
        let sealed = race.sealed[seat.index()] && play.phase != Phase::Plan(seat);
        // The Devil's card has little room, so it says so only when he is awaited from elsewhere.
        let at_hand = play.seat_at_hand() == Some(seat);
        if facts.is_empty() && !(is_devil && (sealed || at_hand)) {
            facts.push(if sealed { "sealed" } else { "planning" }.to_owned());
        }
        if is_devil || pawn.steps.0 != pawn.roll.get() {
            facts.push(plural(pawn.steps.0, "step"));
        }
    }
    if race.rules().swaps.get() > 0 {
        facts.push(plural(pawn.swaps.get(), "swap"));
    }
    if is_devil && race.public.turn.illusions.get() > 0 {
        facts.push(plural(race.public.turn.illusions.get(), "illusion"));
    }
    if pawn.key {
        facts.push("key".into());
    }
    facts.join(" · ")
}

/// During a reveal it shows the old roll, and then tumbles to the new one.
fn die(painter: &Painter, card: Rect, play: &Play, seat: SeatId, now: f64) {
    let public = &play.race.public;
    let tumble = play.playback.map_or(1.0, |playback| playback.dice(now));
    let played = public
        .reveals
        .last()
        .filter(|_| tumble == 0.0 || public.is_over());
    let faces = public.briefing.rules.die.faces();
    let mut centre = card.right_center() - vec2(26.0, 0.0);
    let face = match played {
        Some(reveal) => reveal.moves[seat.index()].roll,
        None if tumble < 1.0 => {
            centre.y -= (tumble * 9.0).sin().abs() * 7.0 * (1.0 - tumble);
            let spin = art::noise((tumble * 7.0) as u32 * 8 + u32::from(seat.0));
            faces[(spin * (faces.len() - 1) as f32).round() as usize]
        }
        None => public.turn.pawn(seat).roll,
    };
    art::die(
        painter,
        centre,
        card.height() * 0.2 + 21.0,
        face.get(),
        palette().bone,
    );
}
