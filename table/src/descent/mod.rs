//! The Descent: the campaign for one person, from `assets/descent.toml`.

mod circle;
pub mod lesson;
mod stars;
#[cfg(test)]
mod tests;
mod trial;

pub use circle::{Circle, Stop};
pub use lesson::Lesson;
pub use stars::Stars;
pub use trial::Trial;

const WORDED: &str = "the tests look for the words of every circle and challenge";
