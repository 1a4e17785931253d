//! The process that one element runs in. It reads a component and then presses, and answers each with a line of JSON.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use dm_story::elements::{Component, Face};
use serde::{Deserialize, Serialize};

use super::sandbox::Sandbox;

/// The only argument of such a process.
pub const FLAG: &str = "--run-element";
/// How long an element has to clean up once its input is closed.
pub const CLEAN_UP_LIMIT: Duration = Duration::from_millis(100);

#[derive(Serialize, Deserialize)]
pub(super) struct GuestReply {
    pub face: Result<Face, String>,
    pub log: Vec<String>,
}

/// Runs until its input is closed.
pub fn serve() -> Result<()> {
    let mut requests = watch_the_input().into_iter();
    let component: Component = serde_json::from_str(&requests.next().context("no component was given")?)?;
    let sandbox = Sandbox::new(&component.name)?;
    let reply = |face| -> Result<()> {
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&GuestReply { face, log: sandbox.take_log() })?)?)
    };
    reply(sandbox.start(&component))?;
    for request in requests {
        reply(sandbox.press(request.parse()?))?;
    }
    sandbox.leave();
    reply(Ok(Face::default()))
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
