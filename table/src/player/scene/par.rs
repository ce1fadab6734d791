//! The end of a race that is run once, against a par.

use rules::{Ending, Finish};

use super::outcome::EndScene;
use crate::daily::against_par;
use crate::player::command::{Command, Control, Leave};

impl EndScene {
    /// Tells the score, and leads to the day's results in place of a rematch.
    pub(super) fn against(mut self, par: Option<u32>, ending: &Ending) -> Self {
        let Some(par) = par else {
            return self;
        };
        if ending.finish == Finish::Exit {
            let score = against_par(ending.round.0, par);
            self.story
                .insert(0, format!("Par was {par}: you are {score}."));
        }
        self.next_game = vec![Control::new("See the day", Command::Leave(Leave::Table)).main()];
        self
    }
}
