//! What is said at a LAN table.

use std::collections::VecDeque;

use serde::Serialize;

use crate::protocol::Remark;
use crate::soul::Look;

const MAX_LINES: usize = 100;
/// Too few for a host to take them for a flood when they arrive together.
const MAX_UNSENT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChatLine {
    /// Who said it, and their pawn unless they only watch. News has no speaker.
    pub speaker: Option<(String, Option<Look>)>,
    pub text: String,
    /// When it came.
    #[serde(skip)]
    pub at: f64,
}

#[derive(Default)]
pub struct Chat {
    pub lines: VecDeque<ChatLine>,
    unsent: Vec<Remark>,
}

impl Chat {
    pub fn add(&mut self, speaker: Option<(String, Option<Look>)>, text: String, at: f64) {
        self.lines.push_back(ChatLine { speaker, text, at });
        if self.lines.len() > MAX_LINES {
            self.lines.pop_front();
        }
    }

    pub fn say(&mut self, words: &str) {
        self.unsent.push(Remark::new(words));
        self.unsent.truncate(MAX_UNSENT);
    }

    pub fn take_remarks(&mut self) -> Vec<Remark> {
        std::mem::take(&mut self.unsent)
    }
}
