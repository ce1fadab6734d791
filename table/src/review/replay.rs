//! A finished game's seed, and the command that deals the same maze and dice again.

use rules::{MazeSource, Seed};
use serde::Serialize;

use crate::key;
use crate::language::Key;
use crate::setup::Setup;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Replay {
    /// `None` if it holds control characters, which would act where they were pasted.
    pub seed: Option<String>,
    /// `None` where the seed is not enough to make the maze.
    pub command: Option<String>,
    #[serde(skip)]
    pub why_none: Key,
}

impl Replay {
    /// A guest is never told the set-up.
    pub fn new(seed: &Seed, setup: Option<&Setup>) -> Self {
        Self {
            command: setup.and_then(|setup| setup.command(seed)),
            why_none: match setup.map(|setup| &setup.maze) {
                Some(MazeSource::Drawn(_)) => {
                    key!("review-command-drawn")
                }
                Some(MazeSource::Generated(_)) => {
                    key!("review-command-unsafe")
                }
                None => {
                    key!("review-command-no-setup")
                }
            },
            seed: Some(seed.to_string()).filter(|seed| !seed.contains(char::is_control)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_offered_unless_pasting_it_would_do_something() {
        let offered = |seed: &str| Replay::new(&seed.into(), None).seed;
        assert_eq!(offered("小明's maze").as_deref(), Some("小明's maze"));
        for seed in ["a\nb", "a\rb", "\u{1b}[201~", "\u{9b}"] {
            assert_eq!(offered(seed), None);
        }
    }
}
