//! A card for each seat: who it is, what it holds and what it rolled.

use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, Sense, Shape, Stroke, Ui, vec2};
use table::player::scene::{Card, Speech};

use super::badge::badge;
use super::frames::INSET;
use super::{Out, portrait};
use crate::client::art::{Look, PawnArt};
use crate::client::theme::{italic, palette, sans, serif};
use crate::client::widgets::{self, Pen, Plate};

/// The heights of a card, and of the Devil's portrait: at least, in comfort and at most.
const CARD: [f32; 3] = [22.0, 46.0, 74.0];
const DEVIL: [f32; 3] = [88.0, 104.0, 156.0];
/// The least height of a card with a second line, and with a third.
const TWO_LINES: f32 = 34.0;
const THREE_LINES: f32 = 54.0;
/// The height of one of those lines, when it is broken in two.
const SECOND_LINE: f32 = 22.0;

/// The cards, under the Devil's portrait if there is room for it.
pub struct Gallery<'a> {
    pub cards: &'a [Card],
    pub speech: Option<&'a Speech>,
    /// Whether the Devil's card belongs with his portrait, and not in the list.
    pub devil_apart: bool,
}

impl Gallery<'_> {
    fn listed(&self) -> impl Iterator<Item = &Card> {
        (self.cards.iter()).filter(|card| !self.devil_apart || card.look != Look::Devil)
    }

    /// At least, in comfort and at most.
    pub fn heights(&self) -> [f32; 3] {
        let portrait = self.speech.map_or([0.0; 3], |_| DEVIL);
        let with_portrait =
            |size: usize| portrait[size] + CARD[size] * self.listed().count() as f32;
        let two_abreast = CARD[0] * self.cards.len().div_ceil(2) as f32;
        [two_abreast, with_portrait(1), with_portrait(2)]
    }

    pub fn show(&self, ui: &mut Ui, room: Rect, out: &mut Out) {
        let souls = self.listed().count() as f32;
        let fits = room.height() >= DEVIL[0] + TWO_LINES * souls;
        let Some(speech) = self.speech.filter(|_| fits) else {
            return list(ui, room, self.cards.iter().collect(), out);
        };
        let height = (room.height() - (THREE_LINES + 4.0) * souls).clamp(DEVIL[0], DEVIL[2]);
        let top = room.with_max_y(room.top() + height);
        let own = (self.cards.iter()).find(|card| self.devil_apart && card.look == Look::Devil);
        portrait::devil(ui.painter(), top, speech, own, self.devil_apart);
        own.inspect(|card| answer_pointer(ui, top, card, out));
        list(
            ui,
            room.with_min_y(top.bottom()),
            self.listed().collect(),
            out,
        );
    }
}

fn list(ui: &mut Ui, room: Rect, cards: Vec<&Card>, out: &mut Out) {
    let columns = if room.height() < CARD[0] * cards.len() as f32 {
        2
    } else {
        1
    };
    let height = room.height() / cards.len().div_ceil(columns) as f32;
    // A card of half the width has room only for a name and a die.
    let tallest = if columns == 1 { CARD[2] } else { CARD[0] + 4.0 };
    let size = vec2(room.width() / columns as f32, height.min(tallest)).floor();
    for (index, card) in cards.into_iter().enumerate() {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let rect = Rect::from_min_size(room.min + size * place, size);
        if card.outlined || card.watched {
            highlight(ui.painter(), rect, card.look.colour());
        }
        let mut inside = rect.shrink2(vec2(if columns == 1 { INSET - 2.0 } else { 3.0 }, 0.0));
        inside.max.x -= badge(ui.painter(), inside, card);
        let detail = (rect.height() >= TWO_LINES).then_some(&*card.detail);
        let quote = card
            .line
            .filter(|_| rect.height() >= THREE_LINES || detail == Some(""));
        face_and_words(ui.painter(), inside, card.look, &card.name, [detail, quote]);
        answer_pointer(ui, rect, card, out);
    }
}

/// Pointing at a card shows the seat's last move, and whatever a small card leaves out.
fn answer_pointer(ui: &Ui, rect: Rect, card: &Card, out: &mut Out) {
    let response = ui.interact(rect, ui.id().with(card.look.sprite()), Sense::hover());
    out.point(card.latest.filter(|_| response.hovered()));
    if (rect.height() < TWO_LINES || widgets::is_low(ui)) && !card.detail.is_empty() {
        response.on_hover_text(&card.detail);
    }
}

/// A wash that fades to the right, and a pointer.
fn highlight(painter: &Painter, rect: Rect, colour: Color32) {
    let mut wash = Mesh::default();
    for (x, share) in [(rect.left(), 0.22), (rect.right(), 0.03)] {
        for y in [rect.top(), rect.bottom()] {
            wash.colored_vertex(egui::pos2(x, y), colour.gamma_multiply(share));
        }
    }
    wash.indices.extend([0, 1, 2, 1, 2, 3]);
    painter.add(wash);
    let pointer =
        [(0.0, -7.0), (8.0, 0.0), (0.0, 7.0)].map(|(x, y)| rect.left_center() + vec2(x, y));
    painter.add(Shape::convex_polygon(pointer.into(), colour, Stroke::NONE));
}

/// A seat on a plate of its own, which keeps so much of its right-hand end free.
pub fn card(
    painter: &Painter,
    rect: Rect,
    look: Look,
    outlined: bool,
    text: (&str, &str),
    kept: f32,
) {
    let plate = Plate::card();
    (if outlined {
        plate.rimmed(1.5, look.colour())
    } else {
        plate
    })
    .paint(painter, rect);
    let inside = rect
        .shrink2(vec2(10.0, 2.0))
        .with_max_x(rect.right() - kept);
    face_and_words(painter, inside, look, text.0, [Some(text.1), None]);
}

fn face_and_words(
    painter: &Painter,
    rect: Rect,
    look: Look,
    name: &str,
    [detail, quote]: [Option<&str>; 2],
) {
    let (colours, height) = (palette(), rect.height());
    let side = height - (height * 0.1).min(6.0);
    let niche = Align2::LEFT_CENTER.align_size_within_rect(vec2(side * 0.95, side), rect);
    let (mut room, left) = (
        rect.with_min_x(niche.right() + side * 0.18),
        Align2::LEFT_CENTER,
    );
    let pen = Pen::new(painter, serif(15.0), colours.bone);
    // The face gives way to a name that needs the whole card.
    match !pen.holds(room, name) && pen.holds(rect, name) {
        true => room = rect,
        false => widgets::portrait(painter, niche, look),
    }
    let quote = quote.map(widgets::quoted);
    let size = (height * if quote.is_some() { 0.28 } else { 0.36 }).clamp(15.0, 21.0);

    let leading = (height * 0.06).clamp(2.0, 4.0);
    let line = |text: Option<&str>, font: FontId, ink| {
        let high = if text.is_some() {
            font.size + leading
        } else {
            0.0
        };
        (Pen::new(painter, font, ink), high)
    };
    let detail = detail.filter(|detail| !detail.is_empty());
    let mut lines = [
        line(Some(name), serif(size), colours.bone),
        line(detail, sans((size - 4.0).min(13.0)), colours.ash),
        line(quote.as_deref(), italic(size - 4.0), colours.parchment[1]),
    ];
    let texts = [Some(name), detail, quote.as_deref()].map(Option::unwrap_or_default);
    let total = |lines: &[(Pen, f32)]| lines.iter().map(|(_, high)| high).sum::<f32>();
    // Spare height goes to the name, the quote and the detail in turn, for a second line.
    for place in [0, 2, 1]
        .into_iter()
        .filter(|&place| !texts[place].is_empty())
    {
        let spare = height + 1.0 - total(&lines);
        let (pen, high) = &mut lines[place];
        let needed = pen.least_height(room.width(), texts[place]);
        if needed <= *high + spare.max(0.0) {
            *high = high.max(needed);
        } else if place == 0 && pen.holds(room, name) {
            pen.fitted(room, left, name);
            return;
        } else if place == 2 {
            *high = 0.0;
        } else if *high + spare >= SECOND_LINE {
            *high = high.max(SECOND_LINE);
        }
    }
    let mut top = rect.center().y - total(&lines) / 2.0;
    for (place, ((pen, high), text)) in lines.iter().zip(texts).enumerate() {
        let row = Rect::from_x_y_ranges(room.x_range(), top..=top + high + 0.1);
        match place {
            0 => _ = pen.fitted(row, left, text),
            _ if *high > 0.0 => pen.abridged(row, left, text),
            _ => {}
        }
        top += high;
    }
}
