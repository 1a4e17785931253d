//! Words to be read aloud, in one language or in several.

use serde::Serialize;

use super::Language;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Speech(Vec<Utterance>);

/// Words that one voice says.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Utterance {
    pub text: String,
    pub language: Language,
}

impl Speech {
    pub fn new(text: String, language: &Language) -> Self {
        Self(Vec::from_iter((!text.is_empty()).then(|| Utterance { language: language.for_text(&text), text })))
    }

    pub fn utterances(&self) -> &[Utterance] {
        &self.0
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|utterance| &*utterance.text).collect::<Vec<_>>().join(" ")
    }
}

/// Puts speeches one after another. Neighbours in one language are joined, so that a sentence is said in one breath.
impl FromIterator<Speech> for Speech {
    fn from_iter<I: IntoIterator<Item = Speech>>(parts: I) -> Self {
        let mut all: Vec<Utterance> = Vec::new();
        for utterance in parts.into_iter().flat_map(|part| part.0) {
            match all.last_mut().filter(|last| last.language == utterance.language) {
                Some(last) => last.text.extend([" ", &utterance.text]),
                None => all.push(utterance),
            }
        }
        Self(all)
    }
}
