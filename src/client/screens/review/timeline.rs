//! Each seat's true distance from the gate, round by round. Dragging along it scrubs the game.

use egui::{Align2, CursorIcon, Painter, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::layout::{columns, rows};
use super::study::Study;
use crate::client::art::PawnArt;
use crate::client::theme::{palette, sans};
use crate::client::widgets::{Button, Pen, Plate};

/// A longer game's lines are drawn through this many of its moments.
const MAX_POINTS: usize = 240;

/// A chart that is lower than this goes without its title.
const TITLED: f32 = 72.0;

pub fn show(ui: &mut Ui, room: Rect, study: &mut Study) {
    let (card, buttons) =
        room.split_left_right_at_x(room.right() - (room.width() * 0.2).clamp(124.0, 170.0));
    controls(ui, buttons.with_min_x(buttons.left() + 8.0), study);
    let head = if card.height() < TITLED { 8.0 } else { 24.0 };
    let plot = Rect::from_min_max(card.min + vec2(40.0, head), card.max - vec2(16.0, 17.0));
    let response = ui.interact(card, ui.id().with("timeline"), Sense::CLICK | Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = ((pointer.x - plot.left()) / plot.width()).clamp(0.0, 1.0);
        study.go_to((share * study.review.end() as f32).round() as usize);
    }
    response.on_hover_cursor(CursorIcon::ResizeHorizontal);

    let (painter, colours) = (ui.painter(), palette());
    Plate::socket().paint(painter, card);
    let title = Rect::from_min_size(card.min + vec2(10.0, 3.0), vec2(card.width() - 20.0, 18.0));
    let pen = Pen::new(painter, sans(12.0), colours.ash);
    if card.height() >= TITLED {
        pen.line(title, Align2::LEFT_CENTER, "True steps from the gate");
    }
    if let Some(judged) = study.progress() {
        let words = format!("Judging round {} of {}…", judged + 1, study.review.end());
        pen.line(title, Align2::RIGHT_CENTER, &words);
    }
    chart(painter, plot, study);
}

fn controls(ui: &mut Ui, room: Rect, study: &mut Study) {
    let [steps, last] = rows(room);
    let buttons = [
        ("«", "Start", "The first round (Home)", isize::MIN),
        ("‹", "Previous round", "The round before (Left)", -1),
        ("›", "Next round", "The next round (Right)", 1),
        ("»", "End", "The end (End)", isize::MAX),
    ];
    for ((sign, name, hint, rounds), slot) in buttons.into_iter().zip(columns::<4>(steps)) {
        let button = Button::new(sign).named(name).hint(hint).pointer_only();
        if button.at(ui, slot).clicked() {
            study.step(rounds);
        }
    }
    let jump = Button::new("Turning point").enabled(!study.account().turning_points.is_empty());
    let jump = jump.hint("The chosen soul’s next turning point (Enter; Backspace goes back)");
    if jump.pointer_only().at(ui, last).clicked() {
        study.jump(true);
    }
}

fn chart(painter: &Painter, plot: Rect, study: &Study) {
    let (end, farthest, colours) = (study.review.end(), study.farthest, palette());
    let x = |moment: usize| plot.left() + plot.width() * moment as f32 / end as f32;
    let point = |seat, moment| {
        // A seat that is shut in is as far as can be.
        let steps = study.review.distance(seat, moment).unwrap_or(farthest);
        let height = plot.height() * steps as f32 / farthest as f32;
        pos2(x(moment), plot.bottom() - height)
    };
    let label = |at, align, text: String| painter.text(at, align, text, sans(11.0), colours.ash);
    for (y, text) in [
        (plot.top(), farthest.to_string()),
        (plot.bottom(), "gate".into()),
    ] {
        painter.hline(plot.x_range(), y, (1.0, colours.line));
        label(pos2(plot.left() - 9.0, y), Align2::RIGHT_CENTER, text);
    }
    let now = Rect::from_x_y_ranges(
        x(study.moment)..=x(end.min(study.moment + 1)),
        plot.y_range(),
    );
    painter.rect_filled(now, 0, colours.bone.gamma_multiply(0.09));
    painter.vline(now.left(), plot.y_range().expand(4.0), (1.5, colours.bone));

    let moments = (0..end).step_by(end.div_ceil(MAX_POINTS)).chain([end]);
    let seats = study.followed_last();
    for &seat in &seats {
        let points: Vec<_> = moments.clone().map(|m| point(seat, m)).collect();
        let stroke = match seat == study.seat {
            true => Stroke::new(2.6, study.look(seat).colour()),
            false => Stroke::new(1.3, study.look(seat).colour().gamma_multiply(0.75)),
        };
        // One polyline would throw spikes where a long game zigzags.
        let segment = |&ends| Shape::line_segment(ends, stroke);
        painter.extend(points.array_windows().map(segment));
    }
    for &seat in &seats {
        study
            .look(seat)
            .emblem(painter, point(seat, study.moment), 5.5);
    }

    let mut free_from = f32::MIN;
    for turning in &study.account().turning_points {
        let middle = (x(turning.moment) + x(turning.moment + 1)) / 2.0;
        let tip = pos2(middle, plot.bottom() + 6.0);
        let flag = vec![tip, tip + vec2(5.0, 9.0), tip + vec2(-5.0, 9.0)];
        painter.add(Shape::convex_polygon(flag, colours.gold, Stroke::NONE));
        if tip.x > free_from && end < 100 {
            let round = (turning.moment + 1).to_string();
            free_from = label(tip + vec2(7.0, 5.0), Align2::LEFT_CENTER, round).right();
        }
    }
}
