//! The buttons and the timer beside the title.

use egui::{Align, Align2, Layout, Rect, Sense, Ui, Vec2, vec2};

use super::Out;
use crate::client::board::Camera;
use crate::client::theme::{bold, palette};
use crate::client::widgets::{line, within};
use crate::table::player::{Control, KeyCommand};

pub fn tools(
    ui: &mut Ui,
    rect: Rect,
    camera: &Camera,
    tools: &[Control],
    seconds: Option<u32>,
    out: &mut Out,
) {
    let zooms = [
        Control::key("+", KeyCommand::ZoomIn).hint("Zoom in (+, or the wheel)"),
        Control::key("−", KeyCommand::ZoomOut).hint("Zoom out (−, or the wheel)"),
    ];
    within(ui, rect, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for zoom in zooms.iter().filter(|_| camera.can_zoom()) {
                out.add(ui, zoom, Some(Vec2::splat(32.0)));
            }
            tools.iter().for_each(|tool| out.add(ui, tool, None));
            seconds.inspect(|&seconds| timer(ui, seconds));
        });
    });
}

fn timer(ui: &mut Ui, seconds: u32) {
    let (rect, _) = ui.allocate_exact_size(vec2(76.0, 32.0), Sense::hover());
    let (font, ink) = match seconds {
        ..=5 => (bold(28.0), palette().ember),
        _ => (bold(22.0), palette().gold),
    };
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    line(ui.painter(), rect, Align2::CENTER_CENTER, &time, font, ink);
}
