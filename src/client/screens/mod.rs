//! The menus.

mod help;
mod recipe_form;
mod setup;
mod title;

pub use help::Help;
pub use title::Title;
