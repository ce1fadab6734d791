//! The right half of the set-up: the maze and the rules.

use egui::{Ui, vec2};
use rules::{
    Bump, Die, Illusions, MazeSource, Pace, RoundLimit, Rules, SeatId, Size, SwapRange, SwapTokens,
};

use super::forecast::ForecastForm;
use crate::client::screens::recipe_form;
use crate::client::widgets::{
    Button, card, choice, heading, note, paragraph, row, slider, stepper, text_field, toggle,
};
use crate::table::protocol::{ScreenOptions, Sharing};
use crate::table::setup::Setup;
use crate::table::setup::presets::Preset;

/// The settings that are typed, kept as text until they make sense.
pub struct RulesForm {
    die: String,
    round_limit: String,
    seed: String,
    forecast: ForecastForm,
    /// The preset that was being played unchanged, and the table that it was fitted to.
    following: Option<(&'static Preset, Company)>,
}

/// How many sit at a table, and who is the Devil.
type Company = (usize, Option<SeatId>);

fn company(setup: &Setup) -> Company {
    (setup.players().len(), setup.rules.seats.devil())
}

/// The preset that a table plays, with or without its Devil.
fn preset_of(setup: &Setup) -> Option<&'static Preset> {
    let fits = |preset: &&Preset| preset.fits(setup, setup.rules.seats.devil());
    Preset::of(setup).or_else(|| Preset::all().iter().find(fits))
}

impl RulesForm {
    pub fn new(setup: &Setup) -> Self {
        let limit = setup.rules.round_limit;
        Self {
            die: setup.rules.die.to_string(),
            round_limit: limit.map(|limit| limit.to_string()).unwrap_or_default(),
            seed: String::new(),
            forecast: ForecastForm::default(),
            following: None,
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

    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, screen_options: &mut ScreenOptions) {
        heading(ui, "The game");
        card(ui, |ui| {
            if matches!(setup.maze, MazeSource::Generated(_)) {
                self.presets(ui, setup, screen_options);
                ui.separator();
            }
            self.forecast.show(ui, setup);
        });
        ui.add_space(6.0);
        heading(ui, "The labyrinth");
        card(ui, |ui| {
            match &mut setup.maze {
                MazeSource::Generated(recipe) => recipe_form::show(ui, recipe),
                MazeSource::Drawn(maze) => {
                    let (width, height) = (maze.size().width(), maze.size().height());
                    paragraph(ui, format!("Your own maze, {width} × {height} cells."));
                }
            }
            let hint = "Any text. The same seed gives the same maze and dice";
            row(ui, "Seed", hint, |ui| {
                text_field(ui, &mut self.seed, "random", 200, 220.0)
            });
        });
        ui.add_space(6.0);
        heading(ui, "The race");
        card(ui, |ui| {
            let size = setup.size();
            self.race(ui, &mut setup.rules, size);
            row(
                ui,
                "Your map",
                "Whether walls and footprints are drawn for you",
                |ui| {
                    choice(
                        ui,
                        &mut screen_options.from_memory,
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
        self.following = preset_of(setup).map(|preset| (preset, company(setup)));
    }

    fn presets(&mut self, ui: &mut Ui, setup: &mut Setup, screen_options: &mut ScreenOptions) {
        // The Devil's pace and the lanterns follow the table as seats come and go.
        let devil = setup.rules.seats.devil();
        if let Some((preset, fitted)) = self.following
            && fitted != company(setup)
            && (preset.has_devil() || devil.is_none())
        {
            preset.apply(setup, devil);
        }
        let current = preset_of(setup);
        ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
        for line in Preset::all().chunks(3) {
            ui.horizontal(|ui| {
                let width =
                    (ui.available_width() - 5.0 * (line.len() - 1) as f32) / line.len() as f32;
                for preset in line {
                    let button = Button::new(&preset.name).selected(current == Some(preset));
                    if button.size(vec2(width, 32.0)).clicked(ui) {
                        preset.apply(setup, preset.devil_at(setup));
                        screen_options.sharing = match screen_options.sharing {
                            _ if preset.open_table => Sharing::Open,
                            Sharing::Open => Sharing::default(),
                            sharing => sharing,
                        };
                        let seed = std::mem::take(&mut self.seed);
                        *self = Self {
                            seed,
                            ..Self::new(setup)
                        };
                    }
                }
            });
        }
        note(
            ui,
            current.map_or("Your own rules.", |preset| &preset.blurb),
        );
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
    note(
        ui,
        "Auto suits the usual board and die. For any other, use Make it fair.",
    );
}
