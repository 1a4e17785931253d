//! The process that one element runs in. It reads a component and then presses, and answers each with a line of JSON.

use std::io::{self, Write};

use anyhow::{Context, Result};
use dm_story::elements::{Component, Face};
use serde::{Deserialize, Serialize};

use super::sandbox::Sandbox;

/// The only argument of such a process.
pub const FLAG: &str = "--run-element";

#[derive(Serialize, Deserialize)]
pub(super) struct Reply {
    pub face: Result<Face, String>,
    pub log: Vec<String>,
}

/// Runs until its input is closed.
pub fn serve() -> Result<()> {
    let mut requests = io::stdin().lines();
    let component: Component = serde_json::from_str(&requests.next().context("no component was given")??)?;
    let sandbox = Sandbox::new(&component.name)?;
    let reply = |face| -> Result<()> {
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&Reply { face, log: sandbox.take_log() })?)?)
    };
    reply(sandbox.start(&component))?;
    for request in requests {
        reply(sandbox.press(request?.parse()?))?;
    }
    sandbox.leave();
    reply(Ok(Face::default()))
}
