//! The way back to the loop from work that is done on another thread.

use std::sync::mpsc::Sender;

use dm_core::{Event, JobId, JobResult};

/// Answers one job. If it is dropped while an answer is owed, as when a decoder panics or no thread can be started,
/// it answers with nothing, so that the core never waits in vain.
pub struct Replier {
    job: JobId,
    events: Sender<Event>,
    is_owed: bool,
}

impl Replier {
    pub fn new(job: JobId, events: Sender<Event>) -> Self {
        Self { job, events, is_owed: true }
    }

    pub fn send(&mut self, result: JobResult) {
        self.is_owed = false;
        // The loop has gone only when the program is ending.
        let _ = self.events.send(Event::Finished(self.job, result));
    }

    /// The job has been asked something more.
    pub fn owe_another(&mut self) {
        self.is_owed = true;
    }

    pub fn on_a_thread(self, name: &str, work: impl FnOnce(Self) + Send + 'static) {
        if let Err(error) = std::thread::Builder::new().name(name.to_owned()).spawn(move || work(self)) {
            tracing::warn!("a job is left undone, because no thread could be started: {error}");
        }
    }
}

impl Drop for Replier {
    fn drop(&mut self) {
        if self.is_owed {
            self.send(JobResult::Nothing);
        }
    }
}
