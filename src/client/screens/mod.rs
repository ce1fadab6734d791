//! The menus.

mod help;
mod setup;
mod title;

pub use help::Help;
pub use title::Title;
