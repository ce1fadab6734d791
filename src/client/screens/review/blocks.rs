//! The pieces that a page of the review is made of.

use egui::{Align2, Color32, Rect, Ui, vec2};
use rules::Direction;
use table::player::Control;
use table::review::{Block, Praise, ReviewCommand, ReviewScene};

use crate::client::art::{self, PawnArt};
use crate::client::theme::{bold, palette, sans, serif};
use crate::client::widgets::{Button, Pen, full_row, heading, note, paragraph};

/// What has been pressed in this frame.
pub type Asked = Vec<ReviewCommand>;

pub fn button(control: &Control<ReviewCommand>) -> Button {
    let button = Button::new(&control.label).pointer_only();
    let button = button.enabled(control.enabled).selected(control.selected);
    control
        .hint
        .iter()
        .fold(button, |button, hint| button.hint(hint))
}

pub fn press(ui: &mut Ui, slot: Rect, control: &Control<ReviewCommand>, asked: &mut Asked) {
    asked.extend(
        button(control)
            .at(ui, slot)
            .clicked()
            .then_some(control.command),
    );
}

pub fn ink(praise: Praise) -> Color32 {
    match praise {
        Praise::Good => palette().gold,
        Praise::Plain => palette().bone,
        Praise::Untimely => palette().smoke,
        Praise::Bad => palette().ember,
    }
}

pub fn show(ui: &mut Ui, scene: &ReviewScene, asked: &mut Asked) {
    for block in &scene.blocks {
        match block {
            Block::Heading(words) => {
                ui.add_space(4.0);
                heading(ui, words);
            }
            Block::Paragraph(words) => paragraph(ui, words),
            Block::Note(words) => note(ui, words),
            Block::Verdict {
                title,
                praise,
                worth,
            } => {
                let rect = full_row(ui, 28.0);
                let title = Pen::new(ui.painter(), serif(23.0), ink(*praise)).whole(
                    rect,
                    Align2::LEFT_CENTER,
                    title,
                );
                let pen = Pen::new(ui.painter(), sans(14.0), palette().bone);
                pen.fitted(
                    rect.with_min_x(title.right() + 10.0),
                    Align2::RIGHT_CENTER,
                    worth,
                );
            }
            Block::Order {
                label,
                advised,
                steps,
                words,
            } => {
                let colour = match advised {
                    true => palette().gold,
                    false => scene.board.look(scene.followed).colour(),
                };
                order(ui, label, steps, words, colour);
            }
            Block::Button(control) => {
                let button = button(control).size(vec2(ui.available_width(), 30.0));
                asked.extend(button.clicked(ui).then_some(control.command));
            }
        }
    }
}

/// A label, and an order as a row of arrows.
fn order(ui: &mut Ui, label: &str, steps: &[Direction], words: &str, colour: Color32) {
    let rect = full_row(ui, 26.0);
    let (painter, room) = (ui.painter(), rect.with_min_x(rect.left() + 78.0));
    Pen::new(painter, bold(14.0), colour).fitted(rect, Align2::LEFT_CENTER, label);
    Pen::new(painter, sans(14.0), palette().bone).fitted(room, Align2::LEFT_CENTER, words);
    let pitch = (room.width() / steps.len() as f32).min(27.0);
    for (place, &way) in steps.iter().enumerate() {
        let centre = room.left_center() + vec2(pitch * (place as f32 + 0.5), 0.0);
        let fill = colour.lerp_to_gamma(palette().night, 0.8);
        painter.circle(centre, pitch * 0.44, fill, (1.0, colour));
        art::arrow(painter, centre, pitch * 0.48, way, palette().bone);
    }
}
