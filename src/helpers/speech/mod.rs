//! Makes words into sound, a sentence at a time: with Piper where it is installed and keeps up, and else with espeak-ng.

mod espeak;
pub mod piper;
mod resident;
pub mod voices;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use dm_core::JobResult;
use dm_core::base::{Asset, Language, Location, Speech};
use serde::Deserialize;
use unicode_segmentation::UnicodeSegmentation;

use self::resident::Resident;
use crate::replier::Replier;

/// The most characters that are said of one utterance, which is far more than a screen holds.
const MOST_CHARACTERS: usize = 4000;
/// A longer sentence is cut at a space, since Piper's time and memory grow faster than its length.
const LONGEST_SENTENCE_BYTES: usize = 300;
/// Once so many sentences of a page are ready, the rest can be made while those are heard.
const SENTENCES_PREPARED: usize = 3;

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

#[derive(Clone, PartialEq)]
struct Sentence {
    text: String,
    language: Language,
}

/// Makes speech in the background. No method waits for any sound to be made.
pub struct Synthesizer(Arc<Resident>);

impl Synthesizer {
    /// Creates a synthesizer. No engine is looked for or started until something is to be said.
    pub fn new(folders: Vec<PathBuf>, engine: Engine) -> Self {
        Self(Arc::new(Resident::new(folders, engine)))
    }

    /// Answers with a WAV file for each sentence, until it is done or hushed.
    pub fn speak(&self, speech: &Speech, replier: Replier) {
        let resident = self.0.clone();
        let sentences = sentences(speech);
        let turn = resident.want(sentences.clone());
        replier.on_a_thread("speech", move |mut replier| {
            let mut silent_from = Instant::now();
            let mut is_piper_late = false;
            for sentence in sentences.iter().take_while(|_| resident.is_current(turn)) {
                let by_piper =
                    (!is_piper_late).then(|| resident.wait_for(sentence, turn, silent_from, &mut is_piper_late));
                let clip = match by_piper.flatten() {
                    Some((clip, length)) => {
                        silent_from = silent_from.max(Instant::now()) + length;
                        Some(clip)
                    }
                    None if resident.is_current(turn) => espeak::say(sentence).map(clip),
                    None => None,
                };
                if let Some(clip) = clip {
                    replier.send(JobResult::Speech(clip));
                }
            }
        });
    }

    pub fn hush(&self) {
        self.0.want(Vec::new());
    }

    /// Makes the opening sentences of what may be said next. The first sentence of each comes before the second of any.
    pub fn prepare(&self, upcoming: &[Speech]) {
        let each: Vec<_> = upcoming.iter().map(sentences).collect();
        let in_turn = (0..SENTENCES_PREPARED).flat_map(|at| each.iter().filter_map(move |it| it.get(at).cloned()));
        self.0.prepare(in_turn.collect());
    }
}

impl Drop for Synthesizer {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// Waits for each sentence's sound.
#[cfg(test)]
pub fn by_espeak(speech: &Speech) -> impl Iterator<Item = Asset> {
    sentences(speech).into_iter().filter_map(|sentence| espeak::say(&sentence)).map(clip)
}

fn sentences(speech: &Speech) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    for utterance in speech.utterances() {
        let text: String = utterance.text.chars().take(MOST_CHARACTERS).collect();
        sentences.extend(split(&text).into_iter().map(|text| Sentence { text, language: utterance.language.clone() }));
    }
    sentences
}

/// Splits text into sentences. Each comes out the same wherever it stands, so that a prepared one is found again.
pub fn split(text: &str) -> Vec<String> {
    // Both engines read what stands in double square brackets as phonemes.
    let text = text.replace(['[', ']'], " ");
    let mut sentences = Vec::new();
    for sentence in text.unicode_sentences() {
        let sentence = sentence.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut rest = sentence.as_str();
        while rest.len() > LONGEST_SENTENCE_BYTES {
            let head = &rest[..rest.floor_char_boundary(LONGEST_SENTENCE_BYTES)];
            let cut = head.rfind(", ").or_else(|| head.rfind(' ')).map_or(head.len(), |at| at + 1);
            sentences.push(rest[..cut].trim_end().to_owned());
            rest = rest[cut..].trim_start();
        }
        let stop = if rest.ends_with(char::is_alphanumeric) { "." } else { "" };
        sentences.extend((!rest.is_empty()).then(|| format!("{rest}{stop}")));
    }
    sentences
}

fn clip(wav: Vec<u8>) -> Asset {
    Asset::new("speech".to_owned(), Location::Memory(wav))
}

/// A sentence's sound, and how long it lasts.
type Spoken = (Asset, Duration);

#[cfg(all(test, unix))]
mod tests;
