//! The line of a file that a finding points at, drawn by annotate-snippets.

use std::collections::HashMap;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use dm_story::check::{Severity, Site};
use dm_story::{Source, limits};

use crate::printable::inert;

/// How wide an excerpt may be, in columns of a terminal.
const WIDTH: usize = 100;
/// How many characters the renderer is given on each side of the place, since a whole game may be on one line.
const CONTEXT: usize = WIDTH * 2;

pub struct Excerpts<'a> {
    source: &'a dyn Source,
    renderer: Renderer,
    /// The characters of each line of each file that has been read.
    files: HashMap<String, Vec<Vec<char>>>,
}

impl<'a> Excerpts<'a> {
    pub fn of(source: &'a dyn Source, is_colored: bool) -> Self {
        let renderer = if is_colored { Renderer::styled() } else { Renderer::plain() };
        Self { source, renderer: renderer.term_width(WIDTH), files: HashMap::new() }
    }

    /// Renders the line with its number, and underlines the text that `site` points at.
    pub fn at(&mut self, site: &Site, severity: Severity) -> Option<String> {
        let place = site.place?;
        let lines = self.files.entry(site.file.clone()).or_insert_with(|| {
            let bytes = self.source.read(&site.file, limits::SOURCE_BYTES).unwrap_or_default();
            let text = encoding_rs::UTF_8.decode(&bytes).0;
            text.split(if text.contains('\n') { '\n' } else { '\r' })
                .map(|line| line.trim_end().chars().collect())
                .collect()
        });
        let line = lines.get(place.line.checked_sub(1)?)?;
        let at = place.column.saturating_sub(1).min(line.len());
        let start = (at.saturating_sub(CONTEXT)..at).find(|&index| !line[index].is_whitespace()).unwrap_or(at);
        let before = &line[start..at];
        let rest = &line[at..line.len().min(at + CONTEXT)];
        let (token, after) = rest.split_at(token_length(rest));
        let [before, token, after] = [before, token, after].map(|part| inert(&String::from_iter(part)));
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + token.len());
        let snippet = Snippet::source([before, token, after].concat()).line_start(place.line).annotation(mark);
        let level = match severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Info => Level::INFO,
        };
        Some(self.renderer.render(&[Group::with_level(level).element(snippet)]))
    }
}

/// A finding has only a starting place, so the mark runs over the quoted string or the word that starts there.
fn token_length(rest: &[char]) -> usize {
    match rest {
        ['"', ..] => {
            (1..rest.len()).find(|&at| rest[at] == '"' && rest[at - 1] != '\\').map_or(rest.len(), |at| at + 1)
        }
        _ => rest.iter().take_while(|&&c| c.is_alphanumeric() || "_-+.".contains(c)).count().max(1).min(rest.len()),
    }
}
