//! Works the store off the loop, one request after another, and reports how far each has got.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use dm_core::saves::{Request, Store};
use dm_core::{Event, StoreProgress};

pub enum SaveWriter {
    Thread(Sender<(u64, Request)>),
    /// A store in memory never waits, so it is worked on the loop.
    Memory(Box<Store>),
}

impl SaveWriter {
    pub fn on_a_thread(store: Store, events: Sender<Event>) -> Self {
        let (sender, requests) = mpsc::channel();
        // With no thread the core hears nothing, and treats the disk as stalled.
        if let Err(error) = thread::Builder::new().name("saves".into()).spawn(move || serve(store, &requests, &events))
        {
            tracing::warn!("nothing is saved, because no thread could be started: {error}");
        }
        Self::Thread(sender)
    }

    /// Gives the reply if there is one at once.
    pub fn send(&mut self, number: u64, request: Request) -> Option<Event> {
        match self {
            Self::Thread(requests) => {
                let _ = requests.send((number, request));
                None
            }
            Self::Memory(store) => {
                Some(Event::Store(number, StoreProgress::Done(Box::new(store.serve(request, &|| ())))))
            }
        }
    }
}

fn serve(mut store: Store, requests: &Receiver<(u64, Request)>, events: &Sender<Event>) {
    let mut queue = VecDeque::new();
    while let Some((number, request)) = queue.pop_front().or_else(|| requests.recv().ok()) {
        queue.extend(requests.try_iter());
        // A slow card catches up by writing only the last state of a run.
        if !queue.front().is_some_and(|(_, next)| next.supersedes(&request)) {
            let report = |progress| drop(events.send(Event::Store(number, progress)));
            let reply = store.serve(request, &|| report(StoreProgress::Written));
            report(StoreProgress::Done(Box::new(reply)));
        }
    }
}
