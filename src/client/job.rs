//! Work that is too slow for a frame.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use egui::Context;

/// The result of work on another thread, once it is done.
pub struct Job<T>(Option<Receiver<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || drop(sender.send(work())));
        Self(Some(receiver))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Gives the result once, and keeps the window awake until then.
    pub fn take(&mut self, ctx: &Context) -> Option<T> {
        let result = self.0.as_ref()?.try_recv();
        ctx.request_repaint();
        if !matches!(result, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        result.ok()
    }
}
