//! `rush`.

use anyhow::Result;
use clap::Args;
use rules::Seed;

use crate::client::{self, Route};

#[derive(Args)]
pub struct RushArgs {
    /// Any text; the same seed gives the same mazes for the first run [default: random]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<Seed>,
}

impl RushArgs {
    pub fn run(self) -> Result<()> {
        client::run(Route::Rush(self.seed))
    }
}
