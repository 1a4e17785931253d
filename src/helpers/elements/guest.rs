//! The process that one element runs in. It reads a component and then presses, and answers each with a line of JSON.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use dm_sandbox::Guest;

/// The only argument of an element's process.
pub const FLAG: &str = "--run-element";
/// How long an element has to clean up once its input is closed.
pub const CLEAN_UP_LIMIT: Duration = Duration::from_millis(100);

/// Runs until its input is closed.
pub fn serve() -> Result<()> {
    let mut guest = Guest::default();
    for request in watch_the_input() {
        writeln!(io::stdout(), "{}", guest.answer(&request))?;
    }
    Ok(writeln!(io::stdout(), "{}", guest.leave())?)
}

/// Gives each line of the input. The process ends soon after the input does, even if a script is stuck, and so never
/// outlives a parent that was killed.
fn watch_the_input() -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let _ = io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        drop(sender);
        thread::sleep(CLEAN_UP_LIMIT);
        std::process::exit(0)
    });
    lines
}
