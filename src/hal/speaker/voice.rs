//! The console's own voice, from an `espeak-ng` child process.

use std::io::{self, Read, Write};
use std::process::Command;

use anyhow::Result;

use super::clip::{self, Samples};
use crate::child::{self, Leash, Pipes};

/// Far more than a screen holds, and little enough to fit in the pipe before anything is read back.
const MOST_CHARACTERS: usize = 4000;
const WAV_HEADER: usize = 44;

pub fn start() -> io::Result<(Leash, Pipes)> {
    // The text goes in on standard input, where a leading dash is no option.
    child::spawn(Command::new("espeak-ng").args(["--stdin", "--stdout", "-b", "1", "-v", "en-gb", "-s", "165"]))
}

pub fn speak(mut pipes: Pipes, text: &str) -> Result<Samples> {
    // espeak-ng reads what stands in double square brackets as phonemes.
    let plain = text.chars().take(MOST_CHARACTERS).map(|c| if matches!(c, '[' | ']') { ' ' } else { c });
    if let Some(mut input) = pipes.input.take() {
        input.write_all(plain.collect::<String>().as_bytes())?;
    }
    let mut wav = Vec::new();
    pipes.output.read_to_end(&mut wav)?;
    anyhow::ensure!(wav.len() > WAV_HEADER, "espeak-ng gave no sound");
    // On a pipe it cannot go back to fill in the two lengths.
    for (at, length) in [(4, wav.len() - 8), (40, wav.len() - WAV_HEADER)] {
        wav[at..at + 4].copy_from_slice(&(length as u32).to_le_bytes());
    }
    clip::decode(wav.into(), false)
}
