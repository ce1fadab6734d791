//! The chat's lines, and the box that it is typed in.

use egui::text::LayoutJob;
use egui::{Key, Label, Rect, ScrollArea, TextFormat, Ui, pos2, vec2};
use table::player::ChatLine;
use table::player::scene::Scene;
use table::protocol::Remark;
use table::say;

use crate::client::art::{Look, PawnArt};
use crate::client::keys;
use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{Button, text_field, within};

const FIELD_HEIGHT: f32 = 32.0;
const GAP: f32 = 6.0;
/// How long a line stays in the side panel, where the log needs the room.
const FRESH_SECONDS: f64 = 20.0;
const OPEN: Key = Key::T;

/// Room for the box and one line, if the table has a chat.
pub fn least_height(scene: &Scene) -> f32 {
    scene
        .chat
        .as_ref()
        .map_or(0.0, |_| FIELD_HEIGHT + GAP + 23.0)
}

#[derive(Default)]
pub struct ChatBox {
    typed: String,
    /// Whether the keyboard is the chat's rather than the game's.
    typing: bool,
    opening: bool,
    /// What was sent with Enter, until it is taken.
    pub said: Option<String>,
}

impl ChatBox {
    /// As of the last frame, so ask before showing it: the Enter or Escape that ends it is its own.
    pub fn is_typing(&self) -> bool {
        self.typing
    }

    /// All that was said, over the box.
    pub fn show(&mut self, ui: &mut Ui, room: Rect, lines: &[ChatLine]) {
        let (above, field) = room.split_top_bottom_at_y(room.bottom() - FIELD_HEIGHT);
        within(ui, above.with_max_y(above.bottom() - GAP), |ui| {
            list(ui, lines)
        });
        self.entry(ui, field);
    }

    /// The box at the foot of a panel, under the fresh lines, or under all while it is open. Gives
    /// the room above.
    pub fn dock(&mut self, ui: &mut Ui, room: Rect, lines: &[ChatLine], now: f64) -> Rect {
        let (above, field) = room.split_top_bottom_at_y(room.bottom() - FIELD_HEIGHT);
        let mut top = above.bottom() - GAP;
        let shown = lines
            .iter()
            .rev()
            .take(if self.typing { lines.len() } else { 4 });
        for line in shown.take_while(|line| self.typing || now - line.at < FRESH_SECONDS) {
            let mut line = layout(line);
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
        let words = say!("game-chat-open", key = keys::label(OPEN.name()));
        let button = Button::new(words).pointer_only();
        let key = ui.input(|input| input.key_pressed(OPEN) && input.modifiers.is_none());
        self.opening = button.at(ui, field).clicked() || key;
        self.typing = self.opening;
    }

    fn field(&mut self, ui: &mut Ui) {
        let (hint, width) = (say!("game-chat-hint"), ui.available_width());
        let field = ui.push_id("say", |ui| {
            text_field(ui, &mut self.typed, hint, Remark::MAX_CHARS, width)
        });
        if std::mem::take(&mut self.opening) {
            field.inner.request_focus();
        } else if !field.inner.has_focus() {
            self.typing = false;
            if ui.input(|input| input.key_pressed(Key::Enter)) {
                self.said = Some(std::mem::take(&mut self.typed));
            }
        }
    }
}

fn list(ui: &mut Ui, lines: &[ChatLine]) {
    ui.spacing_mut().item_spacing = vec2(0.0, 3.0);
    ui.visuals_mut().clip_rect_margin = 0.0;
    let list = ScrollArea::vertical().id_salt("chat").auto_shrink(false);
    let list = list.min_scrolled_height(0.0).stick_to_bottom(true);
    list.show(ui, |ui| {
        for line in lines {
            ui.add(Label::new(layout(line)).wrap());
        }
    });
}

fn layout(ChatLine { speaker, text, .. }: &ChatLine) -> LayoutJob {
    let Some((name, look)) = speaker else {
        return LayoutJob::simple_singleline(text.clone(), sans(13.0), palette().ash);
    };
    let ink = look.map_or(palette().ash, Look::colour);
    let mut line = LayoutJob::simple_singleline(say!("game-chat-speaker", name), bold(14.0), ink);
    line.append(text, 0.0, TextFormat::simple(sans(14.0), palette().bone));
    line
}
