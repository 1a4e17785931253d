//! The console's own voice, from an `espeak-ng` child process.

use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::Once;

use dm_core::JobResult;
use dm_core::base::{Asset, Location};

use super::child::{self, ChildGuard, Pipes};
use crate::replier::Replier;

/// This is far more than a screen holds, and little enough to fit in the pipe before anything is read back.
const MOST_CHARACTERS: usize = 4000;
const WAV_HEADER: usize = 44;

/// Answers with a WAV file of the words. Dropping the guard gives them up.
pub fn speak(words: String, replier: Replier) -> Option<ChildGuard> {
    static COMPLAINT: Once = Once::new();
    let complain = |error: &io::Error| {
        COMPLAINT.call_once(|| tracing::warn!("nothing is read aloud, because espeak-ng cannot be started: {error}"))
    };
    let (guard, pipes) = start().inspect_err(complain).ok()?;
    replier.on_a_thread("speech", move |mut replier| {
        // It fails whenever the player moves on before the words are ready.
        if let Ok(clip) = record(pipes, &words) {
            replier.send(JobResult::Speech(clip));
        }
    });
    Some(guard)
}

pub fn start() -> io::Result<(ChildGuard, Pipes)> {
    // The text goes in on standard input, where a leading dash is no option.
    child::spawn(Command::new("espeak-ng").args(["--stdin", "--stdout", "-b", "1", "-v", "en-gb", "-s", "165"]))
}

pub fn record(mut pipes: Pipes, words: &str) -> io::Result<Asset> {
    // espeak-ng reads what stands in double square brackets as phonemes.
    let plain = words.chars().take(MOST_CHARACTERS).map(|c| if matches!(c, '[' | ']') { ' ' } else { c });
    if let Some(mut input) = pipes.input.take() {
        input.write_all(plain.collect::<String>().as_bytes())?;
    }
    let mut wav = Vec::new();
    if pipes.output.read_to_end(&mut wav)? <= WAV_HEADER {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(Asset::new("speech".to_owned(), Location::Memory(wav)))
}
