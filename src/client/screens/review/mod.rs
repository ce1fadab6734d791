//! The review of a finished game. `study` is where the player is in it, and the rest draw that.

mod board;
mod devil;
mod devils_rounds;
mod layout;
mod legend;
mod proof;
mod round;
mod seats;
mod study;
mod summary;
mod timeline;
mod words;

use ai::Review;
use egui::{Align2, Key, Modifiers, Rect, RichText, ScrollArea, Ui, vec2};
use rules::{Direction, SeatId};
use table::player::{Look, seat_names};
use table::protocol::{GameResult, Occupant};
use table::words::sentence;

use super::share::Share;
use crate::client::board::Camera;
use crate::client::job::Job;
use crate::client::keys::{self, Command};
use crate::client::screen::{AppState, Navigate, Screen};
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, Pen, dialog, escape, paragraph, placeholder, within};
use crate::store::settings::Shortcut;
use crate::store::{Home, Save, SaveFile};
use layout::{Regions, columns};
use study::{Study, Tab};

/// A page that is lower than this has no room for the legend.
const ROOMY_PAGE: f32 = 560.0;

/// A game that has just ended is among this many of the latest on disk.
const LATEST_GAMES: usize = 4;

const UNFINISHED: &str = "This game is not over, and a review would show its maze.";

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
        cast: (Vec<String>, Vec<Look>),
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
            let style = result.recipe.map(|recipe| recipe.style);
            Ok(Study::new(review, style, cast, share, seat))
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
            Some(Err(why)) => refusal(ui, why) || escape(ui),
            None => {
                placeholder(ui, ui.max_rect(), "Going over the game…");
                escape(ui)
            }
        };
        back.then_some(Navigate::Back)
    }
}

fn open(save: &Save) -> Result<Study, String> {
    let (setup, game) = (&save.table.setup, save.table.game.as_ref());
    let review = game.and_then(Review::of).ok_or(UNFINISHED)?;
    let review = review.with_timeouts(save.table.timed_out.clone());
    let share = Share::new(review.game().seed(), Some(setup));
    let person = setup.seats_of(&Occupant::Person).first().copied();
    let cast = (
        seat_names(setup),
        Look::all(setup.players(), setup.rules.seats.devil()),
    );
    Ok(Study::new(review, setup.style(), cast, share, person))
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

/// Tells whether the player asked to leave.
fn show(ui: &mut Ui, study: &mut Study) -> bool {
    let scroll = scroll_keys(ui);
    press_keys(ui, study);
    study.think(ui.ctx());
    let (regions, colours) = (Regions::of(ui.max_rect()), palette());
    let place = |study: &Study| {
        (
            study.moment,
            study.seat,
            study.blind,
            study.tab,
            study.proving,
        )
    };
    let before = place(study);

    let pointed = board::show(ui, regions.board, study);
    foot(ui, regions.foot, pointed, study);
    let (painter, panel) = (ui.painter(), regions.panel);
    painter.rect_filled(panel, 0, colours.panel);
    painter.vline(panel.left(), panel.y_range(), (2.0, colours.brass));
    let back = title(ui, regions.title, study);
    views(ui, regions.views, study);
    tabs(ui, regions.tabs, study);
    page(ui, regions.page, scroll, study);

    let leaves = escape(ui) && study.proving.take().is_none();
    if before != place(study) {
        ui.ctx().request_repaint();
    }
    back || leaves
}

/// How far Shift with Up or Down moves the page. The plain keys choose a seat.
fn scroll_keys(ui: &Ui) -> f32 {
    let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::SHIFT, key));
    80.0 * (presses(Key::ArrowUp) as f32 - presses(Key::ArrowDown) as f32)
}

fn press_keys(ui: &Ui, study: &mut Study) {
    for command in ui.input(keys::commands) {
        match command {
            _ if proof::press(study, command) => {}
            Command::Hint => study.prove_next(),
            Command::Step(Direction::West) => study.step(-1),
            Command::Step(Direction::East) => study.step(1),
            Command::Step(Direction::North) => study.follow_next(-1),
            Command::Step(Direction::South) => study.follow_next(1),
            Command::Confirm => study.jump(true),
            Command::Undo => study.jump(false),
            Command::Skip => study.look_blind(!study.is_blind()),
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

fn foot(ui: &mut Ui, room: Rect, pointed: Option<String>, study: &mut Study) {
    if study.proving.is_some() {
        return proof::show(ui, room, study);
    }
    let (status, chart) = room.split_top_bottom_at_y(room.top() + 34.0);
    let caption = pointed.unwrap_or_else(|| words::caption(study));
    let (painter, ink) = (ui.painter(), palette().bone);
    let text = painter.layout(caption, sans(14.0), ink, status.width());
    painter.galley(status.center() - text.size() / 2.0, text, ink);
    timeline::show(ui, chart, study);
}

/// Tells whether Back was pressed.
fn title(ui: &mut Ui, room: Rect, study: &Study) -> bool {
    let (room, slot) = room.split_left_right_at_x(room.right() - 64.0);
    let title = match study.is_at_end() {
        true => "The end".to_owned(),
        false => format!("Round {} of {}", study.moment + 1, study.review.end()),
    };
    let font = serif(room.height() * 0.86);
    Pen::new(ui.painter(), font, palette().bone).line(room, Align2::LEFT_CENTER, &title);
    let back = Button::new("Back").hint("Escape").pointer_only();
    back.at(ui, slot).clicked()
}

fn views(ui: &mut Ui, mut room: Rect, study: &mut Study) {
    if study.camera.can_zoom() {
        let zooms = columns::<2>(room.with_min_x(room.right() - 64.0));
        let signs = [("−", "Zoom out", -1), ("+", "Zoom in", 1)];
        for ((sign, name, power), slot) in signs.into_iter().zip(zooms) {
            let button = Button::new(sign).named(name).hint("+ and −, or the wheel");
            if button.pointer_only().at(ui, slot).clicked() {
                study.zoom(Camera::ZOOM_STEP.powi(power));
            }
        }
        room.max.x -= 68.0;
    }
    let views = [
        ("True maze", false, "Every wall, path and illusion"),
        ("As known", true, "The board as the chosen soul knew it"),
    ];
    for ((label, blind, hint), slot) in views.into_iter().zip(columns::<2>(room)) {
        let hint = format!("{hint} ({})", keys::name(Shortcut::Peek));
        let button = Button::new(label)
            .hint(hint)
            .selected(study.is_blind() == blind);
        if button.pointer_only().at(ui, slot).clicked() {
            study.look_blind(blind);
        }
    }
}

fn tabs(ui: &mut Ui, room: Rect, study: &mut Study) {
    for ((tab, label), slot) in Tab::ALL.into_iter().zip(columns::<3>(room)) {
        let button = Button::new(label).selected(study.tab == tab).pointer_only();
        let hint = format!("{} turns the page", keys::name(Shortcut::Study));
        if button.hint(hint).at(ui, slot).clicked() {
            study.tab = tab;
        }
    }
}

fn page(ui: &mut Ui, mut room: Rect, scroll: f32, study: &mut Study) {
    if study.tab == Tab::Round && room.height() >= ROOMY_PAGE {
        room = legend::show(ui.painter(), room, study);
    }
    within(ui, room, |ui| {
        let page = ScrollArea::vertical()
            .id_salt(study.tab)
            .drag_to_scroll(false);
        page.show(ui, |ui| {
            ui.scroll_with_delta(vec2(0.0, scroll));
            match study.tab {
                Tab::Round => round::show(ui, study),
                Tab::Summary => summary::show(ui, study),
                Tab::Share => study.share.show(ui),
            }
        });
    });
}
