//! The page about the whole game: each seat's luck and skill, and the followed seat's turning points.

use ai::Account;
use egui::{Align2, Rect, Sense, Ui, vec2};

use super::study::Study;
use super::{seats, words};
use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{Button, Pen, full_row, heading, note, paragraph};

/// A heading, its unit, what it means, and a seat's figure, which is good if positive.
type Column = (
    &'static str,
    &'static str,
    &'static str,
    fn(&Account) -> f32,
);

const COLUMNS: [Column; 3] = [
    (
        "Dice",
        "pips",
        "What was rolled, against what the die gives on average",
        |account| (f64::from(account.rolled) - account.usual) as f32,
    ),
    (
        "Walls",
        "steps",
        "Luck: the steps walked, against what the odds of a wall promised",
        |account| account.luck,
    ),
    (
        "Orders",
        "rounds",
        "Skill: the rounds given away, against Foresight with the same knowledge",
        |account| -account.loss,
    ),
];

const COLUMN: f32 = 50.0;

pub fn show(ui: &mut Ui, study: &mut Study) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let colours = palette();
    let head = full_row(ui, 34.0);
    let beside = head.with_max_x(cell(head, 0).left() - 8.0);
    let pen = Pen::new(ui.painter(), sans(13.0), colours.ash);
    pen.line(beside, Align2::LEFT_CENTER, "Against par");
    for (place, (title, unit, meaning, _)) in COLUMNS.into_iter().enumerate() {
        let slot = cell(head.with_max_x(head.right() - 8.0), place);
        Pen::new(ui.painter(), bold(13.0), colours.bone).line(slot, Align2::CENTER_TOP, title);
        Pen::new(ui.painter(), sans(11.0), colours.ash).line(slot, Align2::CENTER_BOTTOM, unit);
        ui.interact(slot, ui.id().with(title), Sense::hover())
            .on_hover_text(meaning);
    }
    let fill = |ui: &Ui, room: Rect, study: &Study, seat| {
        let (name, figures) = room.split_left_right_at_x(cell(room, 0).left());
        let pen = Pen::new(ui.painter(), bold(14.0), colours.bone);
        pen.line(name, Align2::LEFT_CENTER, study.name(seat));
        if study.is_devil(seat) {
            let pen = Pen::new(ui.painter(), sans(12.0), colours.ash);
            pen.line(figures, Align2::CENTER_CENTER, &study.devils.tally());
        } else {
            bars(ui, figures, &study.accounts[seat.index()], &study.accounts);
        }
    };
    if seats::fit(ui, study) {
        seats::cards(ui, study, fill);
    } else {
        seats::card(ui, study, study.seat, seats::LOWEST, fill);
        seats::faces(ui, study);
    }
    ui.add_space(6.0);
    turning_points(ui, study);
    if study.is_devil(study.seat) {
        super::devil::choices(ui, study);
    }
}

fn cell(row: Rect, place: usize) -> Rect {
    let left = row.right() - COLUMN * (COLUMNS.len() - place) as f32;
    row.with_min_x(left).with_max_x(left + COLUMN)
}

/// Each figure, over a bar that runs right for good and left for bad.
fn bars(ui: &Ui, room: Rect, account: &Account, everyone: &[Account]) {
    let (painter, colours) = (ui.painter(), palette());
    for (place, (.., figure)) in COLUMNS.into_iter().enumerate() {
        let greatest = everyone.iter().map(|a| figure(a).abs()).fold(3.0, f32::max);
        let (slot, figure) = (cell(room, place), figure(account));
        let mut text = words::signed(figure);
        text.truncate(text.len() - if figure.abs() >= 100.0 { 2 } else { 0 });
        let raised = slot.translate(vec2(0.0, -5.0));
        Pen::new(painter, sans(14.0), colours.bone).line(raised, Align2::CENTER_CENTER, &text);
        let zero = slot.center() + vec2(0.0, 10.0);
        let reach = COLUMN * 0.44;
        painter.rect_filled(
            Rect::from_center_size(zero, vec2(2.0 * reach, 3.0)),
            0,
            colours.line,
        );
        let ink = if figure < 0.0 {
            colours.ember
        } else {
            colours.gold
        };
        painter.line_segment(
            [zero, zero + vec2(reach * figure / greatest, 0.0)],
            (3.0, ink),
        );
        painter.vline(zero.x, zero.y - 3.0..=zero.y + 3.0, (1.0, colours.ash));
    }
}

fn turning_points(ui: &mut Ui, study: &mut Study) {
    let (account, devil) = (study.account().clone(), study.is_devil(study.seat));
    if let Some(accuracy) = ai::words::accuracy(&account) {
        paragraph(ui, accuracy);
        note(ui, words::account(study.name(study.seat), &account));
    }
    ui.add_space(4.0);
    heading(ui, "Turning points");
    if account.turning_points.is_empty() {
        match study.progress() {
            Some(_) => note(ui, "Judging…"),
            None => note(ui, "No round stood out."),
        }
    }
    for point in account.turning_points {
        let turning = words::turning(point.turning, devil);
        let button = Button::new(format!("Round {} · {turning}", point.moment + 1));
        let button = button.size(vec2(ui.available_width(), 30.0)).pointer_only();
        if button.selected(point.moment == study.moment).clicked(ui) {
            study.open_round(point.moment);
        }
    }
}
