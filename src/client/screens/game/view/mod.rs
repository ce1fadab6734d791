//! Paints a [`Scene`], and tells what was pressed. Nothing here is given more than the scene, so
//! nothing here can show a secret.

mod award;
mod badge;
mod bar;
mod chat;
mod cover;
mod fate;
mod frames;
mod header;
mod legend;
mod log;
mod notices;
mod outcome;
mod podium;
mod pointer;
mod portrait;
pub mod riddle;
mod seat_cards;
mod television;

use egui::{Rect, Ui, Vec2};

pub use chat::ChatBox;
pub use seat_cards::card as seat_card;
pub use television::Slate;

use crate::client::board::{self, Camera};
use crate::client::keys;
use crate::client::widgets::Button;
use frames::{Needs, Panes};
use notices::Words;
use seat_cards::Gallery;
use table::key;
use table::language::Key;
use table::player::scene::{NoticeScene, RaceScene, Scene, Stage, Tone};
use table::player::{Command, Control, PastMove};

pub const CODE_HINT: Key = key!("game-code-hint");

/// What the painters keep between frames.
#[derive(Default)]
pub struct Widgets {
    pub camera: Camera,
    pub chat: ChatBox,
    /// Whether the game is shown to a room, and not to a player.
    pub television: bool,
    /// Whether the television's Code button was pressed, until that is taken.
    pub code_asked_for: bool,
    /// Whether the button that would open the pause menu leaves at once.
    pub lacks_menu: bool,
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
    fn add(&mut self, ui: &mut Ui, control: &Control, size: Vec2) {
        if Button::from(control).size(size).pointer_only().clicked(ui) {
            self.commands.push(control.command.clone());
        }
    }

    /// Shows such a button at a fixed place.
    fn place(&mut self, ui: &mut Ui, control: &Control, slot: Rect) {
        self.press(ui, Button::from(control), control, slot);
    }

    /// The same, for a button that the caller has shaped.
    fn press(&mut self, ui: &mut Ui, button: Button, control: &Control, slot: Rect) {
        if button.pointer_only().at(ui, slot).clicked() {
            self.commands.push(control.command.clone());
        }
    }

    fn point(&mut self, at: Option<PastMove>) {
        self.pointed = self.pointed.or(at);
    }
}

pub fn show(ui: &mut Ui, scene: &Scene, widgets: &mut Widgets) -> Out {
    let (mut frames, mut out) = (Panes::of(ui.max_rect()), Out::default());
    if !widgets.chat.is_typing() {
        settle(ui, scene);
        let keys = ui.input(keys::commands);
        out.commands.extend(keys.into_iter().map(Command::Key));
    }
    if widgets.television {
        television::show(ui, scene, widgets, &mut out);
        return out;
    }
    frames.fit_caption(legend::caption_height(ui, &frames, scene));
    frames.paint_panel(ui.painter());
    match &scene.stage {
        Stage::Race(race) => show_race(ui, &frames, scene, race, widgets, &mut out),
        Stage::Over(over) => outcome::show(ui, &frames, scene, over, widgets, &mut out),
    }
    out.commands
        .extend(widgets.chat.said.take().map(Command::Say));
    out
}

fn settle(ui: &Ui, scene: &Scene) {
    if matches!(&scene.stage, Stage::Over(over) if over.ignores_keys) {
        outcome::ignore_keys(ui);
    }
}

fn show_race(
    ui: &mut Ui,
    frames: &Panes,
    scene: &Scene,
    race: &RaceScene,
    widgets: &mut Widgets,
    out: &mut Out,
) {
    race_panel(ui, frames, scene, race, widgets, out);
    let camera = &mut widgets.camera;
    let (mut canvas, response) = camera.view(ui, frames.board, scene.board.size);
    let mut shown = scene.board.clone();
    shown.pointed = pointer::hover(&canvas, &response, &race.clicks, out);
    board::paint(&mut canvas, &shown);

    legend::show(ui, frames, scene, camera, out);
    if let Some(cover) = &race.cover {
        cover::show(ui, frames.board, cover, out);
    }
    // Clicks go first: a key in the same frame may hand the screen to someone else.
    let clicked = pointer::act(ui, camera, &canvas, &response, &race.clicks);
    out.commands.splice(..0, clicked);
}

fn race_panel(
    ui: &mut Ui,
    frames: &Panes,
    scene: &Scene,
    race: &RaceScene,
    Widgets {
        chat, lacks_menu, ..
    }: &mut Widgets,
    out: &mut Out,
) {
    let tone = if scene.board.threats.is_empty() {
        Tone::Quiet
    } else {
        Tone::Warning
    };
    let threat = (race.threat.as_ref()).map(|threat| NoticeScene::new(tone, threat));
    let words = Words::new(frames, scene, threat);
    let gallery = Gallery {
        cards: &scene.cards,
        speech: scene.devil.as_ref(),
        devil_apart: true,
    };
    let shares = frames.share(&Needs {
        seats: gallery.heights(),
        words: words.height(ui, frames),
        log: log::height(scene.cards.len()) + chat::least_height(scene),
        tray: bar::height(frames.fit),
    });
    gallery.show(ui, shares.seats, out);
    header::show(ui, frames.header, scene, race, *lacks_menu, out);
    let rest = words.show(ui, shares.words, chat, out);
    out.point(log::show(ui, rest, &race.log));
    bar::show(ui, shares.tray, frames.fit, scene, race, out);
}
