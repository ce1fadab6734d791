//! The right half of the set-up: the maze and the rules.

use egui::Ui;
use rules::{
    Bump, Die, ExitPlacement, Illusions, MazeSource, Pace, Recipe, RoundLimit, Rules, Size,
    SwapRange, SwapTokens, WallChance,
};

use crate::client::game::Comfort;
use crate::client::widgets::{
    card, choice, heading, note, row, slider, stepper, text_field, toggle,
};
use crate::protocol::Setup;

/// The settings that are typed, kept as text until they make sense.
pub struct RulesForm {
    die: String,
    round_limit: String,
    seed: String,
}

impl RulesForm {
    pub fn new(setup: &Setup) -> Self {
        let limit = setup.rules.round_limit;
        Self {
            die: setup.rules.die.to_string(),
            round_limit: limit.map(|limit| limit.to_string()).unwrap_or_default(),
            seed: String::new(),
        }
    }

    pub fn seed(&self) -> Option<&str> {
        Some(self.seed.trim()).filter(|seed| !seed.is_empty())
    }

    /// What is wrong with the typed settings, if anything.
    pub fn problem(&self) -> Option<String> {
        let cause = self.die.parse::<Die>().err().or(self.round_limit().err())?;
        Some(format!("Not yet: {cause}."))
    }

    fn round_limit(&self) -> Result<Option<RoundLimit>, rules::BadSetting> {
        let typed = Some(self.round_limit.trim()).filter(|text| !text.is_empty());
        typed.map(str::parse).transpose()
    }

    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, comfort: &mut Comfort) {
        heading(ui, "The labyrinth");
        let size = card(ui, |ui| {
            let size = match &mut setup.maze {
                MazeSource::Generated(recipe) => maze(ui, recipe),
                MazeSource::Drawn(maze) => maze.size(),
            };
            let hint = "Any text. The same seed gives the same maze and dice";
            row(ui, "Seed", hint, |ui| {
                text_field(ui, &mut self.seed, "random", 200, 220.0)
            });
            size
        });
        ui.add_space(6.0);
        heading(ui, "The race");
        card(ui, |ui| {
            self.race(ui, &mut setup.rules, size);
            row(
                ui,
                "Your map",
                "Whether walls and footprints are drawn for you",
                |ui| {
                    choice(
                        ui,
                        &mut comfort.from_memory,
                        &[(false, "Drawn"), (true, "From memory")],
                    );
                },
            );
        });
        if setup.rules.seats.devil().is_some() {
            ui.add_space(6.0);
            heading(ui, "The Devil");
            card(ui, |ui| devil(ui, &mut setup.rules));
        }
    }

    fn race(&mut self, ui: &mut Ui, rules: &mut Rules, size: Size) {
        let hint = "The faces, each from 1 to 12. A single face takes the luck out";
        row(ui, "Die", hint, |ui| {
            text_field(ui, &mut self.die, "1,2,3,4,5,6", 80, 220.0)
        });
        if let Ok(die) = self.die.parse() {
            rules.die = die;
        }
        row(ui, "Swaps", "Each trades places with a rival, once", |ui| {
            let swaps = stepper(ui, rules.swaps.get(), SwapTokens::RANGE, rules.swaps);
            rules.swaps = SwapTokens::clamped(swaps);
        });
        row(
            ui,
            "Swap range",
            "How far away a swap’s target may be",
            |ui| {
                let ranges = [(SwapRange::Roll, "Your roll"), (SwapRange::Any, "Anywhere")];
                choice(ui, &mut rules.swap_range, &ranges);
            },
        );
        row(
            ui,
            "After a bump",
            "Where a pawn goes when it hits a wall",
            |ui| {
                let fates = [(Bump::Stop, "Stay there"), (Bump::Restart, "Back to start")];
                choice(ui, &mut rules.bump, &fates);
            },
        );
        row(
            ui,
            "Round limit",
            "After this round, the pawn nearest the gate wins",
            |ui| {
                let usual = rules.last_round(size).to_string();
                text_field(ui, &mut self.round_limit, &usual, 6, 100.0);
            },
        );
        rules.round_limit = self.round_limit().unwrap_or(None);
    }
}

fn maze(ui: &mut Ui, recipe: &mut Recipe) -> Size {
    let side = |ui: &mut Ui, name, mut cells: u8| {
        row(ui, name, "In cells, from 3 to 64", |ui| {
            cells = stepper(ui, cells, Size::SIDES, cells);
            slider(ui, &mut cells, Size::SIDES, ui.available_width());
        });
        cells
    };
    let width = side(ui, "Width", recipe.size.width());
    let height = side(ui, "Height", recipe.size.height());
    recipe.size = Size::new(width, height).unwrap_or(recipe.size);
    row(
        ui,
        "Walls",
        "The chance that an edge begins as a wall",
        |ui| {
            let chance = recipe.walls.get();
            let mut chance = stepper(ui, chance, WallChance::RANGE, format!("{chance}%"));
            slider(ui, &mut chance, WallChance::RANGE, ui.available_width());
            recipe.walls = WallChance::clamped(chance);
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
    row(ui, "Gate", "Where the exit lies", |ui| {
        let places = [
            (ExitPlacement::Usual, "Far end"),
            (ExitPlacement::Centre, "Centre"),
            (ExitPlacement::Far, "Random"),
        ];
        choice(ui, &mut recipe.exit, &places);
    });
    recipe.size
}

fn devil(ui: &mut Ui, rules: &mut Rules) {
    row(ui, "Pace", "His steps a round, on average", |ui| {
        let pace = rules.pace();
        let mut wanted = stepper(ui, pace.get(), Pace::RANGE, pace);
        slider(ui, &mut wanted, Pace::RANGE, ui.available_width() - 70.0);
        if wanted != pace.get() {
            rules.devil_pace = Some(Pace::clamped(wanted));
        }
        let mut usual = rules.devil_pace.is_none();
        if toggle(ui, "Auto", "Follows the number of mortals", &mut usual) {
            rules.devil_pace = (!usual).then_some(pace);
        }
    });
    row(
        ui,
        "Illusions",
        "Each is a false wall for one round",
        |ui| {
            let count = stepper(ui, rules.illusions.get(), Illusions::RANGE, rules.illusions);
            rules.illusions = Illusions::clamped(count);
        },
    );
    row(
        ui,
        "Swap with him",
        "Whether a mortal may name the Devil in a swap",
        |ui| {
            choice(
                ui,
                &mut rules.swap_devil,
                &[(false, "Never"), (true, "Allowed")],
            );
        },
    );
    note(ui, "The automatic pace suits the usual board and die.");
}
