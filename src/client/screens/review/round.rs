//! The page about one round: what each seat did, and the followed seat's order judged.

use ai::Judgement;
use egui::{Align2, Color32, Rect, Ui, vec2};
use rules::{Action, SeatId};

use super::study::{Claim, Study};
use super::{devil, proof, seats, words};
use crate::client::art::{self, PawnArt};
use crate::client::theme::{bold, palette, sans, serif};
use crate::client::widgets::{Pen, full_row, note, paragraph};

pub fn show(ui: &mut Ui, study: &mut Study) {
    ui.spacing_mut().item_spacing.y = 4.0;
    match seats::fit(ui, study) {
        true => seats::cards(ui, study, doings),
        false => seats::faces(ui, study),
    }
    ui.spacing_mut().item_spacing.y = (ui.available_height() / 45.0).clamp(2.0, 8.0);
    let seat = study.seat;
    let Some((round, moves)) = study.round() else {
        return note(
            ui,
            "Every true path and illusion is drawn. The Summary tells luck from skill.",
        );
    };
    match study.judgement(seat).cloned() {
        Some(judgement) => {
            let ordered = round.orders[seat.index()].action.clone();
            judged(ui, study, &ordered, &judgement);
        }
        None if study.timed_out(seat) => {
            note(
                ui,
                "Time ran out, so the pawn stood still. That is not judged.",
            );
        }
        None if study.is_devil(seat) => devil::round(ui, study),
        None if moves[seat.index()].resigned => note(ui, "Out of the race."),
        None => note(ui, "Judging…"),
    }
}

fn doings(ui: &Ui, mut room: Rect, study: &Study, seat: SeatId) {
    let (painter, colours) = (ui.painter(), palette());
    let moved = study.round().map(|(_, moves)| &moves[seat.index()]);
    if let Some(moved) = moved.filter(|moved| !moved.resigned) {
        let centre = room.right_center() - vec2(12.0, 0.0);
        art::die(painter, centre, 23.0, moved.roll.get(), colours.bone);
        room.max.x -= 32.0;
    }
    let (mut upper, lower) = room.split_top_bottom_at_y(room.center().y + 1.0);
    let won = study.is_at_end() && study.review.ending().winners.contains(&seat);
    let verdict = study
        .judgement(seat)
        .map(|judged| words::verdict(judged.verdict));
    if let Some((tag, ink)) = verdict.or(won.then_some(("Won", colours.gold))) {
        let tag = Pen::new(painter, bold(12.0), ink).whole(upper, Align2::RIGHT_BOTTOM, tag);
        upper.max.x = tag.left() - 6.0;
    }
    let pen = Pen::new(painter, serif(room.height().min(50.0) * 0.39), colours.bone);
    pen.line(upper, Align2::LEFT_BOTTOM, study.name(seat));
    let pen = Pen::new(painter, sans(12.0), colours.ash);
    pen.line(lower, Align2::LEFT_TOP, &words::deed(study, seat));
}

fn judged(ui: &mut Ui, study: &mut Study, ordered: &Action, judgement: &Judgement) {
    let colours = palette();
    let rect = full_row(ui, 28.0);
    let (verdict, ink) = words::verdict(judgement.verdict);
    let title = Pen::new(ui.painter(), serif(23.0), ink).whole(rect, Align2::LEFT_CENTER, verdict);
    let rest = rect.with_min_x(title.right() + 10.0);
    let pen = Pen::new(ui.painter(), sans(14.0), colours.bone);
    pen.line(rest, Align2::RIGHT_CENTER, &words::worth(judgement));

    order(
        ui,
        study,
        "Ordered",
        ordered,
        study.look(study.seat).colour(),
    );
    if let Some(luck) = words::luck(study, judgement) {
        paragraph(ui, luck);
    }
    proof::offer(ui, study, Claim::Wall);
    order(
        ui,
        study,
        "Advised",
        &judgement.advised.action,
        colours.gold,
    );
    if let Some(&(_, why)) = study.fresh_insight().and_then(|mind| mind.judged.as_ref()) {
        paragraph(ui, ai::words::explanation(why, &study.names));
    }
    proof::offer(ui, study, Claim::Advice);
}

/// A label, and an order as a row of arrows.
fn order(ui: &mut Ui, study: &Study, label: &str, action: &Action, colour: Color32) {
    let rect = full_row(ui, 26.0);
    let (painter, room) = (ui.painter(), rect.with_min_x(rect.left() + 78.0));
    Pen::new(painter, bold(14.0), colour).line(rect, Align2::LEFT_CENTER, label);
    let words = match action {
        Action::Swap(target) => format!("swap with {}", words::within(study.name(*target))),
        _ if action.steps().is_empty() => "stand still".to_owned(),
        _ => String::new(),
    };
    Pen::new(painter, sans(14.0), palette().bone).line(room, Align2::LEFT_CENTER, &words);
    let pitch = (room.width() / action.steps().len() as f32).min(27.0);
    for (place, &way) in action.steps().iter().enumerate() {
        let centre = room.left_center() + vec2(pitch * (place as f32 + 0.5), 0.0);
        let fill = colour.lerp_to_gamma(palette().night, 0.8);
        painter.circle(centre, pitch * 0.44, fill, (1.0, colour));
        art::arrow(painter, centre, pitch * 0.48, way, palette().bone);
    }
}
