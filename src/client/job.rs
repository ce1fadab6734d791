//! Work that is too slow for a frame.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use egui::Context;
use table::language::Language;

/// Where jobs run.
#[derive(Clone, Copy)]
pub enum Jobs {
    /// Each on a thread of its own.
    Threaded,
    /// Each to its end as it is started, so that a test need not wait for it.
    Inline,
}

thread_local! {
    /// Holds for the jobs that this thread starts.
    pub static JOBS: Cell<Jobs> = const { Cell::new(Jobs::Threaded) };
}

/// Background work and its results. Dropping it asks the work to stop, and does not wait.
pub struct Job<T> {
    results: Option<Receiver<T>>,
    dropped: Arc<AtomicBool>,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self {
            results: None,
            dropped: Arc::default(),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.dropped.store(true, Ordering::Relaxed);
    }
}

impl<T: Send + 'static> Job<T> {
    /// Starts work that has one result.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::stream(|results, _| drop(results.send(work())))
    }

    /// Starts work that sends results as it goes. The flag is set once nobody wants them.
    pub fn stream(work: impl FnOnce(&Sender<T>, &AtomicBool) + Send + 'static) -> Self {
        let ((sender, results), dropped) = (mpsc::channel(), Arc::default());
        let flag = Arc::clone(&dropped);
        match JOBS.get() {
            Jobs::Threaded => {
                let language = Language::spoken();
                thread::spawn(move || {
                    let _speaking = language.speak();
                    work(&sender, &flag);
                });
            }
            Jobs::Inline => work(&sender, &flag),
        }
        let results = Some(results);
        Self { results, dropped }
    }

    /// Whether there is a result still to be taken.
    pub fn is_running(&self) -> bool {
        self.results.is_some()
    }

    /// Gives the result once, and keeps the window awake until then.
    pub fn take(&mut self, ctx: &Context) -> Option<T> {
        self.next(ctx).inspect(|_| self.results = None)
    }

    /// The next of several results, if it has come. It keeps the window awake until the last.
    pub fn next(&mut self, ctx: &Context) -> Option<T> {
        let result = self.results.as_ref()?.try_recv();
        ctx.request_repaint();
        self.results
            .take_if(|_| matches!(result, Err(TryRecvError::Disconnected)));
        result.ok()
    }

    /// Takes the results that have been sent so far.
    pub fn drain(&self) -> impl Iterator<Item = T> {
        self.results.iter().flat_map(Receiver::try_iter)
    }

    /// Blocks until the result comes, unless it has been taken.
    pub fn wait(&mut self) -> Option<T> {
        self.results.take()?.recv().ok()
    }
}
