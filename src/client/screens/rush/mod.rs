//! Rush: as many mazes as one player can clear in twenty seconds.

mod run;

use egui::{Align2, Event, Rect, Response, RichText, Ui, Vec2, vec2};
use rules::{Direction, Maze, SeatId, Seed};
use table::language::Phrase;
use table::player::scene::board::{BoardScene, EdgeMark, Flash, Mark, PawnScene};
use table::profile::{Outcome, Walls};
use table::say;

use crate::client::art::{self, Look};
use crate::client::board::{self, Camera, Canvas};
use crate::client::job::Job;
use crate::client::keys::{self, Command};
use crate::client::ledger::SharedLedger;
use crate::client::screen::{AppState, Navigate, Screen};
use crate::client::sound::{self, Cue};
use crate::client::theme::{italic, palette, serif};
use crate::client::widgets::{Button, Page, Pen, dialog, escape, note, paragraph};
use crate::driver::fresh_seed;
use crate::store::settings::Shortcut;
use run::{Run, SECONDS, StepResult};

const FLASH_SECONDS: f64 = 0.22;

pub struct Rush {
    ledger: SharedLedger,
    walls: Walls,
    run: Option<Run>,
    /// The next run's mazes, made during this one so that a restart is instant.
    next: Job<Vec<Maze>>,
    last_step: Option<(StepResult, f64)>,
    /// Once the run is over: whether it set a new high score.
    new_best: Option<bool>,
}

impl Rush {
    /// Only the first run uses `seed`.
    pub fn new(ledger: SharedLedger, seed: Option<Seed>) -> Self {
        Self {
            ledger,
            walls: Walls::Invisible,
            run: None,
            next: ladder(seed.unwrap_or_else(fresh_seed)),
            last_step: None,
            new_best: None,
        }
    }

    fn command(&mut self, command: Command, now: f64) {
        match (command, &mut self.run) {
            (Command::Step(way), Some(run)) => {
                let Some(result) = run.step(way, now) else {
                    return;
                };
                self.last_step = Some((result, now));
                sound::cue(match result {
                    StepResult::Moved => Cue::Step,
                    StepResult::Bumped => Cue::Bump,
                    StepResult::Escaped => Cue::YourTurn,
                });
            }
            (Command::Confirm, _) => self.run = None,
            // The mazes are changed too, or one could study them and then hide the walls.
            (Command::Study, _) => (self.walls, self.run) = (self.walls.other(), None),
            _ => {}
        }
    }

    /// Starts a run once its mazes are ready, and scores one whose time is up.
    fn update(&mut self, ui: &Ui, now: f64) {
        if self.run.is_none()
            && let Some(mazes) = self.next.take(ui.ctx())
        {
            (self.run, self.new_best, self.last_step) = (Run::new(mazes), None, None);
            self.next = ladder(fresh_seed());
        }
        if let Some(run) = self
            .run
            .as_ref()
            .filter(|run| run.is_over(now) && self.new_best.is_none())
        {
            let (walls, cleared) = (self.walls, run.cleared);
            let beaten = cleared > self.best();
            self.new_best = Some(beaten);
            sound::cue(if beaten { Cue::Win } else { Cue::Loss });
            self.ledger
                .borrow_mut()
                .record(Outcome::Rush { walls, cleared });
        }
    }

    fn best(&self) -> u32 {
        self.ledger.borrow().profile().best_run(self.walls)
    }

    fn scene(&self, run: &Run, now: f64) -> BoardScene {
        let maze = run.maze();
        let edges = if self.walls == Walls::Visible || run.is_over(now) {
            BoardScene::of_edges(maze.edges())
        } else {
            let hit = |&wall| EdgeMark::new(wall, Mark::Wall);
            BoardScene {
                size: maze.size(),
                marks: run.bumped.iter().map(hit).collect(),
                ..BoardScene::default()
            }
        };
        let flash = self.last_step.and_then(|(result, at)| {
            match (result, ((now - at) / FLASH_SECONDS) as f32) {
                (StepResult::Moved, _) | (_, 1.0..) => None,
                (StepResult::Bumped, age) => Some(Flash::Bump(age)),
                (StepResult::Escaped, age) => Some(Flash::Escape(age)),
            }
        });
        BoardScene {
            start: Some(maze.start()),
            exits: maze.exits().into(),
            pawns: vec![PawnScene::new(Look::Mortal(SeatId::FIRST), run.cell)],
            focus: Some(SeatId::FIRST),
            flash,
            ..edges
        }
    }

    fn scoreboard(&self, ui: &Ui, rect: Rect, run: &Run, now: f64) {
        let (painter, colours, left) = (ui.painter(), palette(), run.seconds_left(now));
        let (words, fuse) = rect.split_top_bottom_at_y(rect.bottom() - 6.0);
        let letters = words.height() * 0.78;
        let ink = if left < 5.0 {
            colours.ember
        } else {
            colours.bone
        };
        let pen = |size, ink| Pen::new(painter, serif(size), ink);
        let (before, rest) = words.split_left_right_at_fraction(0.28);
        let (middle, after) = rest.split_left_right_at_x(words.right() - before.width());
        let seconds = say!("rush-seconds", seconds = Phrase::decimal(left, 1));
        pen(letters, ink).fitted(before, Align2::LEFT_CENTER, &seconds);
        let cleared = say!("rush-cleared", mazes = run.cleared);
        pen(letters, colours.gold).fitted(middle, Align2::CENTER_CENTER, &cleared);
        let best = say!("rush-best", mazes = self.best());
        pen(letters * 0.75, colours.ash).fitted(after, Align2::RIGHT_CENTER, &best);
        painter.rect_filled(fuse, 3, colours.stone);
        let burning = fuse.split_left_right_at_fraction((left / SECONDS) as f32).0;
        painter.rect_filled(burning, 3, colours.ember);
        art::glow(
            painter,
            burning.right_center(),
            Vec2::splat(16.0),
            colours.gold.gamma_multiply(0.6),
        );
    }

    fn result_dialog(&self, ui: &mut Ui, board: Rect, run: &Run) {
        dialog(
            ui,
            Rect::from_center_size(board.center(), vec2(340.0, 164.0)),
            |ui| {
                let title = if self.new_best == Some(true) {
                    say!("rush-new-best")
                } else {
                    say!("rush-time-up")
                };
                ui.label(RichText::new(title).font(serif(34.0)).color(palette().gold));
                paragraph(ui, say!("rush-result", mazes = run.cleared));
                note(ui, say!("rush-again-note"));
            },
        );
    }

    fn buttons(&self, ui: &mut Ui, page: &Page) -> Option<Command> {
        let again = page.action(
            ui,
            Button::new(say!("rush-again"))
                .hint(say!("widget-key-enter"))
                .pointer_only(),
        );
        let mut pressed = again.clicked().then_some(Command::Confirm);
        let first = page
            .after(page.back_slot(), 190.0)
            .translate(vec2(16.0, 0.0));
        for (walls, label, slot) in [
            (Walls::Invisible, say!("rush-invisible"), first),
            (
                Walls::Visible,
                say!("rush-visible"),
                page.after(first, 190.0),
            ),
        ] {
            let button = Button::new(label)
                .hint(keys::name(Shortcut::Study))
                .selected(walls == self.walls);
            if button.pointer_only().at(ui, slot).clicked() && walls != self.walls {
                pressed = Some(Command::Study);
            }
        }
        pressed
    }
}

fn ladder(seed: Seed) -> Job<Vec<Maze>> {
    Job::start(move || ai::rush_ladder(&seed))
}

fn clicked_way(canvas: &Canvas, response: &Response, run: &Run) -> Option<Direction> {
    let point = response
        .interact_pointer_pos()
        .filter(|_| response.clicked())?;
    let towards = |way: &Direction| (point - canvas.centre(run.cell)).dot(art::heading(*way));
    Direction::ALL
        .into_iter()
        .max_by(|one, other| towards(one).total_cmp(&towards(other)))
}

impl Screen for Rush {
    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        let now = ui.input(|input| input.time);
        // One press is one step, so a held key does not run.
        ui.input_mut(|input| {
            input
                .events
                .retain(|e| !matches!(e, Event::Key { repeat: true, .. }))
        });

        for command in ui.input(keys::commands) {
            self.command(command, now);
            self.update(ui, now);
        }
        self.update(ui, now);

        let page = Page::new(ui, say!("rush-title"));
        let mut pressed = self.buttons(ui, &page);
        if let Some(run) = &self.run {
            let (area, foot) = page.body.split_top_bottom_at_y(page.body.bottom() - 22.0);
            let margin = (page.body.width() - 560.0).max(180.0) / 2.0;
            let mut across = page.body.x_range().shrink(margin);
            across.min = across.min.max(page.header.left());
            self.scoreboard(
                ui,
                Rect::from_x_y_ranges(across, page.header.y_range()),
                run,
                now,
            );
            let (mut canvas, response) = Camera::default().view(ui, area, run.maze().size());
            board::paint(&mut canvas, &self.scene(run, now));
            pressed = pressed.or(clicked_way(&canvas, &response, run).map(Command::Step));
            let help = say!("rush-help");
            let ledger = self.ledger.borrow();
            let words = ledger.refusal().or((!run.has_begun()).then_some(help));
            let pen = Pen::new(ui.painter(), italic(16.0), palette().bone);
            pen.fitted(foot, Align2::CENTER_BOTTOM, words.unwrap_or(""));
            if run.is_over(now) {
                self.result_dialog(ui, canvas.window, run);
            } else if run.has_begun() {
                ui.ctx().request_repaint();
            }
        }
        if let Some(command) = pressed {
            self.command(command, now);
        }
        let back = Button::new(say!("widget-back"))
            .pointer_only()
            .at(ui, page.back_slot())
            .clicked();
        (back || escape(ui)).then_some(Navigate::Back)
    }
}
