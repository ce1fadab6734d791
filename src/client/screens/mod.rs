//! The menus.

mod help;
pub mod recipe_form;
mod setup;
mod title;

pub use help::Help;
pub use setup::SetupScreen;
pub use title::Title;
