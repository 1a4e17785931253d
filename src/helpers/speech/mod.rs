//! Makes words into sound, a sentence at a time: with Piper where it is installed and keeps up, and else with espeak-ng.

mod espeak;
pub mod piper;
mod resident;
pub mod voices;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use dm_core::JobResult;
use dm_core::base::{Asset, Location, Utterance};
use serde::Deserialize;

use self::resident::Resident;
use crate::replier::Replier;

/// The speech engine that the owner has chosen.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Engine {
    #[default]
    Auto,
    /// Piper, even on a board that is slow or short of memory.
    Piper,
    EspeakNg,
}

/// Makes speech in the background. No method waits for any sound to be made.
pub struct Synthesizer(Arc<Resident>);

impl Synthesizer {
    /// Creates a synthesizer. No engine is looked for or started until something is to be said.
    pub fn new(folders: Vec<PathBuf>, engine: Engine) -> Self {
        Self(Arc::new(Resident::new(folders, engine)))
    }

    /// Answers with a WAV file, unless it is hushed first.
    pub fn speak(&self, utterance: Utterance, replier: Replier) {
        let resident = self.0.clone();
        resident.wake();
        let turn = resident.want(Some(utterance.clone()));
        replier.on_a_thread("speech", move |mut replier| {
            let by_espeak = || resident.is_current(turn).then(|| espeak::say(&utterance).map(clip))?;
            if let Some(clip) = resident.wait_for(&utterance, turn).or_else(by_espeak) {
                replier.send(JobResult::Speech(clip));
            }
        });
    }

    pub fn hush(&self) {
        self.0.want(None);
    }

    /// Makes what may be said next, in this order.
    pub fn prepare(&self, upcoming: Vec<Utterance>) {
        self.0.wake();
        self.0.prepare(upcoming);
    }
}

impl Drop for Synthesizer {
    fn drop(&mut self) {
        self.0.close();
    }
}

fn clip(wav: Vec<u8>) -> Asset {
    Asset::new("speech".to_owned(), Location::Memory(wav))
}

/// A sentence's sound, and how long it lasts.
type Spoken = (Asset, Duration);

#[cfg(all(test, unix))]
mod tests;
