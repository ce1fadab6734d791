//! The set-up screen: who plays, and by what rules.

mod rules_form;
mod seats_form;

use ai::Strength;
use egui::{Align2, ScrollArea, Ui};
use rules::{SeatId, Seed};

use crate::client::app::{Go, Screen, Shared};
use crate::client::game::{Comfort, GameScreen};
use crate::client::theme::{palette, sans};
use crate::client::widgets::{Button, Page, line, within};
use crate::driver::Table;
use crate::presets::Preset;
use crate::protocol::{Occupant, Player, Setup};
use rules_form::RulesForm;
use seats_form::SeatsForm;

pub struct SetupScreen {
    title: &'static str,
    setup: Setup,
    comfort: Comfort,
    seats: SeatsForm,
    rules: RulesForm,
}

impl SetupScreen {
    pub fn against_ai() -> Self {
        Self::new("Play against AI", Occupant::Bot(Strength::clamped(60)))
    }

    pub fn hot_seat() -> Self {
        Self::new("Hot-seat", Occupant::Person)
    }

    fn new(title: &'static str, rival: Occupant) -> Self {
        let occupants = [
            Occupant::Person,
            rival,
            Occupant::Bot(Strength::clamped(40)),
        ];
        let mut setup = Setup::new(occupants.map(Player::new).into(), Some(SeatId(2)))
            .expect("two mortals and the Devil make a table");
        Preset::all()[0].apply(&mut setup, Some(SeatId(2)));
        Self::with(title, setup)
    }

    pub fn with(title: &'static str, setup: Setup) -> Self {
        Self {
            title,
            comfort: Comfort::default(),
            seats: SeatsForm::new(&setup),
            rules: RulesForm::new(&setup),
            setup,
        }
    }

    fn begin(&self) -> Option<Go> {
        let seed = self.rules.seed().map(Seed::from);
        let table = Table::local(self.setup.clone(), seed);
        Go::to(GameScreen::new(table, self.comfort))
    }
}

impl Screen for SetupScreen {
    fn show(&mut self, ui: &mut Ui, _: &mut Shared) -> Option<Go> {
        let page = Page::new(ui, self.title);
        let (left, right) = page.columns(0.53);
        within(ui, left, |ui| {
            let column = ScrollArea::vertical().id_salt("seats");
            column.show(ui, |ui| {
                self.seats.show(ui, &mut self.setup, &mut self.comfort)
            });
        });
        within(ui, right, |ui| {
            let column = ScrollArea::vertical().id_salt("rules");
            column.show(ui, |ui| {
                self.rules.show(ui, &mut self.setup, &mut self.comfort)
            });
        });

        let problem = self.rules.problem();
        if let Some(problem) = &problem {
            let room = page.footer.shrink2(egui::vec2(130.0, 0.0));
            line(
                ui.painter(),
                room,
                Align2::LEFT_CENTER,
                problem,
                sans(14.0),
                palette().ember,
            );
        }
        let back = page.back(ui);
        let begin = Button::new("Begin the race").enabled(problem.is_none());
        if page.action(ui, begin).clicked() {
            return self.begin();
        }
        back.then_some(Go::Back)
    }
}
