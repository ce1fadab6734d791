//! How the end of a lesson or a challenge differs from the usual one.

use std::cmp::Ordering;

use rules::{Ending, Finish};

use super::outcome::EndScene;
use crate::player::command::{Command, Control, Leave};
use crate::player::play::Play;
use crate::say;

impl EndScene {
    /// Tells the score. A day's race leads to the day's results in place of a rematch.
    pub(super) fn against(mut self, play: &Play, ending: &Ending) -> Self {
        if let Some(par) = play.par().filter(|_| ending.finish == Finish::Exit) {
            let rounds = ending.round.0.abs_diff(par);
            let score = match ending.round.0.cmp(&par) {
                Ordering::Less => say!("story-under-par", par, rounds),
                Ordering::Equal => say!("story-level-with-par", par),
                Ordering::Greater => say!("story-over-par", par, rounds),
            };
            self.story.insert(0, score);
        }
        let leave = |label| Control::new(label, Command::Leave(Leave::Table));
        if let Some(award) = &self.award {
            let depth = play
                .challenge
                .as_ref()
                .and_then(|challenge| challenge.depth_after(None));
            self.next_game = match &play.onward {
                Some(onward) if onward.command == Command::Rematch => {
                    vec![onward.clone(), leave(say!("result-back"))]
                }
                Some(onward) => vec![onward.clone()],
                None => vec![
                    Control::new(say!("result-race-again"), Command::Rematch),
                    depth.map_or(self.leave.clone(), |_| leave(say!("result-to-map"))),
                    Control::review(),
                ],
            };
            self.next_game
                .swap(0, usize::from(play.onward.is_none() && award.stars > 0));
            self.next_game[0].main = true;
        } else if play.day().is_some() {
            self.next_game = vec![leave(say!("result-see-day")).main()];
        }
        self
    }
}
