//! Every screen. None imports another: each names the next with a `Route`.

pub mod daily;
pub mod descent;
pub mod game;
pub mod help;
pub mod join;
pub mod recipe_form;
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
