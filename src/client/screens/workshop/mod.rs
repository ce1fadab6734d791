//! The Workshop: generate a maze, watch it being built, edit it, keep it and play it.

mod bench;
mod building;
mod draughting;
mod files;
mod picker;

use ai::Strength;
use egui::{Align2, Rect, ScrollArea, Ui, vec2};
use rules::{Maze, MazeSource, NotedMaze, Recipe, SeatId, Seed, Step};

use crate::client::app::{AppState, Navigate, Screen};
use crate::client::job::Job;
use crate::client::screens::{SetupScreen, recipe_form};
use crate::client::theme::{palette, sans};
use crate::client::widgets::{Button, Page, card, confirm, heading, line, note, within};
use crate::driver::fresh_seed;
use crate::store::Home;
use crate::table::protocol::{Occupant, Player};
use crate::table::setup::Setup;
use bench::Bench;
use building::Building;
use draughting::Draughting;
use files::Files;

/// A generated maze, the steps that built it, and what it was made from.
type Made = (NotedMaze, Vec<Step>, Order);

#[derive(Clone, PartialEq)]
struct Order {
    recipe: Recipe,
    seed: Seed,
}

pub struct Workshop {
    wanted: Order,
    /// The last order that was filled, and its steps.
    made: Option<(Order, Vec<Step>)>,
    making: Job<Made>,
    building: Option<Building>,
    bench: Bench,
    draughting: Draughting,
    files: Files,
    leaving: bool,
}

impl Workshop {
    pub fn new(home: &Home) -> Self {
        let recipe = Recipe::default();
        Self {
            bench: Bench::new(recipe.size),
            wanted: Order {
                recipe,
                seed: fresh_seed(),
            },
            made: None,
            making: Job::default(),
            building: None,
            draughting: Draughting::default(),
            files: Files::new(home.path().join("mazes")),
            leaving: false,
        }
    }

    /// Makes one maze at a time, so that a dragged slider skips the sizes that it has passed.
    fn generate(&mut self, ui: &Ui) {
        if let Some((noted, steps, order)) = self.making.take(ui.ctx()) {
            self.files.tell(&noted);
            self.bench.replace(noted.maze.into());
            (self.made, self.building) = (Some((order, steps)), None);
        }
        let filled = self
            .made
            .as_ref()
            .is_some_and(|(order, _)| *order == self.wanted);
        if !filled && !self.making.is_running() {
            let order = self.wanted.clone();
            self.making = Job::start(move || {
                let (maze, steps) = ai::record_maze(&order.recipe, &order.seed);
                (maze, steps, order)
            });
        }
    }

    fn side(&mut self, ui: &mut Ui) {
        heading(ui, "Generate");
        card(ui, |ui| {
            recipe_form::show(ui, &mut self.wanted.recipe);
            ui.horizontal(|ui| {
                if Button::new("Another maze").clicked(ui) {
                    self.wanted.seed = fresh_seed();
                }
                let watch = Button::new("Watch it built").selected(self.building.is_some());
                if watch.clicked(ui) && self.building.take().is_none() {
                    let now = ui.input(|input| input.time);
                    let made = self.made.as_ref();
                    self.building =
                        made.map(|(order, steps)| Building::new(order.recipe.size, steps, now));
                }
                if Button::new("Clear")
                    .hint("Remove every wall and door")
                    .clicked(ui)
                {
                    self.bench.clear();
                    self.building = None;
                }
            });
        });
        heading(ui, "Keep");
        card(ui, |ui| self.files.show(ui, &mut self.bench));
        if self.bench.covers_edits() {
            note(ui, "Undo brings back the maze that you were editing.");
        }
    }

    fn stage(&mut self, ui: &mut Ui, rect: Rect) {
        let (tools, rest) = rect.split_top_bottom_at_y(rect.top() + 36.0);
        let (board, verdict) = rest.split_top_bottom_at_y(rect.bottom() - 24.0);
        self.building
            .take_if(|building| building.is_done(ui.input(|input| input.time)));
        let (text, ink) = if let Some(building) = &mut self.building {
            (building.show(ui, board).to_owned(), palette().gold)
        } else {
            let beside_title = tools.translate(vec2(0.0, -46.0));
            within(ui, beside_title, |ui| {
                Draughting::history(ui, &mut self.bench)
            });
            within(ui, tools, |ui| self.draughting.tools(ui));
            self.draughting.show(ui, board, &mut self.bench);
            match self.bench.verdict(ui.ctx()) {
                Ok(facts) => (facts, palette().bone),
                Err(flaw) => (flaw, palette().ember),
            }
        };
        line(
            ui.painter(),
            verdict,
            Align2::CENTER_BOTTOM,
            &text,
            sans(14.0),
            ink,
        );
    }

    fn play(&self, ui: &mut Ui, page: &Page) -> Option<Navigate> {
        let maze = self.bench.maze();
        let main = page.action(ui, Button::new("Play it").enabled(maze.is_some()));

        let devil = Button::new("Play it as the Devil").enabled(maze.is_some());
        let as_devil = devil
            .hint("Its author knows the way, as the Devil does")
            .at(ui, page.beside_action())
            .clicked();
        if !as_devil && !main.clicked() {
            return None;
        }
        Navigate::to(SetupScreen::with("Play your maze", table(maze?, as_devil)?))
    }
}

fn table(maze: &Maze, as_devil: bool) -> Option<Setup> {
    let bot = Occupant::Bot(Strength::clamped(60));
    let occupants = [Occupant::Person, bot.clone(), bot].map(Player::new);
    let mut setup = Setup::new(occupants.into(), as_devil.then_some(SeatId::FIRST)).ok()?;
    setup.maze = MazeSource::Drawn(maze.clone());
    Some(setup)
}

impl Screen for Workshop {
    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        if self.leaving {
            let question = (
                "Leave the Workshop?",
                "The maze that you edited is not saved.",
            );
            let sure = confirm(ui, question, "Keep working", "Yes, leave")?;
            self.leaving = false;
            return sure.then_some(Navigate::Back);
        }
        if self.files.is_picking() {
            self.files.pick(ui);
            return None;
        }
        self.generate(ui);
        let page = Page::new(ui, "Workshop");
        let (stage, side) = page.columns(1.0 - 440.0 / page.body.width());
        self.stage(ui, stage);
        within(ui, side, |ui| {
            ScrollArea::vertical().show(ui, |ui| self.side(ui))
        });
        if page.back(ui) && self.building.take().is_none() {
            self.leaving = self.bench.has_unsaved_edits();
            return (!self.leaving).then_some(Navigate::Back);
        }
        self.play(ui, &page)
    }
}
