//! What is said at a LAN table, and the box that it is typed in.

use std::collections::VecDeque;

use egui::text::LayoutJob;
use egui::{Key, Label, Rect, ScrollArea, TextFormat, Ui, pos2, vec2};

use crate::client::art::Look;
use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{Button, text_field, within};
use crate::table::protocol::Remark;

const MAX_LINES: usize = 100;
/// Too few for a host to take them for a flood when they arrive together.
const MAX_UNSENT: usize = 10;
const FIELD_HEIGHT: f32 = 32.0;
const GAP: f32 = 6.0;
/// How long a line stays in the side panel, where the log needs the room.
const FRESH_SECONDS: f64 = 20.0;
const OPEN: Key = Key::T;

#[derive(Default)]
pub struct Chat {
    /// Each with the time that it came.
    lines: VecDeque<(LayoutJob, f64)>,
    typed: String,
    /// Whether the keyboard is the chat's rather than the game's.
    typing: bool,
    opening: bool,
    unsent: Vec<Remark>,
}

impl Chat {
    pub fn add_remark(&mut self, name: String, look: Option<Look>, remark: &str, now: f64) {
        let ink = look.map_or(palette().ash, Look::colour);
        let mut line = LayoutJob::simple_singleline(format!("{name}: "), bold(14.0), ink);
        line.append(remark, 0.0, TextFormat::simple(sans(14.0), palette().bone));
        self.add(line, now);
    }

    pub fn add_news(&mut self, news: String, now: f64) {
        let line = LayoutJob::simple_singleline(news, sans(13.0), palette().ash);
        self.add(line, now);
    }

    fn add(&mut self, line: LayoutJob, now: f64) {
        self.lines.push_back((line, now));
        if self.lines.len() > MAX_LINES {
            self.lines.pop_front();
        }
    }

    /// As of the last frame, so ask before showing it: the Enter or Escape that ends it is its own.
    pub fn is_typing(&self) -> bool {
        self.typing
    }

    pub fn say(&mut self, words: &str) {
        self.unsent.push(Remark::new(words));
        self.unsent.truncate(MAX_UNSENT);
    }

    pub fn take_remarks(&mut self) -> Vec<Remark> {
        std::mem::take(&mut self.unsent)
    }

    /// All that was said, over the box.
    pub fn show(&mut self, ui: &mut Ui, room: Rect) {
        let (above, field) = room.split_top_bottom_at_y(room.bottom() - FIELD_HEIGHT);
        within(ui, above.with_max_y(above.bottom() - GAP), |ui| {
            self.lines(ui)
        });
        self.entry(ui, field);
    }

    /// The box at the foot of a panel, under the fresh lines, or under all while it is open. Gives
    /// the room above.
    pub fn dock(&mut self, ui: &mut Ui, room: Rect, now: f64) -> Rect {
        let (above, field) = room.split_top_bottom_at_y(room.bottom() - FIELD_HEIGHT);
        let mut top = above.bottom() - GAP;
        let shown = self
            .lines
            .iter()
            .rev()
            .take(if self.typing { MAX_LINES } else { 4 });
        for (line, _) in shown.take_while(|(_, at)| self.typing || now - at < FRESH_SECONDS) {
            let mut line = line.clone();
            line.wrap.max_width = room.width();
            let text = ui.painter().layout_job(line);
            if top - text.size().y < room.top() {
                break;
            }
            top -= text.size().y + 3.0;
            ui.painter()
                .galley(pos2(room.left(), top + 2.0), text, palette().bone);
        }
        if top < above.bottom() - GAP {
            top -= GAP;
            ui.painter()
                .hline(room.x_range(), top + 2.0, (1.0, palette().line));
        }
        self.entry(ui, field);
        room.with_max_y(top.round().max(room.top()))
    }

    /// Until it is opened, the box is a button that never takes the focus, since Tab and the
    /// arrows play the game.
    fn entry(&mut self, ui: &mut Ui, field: Rect) {
        if self.typing {
            return within(ui, field, |ui| self.field(ui));
        }
        let button = Button::new("Say something (T)").pointer_only();
        let key = ui.input(|input| input.key_pressed(OPEN) && input.modifiers.is_none());
        self.opening = button.at(ui, field).clicked() || key;
        self.typing = self.opening;
    }

    fn lines(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = vec2(0.0, 3.0);
        ui.visuals_mut().clip_rect_margin = 0.0;
        let list = ScrollArea::vertical().id_salt("chat").auto_shrink(false);
        let list = list.min_scrolled_height(0.0).stick_to_bottom(true);
        list.show(ui, |ui| {
            for (line, _) in &self.lines {
                ui.add(Label::new(line.clone()).wrap());
            }
        });
    }

    fn field(&mut self, ui: &mut Ui) {
        let (hint, width) = ("Enter sends, Escape closes", ui.available_width());
        let field = ui.push_id("say", |ui| {
            text_field(ui, &mut self.typed, hint, Remark::MAX_CHARS, width)
        });
        if std::mem::take(&mut self.opening) {
            field.inner.request_focus();
        } else if !field.inner.has_focus() {
            self.typing = false;
            if ui.input(|input| input.key_pressed(Key::Enter)) {
                let typed = std::mem::take(&mut self.typed);
                self.say(&typed);
            }
        }
    }
}
