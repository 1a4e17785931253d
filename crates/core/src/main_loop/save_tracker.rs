//! Follows each request to the disk, so that nothing is shown before it is safe, and a dead disk stops nothing.

use std::time::Duration;

use crate::console::StoreState;
use crate::messages::StoreProgress;
use crate::saves::Request;

/// A worn SD card can take a second or two over one sync.
const STALLED_AFTER: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct SaveTracker {
    /// These four are the numbers of the last request of each kind.
    sent: u64,
    changing: u64,
    written: u64,
    done: u64,
    /// When the store was last heard from, or last given work while it had none.
    last_progress: Duration,
    /// Nothing waits for a stalled store until it has caught up.
    is_stalled: bool,
    /// The console has not yet been told that it need wait no longer.
    is_awaited: bool,
}

impl SaveTracker {
    pub fn note_request(&mut self, number: u64, request: &Request, now: Duration) {
        if self.done == self.sent {
            self.last_progress = now;
        }
        self.sent = number;
        self.is_awaited = true;
        if !matches!(request, Request::Open { .. } | Request::Refresh) {
            self.changing = number;
        }
    }

    pub fn note(&mut self, number: u64, progress: &StoreProgress, now: Duration) {
        self.written = number;
        self.last_progress = now;
        if matches!(progress, StoreProgress::Done(_)) {
            self.done = number;
        }
        self.is_stalled &= self.done < self.sent;
    }

    /// Says, once, when there is no more to wait for.
    pub fn poll(&mut self, now: Duration) -> Option<StoreState> {
        self.is_stalled |= self.deadline().is_some_and(|deadline| now >= deadline);
        let state = if self.is_stalled { StoreState::Stalled } else { StoreState::CaughtUp };
        (self.deadline().is_none() && std::mem::take(&mut self.is_awaited)).then_some(state)
    }

    pub fn holds_the_frame(&self) -> bool {
        self.written < self.changing && !self.is_stalled
    }

    /// When the store will be given up on, while it is being waited for.
    pub fn deadline(&self) -> Option<Duration> {
        (self.done < self.sent && !self.is_stalled).then(|| self.last_progress + STALLED_AFTER)
    }
}
