//! What a browser is sent of its frames: only how the newest differs from the one that it has.

use serde::Serialize;
use serde_json::{Value, json};

use super::patch::Patch;
use super::{Frame, layers};

/// The last frame that a browser was sent, and its number.
#[derive(Default)]
pub struct Feed {
    number: u32,
    sent: Value,
}

#[derive(Serialize)]
struct News<'a> {
    number: u32,
    patch: Patch<'a>,
}

impl Feed {
    /// The JSON that brings a browser from the frame numbered `seen` to this one, or `None` if it
    /// is there already. One that has any other frame than the last, or none, is sent all of it.
    pub fn news(&mut self, seen: u32, frame: &Frame) -> Option<String> {
        let mut newest = json!(frame);
        layers::pack(&mut newest);
        let patch = if seen == self.number {
            Patch::between(&self.sent, &newest)?
        } else {
            Patch::Is(&newest)
        };
        // It may have its number from an earlier feed, and must not take that for one of these.
        let number = self.number.max(seen).wrapping_add(1);
        let news = serde_json::to_string(&News { number, patch }).expect("every key is text");
        (self.number, self.sent) = (number, newest);
        Some(news)
    }
}
