//! The system's clipboard. miniquad's own cannot tell a browser what it holds.

/// More than any field takes.
const MOST_PASTED_CHARS: usize = 4096;

/// Opened when it is first used, and then kept, since on X11 it serves what was copied.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn opened(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }

    pub fn copy(&mut self, text: &str) -> Result<(), arboard::Error> {
        self.opened()?.set_text(text)
    }

    /// Its text, on one line as every field is. It is empty if it holds anything else.
    pub fn paste(&mut self) -> String {
        let text = self.opened().and_then(arboard::Clipboard::get_text);
        let text = text.unwrap_or_default();
        let short: String = text.trim().chars().take(MOST_PASTED_CHARS).collect();
        short.lines().collect::<Vec<_>>().join(" ")
    }
}
