//! The right half of the set-up: the maze and the rules.

use std::collections::BTreeMap;

use egui::{Ui, vec2};
use rules::{MazeSource, Pace, Rules, SeatId};

use super::forecast::ForecastForm;
use crate::client::screens::recipe_form;
use crate::client::widgets::{
    Button, card, choice, heading, note, paragraph, row, slider, stepper, text_field, toggle,
};
use crate::table::local::{ScreenOptions, Sharing};
use crate::table::setup::Setup;
use crate::table::setup::presets::Preset;
use crate::table::setup::settings::{Control, Scope, Settings};

#[derive(Default)]
pub struct RulesForm {
    /// The settings that are typed, by name, kept as text until they make sense.
    typed: BTreeMap<&'static str, String>,
    seed: String,
    forecast: ForecastForm,
    /// The preset that was being played unchanged, and the table that it was fitted to.
    following: Option<(&'static Preset, Seating)>,
}

/// How many sit at a table, and who is the Devil.
type Seating = (usize, Option<SeatId>);

fn seating(setup: &Setup) -> Seating {
    (setup.players().len(), setup.rules.seats.devil())
}

/// The preset that a table plays, with or without its Devil.
fn preset_of(setup: &Setup) -> Option<&'static Preset> {
    let fits = |preset: &&Preset| preset.fits(setup, setup.rules.seats.devil());
    Preset::of(setup).or_else(|| Preset::all().iter().find(fits))
}

impl RulesForm {
    pub fn seed(&self) -> Option<&str> {
        Some(self.seed.trim()).filter(|seed| !seed.is_empty())
    }

    /// What is wrong with the typed settings, if anything.
    pub fn problem(&self) -> Option<String> {
        let cause = Rules::ALL.iter().find_map(|setting| {
            let text = self.typed.get(setting.name)?;
            let left_out = text.trim().is_empty() && setting.default_text().is_none();
            setting.check(text).err().filter(|_| !left_out)
        })?;
        Some(format!("Not yet: {cause}."))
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
            self.rows(ui, setup, Scope::Any);
            let hint = "Whether walls and footprints are drawn for you";
            let maps = [(false, "Drawn"), (true, "From memory")];
            row(ui, "Your map", hint, |ui| {
                choice(ui, &mut screen_options.from_memory, &maps)
            });
        });
        if setup.rules.seats.devil().is_some() {
            ui.add_space(6.0);
            heading(ui, "The Devil");
            card(ui, |ui| {
                self.rows(ui, setup, Scope::Devil);
                let advice = "Auto suits the usual board and die. For any other, use Make it fair.";
                note(ui, advice);
            });
        }
        self.following = preset_of(setup).map(|preset| (preset, seating(setup)));
    }

    fn presets(&mut self, ui: &mut Ui, setup: &mut Setup, screen_options: &mut ScreenOptions) {
        // The Devil's pace and the lanterns follow the table as seats come and go.
        let devil = setup.rules.seats.devil();
        if let Some((preset, fitted)) = self.following
            && fitted != seating(setup)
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
                        *self = Self {
                            seed: std::mem::take(&mut self.seed),
                            ..Self::default()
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

    /// Shows the rules of one card.
    fn rows(&mut self, ui: &mut Ui, setup: &mut Setup, scope: Scope) {
        let (size, rules) = (setup.size(), &mut setup.rules);
        for setting in Rules::rows().into_iter().filter(|s| s.scope == scope) {
            row(ui, setting.label, setting.hint, |ui| {
                let (usual, max_chars, width) = match setting.control {
                    Control::Die => (setting.default_text().unwrap_or_default(), 80, 220.0),
                    Control::RoundLimit => (rules.last_round(size).to_string(), 6, 100.0),
                    Control::Pace => return pace(ui, rules),
                    _ => return recipe_form::control(ui, setting, rules),
                };
                let value = (setting.field)(rules);
                let text = self.typed.entry(setting.name);
                let text = text.or_insert_with(|| value.text().unwrap_or_default());
                text_field(ui, text, &usual, max_chars, width);
                if value.read(text).is_err() {
                    value.clear();
                }
            });
        }
    }
}

fn pace(ui: &mut Ui, rules: &mut Rules) {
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
}
