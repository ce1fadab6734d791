//! The Descent: the campaign for one person.

mod stars;

pub use stars::Stars;
