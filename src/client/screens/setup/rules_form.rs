//! The set-up's presets, and the maze and the rules that they stand for.

use std::collections::BTreeMap;

use egui::{Ui, WidgetType, vec2};
use rules::{MazeSource, Pace, Rules, SeatId, Seed};
use table::language::Phrase;
use table::local::{ScreenOptions, Sharing};
use table::say;
use table::setup::Setup;
use table::setup::presets::Preset;
use table::setup::settings::{Configurable, FormControl, Scope};
use table::words::fault;

use super::forecast::ForecastForm;
use crate::client::screens::options_form::own_map;
use crate::client::screens::recipe_form;
use crate::client::widgets::{
    Button, card, full_row, is_low, note, paragraph, row, saying, section, slider, stepper,
    text_field, toggle,
};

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
    pub fn seed(&self) -> Option<Seed> {
        let typed = self.seed.trim();
        (!typed.is_empty()).then(|| typed.into())
    }

    /// What is wrong with the typed settings, if anything.
    pub fn problem(&self) -> Option<String> {
        let cause = Rules::ALL.iter().find_map(|setting| {
            let text = self.typed.get(setting.name)?;
            let left_out = text.trim().is_empty() && setting.default_text().is_none();
            setting.check(text).err().filter(|_| !left_out)
        })?;
        Some(say!("setup-problem", cause = fault(&*cause)))
    }

    pub fn game(&mut self, ui: &mut Ui, setup: &mut Setup, screen_options: &mut ScreenOptions) {
        section(ui, say!("setup-game"), |ui| {
            match setup.maze {
                MazeSource::Generated(_) => self.presets(ui, setup, screen_options),
                MazeSource::Drawn(_) => blurb(ui, &own_maze(setup)),
            }
            // On a low screen the seats need the room, and the forecast is under More too.
            if !is_low(ui) {
                self.forecast.show(ui, setup);
            }
        });
        self.follow(setup);
    }

    fn follow(&mut self, setup: &Setup) {
        self.following = preset_of(setup).map(|preset| (preset, seating(setup)));
    }

    pub fn labyrinth(&mut self, ui: &mut Ui, setup: &mut Setup) {
        section(ui, say!("setup-labyrinth"), |ui| {
            match &mut setup.maze {
                MazeSource::Generated(recipe) => recipe_form::show(ui, recipe),
                MazeSource::Drawn(_) => paragraph(ui, own_maze(setup)),
            }
            let hint = say!("setup-seed-hint");
            row(ui, say!("setup-seed"), hint, |ui| {
                text_field(ui, &mut self.seed, say!("setup-seed-random"), 200, 220.0)
            });
        });
        card(ui, |ui| self.forecast.show(ui, setup));
    }

    pub fn race(&mut self, ui: &mut Ui, setup: &mut Setup, screen_options: &mut ScreenOptions) {
        section(ui, say!("setup-race"), |ui| {
            self.rows(ui, setup, Scope::Any);
            own_map(ui, &mut screen_options.from_memory);
        });
        if setup.rules.seats.devil().is_some() {
            ui.add_space(6.0);
            section(ui, say!("setup-devil"), |ui| {
                self.rows(ui, setup, Scope::Devil);
                let advice = say!("setup-pace-advice");
                note(ui, advice);
            });
        }
        self.follow(setup);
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
        if let Some(preset) = pick(ui, current) {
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
        blurb(
            ui,
            current.map_or(say!("setup-own-rules"), |preset| preset.blurb().text()),
        );
    }

    /// Shows the rules of one card.
    fn rows(&mut self, ui: &mut Ui, setup: &mut Setup, scope: Scope) {
        let (size, rules) = (setup.size(), &mut setup.rules);
        for setting in Rules::rows().into_iter().filter(|s| s.scope == scope) {
            row(ui, setting.label().text(), setting.hint().text(), |ui| {
                let (usual, max_chars, width) = match setting.control {
                    FormControl::Die => (setting.default_text().unwrap_or_default(), 80, 220.0),
                    FormControl::RoundLimit => (rules.last_round(size).to_string(), 6, 100.0),
                    FormControl::Pace => return pace(ui, rules),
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

/// A button for each preset, in fewer and lower rows on a low screen.
fn pick(ui: &mut Ui, current: Option<&Preset>) -> Option<&'static Preset> {
    let (abreast, height) = if is_low(ui) {
        (Preset::all().len().div_ceil(2), 32.0)
    } else {
        (2, 52.0)
    };
    let gap = ui.spacing().item_spacing.x;
    let size = vec2((ui.available_width() + gap) / abreast as f32 - gap, height);
    let mut picked = None;
    for line in Preset::all().chunks(abreast) {
        ui.horizontal(|ui| {
            for preset in line {
                let button = Button::new(preset.name()).role(WidgetType::RadioButton);
                if button
                    .selected(current == Some(preset))
                    .size(size)
                    .clicked(ui)
                {
                    picked = Some(preset);
                }
            }
        });
    }
    picked
}

fn blurb(ui: &mut Ui, words: &str) {
    let scrap = full_row(ui, if is_low(ui) { 34.0 } else { 84.0 });
    saying(
        ui.painter(),
        scrap.shrink2(vec2(0.0, 2.0)),
        None,
        words,
        20.0,
    );
}

fn own_maze(setup: &Setup) -> String {
    let size = setup.size();
    say!(
        "setup-own-maze",
        width = size.width(),
        height = size.height()
    )
}

fn pace(ui: &mut Ui, rules: &mut Rules) {
    let pace = rules.pace();
    let mut wanted = stepper(ui, pace.get(), Pace::RANGE, Phrase::from(pace));
    slider(ui, &mut wanted, Pace::RANGE, ui.available_width() - 70.0);
    if wanted != pace.get() {
        rules.devil_pace = Some(Pace::clamped(wanted));
    }
    let mut usual = rules.devil_pace.is_none();
    if toggle(ui, say!("setup-auto"), say!("setup-auto-hint"), &mut usual) {
        rules.devil_pace = (!usual).then_some(pace);
    }
}
