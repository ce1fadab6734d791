//! `play`, and the title screen that opens when there is no command.

use anyhow::Result;
use clap::Args;

use super::report;
use super::rule_flags::{RuleFlags, one_of};
use super::seat_list::SeatList;
use crate::client::{self, Route};
use crate::driver::Connection;
use crate::store::Home;
use crate::store::settings::SettingsFile;
use crate::table::local::{ScreenOptions, Sharing};

#[derive(Args)]
pub struct Play {
    /// Who plays: 'human', a strength from 0 to 100, a strategy's name or 'exec:COMMAND', with
    /// 'devil=' before the Devil's
    #[arg(long, value_name = "LIST", default_value = "human,60,devil=40",
          value_parser = SeatList::local)]
    seats: SeatList,
    /// How several people share the screen [default: pass, or open with --preset family]
    #[arg(long, value_name = "WAY", value_parser = one_of(&[
        ("pass", Sharing::Pass),
        ("sofa", Sharing::Sofa),
        ("open", Sharing::Open),
    ]))]
    sharing: Option<Sharing>,
    /// Leave walls and footprints off the mortals' maps
    #[arg(long)]
    from_memory: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let (mut setup, home) = (self.rules.setup(&self.seats)?, Home::locate());
        SettingsFile::of(&home).load().0.name_people(&mut setup);
        client::expect_display()?;
        let screen_options = ScreenOptions {
            sharing: self.sharing.unwrap_or(self.rules.sharing()),
            from_memory: self.from_memory,
        };
        let table = Connection::at_home(setup, self.rules.seed(), screen_options, &home);
        report::sit_down(table, false)
    }
}

pub fn title() -> Result<()> {
    client::run(Route::Title)
}
