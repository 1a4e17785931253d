//! Runs a story's interactive elements, each in a process of its own.
//!
//! The sandbox stops a script that loops or hoards. The process is for what it cannot stop, such as one endless call
//! of a built-in function or a crash of the engine: the console only loses the element.

pub mod guest;
mod sandbox;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use dm_story::elements::{Component, Element, Engine, Face};

use self::guest::Reply;
use crate::child::{self, Leash, Pipes};

const PATIENCE: Duration = Duration::from_secs(4);
const PATIENCE_FOR_CLEAN_UP: Duration = Duration::from_millis(100);
const LARGEST_REPLY_KIB: u64 = 64;

pub struct QuickJs;

impl Engine for QuickJs {
    fn start(&self, component: &Component) -> Result<(Box<dyn Element>, Face), String> {
        let mut guest = Guest::spawn(&component.name).map_err(|error| format!("it could not be started: {error}"))?;
        let face = guest.ask(&serde_json::json!(component).to_string())?;
        Ok((Box::new(guest), face))
    }
}

struct Guest {
    name: String,
    /// `None` once it is closed, which tells the guest to leave.
    requests: Option<ChildStdin>,
    replies: Receiver<Vec<u8>>,
    _leash: Leash,
}

impl Guest {
    fn spawn(name: &str) -> io::Result<Self> {
        let (leash, mut pipes) = child::spawn(Command::new(std::env::current_exe()?).arg(guest::FLAG))?;
        let (requests, (sender, replies)) = (pipes.input.take(), mpsc::sync_channel(1));
        std::thread::Builder::new().name("element".into()).spawn(move || relay(pipes, &sender))?;
        Ok(Self { name: name.to_owned(), requests, replies, _leash: leash })
    }

    fn ask(&mut self, request: &str) -> Result<Face, String> {
        // A guest that has gone is found out by its silence.
        let _ = self.requests.as_mut().map(|requests| writeln!(requests, "{request}"));
        self.hear(PATIENCE).inspect_err(|error| tracing::warn!("an element has stopped: {error:?}"))
    }

    fn hear(&self, patience: Duration) -> Result<Face, String> {
        let name = &self.name;
        let line = self.replies.recv_timeout(patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => format!("{name}.js ran for too long"),
            RecvTimeoutError::Disconnected => format!("{name}.js has crashed"),
        })?;
        let too_much = |_| format!("{name}.js shows more than {LARGEST_REPLY_KIB} KiB");
        let Reply { face, log } = serde_json::from_slice(&line).map_err(too_much)?;
        log.iter().for_each(|line| tracing::info!("{name:?} says {line:?}"));
        face
    }
}

impl Element for Guest {
    fn press(&mut self, control: usize) -> Result<Face, String> {
        self.ask(&control.to_string())
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.requests = None;
        let _ = self.hear(PATIENCE_FOR_CLEAN_UP);
    }
}

/// A line that is too long arrives cut short, and so cannot be read.
fn relay(mut pipes: Pipes, replies: &SyncSender<Vec<u8>>) {
    let mut output = BufReader::new(&mut pipes.output);
    loop {
        let mut line = Vec::new();
        let length = output.by_ref().take(LARGEST_REPLY_KIB << 10).read_until(b'\n', &mut line);
        if !length.is_ok_and(|length| length > 0) || replies.send(line).is_err() {
            return;
        }
    }
}
