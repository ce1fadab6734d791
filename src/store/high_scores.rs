//! The best runs of Rush.

use serde::{Deserialize, Serialize};

use super::file::{self, Flaw, Format};
use super::{Home, Unreadable, Unwritable};

/// How Rush is played. Each way has its own high score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    Invisible,
    Visible,
}

impl Walls {
    pub fn other(self) -> Self {
        match self {
            Self::Invisible => Self::Visible,
            Self::Visible => Self::Invisible,
        }
    }
}

/// The most mazes cleared in a run. This is also the stored form: add fields only with a default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScores {
    rush_invisible: u32,
    rush_visible: u32,
}

impl Format for HighScores {
    const KIND: &str = "records";
    const VERSION: u32 = 1;
}

impl HighScores {
    pub fn best(self, walls: Walls) -> u32 {
        match walls {
            Walls::Invisible => self.rush_invisible,
            Walls::Visible => self.rush_visible,
        }
    }

    /// Notes a run, and tells whether it is the best yet.
    pub fn beat(&mut self, walls: Walls, cleared: u32) -> bool {
        let best = match walls {
            Walls::Invisible => &mut self.rush_invisible,
            Walls::Visible => &mut self.rush_visible,
        };
        cleared > std::mem::replace(best, cleared.max(*best))
    }
}

impl Home {
    pub fn high_scores(&self) -> Result<HighScores, Unreadable> {
        match file::read(&self.path().join("records")) {
            Err(unreadable) if unreadable.flaw == Flaw::Missing => Ok(HighScores::default()),
            read => read,
        }
    }

    /// Keeps the better of these and the stored scores, which another window may have raised.
    pub fn keep_high_scores(&self, mut scores: HighScores) -> Result<(), Unwritable> {
        let path = self.path().join("records");
        if let Ok(stored) = self.high_scores() {
            for walls in [Walls::Invisible, Walls::Visible] {
                scores.beat(walls, stored.best(walls));
            }
        } else {
            file::set_aside(&path)?;
        }
        file::write(&path, &scores)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn only(walls: Walls, cleared: u32) -> HighScores {
        let mut scores = HighScores::default();
        assert!(scores.beat(walls, cleared) && !scores.beat(walls, cleared));
        scores
    }

    #[test]
    fn a_lower_score_never_replaces_a_higher_one() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        for (walls, cleared) in [
            (Walls::Visible, 9),
            (Walls::Invisible, 4),
            (Walls::Visible, 2),
        ] {
            home.keep_high_scores(only(walls, cleared)).unwrap();
        }
        let kept = home.high_scores().unwrap();
        assert_eq!(
            [Walls::Invisible, Walls::Visible].map(|w| kept.best(w)),
            [4, 9]
        );
    }

    #[test]
    fn a_file_that_cannot_be_read_is_reported_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (home, newer) = (Home::at(folder.path()), file::seal("records", 2, b"{}"));
        fs::write(folder.path().join("records"), &newer).unwrap();
        assert_eq!(home.high_scores().unwrap_err().flaw, Flaw::Newer(2));
        home.keep_high_scores(only(Walls::Visible, 1)).unwrap();
        assert_eq!(
            fs::read(folder.path().join("records.kept1")).unwrap(),
            newer
        );
    }
}
