//! The review of a finished game. `study` is where the player is in it, and the rest draw that.

mod board;
mod legend;
mod round;
mod share;
mod study;
mod summary;
mod timeline;
mod words;

use ai::Review;
use egui::{Align, Align2, Key, Layout, Rect, RichText, ScrollArea, Ui, Vec2, vec2};
use rules::{Direction, SeatId};

use crate::client::board::Camera;
use crate::client::job::Job;
use crate::client::keys::{self, Command};
use crate::client::screen::{AppState, Navigate, Screen};
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, dialog, escape, line, paragraph, placeholder, within};
use crate::store::settings::Shortcut;
use crate::store::{Home, Save, SaveFile};
use crate::table::player::names;
use crate::table::protocol::{GameResult, Occupant};
use crate::table::setup::Setup;
use crate::table::words::sentence;
pub use share::Share;
use study::{Study, Tab};

/// A game that has just ended is among this many of the latest on disk.
const LATEST_GAMES: usize = 4;

const UNFINISHED: &str = "this game is not over, and a review would show its maze";

pub struct ReviewScreen {
    opening: Job<Result<Study, String>>,
    study: Option<Result<Study, String>>,
}

impl ReviewScreen {
    pub fn of_save(save: Save) -> Self {
        Self::opening(move || open(&save))
    }

    pub fn of_file(file: SaveFile) -> Self {
        Self::opening(move || open(&file.load().map_err(sentence)?.save))
    }

    /// For the game just played, opening on `seat`. Only its host knows how the maze was made, and
    /// keeps that at `home`.
    pub fn of_result(
        result: GameResult,
        names: Vec<String>,
        seat: Option<SeatId>,
        home: Home,
    ) -> Self {
        Self::opening(move || {
            let review = Review::of_record(result.record);
            let review = review.ok_or("The host’s account of this game does not add up.")?;
            let review = review.with_timeouts(result.timed_out);
            let latest = home.finished_games().into_iter().take(LATEST_GAMES);
            let mut tables = latest.filter_map(|(file, _)| Some(file.load().ok()?.save.table));
            let game = review.game();
            let table = tables.find(|table| table.game.iter().any(|g| g.seed() == game.seed()));
            let share = Share::new(game.seed(), table.as_ref().map(|table| &table.setup));
            Ok(Study::new(review, names, share, seat))
        })
    }

    fn opening(open: impl FnOnce() -> Result<Study, String> + Send + 'static) -> Self {
        Self {
            opening: Job::start(open),
            study: None,
        }
    }
}

impl Screen for ReviewScreen {
    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        if let Some(opened) = self.opening.take(ui.ctx()) {
            self.study = Some(opened);
        }
        let back = match &mut self.study {
            Some(Ok(study)) => show(ui, study),
            Some(Err(why)) => refusal(ui, why),
            None => {
                placeholder(ui, ui.max_rect(), "Going over the game…");
                false
            }
        };
        (back || escape(ui)).then_some(Navigate::Back)
    }
}

/// What the seats of a stored game are called.
pub fn seat_names(setup: &Setup) -> Vec<String> {
    let people = setup.seats_of(&Occupant::Person);
    names(setup.players(), setup.rules.seats.devil(), &people)
}

fn open(save: &Save) -> Result<Study, String> {
    let (setup, game) = (&save.table.setup, save.table.game.as_ref());
    let review = game.and_then(Review::of);
    let review = review.ok_or_else(|| sentence(UNFINISHED))?;
    let review = review.with_timeouts(save.table.timed_out.clone());
    let share = Share::new(review.game().seed(), Some(setup));
    let person = setup.seats_of(&Occupant::Person).first().copied();
    Ok(Study::new(review, seat_names(setup), share, person))
}

fn refusal(ui: &mut Ui, why: &str) -> bool {
    let rect = Rect::from_center_size(ui.max_rect().center(), vec2(520.0, 240.0));
    dialog(ui, rect, |ui| {
        ui.label(RichText::new("Nothing to review").font(serif(30.0)));
        paragraph(ui, why);
        Button::new("Back")
            .main()
            .size(vec2(240.0, 44.0))
            .clicked(ui)
    })
}

/// Tells whether Back was pressed.
fn show(ui: &mut Ui, study: &mut Study) -> bool {
    press_keys(ui, study);
    study.think(ui.ctx());
    let (screen, colours) = (ui.max_rect(), palette());
    let panel_width = (screen.width() * 0.31).clamp(340.0, 430.0);
    let (stage, panel) = screen.split_left_right_at_x(screen.right() - panel_width);
    let stage = stage.shrink2(vec2(((stage.width() - 860.0) / 2.0).max(14.0), 12.0));
    let (header, rest) = stage.split_top_bottom_at_y(stage.top() + 36.0);
    let (board, foot) = rest.split_top_bottom_at_y(stage.bottom() - 164.0);
    let (status, timeline) = foot.split_top_bottom_at_y(foot.top() + 34.0);

    let before = (study.moment, study.seat, study.blind, study.tab);
    let back = head(ui, header, study);
    let pointed = board::show(ui, board, study);
    let caption = pointed.unwrap_or_else(|| words::caption(study));
    line(
        ui.painter(),
        status,
        Align2::CENTER_CENTER,
        &caption,
        sans(15.0),
        colours.bone,
    );
    timeline::show(ui, timeline, study);
    ui.painter().rect_filled(panel, 0, colours.panel);
    ui.painter()
        .vline(panel.left(), panel.y_range(), (1.0, colours.line));
    side(ui, panel.shrink(14.0), study);
    if before != (study.moment, study.seat, study.blind, study.tab) {
        ui.ctx().request_repaint();
    }
    back
}

fn press_keys(ui: &Ui, study: &mut Study) {
    for command in ui.input(keys::commands) {
        match command {
            Command::Step(Direction::West) => study.step(-1),
            Command::Step(Direction::East) => study.step(1),
            Command::Step(Direction::North) => study.follow_next(-1),
            Command::Step(Direction::South) => study.follow_next(1),
            Command::Confirm => study.jump(true),
            Command::Undo => study.jump(false),
            Command::Skip => study.blind ^= true,
            Command::Study => study.tab = study.tab.next(),
            Command::ZoomIn => study.zoom(Camera::ZOOM_STEP),
            Command::ZoomOut => study.zoom(1.0 / Camera::ZOOM_STEP),
            _ => {}
        }
    }
    let page = (study.review.end() as isize / 20).max(5);
    for (key, rounds) in [
        (Key::Home, isize::MIN),
        (Key::End, isize::MAX),
        (Key::PageUp, -page),
        (Key::PageDown, page),
    ] {
        (0..ui.input(|input| input.num_presses(key))).for_each(|_| study.step(rounds));
    }
}

fn head(ui: &mut Ui, rect: Rect, study: &mut Study) -> bool {
    let back = Button::new("Back").hint("Escape").pointer_only();
    let back = back.at(
        ui,
        rect.with_max_x(rect.left() + 62.0).shrink2(vec2(0.0, 2.0)),
    );
    let tools = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (sign, factor) in [("+", Camera::ZOOM_STEP), ("−", 1.0 / Camera::ZOOM_STEP)] {
            let button = Button::new(sign)
                .hint("Zoom (+ and −, or the wheel)")
                .pointer_only();
            if study.camera.can_zoom() && button.size(Vec2::splat(32.0)).clicked(ui) {
                study.zoom(factor);
            }
        }
        for (label, blind, hint) in [
            ("As known", true, "The board as the chosen soul knew it"),
            ("True maze", false, "Every wall, path and illusion"),
        ] {
            let hint = format!("{hint} ({})", keys::name(Shortcut::Peek));
            let button = Button::new(label).hint(hint).selected(study.blind == blind);
            if button.pointer_only().clicked(ui) {
                study.blind = blind;
            }
        }
        ui.cursor().right()
    };
    let right = within(ui, rect, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), tools)
            .inner
    });
    let title = match study.is_at_end() {
        true => "The end".to_owned(),
        false => format!("Round {} of {}", study.moment + 1, study.review.end()),
    };
    let room = rect.with_min_x(back.rect.right() + 14.0).with_max_x(right);
    line(
        ui.painter(),
        room,
        Align2::LEFT_CENTER,
        &title,
        serif(26.0),
        palette().bone,
    );
    back.clicked()
}

fn side(ui: &mut Ui, room: Rect, study: &mut Study) {
    let (tabs, mut room) = room.split_top_bottom_at_y(room.top() + 32.0);
    let pitch = (tabs.width() + 4.0) / Tab::ALL.len() as f32;
    for (place, (tab, label)) in Tab::ALL.into_iter().enumerate() {
        let corner = tabs.min + vec2(pitch * place as f32, 0.0);
        let button = Button::new(label).selected(study.tab == tab).pointer_only();
        let slot = Rect::from_min_size(corner, vec2(pitch - 4.0, tabs.height()));
        let hint = format!("{} turns the page", keys::name(Shortcut::Study));
        if button.hint(hint).at(ui, slot).clicked() {
            study.tab = tab;
        }
    }
    room.min.y += 10.0;
    if study.tab == Tab::Round {
        room = legend::show(ui.painter(), room, study);
    }
    within(ui, room, |ui| {
        let page = ScrollArea::vertical()
            .id_salt(study.tab)
            .drag_to_scroll(false);
        page.show(ui, |ui| match study.tab {
            Tab::Round => round::show(ui, study),
            Tab::Summary => summary::show(ui, study),
            Tab::Share => study.share.show(ui),
        });
    });
}
