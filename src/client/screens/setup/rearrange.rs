//! The set-up form for a table whose lobby is open.

use egui::Ui;
use table::key;
use table::setup::presets::Preset;

use super::{SetupScreen, Verdict};
use crate::client::open_table::SharedTable;
use crate::client::screen::{AppState, Navigate, Screen};

pub struct RearrangeScreen {
    form: SetupScreen,
    table: SharedTable,
}

impl RearrangeScreen {
    /// Gives `None` if the table is not hosted here.
    pub fn new(table: SharedTable) -> Option<Self> {
        let open = table.borrow();
        let (hosted, lobby) = (
            open.connection.hosted()?,
            open.client.status.lobby.as_ref()?,
        );
        let mut setup = hosted.setup.clone();
        // The lobby knows who sits where by now, and which preset was picked there.
        let _ = setup.reseat(lobby.players.clone(), lobby.rules.seats.devil());
        if let Some(preset) = lobby.preset.as_deref().and_then(Preset::named) {
            preset.apply(&mut setup, lobby.rules.seats.devil());
        }
        let form = SetupScreen {
            is_open: true,
            screen_options: open.client.screen_options,
            lan_options: Some(hosted.lan_options.clone()),
            ..SetupScreen::with(key!("setup-rearrange"), setup)
        };
        drop(open);
        Some(Self { form, table })
    }
}

impl Screen for RearrangeScreen {
    fn tick(&mut self, _: f64, _: bool) -> Option<Navigate> {
        let failed = self.table.borrow().client.status.failure.is_some();
        failed.then_some(Navigate::Back)
    }

    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        let (form, mut table) = (&mut self.form, self.table.borrow_mut());
        if form.edit(ui, table.client.status.guests_seated())? == Verdict::Accepted {
            let (setup, seed) = (form.setup.clone(), form.rules.seed());
            let lan_options = form.lan_options.clone().unwrap_or_default();
            table.connection.arrange(setup, seed, lan_options);
            table.client.screen_options = form.screen_options;
        }
        Some(Navigate::Back)
    }
}
