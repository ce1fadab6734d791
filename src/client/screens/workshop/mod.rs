//! The Workshop: generate a maze, watch it being built, edit it, keep it and play it.

mod editor;
mod files;
mod playback;
mod tools;

use ai::Strength;
use egui::{Align, Align2, Layout, Rect, Ui};
use rules::{BuildStep, Maze, MazeSource, NotedMaze, Recipe, RuneChance, SeatId, Seed};
use table::protocol::{Occupant, Player};
use table::setup::Setup;
use table::{key, say};

use crate::client::job::Job;
use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::screens::recipe_form;
use crate::client::theme::{palette, sans};
use crate::client::widgets::{Button, Page, confirm, note, scrolling, section, within};
use crate::driver::fresh_seed;
use crate::store::Home;
use editor::MazeEditor;
use files::Files;
use playback::BuildPlayback;
use tools::Tools;

/// A generated maze, the steps that built it, and what it was made from.
type Generated = (NotedMaze, Vec<BuildStep>, Inputs);

/// What a maze is generated from.
#[derive(Clone, PartialEq)]
struct Inputs {
    recipe: Recipe,
    seed: Seed,
}

pub struct Workshop {
    wanted: Inputs,
    /// What the latest maze was generated from, and the steps that built it.
    generated: Option<(Inputs, Vec<BuildStep>)>,
    generating: Job<Generated>,
    playback: Option<BuildPlayback>,
    editor: MazeEditor,
    tools: Tools,
    files: Files,
    leaving: bool,
}

impl Workshop {
    pub fn new(home: &Home) -> Self {
        let recipe = Recipe::default();
        Self {
            editor: MazeEditor::new(recipe.size),
            wanted: Inputs {
                recipe,
                seed: fresh_seed(),
            },
            generated: None,
            generating: Job::default(),
            playback: None,
            tools: Tools::default(),
            files: Files::new(home.path().join("mazes")),
            leaving: false,
        }
    }

    /// Makes one maze at a time, so that a dragged slider skips the sizes that it has passed.
    fn generate(&mut self, ui: &Ui) {
        if let Some((noted, steps, inputs)) = self.generating.take(ui.ctx()) {
            self.files.show_notices(&noted);
            self.editor.replace(noted.maze.into());
            (self.generated, self.playback) = (Some((inputs, steps)), None);
        }
        let current = self
            .generated
            .as_ref()
            .is_some_and(|(inputs, _)| *inputs == self.wanted);
        if !current && !self.generating.is_running() {
            let inputs = self.wanted.clone();
            self.generating = Job::start(move || {
                let (maze, steps) = ai::record_maze(&inputs.recipe, &inputs.seed);
                (maze, steps, inputs)
            });
        }
    }

    fn panel(&mut self, ui: &mut Ui) {
        section(ui, say!("workshop-generate"), |ui| {
            recipe_form::show(ui, &mut self.wanted.recipe);
            ui.horizontal_wrapped(|ui| {
                if Button::new(say!("workshop-another")).clicked(ui) {
                    self.wanted.seed = fresh_seed();
                }
                let watch = Button::new(say!("workshop-watch")).selected(self.playback.is_some());
                if watch.clicked(ui) && self.playback.take().is_none() {
                    let now = ui.input(|input| input.time);
                    let generated = self.generated.as_ref();
                    self.playback = generated
                        .map(|(inputs, steps)| BuildPlayback::new(inputs.recipe.size, steps, now));
                }
                if Button::new(say!("workshop-clear"))
                    .hint(say!("workshop-clear-hint"))
                    .clicked(ui)
                {
                    self.editor.clear();
                    self.playback = None;
                }
            });
        });
        section(ui, say!("workshop-keep"), |ui| {
            self.files.show(ui, &mut self.editor)
        });
        if self.editor.covers_edits() {
            note(ui, say!("workshop-covered"));
        }
    }

    fn board(&mut self, ui: &mut Ui, header: Rect, rect: Rect) {
        let (tools, rest) = rect.split_top_bottom_at_y(rect.top() + 36.0);
        let (board, assessment) = rest.split_top_bottom_at_y(rect.bottom() - 28.0);
        self.playback
            .take_if(|playback| playback.is_done(ui.input(|input| input.time)));
        let (text, ink) = if let Some(playback) = &mut self.playback {
            (playback.show(ui, board).to_owned(), palette().gold)
        } else {
            within(ui, header, |ui| {
                let from_the_right = Layout::right_to_left(Align::Center);
                ui.with_layout(from_the_right, |ui| {
                    self.tools.switches(ui, &mut self.editor)
                });
            });
            within(ui, tools, |ui| self.tools.chooser(ui));
            self.tools.show(ui, board, &mut self.editor);
            match self.editor.assessment(ui.ctx()) {
                Ok(facts) => (facts, palette().bone),
                Err(flaw) => (flaw, palette().ember),
            }
        };
        let (painter, font) = (
            ui.painter(),
            sans(if rect.width() < 480.0 { 12.0 } else { 14.0 }),
        );
        let text = painter.layout(text, font, ink, assessment.width());
        let place = Align2::CENTER_CENTER.align_size_within_rect(text.size(), assessment);
        painter.galley(place.min, text, ink);
    }

    fn play(&self, ui: &mut Ui, page: &Page) -> Option<Navigate> {
        let maze = self.editor.maze();
        let main = page.action(
            ui,
            Button::new(say!("workshop-play")).enabled(maze.is_some()),
        );

        let devil = Button::new(say!("workshop-play-devil")).enabled(maze.is_some());
        let as_devil = devil
            .hint(say!("workshop-play-devil-hint"))
            .at(ui, page.beside_action())
            .clicked();
        if !as_devil && !main.clicked() {
            return None;
        }
        Navigate::to(Route::Setup(
            key!("workshop-play-title"),
            setup_for(maze?, as_devil, self.tools.runes)?.into(),
        ))
    }
}

/// With `runes`, every cell has one, as the Workshop shows them.
fn setup_for(maze: &Maze, as_devil: bool, runes: bool) -> Option<Setup> {
    let bot = Occupant::Bot(Strength::clamped(65));
    let occupants = [Occupant::Person, bot.clone(), bot].map(Player::new);
    let mut setup = Setup::new(occupants.into(), as_devil.then_some(SeatId::FIRST)).ok()?;
    setup.maze = MazeSource::Drawn(maze.clone());
    if runes {
        (setup.rules.runes, setup.rules.illusion_rest) = (RuneChance::clamped(100), true);
    }
    Some(setup)
}

impl Screen for Workshop {
    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        if self.leaving {
            let question = (say!("workshop-leave-ask"), say!("workshop-leave-note"));
            let sure = confirm(
                ui,
                question,
                say!("workshop-stay"),
                say!("workshop-leave-yes"),
            )?;
            self.leaving = false;
            return sure.then_some(Navigate::Back);
        }
        if self.files.is_picking() {
            self.files.pick(ui);
            return None;
        }
        self.generate(ui);
        let page = Page::new(ui, say!("workshop-title"));
        let (board, side) =
            page.columns(1.0 - if page.narrow { 290.0 } else { 460.0 } / page.body.width());
        self.board(ui, page.header, board);
        scrolling(ui, side, "body", |ui| self.panel(ui));
        if page.back(ui) && self.playback.take().is_none() {
            self.leaving = self.editor.has_unsaved_edits();
            return (!self.leaving).then_some(Navigate::Back);
        }
        self.play(ui, &page)
    }
}
