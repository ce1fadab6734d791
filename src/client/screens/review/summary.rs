//! The head of the page about the whole game: each seat's luck and skill.

use egui::{Align2, Rect, Sense, Ui, vec2};
use table::review::{Measure, ReviewScene, SeatRow, SeatTally};
use table::say;

use super::blocks::Asked;
use super::seats;
use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{Pen, full_row};

const COLUMNS: usize = 3;
/// The least width of one.
const COLUMN: f32 = 50.0;
/// The height of a name that stands above its figures.
const NAME: f32 = 12.0;

pub fn show(ui: &mut Ui, scene: &ReviewScene, asked: &mut Asked) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let colours = palette();
    let head = full_row(ui, 34.0);
    let pen = Pen::new(ui.painter(), bold(14.0), colours.bone);
    let headings = scene.columns.iter().flat_map(|it| [it.title, it.unit]);
    let width = headings
        .map(|it| pen.least_width(it) + 2.0)
        .fold(COLUMN, f32::max);
    let cell = |row, place| cell(row, place, width);
    let beside = vec2(
        head.width() - seats::LOWEST - 8.0 - width * COLUMNS as f32,
        seats::LOWEST,
    );
    let holds = |row: &SeatRow| pen.holds(Rect::from_min_size(head.min, beside), &row.name);
    let above = if scene.seats.iter().all(holds) {
        0.0
    } else {
        NAME
    };
    let beside = head.with_max_x(cell(head, 0).left() - 8.0);
    let pen = Pen::new(ui.painter(), sans(13.0), colours.ash);
    pen.fitted(beside, Align2::LEFT_CENTER, say!("review-against-par"));
    for (
        place,
        Measure {
            title,
            unit,
            meaning,
        },
    ) in scene.columns.into_iter().enumerate()
    {
        let slot = cell(head.with_max_x(head.right() - 8.0), place);
        Pen::new(ui.painter(), bold(13.0), colours.bone).fitted(slot, Align2::CENTER_TOP, title);
        Pen::new(ui.painter(), sans(11.0), colours.ash).fitted(slot, Align2::CENTER_BOTTOM, unit);
        ui.interact(slot, ui.id().with(("measure", place)), Sense::hover())
            .on_hover_text(meaning);
    }
    let fill = |ui: &Ui, room: Rect, row: &SeatRow| {
        let (mut name, mut rest) = room.split_left_right_at_x(cell(room, 0).left());
        if above > 0.0 {
            (name, rest) = room
                .shrink2(vec2(0.0, 3.0))
                .split_top_bottom_at_y(room.top() + 3.0 + NAME);
        }
        Pen::new(ui.painter(), bold(14.0), colours.bone).fitted(
            name,
            Align2::LEFT_CENTER,
            &row.name,
        );
        match &row.tally {
            SeatTally::Figures(figures) => bars(ui, rest, width, figures),
            SeatTally::Words(words) => {
                Pen::new(ui.painter(), sans(12.0), colours.ash).fitted(
                    rest,
                    Align2::CENTER_CENTER,
                    words,
                );
            }
        }
    };
    if above == 0.0 && seats::fit(ui, scene) {
        seats::cards(ui, scene, asked, fill);
    } else {
        seats::card(
            ui,
            scene,
            asked,
            scene.followed,
            seats::LOWEST + above,
            fill,
        );
        seats::faces(ui, scene, asked);
    }
    ui.add_space(6.0);
}

fn cell(row: Rect, place: usize, width: f32) -> Rect {
    let left = row.right() - width * (COLUMNS - place) as f32;
    row.with_min_x(left).with_max_x(left + width)
}

/// Each figure, over a bar that runs right for good and left for bad.
fn bars(ui: &Ui, room: Rect, width: f32, figures: &[(String, f32)]) {
    let (painter, colours) = (ui.painter(), palette());
    for (place, &(ref text, figure)) in figures.iter().enumerate() {
        let slot = cell(room, place, width);
        let raised = slot.translate(vec2(0.0, -5.0));
        Pen::new(painter, sans(14.0), colours.bone).fitted(raised, Align2::CENTER_CENTER, text);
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
        painter.line_segment([zero, zero + vec2(reach * figure, 0.0)], (3.0, ink));
        painter.vline(zero.x, zero.y - 3.0..=zero.y + 3.0, (1.0, colours.ash));
    }
}
