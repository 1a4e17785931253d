//! What there is to say of one screen, and the lines that it is said in.

use std::time::Duration;

use crate::base::{Asset, Language, Utterance};
use crate::wording::sentences;

/// A voice takes about this long over a character.
const CHARACTER: Duration = Duration::from_millis(65);
const BREATH: Duration = Duration::from_millis(400);
const SHORTEST_RECORDING: Duration = Duration::from_secs(3);

#[derive(Default, PartialEq)]
pub struct Script {
    /// This is said on arrival.
    pub setting: Vec<Passage>,
    /// This is said after that, and alone whenever it changes: the row at the cursor, or the options on the buttons.
    pub focus: Vec<Passage>,
}

/// Words in one language, as they are written.
#[derive(Clone, PartialEq)]
pub struct Passage {
    pub text: String,
    pub language: Language,
    /// It is played in place of the words.
    pub recording: Option<Asset>,
    /// The option or the row that lights up meanwhile.
    pub option: Option<usize>,
}

/// The parts of a reading, in their order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Narration,
    Setting,
    Focus,
}

/// One sentence, or one recording.
pub struct Line {
    pub utterance: Utterance,
    pub recording: Option<Asset>,
    pub option: Option<usize>,
    pub part: Part,
    /// How much of its part comes before it, from 0 to 1.
    pub progress: f32,
    pub is_noted: bool,
}

impl Passage {
    pub fn new(text: &str, language: &Language) -> Self {
        Self { text: text.to_owned(), language: language.clone(), recording: None, option: None }
    }
}

impl Line {
    pub fn all_of(passages: &[Passage], part: Part) -> Vec<Self> {
        let mut lines: Vec<Self> = Vec::new();
        for Passage { text, language, recording, option } in passages {
            let language = language.for_text(text);
            let texts = if recording.is_some() { vec![text.clone()] } else { sentences::of(text, &language) };
            for text in texts {
                let utterance = Utterance { text, language: language.clone() };
                let line = Self {
                    utterance,
                    recording: recording.clone(),
                    option: *option,
                    part,
                    progress: 0.0,
                    is_noted: false,
                };
                match lines.last_mut().filter(|last| last.leads_into(&line)) {
                    Some(last) => last.utterance.text.extend([" ", &line.utterance.text]),
                    None => lines.push(line),
                }
            }
        }
        let total: usize = lines.iter().map(|line| line.utterance.text.len()).sum();
        let mut before = 0;
        for line in &mut lines {
            line.progress = before as f32 / total.max(1) as f32;
            before += line.utterance.text.len();
        }
        lines
    }

    /// How long the line is taken to last where it cannot be heard.
    pub fn likely_length(&self) -> Duration {
        let length = BREATH + CHARACTER * self.utterance.text.chars().count() as u32;
        if self.part == Part::Narration { length.max(SHORTEST_RECORDING) } else { length }
    }

    /// A button's number and its label are said in one breath.
    fn leads_into(&self, next: &Self) -> bool {
        self.utterance.text.ends_with(':')
            && self.utterance.text.len() < 60
            && (self.option, &self.utterance.language) == (next.option, &next.utterance.language)
            && self.recording.is_none()
            && next.recording.is_none()
    }
}
