//! The parent's end of one element's process. Its methods wait, so they are called off the loop.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::ChildStdin;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use dm_core::ELEMENT_TIME_LIMIT;
use dm_sandbox::{LARGEST_REPLY_KIB, Reply};
use dm_story::elements::{Component, Face};

use super::guest::{self, CLEAN_UP_LIMIT};
use crate::helpers::child::{self, ChildGuard, Pipes};

/// All that can wake whoever waits for the process.
pub enum Message {
    Line(Vec<u8>),
    Ended,
    Press(usize),
    Stop,
}

pub struct ElementProcess {
    name: String,
    /// The guest's input, or `None` once it is closed, which tells the guest to leave.
    requests: Option<ChildStdin>,
    messages: Receiver<Message>,
    /// Whether the guest has yet to answer a request, and so cannot be asked to clean up.
    is_busy: bool,
    _guard: ChildGuard,
}

impl ElementProcess {
    /// Starts the process. Its lines are sent through `sender`, and arrive among the other `messages`.
    pub fn spawn(name: &str, sender: Sender<Message>, messages: Receiver<Message>) -> Result<Self, String> {
        let spawn = || {
            let (guard, mut pipes) = child::spawn_self(guest::FLAG)?;
            guard.give_way();
            let requests = pipes.input.take();
            std::thread::Builder::new().name("element output".into()).spawn(move || relay(pipes, &sender))?;
            Ok(Self { name: name.to_owned(), requests, messages, is_busy: false, _guard: guard })
        };
        spawn().map_err(|error: io::Error| format!("it could not be started: {error}"))
    }

    /// Starts the element. Like `press`, it returns `None` if the element was stopped meanwhile.
    pub fn start(&mut self, component: &Component, asked_at: Instant) -> Option<Result<Face, String>> {
        self.ask(&serde_json::json!(component).to_string(), asked_at)
    }

    pub fn press(&mut self, control: usize) -> Option<Result<Face, String>> {
        self.ask(&control.to_string(), Instant::now())
    }

    /// Waits for the player. Gives `None` once the element is stopped.
    pub fn next_press(&self) -> Option<usize> {
        let is_from_the_loop = |message: &Message| matches!(message, Message::Press(_) | Message::Stop);
        if let Message::Press(control) = self.messages.iter().find(is_from_the_loop)? { Some(control) } else { None }
    }

    fn ask(&mut self, request: &str, asked_at: Instant) -> Option<Result<Face, String>> {
        self.is_busy = true;
        let is_sent = self.requests.as_mut().is_some_and(|requests| writeln!(requests, "{request}").is_ok());
        let face = if is_sent {
            self.hear(ELEMENT_TIME_LIMIT.saturating_sub(asked_at.elapsed()))?
        } else {
            Err(self.crashed())
        };
        Some(face.inspect_err(|error| tracing::warn!("an element has stopped: {error:?}")))
    }

    fn hear(&mut self, patience: Duration) -> Option<Result<Face, String>> {
        let name = &self.name;
        let line = match self.messages.recv_timeout(patience) {
            Ok(Message::Line(line)) => line,
            Ok(Message::Stop | Message::Press(_)) => return None,
            Ok(Message::Ended) | Err(RecvTimeoutError::Disconnected) => return Some(Err(self.crashed())),
            Err(RecvTimeoutError::Timeout) => return Some(Err(format!("{name}.js ran for too long"))),
        };
        let Ok(Reply { face, log }) = serde_json::from_slice(&line) else { return Some(Err(self.crashed())) };
        for line in log.iter() {
            tracing::info!("{name:?} says {line:?}");
        }
        self.is_busy = false;
        Some(face)
    }

    fn crashed(&self) -> String {
        format!("{}.js has crashed", self.name)
    }
}

impl Drop for ElementProcess {
    fn drop(&mut self) {
        self.requests = None;
        if !self.is_busy {
            self.hear(CLEAN_UP_LIMIT);
        }
    }
}

/// Sends on each line that the process writes. A line that is too long arrives cut short, and so cannot be read.
fn relay(mut pipes: Pipes, messages: &Sender<Message>) {
    let mut output = BufReader::new(&mut pipes.output);
    loop {
        let mut line = Vec::new();
        let length = output.by_ref().take((LARGEST_REPLY_KIB as u64) << 10).read_until(b'\n', &mut line);
        if !length.is_ok_and(|length| length > 0) || messages.send(Message::Line(line)).is_err() {
            return drop(messages.send(Message::Ended));
        }
    }
}
