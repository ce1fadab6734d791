//! The lessons of `assets/lessons.toml`.

use std::sync::LazyLock;

use ai::Blunder;
use serde::Deserialize;

use super::WORDED;
use crate::entry;
use crate::language::Key;
use crate::setup::scenario::Scenario;

/// A scenario, and the words that teach with it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    /// When the coach has something to say. The last that holds counts.
    pub coach: Vec<Trigger>,
    /// It proves that the lesson can be won.
    pub solution: Vec<String>,
    pub scenario: Scenario,
}

/// Something that has happened to the learner.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// It always holds.
    Start,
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

    pub fn title(&self) -> Key {
        entry!("lesson-{}-title", self.id).expect(WORDED)
    }

    pub fn blurb(&self) -> Key {
        entry!("lesson-{}-blurb", self.id).expect(WORDED)
    }

    pub fn won(&self) -> Key {
        entry!("lesson-{}-won", self.id).expect(WORDED)
    }

    pub fn lost(&self) -> Key {
        entry!("lesson-{}-lost", self.id).expect(WORDED)
    }

    /// What the coach says at one of its moments.
    pub fn advice(&self, moment: Trigger) -> Key {
        let moment = match moment {
            Trigger::Start => "start",
            Trigger::Later => "later",
            Trigger::Bumped => "bumped",
            Trigger::Doubtful => "doubtful",
            Trigger::Swapped => "swapped",
        };
        entry!("lesson-{}-coach-{moment}", self.id).expect(WORDED)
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
