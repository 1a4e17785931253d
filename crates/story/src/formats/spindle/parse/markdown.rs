//! The structure of a content file: front matter, then text under `##` and `###` headings.

use crate::Place;
use crate::text::{Html, plain};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn place(self) -> Place {
        Place { line: self.number, column: 1 }
    }
}

pub(super) fn lines(text: &str, first: usize) -> Vec<Line<'_>> {
    (first..).zip(text.lines()).map(|(number, text)| Line { number, text }).collect()
}

pub(super) fn join(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [line.text, "\n"]).collect()
}

/// The lines between the two `---`, and those after. `None` if the front matter is never closed.
pub(super) fn split_front_matter<'a>(lines: &'a [Line<'a>]) -> Option<(&'a [Line<'a>], &'a [Line<'a>])> {
    let blank = lines.iter().take_while(|line| line.text.trim().is_empty()).count();
    match &lines[blank..] {
        [first, rest @ ..] if is_rule(first) => {
            rest.iter().position(is_rule).map(|end| (&rest[..end], &rest[end + 1..]))
        }
        _ => Some((&[], lines)),
    }
}

/// The first line of a text that looks as if it belongs in front matter.
pub(super) fn stray_key<'a>(lines: &[Line<'a>]) -> Option<Line<'a>> {
    const TELLTALE_KEYS: [&str; 7] = ["title", "name", "area", "requires", "branches", "category", "start_area"];
    let above_headings = lines.iter().take_while(|line| !line.text.starts_with("## "));
    above_headings.copied().find(|line| line.text.split_once(':').is_some_and(|(key, _)| TELLTALE_KEYS.contains(&key)))
}

pub(super) fn is_rule(line: &Line) -> bool {
    line.text.trim_end() == "---"
}

pub(super) enum Chunk<'a> {
    Text(Line<'a>),
    Fenced { opener: Line<'a>, info: &'a str, lines: &'a [Line<'a>], is_closed: bool },
}

pub(super) struct Section<'a> {
    /// The heading's level: 2 for `##`, or 3 for `###`.
    pub depth: usize,
    pub title: &'a str,
    pub place: Place,
    pub chunks: Vec<Chunk<'a>>,
}

/// Returns the text before the first heading, and each heading with its text. Headings in fenced blocks are ignored.
pub(super) fn sections<'a>(mut lines: &'a [Line<'a>]) -> (Vec<Chunk<'a>>, Vec<Section<'a>>) {
    let mut opening = Vec::new();
    let mut sections = Vec::<Section>::new();
    while let Some((&line, rest)) = lines.split_first() {
        lines = rest;
        let chunk = if let Some((marker, info)) = fence(line.text) {
            let closes =
                |line: &Line| fence(line.text).is_some_and(|(own, info)| own.starts_with(marker) && info.is_empty());
            let end = rest.iter().position(closes);
            lines = end.map_or(&[], |end| &rest[end + 1..]);
            Chunk::Fenced { opener: line, info, lines: &rest[..end.unwrap_or(rest.len())], is_closed: end.is_some() }
        } else if let Some((depth, title)) = heading(line.text) {
            sections.push(Section { depth, title, place: line.place(), chunks: Vec::new() });
            continue;
        } else {
            Chunk::Text(line)
        };
        sections.last_mut().map_or(&mut opening, |section| &mut section.chunks).push(chunk);
    }
    (opening, sections)
}

/// Splits a fence line into its run of three or more backticks or tildes, and the words after it.
pub(super) fn fence(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let info = line.trim_start_matches(mark);
    let marker = &line[..line.len() - info.len()];
    (marker.len() >= 3 && !info.contains('`')).then(|| (marker, info.trim()))
}

fn heading(line: &str) -> Option<(usize, &str)> {
    let title = line.trim_start_matches('#');
    let depth = line.len() - title.len();
    (matches!(depth, 2 | 3) && title.starts_with(' ') && !title.trim().is_empty()).then(|| (depth, title.trim()))
}

/// Splits a heading such as `Success: Light` at the colon.
pub(super) fn split_title(heading: &str) -> (&str, Option<String>) {
    let (kind, title) = heading.split_once(':').unwrap_or((heading, ""));
    (kind.trim(), Some(plain(title.trim(), Html::AsTyped)).filter(|title| !title.is_empty()))
}
