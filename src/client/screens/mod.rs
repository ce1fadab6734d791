//! Every screen. None imports another: each names the next with a `Route`. What several show
//! stands beside them, as a private module.

pub mod daily;
pub mod descent;
pub mod game;
pub mod help;
pub mod join;
pub mod language;
mod options_form;
pub mod people;
mod picker;
mod recipe_form;
pub mod records;
pub mod resume;
pub mod review;
pub mod riddles;
pub mod rush;
pub mod settings;
pub mod setup;
mod tableau;
pub mod title;
pub mod workshop;
