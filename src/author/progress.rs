//! Reports the progress of long work on stderr, and prints nothing for short work.

use std::io::{IsTerminal, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use dm_author::numbers::grouped;
use dm_story::check::Progress;

const QUIET: Duration = Duration::from_millis(600);
/// The time between updates. A terminal's line is overwritten, but a log gets a new line each time.
const ON_A_TERMINAL: Duration = Duration::from_millis(100);
const IN_A_LOG: Duration = Duration::from_secs(2);

pub struct ProgressLine {
    next: Mutex<Instant>,
    is_terminal: bool,
    is_showing: AtomicBool,
}

impl ProgressLine {
    pub fn start() -> Self {
        let is_terminal = std::io::stderr().is_terminal();
        Self { next: Mutex::new(Instant::now() + QUIET), is_terminal, is_showing: false.into() }
    }

    pub fn note(&self, progress: Progress) {
        self.say(|| match progress {
            Progress::Walking(states) => format!("Walking the game: {} states", grouped(states)),
            Progress::Solving(states) => format!("Solving {} states", grouped(states)),
            Progress::Simulating(runs) => format!("Simulating: {} runs", grouped(runs)),
            _ => "Working".to_owned(),
        });
    }

    pub fn say(&self, words: impl FnOnce() -> String) {
        let now = Instant::now();
        if let Ok(mut next) = self.next.try_lock()
            && now >= *next
        {
            *next = now + if self.is_terminal { ON_A_TERMINAL } else { IN_A_LOG };
            self.is_showing.store(self.is_terminal, Ordering::Relaxed);
            let (before, after) = if self.is_terminal { ("\r", "\x1b[K") } else { ("", "\n") };
            let _ = write!(std::io::stderr(), "{before}{}…{after}", words());
        }
    }

    /// Erases the progress line, so that other output can be printed.
    pub fn clear(&self) {
        if self.is_showing.swap(false, Ordering::Relaxed) {
            let _ = write!(std::io::stderr(), "\r\x1b[K");
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.clear();
    }
}
