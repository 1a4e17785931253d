//! Advice, and the change to the text that carries it out.

use std::collections::HashMap;
use std::ops::{Add, Range};

use super::Finding;
use crate::place::Places;
use crate::source::read_text;
use crate::text::one_line;
use crate::{Place, Source};

/// How many bytes to each side of a place are searched and shown, since a whole game may be on one line.
const CONTEXT: usize = 160;

/// A change to a finding's file that mends it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mend {
    /// Where the text to replace starts.
    pub start: Place,
    /// Where the text to replace ends.
    pub end: Place,
    /// The new text.
    pub text: String,
    /// The line as it will be, without its indentation. A long one is cut short on both sides.
    pub line: String,
    /// Whether the mend closes a text that was cut off, and so drops the page that was begun.
    pub drops_text: bool,
}

impl Mend {
    pub(crate) fn of(text: &str, places: &Places, range: Range<usize>, new: &str) -> Self {
        let before = &text[text.floor_char_boundary(range.start.saturating_sub(CONTEXT))..range.start];
        let after = &text[range.end..text.floor_char_boundary(range.end + CONTEXT)];
        let dots = |is_cut: bool| if is_cut { "…" } else { "" };
        let before = match before.rsplit_once('\n') {
            Some((_, line)) => line.to_owned(),
            None => format!("{}{before}", dots(before.len() < range.start)),
        };
        let after = match after.split_once('\n') {
            Some((line, _)) => line.to_owned(),
            None => format!("{after}{}", dots(range.end + after.len() < text.len())),
        };
        let [start, end] = [range.start, range.end].map(|offset| places.at(text, offset));
        let line = one_line(format!("{before}{new}{after}").trim());
        Self { start, end, text: new.to_owned(), line, drops_text: false }
    }
}

/// What to do about a finding.
#[derive(Clone, Default)]
pub(crate) struct Fix {
    pub advice: String,
    pub replacement: Option<Replacement>,
}

/// Words near a finding's place, and those that should stand there instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replacement {
    pub old: String,
    pub new: String,
}

impl Fix {
    pub fn replacing(advice: impl Into<String>, old: impl Into<String>, new: impl Into<String>) -> Self {
        Self { advice: advice.into(), replacement: Some(Replacement { old: old.into(), new: new.into() }) }
    }

    /// Replaces one JSON key or text with another.
    pub fn renaming(advice: impl Into<String>, old: &str, new: &str) -> Self {
        let [old, new] = [old, new].map(|name| serde_json::Value::from(name).to_string());
        Self::replacing(advice, old, new)
    }

    pub fn is_empty(&self) -> bool {
        self.advice.is_empty()
    }
}

impl From<String> for Fix {
    fn from(advice: String) -> Self {
        Self { advice, replacement: None }
    }
}

impl From<&str> for Fix {
    fn from(advice: &str) -> Self {
        advice.to_owned().into()
    }
}

impl Add<&str> for Fix {
    type Output = Self;

    fn add(self, more: &str) -> Self {
        Self { advice: self.advice + more, ..self }
    }
}

/// Gives each finding that has a replacement its [`Mend`], if the words are found on its line.
pub(crate) fn locate(findings: &mut [Finding], source: &dyn Source) {
    let mut files = HashMap::new();
    for finding in findings {
        let Some((Replacement { old, new }, place)) = finding.replacement.take().zip(finding.site.place) else {
            continue;
        };
        let (text, places) = files.entry(finding.site.file.clone()).or_insert_with_key(|file| {
            let text = read_text(source, file).unwrap_or_default();
            let places = Places::new(&text);
            (text, places)
        });
        let found = nearest(text, places.offset(text, place), &old);
        finding.mend = found.map(|at| Mend::of(text, places, at..at + old.len(), &new));
    }
}

/// Where `words` stand whole, on the same line as `offset` and nearest to it.
fn nearest(text: &str, offset: usize, words: &str) -> Option<usize> {
    let start = text.floor_char_boundary(offset.saturating_sub(CONTEXT));
    let around = &text[start..text.floor_char_boundary(offset + words.len() + CONTEXT)];
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let is_whole = |&at: &usize| !text[..at].ends_with(is_letter) && !text[at + words.len()..].starts_with(is_letter);
    let is_on_the_line = |&at: &usize| !text[at.min(offset)..at.max(offset)].contains('\n');
    let found = around.match_indices(words).map(|(at, _)| start + at).filter(is_whole).filter(is_on_the_line);
    found.min_by_key(|&at| at.saturating_sub(offset).max(offset.saturating_sub(at + words.len())))
}
