//! espeak-ng, which sounds like a machine, but is quick on any board and has a hundred languages.

use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::Once;

use dm_core::base::{Language, Utterance};

use crate::helpers::child;

const WAV_HEADER: usize = 44;
const USUAL_VOICE: &str = "en-gb";

/// Gives a WAV file. A language that espeak-ng lacks is read as English.
pub fn say(Utterance { text, language }: &Utterance) -> Option<Vec<u8>> {
    static COMPLAINT: Once = Once::new();
    let complain = |error: &io::Error| {
        COMPLAINT.call_once(|| tracing::warn!("nothing is read aloud, because espeak-ng cannot be started: {error}"))
    };
    let voice =
        if *language == Language::default() { USUAL_VOICE.to_owned() } else { language.to_string().to_lowercase() };
    let attempt = |voice: &str| record(voice, text).inspect_err(complain).ok().filter(|wav| wav.len() > WAV_HEADER);
    attempt(&voice).or_else(|| attempt(USUAL_VOICE))
}

fn record(voice: &str, text: &str) -> io::Result<Vec<u8>> {
    // The text goes in on standard input, where a leading dash is no option.
    let arguments = ["--stdin", "--stdout", "-b", "1", "-s", "165", "-v", voice];
    let (_guard, mut pipes) = child::spawn(Command::new("espeak-ng").args(arguments))?;
    // If espeak-ng has no such voice, it has already ended and the write fails.
    let _ = pipes.input.take().map(|mut input| input.write_all(text.as_bytes()));
    let mut wav = Vec::new();
    pipes.output.read_to_end(&mut wav)?;
    Ok(wav)
}
