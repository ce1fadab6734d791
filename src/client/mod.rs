//! The window: a stack of screens, drawn with macroquad and egui.

use anyhow::{Result, bail};
use rules::Seed;

use crate::protocol::Setup;

/// What the window opens on.
pub enum Start {
    Title,
    Play(Setup, Option<Seed>),
}

pub fn run(_: Start) -> Result<()> {
    bail!("this build has no window")
}
