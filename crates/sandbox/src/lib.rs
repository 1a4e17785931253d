//! Runs one of a story's interactive elements in QuickJS. The firmware does so in a process of its own, and the browser
//! in a worker, so that either can stop it from outside.

mod sandbox;
#[cfg(test)]
mod tests;

use dm_story::elements::{Component, Face};
use serde::{Deserialize, Serialize};

use self::sandbox::Sandbox;

pub const LARGEST_REPLY_KIB: usize = 64;

#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub face: Result<Face, String>,
    /// What the element has written to its console.
    pub log: Vec<String>,
}

/// Answers the requests for one element. The first is a [`Component`] as JSON, and each later one is the index of a
/// control to press. Every answer is a [`Reply`], as one line of JSON.
#[derive(Default)]
pub struct Guest {
    sandbox: Option<Sandbox>,
}

impl Guest {
    pub fn answer(&mut self, request: &str) -> String {
        let face = match &self.sandbox {
            Some(sandbox) => request.parse::<usize>().map_err(not_started).and_then(|control| sandbox.press(control)),
            None => serde_json::from_str(request).map_err(not_started).and_then(|component: Component| {
                self.sandbox.insert(Sandbox::new(&component.name).map_err(not_started)?).start(&component)
            }),
        };
        self.reply(face)
    }

    /// Calls the element's clean-up function.
    pub fn leave(self) -> String {
        if let Some(sandbox) = &self.sandbox {
            sandbox.leave();
        }
        self.reply(Ok(Face::default()))
    }

    fn reply(&self, face: Result<Face, String>) -> String {
        let line = |reply| serde_json::to_string::<Reply>(&reply).unwrap_or_default();
        let whole = line(Reply { face, log: self.sandbox.as_ref().map(Sandbox::take_log).unwrap_or_default() });
        match &self.sandbox {
            Some(sandbox) if whole.len() >= LARGEST_REPLY_KIB << 10 => {
                let face = Err(format!("{} shows more than {LARGEST_REPLY_KIB} KiB", sandbox.file()));
                line(Reply { face, log: Vec::new() })
            }
            _ => whole,
        }
    }
}

fn not_started(cause: impl std::fmt::Display) -> String {
    format!("it could not be started: {cause}")
}
