//! The frame of a menu screen, which reflows down to the smallest window.

use egui::{Align2, Color32, Rect, Response, Ui, Vec2, vec2};
use table::say;

use super::{Button, Pen, Plate, escape, ornament, scrolling};
use crate::client::theme::{palette, sans, serif};

/// Below this width, two columns of controls no longer fit side by side.
const WIDE: f32 = 940.0;
/// Below this height, margins, titles and footers give way to the body.
const TALL: f32 = 600.0;
const LARGEST: Vec2 = vec2(1200.0, 860.0);
const GAP: f32 = 8.0;

/// Whether the window is so low that what can be smaller should be.
pub fn is_low(ui: &Ui) -> bool {
    ui.ctx().screen_rect().height() < TALL
}

/// A menu screen: a title, a body, and a strip for its buttons.
pub struct Page {
    /// The room right of the title.
    pub header: Rect,
    pub body: Rect,
    pub footer: Rect,
    pub narrow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    First,
    Second,
}

impl Page {
    pub fn new(ui: &Ui, title: &str) -> Self {
        let screen = ui.max_rect();
        let (narrow, low) = (screen.width() < WIDE, is_low(ui));
        let margins = vec2(
            if narrow { 24.0 } else { 56.0 },
            if low { 14.0 } else { 36.0 },
        );
        let (letters, bar, gap) = if low {
            (25.0, 35.0, 6.0)
        } else {
            (38.0, 50.0, 13.0)
        };
        let page = Rect::from_center_size(screen.center(), (screen.size() - margins).min(LARGEST));
        let (top, rest) = page.split_top_bottom_at_y(page.top() + bar);
        let (body, footer) = rest.split_top_bottom_at_y(page.bottom() - bar);
        let (painter, place) = (ui.painter(), top.left_center() - vec2(0.0, 2.0));
        let written = painter.text(
            place,
            Align2::LEFT_CENTER,
            title,
            serif(letters),
            palette().bone,
        );
        ornament(painter, top.x_range(), top.bottom() + 1.0);
        Self {
            header: top
                .with_min_x(written.right() + 20.0)
                .with_max_y(top.bottom() - 3.0),
            body: body
                .shrink2(vec2(0.0, gap))
                .with_min_y(body.top() + gap + 3.0),
            footer,
            narrow,
        }
    }

    /// The body as two columns, the first taking `share` of it.
    pub fn columns(&self, share: f32) -> (Rect, Rect) {
        let (left, right) = self.body.split_left_right_at_fraction(share);
        let gap = if self.narrow { 5.0 } else { 11.0 };
        (
            left.with_max_x(left.right() - gap),
            right.with_min_x(right.left() + gap),
        )
    }

    /// Fills the body with two scrolling columns, or on a narrow page with one after the other.
    pub fn flow(&self, ui: &mut Ui, share: f32, mut add: impl FnMut(&mut Ui, Column)) {
        if self.narrow {
            return scrolling(ui, self.body, "both", |ui| {
                add(ui, Column::First);
                add(ui, Column::Second);
            });
        }
        let (left, right) = self.columns(share);
        scrolling(ui, left, "first", |ui| add(ui, Column::First));
        scrolling(ui, right, "second", |ui| add(ui, Column::Second));
    }

    /// The middle of the body, for a list that should be no wider than this.
    pub fn middle(&self, width: f32) -> Rect {
        Rect::from_center_size(
            self.body.center(),
            self.body.size().min(vec2(width, f32::MAX)),
        )
    }

    /// The Back button. Tells whether it or Escape was pressed.
    pub fn back(&self, ui: &mut Ui) -> bool {
        Button::new(say!("widget-back"))
            .at(ui, self.back_slot())
            .clicked()
            || escape(ui)
    }

    /// The page's main action, at the bottom right.
    pub fn action(&self, ui: &mut Ui, button: Button) -> Response {
        button.main().at(ui, self.action_slot())
    }

    pub fn back_slot(&self) -> Rect {
        self.footer
            .with_max_x(self.footer.left() + self.fitted(116.0))
    }

    pub fn action_slot(&self) -> Rect {
        self.footer
            .with_min_x(self.footer.right() - self.fitted(236.0))
    }

    /// Room for a second action.
    pub fn beside_action(&self) -> Rect {
        self.before(self.action_slot(), 220.0)
    }

    /// The footer's slot left of another. `width` is as a wide page has it.
    pub fn before(&self, slot: Rect, width: f32) -> Rect {
        let right = slot.left() - GAP;
        slot.with_min_x(right - self.fitted(width))
            .with_max_x(right)
    }

    /// The footer's slot right of another.
    pub fn after(&self, slot: Rect, width: f32) -> Rect {
        let left = slot.right() + GAP;
        slot.with_min_x(left).with_max_x(left + self.fitted(width))
    }

    fn fitted(&self, width: f32) -> f32 {
        if self.narrow {
            (width * 0.7).round()
        } else {
            width
        }
    }

    /// A sentence between two of the footer's slots, or above the footer if it is too long for that.
    pub fn remark(&self, ui: &Ui, [left, right]: [Rect; 2], words: &str, ink: Color32) {
        let painter = ui.painter();
        let set = |room: Rect| painter.layout(words.to_owned(), sans(14.0), ink, room.width());
        let between = self
            .footer
            .with_min_x(left.right())
            .with_max_x(right.left());
        let mut room = between.shrink2(vec2(12.0, 0.0));
        let mut text = set(room);
        if text.size().y > room.height() + 4.0 {
            // On a narrow page the card would lie over controls.
            let pen = Pen::new(painter, sans(14.0), ink);
            if self.narrow && pen.holds(room, words) {
                return pen.wrapped(room, Align2::CENTER_CENTER, words);
            }
            room = self.body.shrink2(vec2(14.0, 6.0));
            text = set(room);
            room.min.y = room.bottom() - text.size().y;
            Plate::card()
                .rimmed(1.5, ink)
                .paint(painter, room.expand2(vec2(14.0, 8.0)));
        }
        let place = Align2::CENTER_CENTER.align_size_within_rect(text.size(), room);
        painter.galley(place.min, text, ink);
    }
}
