//! Paints a [`Scene`], and tells what was pressed. Nothing here is given more than the scene, so
//! nothing here can show a secret.

mod bar;
mod chat;
mod cover;
mod header;
mod legend;
mod log;
mod notices;
mod outcome;
mod pointer;
mod seat_cards;

use egui::{Align2, Rect, Ui, Vec2, vec2};

pub use chat::ChatBox;
pub use seat_cards::card as seat_card;

use crate::client::board::{self, Camera};
use crate::client::keys;
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, line, within};
use crate::table::player::scene::{RaceScene, Scene, Stage};
use crate::table::player::{Command, Control, PastMove};

/// What the painters keep between frames.
#[derive(Default)]
pub struct Widgets {
    pub camera: Camera,
    pub chat: ChatBox,
}

/// What the player did during a frame. It is carried out after the frame is drawn, so that one
/// frame never mixes two players' sights.
#[derive(Default)]
pub struct Out {
    pub commands: Vec<Command>,
    pub pointed: Option<PastMove>,
}

impl Out {
    /// Adds a button to the layout. It never takes the focus, since the keys play the game.
    fn add(&mut self, ui: &mut Ui, control: &Control, size: Option<Vec2>) {
        let button = size.into_iter().fold(Button::from(control), Button::size);
        if button.pointer_only().clicked(ui) {
            self.commands.push(control.command.clone());
        }
    }

    /// Shows such a button at a fixed place.
    fn place(&mut self, ui: &mut Ui, control: &Control, slot: Rect) {
        if Button::from(control).pointer_only().at(ui, slot).clicked() {
            self.commands.push(control.command.clone());
        }
    }

    fn point(&mut self, at: Option<PastMove>) {
        self.pointed = self.pointed.or(at);
    }
}

/// The parts of the screen.
struct Frames {
    header: Rect,
    board: Rect,
    status: Rect,
    bar: Rect,
    panel: Rect,
}

impl Frames {
    fn of(screen: Rect) -> Self {
        let panel_width = (screen.width() * 0.295).clamp(290.0, 420.0);
        let (stage, panel) = screen.split_left_right_at_x(screen.right() - panel_width);
        let (header, rest) = stage.split_top_bottom_at_y(stage.top() + 54.0);
        let (board, rest) = rest.split_top_bottom_at_y(stage.bottom() - 106.0);
        let (status, bar) = rest.split_top_bottom_at_y(stage.bottom() - 72.0);
        let inset = vec2(((stage.width() - 760.0) / 2.0).max(14.0), 0.0);
        Self {
            header: header.shrink2(inset).with_min_y(header.top() + 14.0),
            board,
            status: status.shrink2(vec2(10.0, 0.0)).translate(vec2(0.0, 3.0)),
            bar: bar.shrink2(inset).with_max_y(bar.bottom() - 8.0),
            panel,
        }
    }

    /// Paints the panel, and gives the room inside it.
    fn panel(&self, ui: &Ui) -> Rect {
        let (painter, colours) = (ui.painter(), palette());
        painter.rect_filled(self.panel, 0, colours.panel);
        painter.vline(self.panel.left(), self.panel.y_range(), (1.0, colours.line));
        self.panel.shrink(16.0)
    }
}

pub fn show(ui: &mut Ui, scene: &Scene, widgets: &mut Widgets) -> Out {
    let (frames, mut out) = (Frames::of(ui.max_rect()), Out::default());
    if !widgets.chat.is_typing() {
        settle(ui, scene);
        let keys = ui.input(keys::commands);
        out.commands.extend(keys.into_iter().map(Command::Key));
    }
    match &scene.stage {
        Stage::Race(race) => show_race(ui, &frames, scene, race, widgets, &mut out),
        Stage::Over(over) => outcome::show(ui, &frames, scene, over, widgets, &mut out),
    }
    out.commands
        .extend(widgets.chat.said.take().map(Command::Say));
    out
}

/// Paints a finished game beside an empty panel, and gives the room in it.
pub fn show_bare(ui: &mut Ui, scene: &Scene, camera: &mut Camera) -> (Out, Rect) {
    let (frames, mut out) = (Frames::of(ui.max_rect()), Out::default());
    settle(ui, scene);
    outcome::stage(ui, &frames, scene, camera, &mut out);
    (
        out,
        legend::show(ui.painter(), frames.panel(ui), &scene.legend),
    )
}

fn settle(ui: &Ui, scene: &Scene) {
    if matches!(&scene.stage, Stage::Over(over) if over.ignores_keys) {
        outcome::ignore_keys(ui);
    }
}

fn show_race(
    ui: &mut Ui,
    frames: &Frames,
    scene: &Scene,
    race: &RaceScene,
    Widgets { camera, chat }: &mut Widgets,
    out: &mut Out,
) {
    let room = legend::show(ui.painter(), frames.panel(ui), &scene.legend);
    let top = within(ui, room, |ui| {
        seat_cards::show(ui, scene, out);
        notices::show(ui, scene, out);
        ui.add_space(6.0);
        ui.cursor().top()
    });
    let room = notices::chat(ui, room.with_min_y(top), scene, chat);
    out.point(within(ui, room, |ui| log::show(ui, &race.log)));

    let (mut canvas, response) = camera.view(ui, frames.board, scene.board.size);
    let mut shown = scene.board.clone();
    shown.pointed = pointer::hover(&canvas, &response, &race.clicks, out);
    board::paint(&mut canvas, &shown);

    let (left, font, ink) = (Align2::LEFT_CENTER, serif(32.0), palette().bone);
    line(ui.painter(), frames.header, left, &scene.title, font, ink);
    header::tools(
        ui,
        frames.header,
        camera,
        &race.tools,
        race.seconds_left,
        out,
    );
    let (room, middle) = (frames.status, Align2::CENTER_CENTER);
    let font = sans(if room.width() < 720.0 { 14.0 } else { 16.0 });
    let ink = notices::ink(scene.caption.tone);
    line(ui.painter(), room, middle, &scene.caption.text, font, ink);
    bar::show(ui, frames.bar, &race.bar, out);
    if let Some(cover) = &race.cover {
        cover::show(ui, canvas.window, frames.bar, cover, out);
    }
    // Clicks go first: a key in the same frame may hand the screen to someone else.
    let clicked = pointer::act(ui, camera, &canvas, &response, &race.clicks);
    out.commands.splice(..0, clicked);
}
