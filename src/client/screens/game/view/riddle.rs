//! Paints a riddle in the game's frames, and tells what was pressed.

use egui::{Align2, Painter, Rect, Ui, Vec2, vec2};
use table::language::Key;
use table::player::scene::Sign;
use table::player::scene::board::Mark;
use table::player::{Command, Control, KeyCommand};
use table::profile::RiddleTimes;
use table::riddle::{CANDLES, RiddleScene};
use table::words::clock;
use table::{key, say};

use super::frames::{Fit, Needs, Panes};
use super::{Out, bar, header, legend, notices, pointer};
use crate::client::board::{self, Camera};
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, Pen, Plate, devil_beside, face_above, saying, stars};
use crate::client::{art, keys};
use crate::store::settings::Shortcut;

const GAP: f32 = 6.0;

const LEGEND: [(Sign, Key); 4] = [
    (Sign::Proven, key!("puzzles-legend-open")),
    (
        Sign::Mark(Mark::PencilOpen),
        key!("puzzles-legend-pencil-open"),
    ),
    (
        Sign::Mark(Mark::PencilWall),
        key!("puzzles-legend-pencil-wall"),
    ),
    (Sign::Unproved, key!("puzzles-legend-unproved")),
];

/// What is shown round the riddle.
pub struct Surroundings<'a> {
    pub title: &'a str,
    pub code: String,
    /// What the Devil says while it is unsolved.
    pub words: Option<&'a str>,
    /// Why something could not be read or kept.
    pub trouble: Option<&'a str>,
    pub clock_hidden: bool,
    /// The quickest that this person has solved it, in seconds.
    pub times: Option<RiddleTimes>,
    pub copied: bool,
    /// The label of the button that leads on once it is solved.
    pub onward: &'a str,
}

/// A button that stands for none of the game's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Walk,
    Track(usize),
    Clock,
    Copy,
    Leave,
}

struct Panel<'a> {
    scene: &'a RiddleScene,
    setting: &'a Surroundings<'a>,
    /// The height of a row of buttons.
    row: f32,
    out: Out,
    pressed: Option<Press>,
}

pub fn show(
    ui: &mut Ui,
    scene: &RiddleScene,
    setting: &Surroundings,
    camera: &mut Camera,
) -> (Vec<Command>, Option<Press>) {
    let frames = Panes::of(ui.max_rect());
    frames.paint_panel(ui.painter());
    let mut panel = Panel {
        scene,
        setting,
        row: if frames.fit == Fit::Tight { 26.0 } else { 32.0 },
        out: Out::default(),
        pressed: None,
    };
    panel.show(ui, &frames);

    let (mut canvas, response) = camera.view(ui, frames.board, scene.board.size);
    let mut shown = scene.board.clone();
    shown.pointed = pointer::hover(&canvas, &response, &scene.clicks, &mut panel.out);
    board::paint(&mut canvas, &shown);
    let (words, ink) = match setting.trouble {
        Some(trouble) => (trouble, palette().ember),
        None => (&*scene.caption.text, notices::ink(scene.caption.tone)),
    };
    Pen::new(ui.painter(), sans(16.0), ink).wrapped(frames.caption, Align2::CENTER_CENTER, words);
    if let Some(room) = frames.legend.filter(|_| scene.solved.is_none()) {
        let entries = LEGEND.map(|(sign, meaning)| (sign, meaning.text()));
        legend::row(ui.painter(), room.translate(vec2(0.0, -2.0)), &entries);
    }
    let mut commands = pointer::act(ui, camera, &canvas, &response, &scene.clicks);
    commands.extend(ui.input(keys::commands).into_iter().map(Command::Key));
    commands.extend(panel.out.commands);
    (commands, panel.pressed)
}

/// Cuts a row off the top of the room, and a gap after it.
fn take_row(room: &mut Rect, height: f32) -> Rect {
    let row = room.with_max_y(room.top() + height);
    room.min.y += height + GAP;
    row
}

/// Equal slots, side by side.
fn slots(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let pitch = (row.width() + GAP) / count as f32;
    (0..count).map(move |place| {
        let left = row.left() + pitch * place as f32;
        row.with_min_x(left).with_max_x(left + pitch - GAP)
    })
}

impl Panel<'_> {
    fn show(&mut self, ui: &mut Ui, frames: &Panes) {
        let (tokens, main) = match frames.fit {
            Fit::Tight => (34.0, 34.0),
            Fit::Snug => (52.0, 42.0),
            Fit::Roomy => (84.0, 58.0),
        };
        let tracks = if self.scene.board.tracks.is_empty() {
            0.0
        } else {
            self.row + GAP
        };
        let shares = frames.share(&Needs {
            seats: [tokens + self.row + tracks + 2.0 * GAP; 3],
            words: 0.0,
            log: 0.0,
            tray: self.row + main + 5.0 * GAP,
        });
        self.header(ui, frames.header);
        let mut room = shares.seats.shrink2(vec2(12.0, 0.0));
        self.tokens(ui.painter(), take_row(&mut room, tokens));
        self.clock_and_code(ui, take_row(&mut room, self.row));
        self.tracks(ui, take_row(&mut room, self.row));
        self.words(ui.painter(), shares.words.shrink2(vec2(0.0, 4.0)));
        self.tray(ui, shares.tray);
    }

    fn button(&mut self, ui: &mut Ui, button: Button, slot: Rect, press: Press) {
        if button.pointer_only().at(ui, slot).clicked() {
            self.pressed = Some(press);
        }
    }

    fn header(&mut self, ui: &mut Ui, room: Rect) {
        let back = Button::new(say!("widget-back")).hint(say!("puzzles-back-hint"));
        let size = vec2(back.natural_size(ui).x.max(56.0), self.row + 2.0);
        let slot = Align2::RIGHT_CENTER.align_size_within_rect(size, room);
        self.button(ui, back, slot, Press::Leave);
        let room = room.with_max_x(slot.left() - GAP);
        header::title(
            ui,
            room,
            Align2::LEFT_CENTER,
            self.setting.title,
            palette().bone,
        );
    }

    /// The candles and the stars.
    fn tokens(&self, painter: &Painter, row: Rect) {
        let (candles, won) = row.split_left_right_at_fraction(0.5);
        for (index, slot) in (0..).zip(slots(candles.shrink2(vec2(8.0, 0.0)), CANDLES as usize)) {
            let lit = index < self.scene.candles;
            let place = Rect::from_center_size(slot.center(), Vec2::splat(row.height() * 2.4));
            art::sprite(
                painter,
                if lit { "candle" } else { "candle-out" },
                place.translate(vec2(0.0, -0.12 * row.height())),
            );
        }
        stars(
            painter,
            won.shrink2(vec2(14.0, row.height() * 0.14)),
            self.scene.stars,
        );
    }

    fn clock_and_code(&mut self, ui: &mut Ui, row: Rect) {
        let (left, right) = row.split_left_right_at_fraction(0.36);
        let (label, name) = match self.setting.clock_hidden {
            true => (say!("puzzles-clock").into(), say!("puzzles-clock-show")),
            false => (clock(self.scene.seconds), say!("puzzles-clock-hide")),
        };
        let hint = say!(
            "puzzles-clock-hint",
            action = name,
            key = keys::name(Shortcut::Swap)
        );
        let button = Button::new(label).named(name).hint(hint);
        self.button(
            ui,
            button,
            left.with_max_x(left.right() - GAP),
            Press::Clock,
        );
        let code = &self.setting.code;
        let button = Button::new(match self.setting.copied {
            true => say!("puzzles-copied", code),
            false => say!("puzzles-copy", code),
        });
        let hint = say!("puzzles-copy-hint");
        self.button(ui, button.hint(hint), right, Press::Copy);
    }

    fn tracks(&mut self, ui: &mut Ui, row: Rect) {
        let tracks = &self.scene.board.tracks;
        for (index, (track, slot)) in tracks.iter().zip(slots(row, tracks.len())).enumerate() {
            let ([from, to], steps) = (track.cells, track.steps.get());
            let name = say!("puzzles-track-name", from, to);
            let key = keys::name(Shortcut::Study);
            let hint = say!("puzzles-track-hint", from, to, steps, key);
            let label = match slot.width() {
                ..80.0 => String::new(),
                ..120.0 => format!("{from}–{to}"),
                _ => say!("puzzles-track", from, to),
            };
            let die = match label.is_empty() {
                true => slot.center(),
                false => slot.left_center() + vec2(17.0, 0.0),
            };
            let button = Button::new(label).named(name).hint(hint).indent(22.0);
            self.button(
                ui,
                button.selected(track.paths.is_some()),
                slot,
                Press::Track(index),
            );
            art::die(
                ui.painter(),
                die - Vec2::Y,
                16.0,
                steps,
                board::track_colour(index),
            );
        }
    }

    /// The hint, or else the Devil and the rules.
    fn words(&self, painter: &Painter, mut room: Rect) {
        let (scene, colours) = (self.scene, palette());
        if let Some(hint) = &scene.hint {
            let title = take_row(&mut room, 20.0);
            let pen = Pen::new(painter, serif(18.0), colours.gold);
            pen.fitted(title, Align2::LEFT_CENTER, &hint.title);
            let scrap = room.with_max_y(room.bottom().min(room.top() + 190.0));
            return saying(painter, scrap, None, &hint.words, 21.0);
        }
        let (face, quip) = match scene.solved.map(|solved| solved.stars) {
            Some(0) => ("devil-laughing", say!("puzzles-devil-lucky")),
            Some(3) => ("devil-furious", say!("puzzles-devil-perfect")),
            Some(_) => ("devil", say!("puzzles-devil-solved")),
            None if scene.dark => ("devil-laughing", say!("puzzles-devil-dark")),
            None => (
                "devil-scheming",
                self.setting.words.unwrap_or(say!("puzzles-devil-unsolved")),
            ),
        };
        if scene.solved.is_some() || scene.dark {
            return face_above(painter, room, face, quip);
        }
        let rules = 30.0 * scene.rules.len() as f32;
        let spare = room.height() - rules;
        if spare >= 90.0 || self.setting.words.is_some() {
            let row = take_row(&mut room, spare.clamp(90.0, 150.0));
            devil_beside(painter, row, face, quip);
        }
        if room.height() >= 0.8 * rules {
            let gap = if room.height() > 2.0 * rules {
                "\n\n"
            } else {
                "\n"
            };
            let rules = scene.rules.iter().map(|rule| format!("• {rule}"));
            let rules = rules.collect::<Vec<_>>().join(gap);
            let ink = colours.bone.gamma_multiply(0.85);
            Pen::new(painter, sans(15.0), ink).wrapped(room.shrink(4.0), Align2::LEFT_TOP, &rules);
        }
    }

    fn tray(&mut self, ui: &mut Ui, tray: Rect) {
        Plate::card().paint(ui.painter(), tray);
        let (scene, mut room) = (self.scene, tray.shrink(GAP));
        let row = take_row(&mut room, self.row);
        let times = self.setting.times.filter(|_| !self.setting.clock_hidden);
        let times = times.and_then(|times| times.after(scene.seconds));
        let (title, label) = match scene.solved {
            Some(solved) if solved.stars == 0 => (say!("puzzles-lucky"), self.setting.onward),
            Some(_) => (
                times.as_deref().unwrap_or(say!("puzzles-solved")),
                self.setting.onward,
            ),
            None if scene.dark => (say!("puzzles-dark"), say!("puzzles-relight")),
            None => {
                let [tools @ .., hint] = scene.tools.each_ref();
                bar::abreast(ui, row, &tools, &mut self.out);
                let (left, right) = room.split_left_right_at_fraction(0.38);
                self.out
                    .place(ui, hint, left.with_max_x(left.right() - GAP));
                let walk = Button::new(say!("puzzles-walk"))
                    .main()
                    .enabled(scene.may_walk);
                let hint = say!("puzzles-walk-hint");
                return self.button(ui, walk.hint(hint), right, Press::Walk);
            }
        };
        let font = serif(self.row * 0.8);
        Pen::new(ui.painter(), font, palette().gold).fitted(row, Align2::CENTER_CENTER, title);
        self.out.place(
            ui,
            &Control::key(label, KeyCommand::Confirm)
                .hint(say!("widget-key-enter"))
                .main(),
            room,
        );
    }
}
