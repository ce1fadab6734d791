//! The lessons of `assets/lessons.toml`.

use std::sync::LazyLock;

use ai::Blunder;
use serde::Deserialize;

use crate::setup::scenario::Scenario;

/// A scenario, and the words that teach with it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub blurb: String,
    pub won: String,
    pub lost: String,
    pub coach: Vec<Line>,
    /// It proves that the lesson can be won.
    pub solution: Vec<String>,
    pub scenario: Scenario,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub when: Option<Trigger>,
    pub text: String,
}

/// Something that has happened to the learner.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// Any round has been played since the lesson began.
    Later,
    /// In the last round.
    Bumped,
    Doubtful,
    Swapped,
}

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    let file = serde_json::from_str::<File>(asset!("lessons"));
    file.expect("the tests read this file").lesson
});

impl Lesson {
    pub fn all() -> &'static [Self] {
        &LESSONS
    }

    /// The one that helps with this kind of error.
    pub fn against(blunder: Blunder) -> &'static Self {
        let id = match blunder {
            Blunder::Wall => "chain",
            Blunder::Risk => "zeros",
            Blunder::Detour => "rivals",
            Blunder::Stop => "walking",
            Blunder::Swap => "swaps",
        };
        Self::named(id).expect("the tests look for each")
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.id == id)
    }
}
