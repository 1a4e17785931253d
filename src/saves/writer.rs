//! Works the store off the loop, one request after another, and reports how far each has got.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::{Reply, Request, Store};

/// Each report is of the request with this number, and implies that all before it are done.
pub enum Progress {
    /// It would outlive the process.
    Written(u64),
    /// It would outlive a power cut, or has failed.
    Done(u64, Box<Reply>),
}

pub struct Writer {
    requests: Sender<(u64, Request)>,
}

impl Writer {
    pub fn start(mut store: Store, report: impl Fn(Progress) + Send + 'static) -> io::Result<Self> {
        let (requests, channel) = mpsc::channel::<(u64, Request)>();
        thread::Builder::new().name("saves".into()).spawn(move || {
            let mut queue = VecDeque::new();
            while let Some((number, request)) = queue.pop_front().or_else(|| channel.recv().ok()) {
                queue.extend(channel.try_iter());
                // A slow card catches up by writing only the last state of a run.
                if !queue.front().is_some_and(|(_, next)| next.supersedes(&request)) {
                    let reply = store.serve(request, &|| report(Progress::Written(number)));
                    report(Progress::Done(number, Box::new(reply)));
                }
            }
        })?;
        Ok(Self { requests })
    }

    pub fn send(&self, number: u64, request: Request) {
        // If the thread is gone, the loop sees no progress and treats the disk as stalled.
        let _ = self.requests.send((number, request));
    }
}
