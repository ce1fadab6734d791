//! The words in the side panel: notices above, the chat below, and what room is left between.

use egui::{Color32, Frame, Label, Margin, Rect, RichText, ScrollArea, Ui, vec2};
use table::player::scene::{NoticeScene, Scene, Tone};

use super::Out;
use super::chat::{self, ChatBox};
use super::frames::{Fit, Panes};
use crate::client::theme::{palette, sans};
use crate::client::widgets::within;

const MARGIN: Margin = Margin::symmetric(10, 6);
const GAP: f32 = 5.0;
const BUTTONS: f32 = 32.0;

pub fn ink(tone: Tone) -> Color32 {
    match tone {
        Tone::Quiet => palette().bone.gamma_multiply(0.85),
        Tone::Plain => palette().bone,
        Tone::Warning => palette().ember,
        Tone::News => palette().smoke,
        Tone::Tip => palette().gold,
    }
}

pub struct Words<'a> {
    scene: &'a Scene,
    notices: Vec<NoticeScene>,
    size: f32,
}

impl<'a> Words<'a> {
    /// What the stage has to say `first`, and then the scene's notice.
    pub fn new(frames: &Panes, scene: &'a Scene, first: Option<NoticeScene>) -> Self {
        Self {
            scene,
            notices: first.into_iter().chain(scene.notice.clone()).collect(),
            size: match frames.fit {
                Fit::Tight => 12.0,
                Fit::Snug => 13.0,
                Fit::Roomy => 14.0,
            },
        }
    }

    pub fn height(&self, ui: &Ui, frames: &Panes) -> f32 {
        let width = frames.words_width() - MARGIN.sum().x - 2.0;
        let height = |notice: &NoticeScene| {
            let text = (ui.painter()).layout(text(notice), sans(self.size), Color32::WHITE, width);
            let buttons = if notice.controls.is_empty() {
                0.0
            } else {
                BUTTONS + GAP
            };
            text.size().y + buttons + MARGIN.sum().y + 2.0 + GAP
        };
        let chat = chat::least_height(self.scene);
        self.notices.iter().map(height).sum::<f32>() + chat + GAP
    }

    /// Gives the room that is left. Notices scroll if they must, so that the chat's box stays in reach.
    pub fn show(&self, ui: &mut Ui, room: Rect, chat: &mut ChatBox, out: &mut Out) -> Rect {
        let kept = chat::least_height(self.scene);
        let above = room
            .with_min_y(room.top() + GAP)
            .with_max_y(room.bottom() - kept);
        let taken = within(ui, above, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            let list = ScrollArea::vertical()
                .id_salt("notices")
                .min_scrolled_height(0.0);
            let boxes = |ui: &mut Ui| {
                self.notices
                    .iter()
                    .for_each(|notice| self.boxed(ui, notice, out))
            };
            list.show(ui, boxes)
                .content_size
                .y
                .clamp(0.0, above.height().max(0.0))
        });
        let rest = room.with_min_y((above.top() + taken).round());
        match &self.scene.chat {
            Some(lines) => chat.dock(ui, rest, lines, ui.input(|input| input.time)),
            None => rest,
        }
    }

    fn boxed(&self, ui: &mut Ui, notice: &NoticeScene, out: &mut Out) {
        let ink = ink(notice.tone);
        let frame = Frame::NONE.fill(ink.gamma_multiply(0.07)).corner_radius(3);
        let frame = frame.stroke((1.0, ink.gamma_multiply(0.5)));
        frame.inner_margin(MARGIN).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(RichText::new(text(notice)).font(sans(self.size))).wrap());
            if !notice.controls.is_empty() {
                let width = (ui.available_width() + GAP) / notice.controls.len() as f32 - GAP;
                let size = vec2(width.floor(), BUTTONS);
                ui.horizontal(|ui| notice.controls.iter().for_each(|c| out.add(ui, c, size)));
            }
        });
    }
}

fn text(notice: &NoticeScene) -> String {
    match notice.footnote {
        Some(footnote) => format!("{}\n{footnote}", notice.text),
        None => notice.text.clone(),
    }
}
