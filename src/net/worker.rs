//! A thread that runs one socket's tasks.

use std::io;
use std::thread::{self, JoinHandle};

use tokio::runtime::Builder;
use tokio::sync::oneshot;

/// Resolves once the task should wind up.
pub(super) type Stop = oneshot::Receiver<()>;

/// Dropping it asks the task to wind up, and waits until it has.
pub(super) struct Worker(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Worker {
    /// `prepare` runs at once, inside the runtime, so that its errors reach the caller.
    pub fn spawn<F>(prepare: impl FnOnce(Stop) -> io::Result<F>) -> io::Result<Self>
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let (stop, stopped) = oneshot::channel();
        let task = {
            let _inside = runtime.enter();
            prepare(stopped)?
        };
        let thread = thread::Builder::new().name("net".into()).spawn(move || {
            runtime.block_on(task);
            // A name that is still being looked up must not hold up the exit.
            runtime.shutdown_background();
        })?;
        Ok(Self(Some((stop, thread))))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
