//! The head of the panel: the round, the timer and the buttons that are not part of an order.

use egui::{Align2, Color32, Rect, Ui, vec2};
use table::player::scene::{RaceScene, Scene};
use table::player::{Command, Control, KeyCommand, Leave};
use table::say;

use super::Out;
use crate::client::theme::{bold, italic, palette, serif};
use crate::client::widgets::{Button, Pen};

/// Whether this tool stands here, and not in the tray.
pub fn holds(tool: &Control) -> bool {
    tool.command == Command::Key(KeyCommand::Hint)
}

pub fn show(
    ui: &mut Ui,
    mut room: Rect,
    scene: &Scene,
    race: &RaceScene,
    lacks_menu: bool,
    out: &mut Out,
) {
    let (label, hint) = match lacks_menu {
        true => (say!("drill-leave"), say!("drill-leave-help")),
        false => (say!("game-menu"), say!("game-menu-hint")),
    };
    let menu = Control::new(label, Command::Leave(Leave::Pause)).hint(hint);
    let size = if room.width() < 330.0 {
        vec2(50.0, 28.0)
    } else {
        vec2(60.0, 34.0)
    };
    for control in [&menu]
        .into_iter()
        .chain(race.tools.iter().filter(|tool| holds(tool)))
    {
        let wanted = Button::from(control).natural_size(ui).x - 12.0;
        let size = vec2(wanted.clamp(size.x, 1.4 * size.x), size.y);
        out.place(
            ui,
            control,
            Align2::RIGHT_CENTER.align_size_within_rect(size, room),
        );
        room.max.x -= size.x + 6.0;
    }
    if let Some(seconds) = race.seconds_left {
        let ink = if seconds <= 5 {
            palette().ember
        } else {
            palette().gold
        };
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        let pen = Pen::new(ui.painter(), bold(size.y * 0.62), ink);
        room.max.x -= 6.0 + pen.fitted(room, Align2::RIGHT_CENTER, &time);
    }
    room.min.x += 14.0 + title(ui, room, Align2::LEFT_CENTER, &scene.title, palette().bone);
    if room.width() >= 84.0 {
        let (room, font) = (room.translate(vec2(0.0, 3.0)), italic(18.0));
        let pen = Pen::new(ui.painter(), font, palette().gold);
        pen.fitted(room, Align2::LEFT_CENTER, scene.subtitle);
    }
}

/// Gives the width that it takes.
pub fn title(ui: &Ui, room: Rect, align: Align2, title: &str, ink: Color32) -> f32 {
    let font = serif((room.height() * 0.62).min(31.0));
    Pen::new(ui.painter(), font, ink).fitted(room.shrink2(vec2(4.0, 3.0)), align, title)
}
