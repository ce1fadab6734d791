//! The strip under the board: the caption, the zoom's buttons and the key to the marks.

use egui::{Align2, Painter, Pos2, Rect, Ui, pos2, vec2};
use rules::{Direction, SeatId};
use table::player::scene::board::Footing;
use table::player::scene::{Scene, Sign};
use table::player::{Control, KeyCommand};
use table::say;

use super::frames::Panes;
use super::{Out, notices};
use crate::client::art::{self, Look, MarkArt, PawnArt};
use crate::client::board::Camera;
use crate::client::theme::{palette, sans};
use crate::client::widgets::Pen;

/// The room for a sign, and the gap after its meaning.
const SIGN: f32 = 38.0;
const GAP: f32 = 10.0;

/// The least height that holds the caption, beside the zoom's buttons.
pub fn caption_height(ui: &Ui, frames: &Panes, scene: &Scene) -> f32 {
    let pen = Pen::new(ui.painter(), sans(16.0), palette().bone);
    pen.least_height(frames.caption.width() - 60.0, &scene.caption.text) + 2.0
}

pub fn show(ui: &mut Ui, frames: &Panes, scene: &Scene, camera: &Camera, out: &mut Out) {
    let zooms = [
        Control::key("+", KeyCommand::ZoomIn).hint(say!("game-zoom-in")),
        Control::key("−", KeyCommand::ZoomOut).hint(say!("game-zoom-out")),
    ];
    let mut room = frames.caption;
    for zoom in zooms.iter().filter(|_| camera.can_zoom()) {
        out.place(
            ui,
            zoom,
            Align2::RIGHT_CENTER.align_size_within_rect(vec2(26.0, 30.0), room),
        );
        room.max.x -= 30.0;
    }
    let (text, ink) = (&scene.caption.text, notices::ink(scene.caption.tone));
    Pen::new(ui.painter(), sans(16.0), ink).wrapped(room, Align2::CENTER_CENTER, text);
    if let Some(room) = frames.legend {
        row(ui.painter(), room.translate(vec2(0.0, -2.0)), &scene.legend);
    }
}

/// Paints as many of the entries as fit.
pub fn row(painter: &Painter, room: Rect, entries: &[(Sign, &str)]) {
    let ink = palette().bone.gamma_multiply(0.8);
    let (mut width, mut placed) = (0.0, Vec::new());
    for &(sign, meaning) in entries {
        let text = painter.layout_no_wrap(meaning.to_owned(), sans(13.0), ink);
        let next = width + SIGN + text.size().x + GAP;
        if next <= room.width() {
            placed.push((width, sign, text));
            width = next;
        }
    }
    for (offset, sign, text) in placed {
        let start = pos2(room.center().x - width / 2.0 + offset, room.center().y);
        paint(painter, sign, start + vec2(SIGN / 2.0, 0.0));
        painter.galley(start + vec2(SIGN, -text.size().y / 2.0), text, ink);
    }
}

fn paint(painter: &Painter, sign: Sign, centre: Pos2) {
    let across = |half: f32| [centre - vec2(half, 0.0), centre + vec2(half, 0.0)];
    let colour = Look::Mortal(SeatId(1)).colour();
    match sign {
        Sign::Mark(mark) => mark.paint_sized(painter, across(16.0), 44.0),
        Sign::Proven => art::proven_open(painter, across(32.0)),
        Sign::Short => Look::Mortal(SeatId(1)).stopped_short(painter, centre, 9.0),
        Sign::Footprints => art::footprints(painter, across(26.0), colour),
        Sign::Path => drop(painter.line_segment(across(15.0), (3.0, colour))),
        Sign::Snare => art::Stamps::new(painter, 0.32).put("snare", centre),
        Sign::Pawn(look) => look.paint(painter, centre, 8.0),
        Sign::Reach => {
            let tile = Rect::from_center_size(centre, vec2(22.0, 18.0));
            painter.rect_filled(tile, 3, palette().mortals[0].gamma_multiply(0.4));
        }
        Sign::Unproved => {
            let colour = Look::Mortal(SeatId(0)).colour();
            art::step(
                painter,
                centre,
                22.0,
                Direction::East,
                Footing::Untried,
                colour,
            );
        }
    }
}
