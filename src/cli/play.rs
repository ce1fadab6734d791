//! `play`: a game at this computer.

use anyhow::Result;
use clap::Args;
use clap::builder::TypedValueParser;
use strum::VariantNames;
use table::local::{Notes, ScreenOptions, Sharing};

use super::report;
use super::rule_flags::{RuleFlags, any_spelling};
use super::seat_list::SeatList;
use crate::client;
use crate::driver::Connection;
use crate::store::Home;
use crate::store::settings::SettingsFile;

#[derive(Args)]
pub struct PlayArgs {
    /// Who plays: 'human', a strength from 0 to 100, a strategy's name or 'exec:COMMAND', with
    /// 'devil=' before the Devil's
    #[arg(long, value_name = "LIST", default_value = "human,60,devil=40",
          value_parser = SeatList::local)]
    seats: SeatList,
    /// How several people share the screen [default: pass, or open with --preset family]
    #[arg(long, value_name = "WAY", ignore_case = true, value_parser = any_spelling(Sharing::VARIANTS)
          .try_map(|way| way.parse::<Sharing>()))]
    sharing: Option<Sharing>,
    /// Leave walls and footprints off the mortals' maps
    #[arg(long)]
    from_memory: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl PlayArgs {
    pub fn run(self) -> Result<()> {
        let (mut setup, home) = (self.rules.setup(&self.seats)?, Home::locate());
        SettingsFile::of(&home).load().0.name_people(&mut setup);
        client::expect_display()?;
        let screen_options = ScreenOptions {
            sharing: self.sharing.unwrap_or(self.rules.sharing()),
            from_memory: self.from_memory,
        };
        let notes = Notes {
            screen_options,
            ..Notes::default()
        };
        let connection = Connection::noted(setup, self.rules.seed, notes, &home);
        report::sit_down(connection, false, Default::default())
    }
}
