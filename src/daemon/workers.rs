//! Runs slow work on threads of its own, and posts each result to the loop.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::thread;

use super::Finished;
use crate::event::Event;

pub struct Workers {
    events: Sender<Event>,
    /// Searches and dresses that have not come back. Pictures are counted by their cache.
    awaited: usize,
}

impl Workers {
    pub fn new(events: Sender<Event>) -> Self {
        Self { events, awaited: 0 }
    }

    pub fn are_busy(&self) -> bool {
        self.awaited > 0
    }

    pub fn note(&mut self, finished: &Finished) {
        self.awaited -= usize::from(matches!(finished, Finished::Searched(..) | Finished::Dressed(..)));
    }

    /// For work that the screen waits for.
    pub fn start<T>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(Option<T>) -> Finished + Send + 'static,
    ) {
        self.awaited += 1;
        self.spawn(work, finish);
    }

    /// `finish` gets `None` if a decoder panicked on its file, or no thread could be had.
    pub fn spawn<T>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(Option<T>) -> Finished + Send + 'static,
    ) {
        let (events, finish) = (self.events.clone(), Arc::new(Mutex::new(Some(finish))));
        let post = move |result| {
            if let Some(finish) = finish.lock().ok().and_then(|mut finish| finish.take()) {
                let _ = events.send(Event::Finished(finish(result)));
            }
        };
        let post_from_thread = post.clone();
        let run = move || post_from_thread(catch_unwind(AssertUnwindSafe(work)).ok());
        if let Err(error) = thread::Builder::new().name("worker".into()).spawn(run) {
            tracing::warn!("a file is left unread, because no thread could be started: {error}");
            post(None);
        }
    }
}
