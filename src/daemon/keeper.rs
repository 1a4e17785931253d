//! Follows each request to the disk, so that nothing is shown before it is safe, and a dead disk stops nothing.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::Finished;
use crate::console::Input;
use crate::event::Event;
use crate::saves::{Progress, Request, Store, Writer};
use crate::wording::disk_fault;

/// A worn SD card can take a second or two over one sync.
const STALLED_AFTER: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Keeper {
    writer: Option<Writer>,
    /// Serves at once, where there is no disk.
    memory: Store,
    /// Numbers of requests.
    sent: u64,
    last_change: u64,
    written: u64,
    done: u64,
    /// When the writer was last heard from, or last given work while it had none.
    last_progress: Duration,
    /// Nothing waits for the writer until it has caught up.
    is_stalled: bool,
    /// The console has not been told that its last change is stored.
    owes_word: bool,
    news: VecDeque<Input>,
}

impl Keeper {
    pub fn new(store: Option<Store>, events: Sender<Event>) -> Self {
        let report = move |progress| drop(events.send(Event::Finished(Finished::Storing(progress))));
        match store.map(|store| Writer::start(store, report)).transpose() {
            Ok(writer) => Self { writer, ..Self::default() },
            Err(error) => Self { news: [Input::StorageFailed(disk_fault(&error))].into(), ..Self::default() },
        }
    }

    pub fn store(&mut self, number: u64, request: Request, now: Duration) {
        if self.done == self.sent {
            self.last_progress = now;
        }
        (self.sent, self.owes_word) = (number, true);
        if !matches!(request, Request::Open { .. }) {
            self.last_change = number;
        }
        match &self.writer {
            Some(writer) => writer.send(number, request),
            None => {
                let reply = self.memory.serve(request, &|| ());
                self.note(Progress::Done(number, Box::new(reply)), now);
            }
        }
    }

    pub fn note(&mut self, progress: Progress, now: Duration) {
        self.last_progress = now;
        match progress {
            Progress::Written(number) => self.written = number,
            Progress::Done(number, reply) => {
                (self.written, self.done) = (number, number);
                self.news.push_back(Input::StoreReplied(number, reply));
            }
        }
        self.is_stalled &= self.done < self.sent;
    }

    /// Something that the console has yet to be told.
    pub fn news(&mut self, now: Duration) -> Option<Input> {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.is_stalled = true;
            self.news.push_back(Input::StorageFailed("the disk does not answer".into()));
        }
        let news = self.news.pop_front();
        news.or_else(|| (self.deadline().is_none() && std::mem::take(&mut self.owes_word)).then_some(Input::Stored))
    }

    pub fn holds_the_screen(&self) -> bool {
        self.written < self.last_change && !self.is_stalled
    }

    /// When the writer will be given up on, while it is being waited for.
    pub fn deadline(&self) -> Option<Duration> {
        (self.done < self.sent && !self.is_stalled).then(|| self.last_progress + STALLED_AFTER)
    }
}
