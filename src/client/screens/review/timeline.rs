//! Each seat's true distance from the gate, round by round. Dragging along it scrubs the game.

use egui::{Align2, CursorIcon, Painter, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};
use rules::SeatId;
use table::review::{Chart, ReviewCommand, ReviewScene};
use table::say;

use super::blocks::{Asked, button, press};
use super::layout::{columns, rows};
use crate::client::art::PawnArt;
use crate::client::theme::{palette, sans};
use crate::client::widgets::{Pen, Plate};

/// A chart that is lower than this goes without its title.
const TITLED: f32 = 72.0;

pub fn show(ui: &mut Ui, room: Rect, scene: &ReviewScene, asked: &mut Asked) {
    let least = button(&scene.jump).least_width(ui) + 8.0;
    let width = (room.width() * 0.2).clamp(124.0, 170.0).max(least);
    let (card, buttons) = room.split_left_right_at_x(room.right() - width);
    controls(ui, buttons.with_min_x(buttons.left() + 8.0), scene, asked);
    let head = if card.height() < TITLED { 8.0 } else { 24.0 };
    let gate = Pen::new(ui.painter(), sans(11.0), palette().ash).width(say!("review-chart-gate"));
    let plot = Rect::from_min_max(
        card.min + vec2((gate + 13.0).max(40.0), head),
        card.max - vec2(16.0, 17.0),
    );
    let response = ui.interact(card, ui.id().with("timeline"), Sense::CLICK | Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = ((pointer.x - plot.left()) / plot.width()).clamp(0.0, 1.0);
        asked.push(ReviewCommand::GoTo(
            (share * scene.chart.end as f32).round() as usize,
        ));
    }
    response.on_hover_cursor(CursorIcon::ResizeHorizontal);

    let (painter, colours) = (ui.painter(), palette());
    Plate::socket().paint(painter, card);
    let title = Rect::from_min_size(card.min + vec2(10.0, 3.0), vec2(card.width() - 20.0, 18.0));
    let pen = Pen::new(painter, sans(12.0), colours.ash);
    if card.height() >= TITLED {
        pen.fitted(title, Align2::LEFT_CENTER, say!("review-chart"));
    }
    if let Some(words) = &scene.chart.progress {
        pen.fitted(title, Align2::RIGHT_CENTER, words);
    }
    chart(painter, plot, scene);
}

fn controls(ui: &mut Ui, room: Rect, scene: &ReviewScene, asked: &mut Asked) {
    let [steps, last] = rows(room);
    for ((name, step), slot) in scene.steps.iter().zip(columns::<4>(steps)) {
        let pressed = button(step).named(*name).at(ui, slot).clicked();
        asked.extend(pressed.then_some(step.command));
    }
    press(ui, last, &scene.jump, asked);
}

fn chart(painter: &Painter, plot: Rect, scene: &ReviewScene) {
    let Chart {
        moment,
        end,
        farthest,
        ..
    } = scene.chart;
    let colours = palette();
    let x = |moment: usize| plot.left() + plot.width() * moment as f32 / end as f32;
    let point = |(moment, steps): (usize, u32)| {
        pos2(
            x(moment),
            plot.bottom() - plot.height() * steps as f32 / farthest as f32,
        )
    };
    let label = |at, align, text: String| painter.text(at, align, text, sans(11.0), colours.ash);
    for (y, text) in [
        (plot.top(), farthest.to_string()),
        (plot.bottom(), say!("review-chart-gate").into()),
    ] {
        painter.hline(plot.x_range(), y, (1.0, colours.line));
        label(pos2(plot.left() - 9.0, y), Align2::RIGHT_CENTER, text);
    }
    let now = Rect::from_x_y_ranges(x(moment)..=x(end.min(moment + 1)), plot.y_range());
    painter.rect_filled(now, 0, colours.bone.gamma_multiply(0.09));
    painter.vline(now.left(), plot.y_range().expand(4.0), (1.5, colours.bone));

    let mut seats = Vec::from_iter((0..).map(SeatId).take(scene.seats.len()));
    seats.sort_by_key(|&seat| seat == scene.followed);
    for &seat in &seats {
        let points = Vec::from_iter(scene.chart.lines[seat.index()].iter().copied().map(point));
        let stroke = match seat == scene.followed {
            true => Stroke::new(2.6, scene.board.look(seat).colour()),
            false => Stroke::new(1.3, scene.board.look(seat).colour().gamma_multiply(0.75)),
        };
        // One polyline would throw spikes where a long game zigzags.
        let segment = |&ends| Shape::line_segment(ends, stroke);
        painter.extend(points.array_windows().map(segment));
    }
    for &seat in &seats {
        scene
            .board
            .look(seat)
            .emblem(painter, point((moment, scene.chart.now[seat.index()])), 5.5);
    }

    let mut free_from = f32::MIN;
    for &turning in &scene.chart.flags {
        let middle = (x(turning) + x(turning + 1)) / 2.0;
        let tip = pos2(middle, plot.bottom() + 6.0);
        let flag = vec![tip, tip + vec2(5.0, 9.0), tip + vec2(-5.0, 9.0)];
        painter.add(Shape::convex_polygon(flag, colours.gold, Stroke::NONE));
        if tip.x > free_from && end < 100 {
            let round = (turning + 1).to_string();
            free_from = label(tip + vec2(7.0, 5.0), Align2::LEFT_CENTER, round).right();
        }
    }
}
