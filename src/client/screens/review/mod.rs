//! Paints the review of a finished game, and does its slow work.

mod blocks;
mod layout;
mod legend;
mod proof;
mod round;
mod seats;
mod share;
mod summary;
mod timeline;

use egui::{Align2, Key, Modifiers, PointerButton, Rect, RichText, ScrollArea, Ui, vec2};
use rules::SeatId;
use table::player::KeyCommand;
use table::profile::Exercise;
use table::protocol::{GameResult, Player};
use table::review::{Discovery, ReviewCommand, ReviewPage, ReviewScene, Study};
use table::say;
use table::stored::Save;
use table::words::{fault, sentence};

use crate::client::board::{self, Camera};
use crate::client::job::Job;
use crate::client::keys;
use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::{Button, Pen, dialog, escape, paragraph, placeholder, within};
use crate::store::{Home, SaveFile};
use blocks::{Asked, press};
use layout::{Regions, columns};

/// A page that is lower than this has no room for the legend.
const ROOMY_PAGE: f32 = 560.0;

/// A game that has just ended is among this many of the latest on disk.
const LATEST_GAMES: usize = 4;

/// Keeps a frame short while a long game's judgements pour in.
const ROUNDS_A_FRAME: usize = 200;

pub struct ReviewScreen {
    opening: Job<Result<Study, String>>,
    study: Option<Result<Study, String>>,
    view: ReviewView,
}

#[derive(Default)]
struct ReviewView {
    camera: Camera,
    inquiries: Vec<Job<Discovery>>,
    /// Whether the camera has yet to follow what was last asked for.
    astray: bool,
    copied: Option<egui::Key>,
}

impl ReviewScreen {
    pub fn of_save(save: Save) -> Self {
        Self::opening(move || Study::of_table(&save.table))
    }

    pub fn of_file(file: SaveFile) -> Self {
        Self::opening(move || {
            let loaded = file.load().map_err(|error| sentence(fault(&error)))?;
            Study::of_table(&loaded.save.table)
        })
    }

    /// For the game just played, opening on the first of the `people` here. Only its host knows how the maze was made, and
    /// keeps that at `home`.
    pub fn of_result(
        result: GameResult,
        players: Vec<Player>,
        people: Vec<SeatId>,
        home: Home,
    ) -> Self {
        Self::opening(move || {
            let latest = home.finished_games().into_iter().take(LATEST_GAMES);
            let mut tables = latest.filter_map(|(file, _)| Some(file.load().ok()?.save.table));
            let table =
                tables.find(|table| table.game.iter().any(|g| *g.seed() == result.record.seed));
            Study::of_result(
                result,
                &players,
                &people,
                table.as_ref().map(|table| &table.setup),
            )
        })
    }

    fn opening(open: impl FnOnce() -> Result<Study, String> + Send + 'static) -> Self {
        Self {
            opening: Job::start(open),
            study: None,
            view: ReviewView::default(),
        }
    }
}

impl Screen for ReviewScreen {
    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        if let Some(opened) = self.opening.take(ui.ctx()) {
            self.study = Some(opened);
        }
        let back = match &mut self.study {
            Some(Ok(study)) => return self.view.show(ui, study),
            Some(Err(why)) => refusal(ui, why) || escape(ui),
            None => {
                placeholder(ui, ui.max_rect(), say!("review-opening"));
                escape(ui)
            }
        };
        back.then_some(Navigate::Back)
    }
}

fn refusal(ui: &mut Ui, why: &str) -> bool {
    let rect = Rect::from_center_size(ui.max_rect().center(), vec2(520.0, 240.0));
    dialog(ui, rect, |ui| {
        ui.label(RichText::new(say!("review-refused")).font(serif(30.0)));
        paragraph(ui, why);
        Button::new(say!("review-back"))
            .main()
            .size(vec2(240.0, 44.0))
            .clicked(ui)
    })
}

impl ReviewView {
    fn show(&mut self, ui: &mut Ui, study: &mut Study) -> Option<Navigate> {
        let scroll = scroll_keys(ui);
        let stays = self.press_keys(ui, study);
        self.think(ui, study);
        let (scene, mut asked) = (study.scene(&keys::names()), Asked::new());
        let (regions, colours) = (Regions::of(ui.max_rect()), palette());
        if std::mem::take(&mut self.astray) {
            self.camera.keep_in_sight(scene.sight);
        }
        self.board(ui, regions.board, &scene, study);
        foot(ui, regions.foot, &scene, &mut asked);
        let (painter, panel) = (ui.painter(), regions.panel);
        painter.rect_filled(panel, 0, colours.panel);
        painter.vline(panel.left(), panel.y_range(), (2.0, colours.brass));
        let back = title(ui, regions.title, &scene.title);
        self.views(ui, regions.views, &scene, &mut asked);
        for (tab, slot) in scene.tabs.iter().zip(columns::<3>(regions.tabs)) {
            press(ui, slot, tab, &mut asked);
        }
        self.page(ui, regions.page, scroll, &scene, &mut asked);

        asked.extend(page_keys(ui, &scene));
        if asked.contains(&ReviewCommand::Retry) {
            return Navigate::to(Route::Drill(Exercise::Retry(vec![study.second_chance()?])));
        }
        self.astray |= !asked.is_empty();
        asked
            .into_iter()
            .for_each(|command| _ = study.command(command));
        if self.astray || study.is_thinking() {
            ui.ctx().request_repaint();
        }
        (back || !stays).then_some(Navigate::Back)
    }

    /// Gives false if one of them leaves.
    fn press_keys(&mut self, ui: &Ui, study: &mut Study) -> bool {
        for key in ui.input(keys::commands) {
            self.astray = true;
            match key {
                KeyCommand::ZoomIn => self.camera.zoom(Camera::ZOOM_STEP),
                KeyCommand::ZoomOut => self.camera.zoom(1.0 / Camera::ZOOM_STEP),
                KeyCommand::Back => {}
                _ => _ = study.command(ReviewCommand::Key(key)),
            }
        }
        !escape(ui) || study.command(ReviewCommand::Key(KeyCommand::Back))
    }

    fn think(&mut self, ui: &Ui, study: &mut Study) {
        for inquiry in study.take_inquiries() {
            // Sending fails once the review is closed, which ends the work.
            self.inquiries.push(Job::stream(|found, _| {
                inquiry.pursue(|news| found.send(news).is_ok())
            }));
        }
        for job in &mut self.inquiries {
            let found = std::iter::from_fn(|| job.next(ui.ctx()));
            found
                .take(ROUNDS_A_FRAME)
                .for_each(|news| study.receive(news));
        }
        self.inquiries.retain(Job::is_running);
    }

    fn board(&mut self, ui: &Ui, area: Rect, scene: &ReviewScene, study: &mut Study) {
        let (mut canvas, response) = self.camera.view(ui, area, scene.board.size);
        if response.dragged_by(PointerButton::Primary) {
            self.camera.pan(response.drag_delta());
        }
        let edge = (response.hover_pos()).and_then(|at| canvas.edge_near(at, 0.3));
        study.command(ReviewCommand::Point(edge));
        if response.hovered() && ui.input(|input| input.pointer.is_moving()) {
            ui.ctx().request_repaint();
        }
        board::paint(&mut canvas, &scene.board);
    }

    fn views(&mut self, ui: &mut Ui, mut room: Rect, scene: &ReviewScene, asked: &mut Asked) {
        if self.camera.can_zoom() {
            let zooms = columns::<2>(room.with_min_x(room.right() - 64.0));
            let signs = [
                ("−", say!("review-zoom-out"), -1),
                ("+", say!("review-zoom-in"), 1),
            ];
            for ((sign, name, power), slot) in signs.into_iter().zip(zooms) {
                let button = Button::new(sign).named(name).hint(say!("review-zoom-help"));
                if button.pointer_only().at(ui, slot).clicked() {
                    self.camera.zoom(Camera::ZOOM_STEP.powi(power));
                    self.astray = true;
                }
            }
            room.max.x -= 68.0;
        }
        for (view, slot) in scene.views.iter().zip(columns::<2>(room)) {
            press(ui, slot, view, asked);
        }
    }

    fn page(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        scroll: f32,
        scene: &ReviewScene,
        asked: &mut Asked,
    ) {
        if scene.page == ReviewPage::Round && room.height() >= ROOMY_PAGE {
            room = legend::show(ui.painter(), room, scene);
        }
        within(ui, room, |ui| {
            let page = ScrollArea::vertical()
                .id_salt(scene.page)
                .drag_to_scroll(false);
            page.show(ui, |ui| {
                ui.scroll_with_delta(vec2(0.0, scroll));
                match scene.page {
                    ReviewPage::Round => round::show(ui, scene, asked),
                    ReviewPage::Summary => summary::show(ui, scene, asked),
                    ReviewPage::Share => share::show(ui, &scene.replay, &mut self.copied),
                }
                blocks::show(ui, scene, asked);
            });
        });
    }
}

/// How far Shift with Up or Down moves the page. The plain keys choose a seat.
fn scroll_keys(ui: &Ui) -> f32 {
    let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::SHIFT, key));
    80.0 * (presses(Key::ArrowUp) as f32 - presses(Key::ArrowDown) as f32)
}

/// Where Home, End and the page keys lead.
fn page_keys(ui: &Ui, scene: &ReviewScene) -> Option<ReviewCommand> {
    let presses = |key| ui.input(|input| input.num_presses(key)) as isize;
    let (end, pages) = (
        scene.chart.end as isize,
        presses(Key::PageDown) - presses(Key::PageUp),
    );
    let rounds = pages * (end / 20).max(5) + end * (presses(Key::End) - presses(Key::Home));
    (rounds != 0).then(|| ReviewCommand::GoTo(scene.chart.moment.saturating_add_signed(rounds)))
}

fn foot(ui: &mut Ui, room: Rect, scene: &ReviewScene, asked: &mut Asked) {
    if let Some(panel) = &scene.proof {
        return proof::show(ui, room, panel, asked);
    }
    let (status, chart) = room.split_top_bottom_at_y(room.top() + 34.0);
    let (painter, ink) = (ui.painter(), palette().bone);
    let text = painter.layout(scene.caption.clone(), sans(14.0), ink, status.width());
    painter.galley(status.center() - text.size() / 2.0, text, ink);
    timeline::show(ui, chart, scene, asked);
}

/// Tells whether Back was pressed.
fn title(ui: &mut Ui, room: Rect, title: &str) -> bool {
    let (room, slot) = room.split_left_right_at_x(room.right() - 64.0);
    let font = serif(room.height() * 0.86);
    Pen::new(ui.painter(), font, palette().bone).fitted(room, Align2::LEFT_CENTER, title);
    let back = Button::new(say!("review-back"))
        .hint(say!("review-key-escape"))
        .pointer_only();
    back.at(ui, slot).clicked()
}
