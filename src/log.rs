//! The log, on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::printable::inert;

const MOST_HELD_BYTES: usize = 64 << 10;

/// What has been logged while the terminal shows something else.
static HELD: Mutex<Option<Vec<u8>>> = Mutex::new(None);

pub fn start() {
    let level = std::env::var("DM_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(tracing::Level::INFO);
    // The journal and the terminal both know the time and the program already.
    tracing_subscriber::fmt().with_max_level(level).with_writer(|| Sink).without_time().with_target(false).init();
}

/// Keeps the log off a terminal until [`release`], as it would be drawn across a page.
pub fn hold() {
    *held() = io::stderr().is_terminal().then(Vec::new);
}

pub fn release() {
    let _ = io::stderr().write_all(&held().take().unwrap_or_default());
}

fn held() -> MutexGuard<'static, Option<Vec<u8>>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A log that cannot be written is no reason to stop.
struct Sink;

impl Write for Sink {
    fn write(&mut self, written: &[u8]) -> io::Result<usize> {
        let line = String::from_utf8_lossy(written).split('\n').map(inert).collect::<Vec<_>>().join("\n");
        let line = line.as_bytes();
        match &mut *held() {
            Some(held) if held.len() < MOST_HELD_BYTES => held.extend(line),
            Some(_) => {}
            None => drop(io::stderr().write_all(line)),
        }
        Ok(written.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
