//! The controls for generating a maze, shared by the set-up and the Workshop.

use egui::Ui;
use rules::{Difficulty, Doors, ExitPlacement, Recipe, RockShare, Size, Style, WallChance};

use crate::client::widgets::{choice, dial, row};

pub fn show(ui: &mut Ui, recipe: &mut Recipe) {
    row(
        ui,
        "Style",
        "Strewn walls, winding passages, or open ground round rock",
        |ui| {
            let styles = [
                (Style::Scatter, "Scatter"),
                (Style::Corridors, "Corridors"),
                (Style::Caves, "Caves"),
            ];
            choice(ui, &mut recipe.style, &styles);
        },
    );
    let mut side = |name, cells| {
        row(ui, name, "In cells", |ui| {
            dial(ui, cells, Size::SIDES, cells)
        })
    };
    let (width, height) = (
        side("Width", recipe.size.width()),
        side("Height", recipe.size.height()),
    );
    recipe.size = Size::new(width, height).unwrap_or(recipe.size);
    match recipe.style {
        Style::Scatter => scatter(ui, recipe),
        Style::Caves => row(ui, "Rock", "The share of cells that begin as rock", |ui| {
            let share = recipe.rock.get();
            recipe.rock =
                RockShare::clamped(dial(ui, share, RockShare::RANGE, format!("{share}%")));
        }),
        _ => {}
    }
    if recipe.style != Style::Caves {
        row(
            ui,
            "Doors",
            "Visible shortcuts. The first is locked, and needs the key",
            |ui| {
                recipe.doors =
                    Doors::clamped(dial(ui, recipe.doors.get(), Doors::RANGE, recipe.doors));
            },
        );
    } else {
        recipe.doors = Doors::default();
    }
    row(ui, "Gate", "Where the exit lies", |ui| {
        let places = [
            (ExitPlacement::Usual, "Far end"),
            (ExitPlacement::Centre, "Centre"),
            (ExitPlacement::Far, "Random"),
        ];
        choice(ui, &mut recipe.exit, &places);
    });
    row(
        ui,
        "Difficulty",
        "Several mazes are made and timed by a bot, and one is picked",
        |ui| {
            let levels = [
                (Difficulty::Easy, "Easy"),
                (Difficulty::Normal, "Normal"),
                (Difficulty::Hard, "Hard"),
                (Difficulty::Any, "Any"),
            ];
            choice(ui, &mut recipe.difficulty, &levels);
        },
    );
}

fn scatter(ui: &mut Ui, recipe: &mut Recipe) {
    row(
        ui,
        "Walls",
        "The chance that an edge begins as a wall",
        |ui| {
            let chance = recipe.walls.get();
            recipe.walls =
                WallChance::clamped(dial(ui, chance, WallChance::RANGE, format!("{chance}%")));
        },
    );
    row(
        ui,
        "Corner rule",
        "Every inner corner touches at least one wall",
        |ui| {
            choice(
                ui,
                &mut recipe.close_corners,
                &[(true, "On"), (false, "Off")],
            );
        },
    );
}
