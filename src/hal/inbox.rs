use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use dm_core::Event;

/// The channel that carries all of the loop's events, with the real clock that times its waits.
pub struct Inbox {
    started: Instant,
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Default for Inbox {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { started: Instant::now(), sender, receiver }
    }
}

impl Inbox {
    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    pub fn wait(&self, deadline: Option<Duration>) -> Option<Event> {
        match deadline {
            Some(deadline) => self.receiver.recv_timeout(deadline.saturating_sub(self.now())).ok(),
            None => self.receiver.recv().ok(),
        }
    }
}
