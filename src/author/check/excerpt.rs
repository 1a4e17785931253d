//! The line of a file that a finding points at.

use std::collections::HashMap;

use dm_story::check::Site;
use dm_story::{Source, limits};

/// How many characters are shown before the place, and in all.
const BEFORE: usize = 30;
const SHOWN: usize = 96;

pub struct Excerpt {
    pub text: String,
    /// Spaces, then a mark under each character of what is meant.
    pub underline: String,
}

pub struct Excerpts<'a> {
    source: &'a dyn Source,
    /// The characters of each line of each file that has been read.
    files: HashMap<String, Vec<Vec<char>>>,
}

impl<'a> Excerpts<'a> {
    pub fn of(source: &'a dyn Source) -> Self {
        Self { source, files: HashMap::new() }
    }

    pub fn at(&mut self, site: &Site) -> Option<Excerpt> {
        let place = site.place?;
        let lines = self.files.entry(site.file.clone()).or_insert_with(|| {
            let bytes = self.source.read(&site.file, limits::SOURCE_BYTES).unwrap_or_default();
            encoding_rs::UTF_8.decode(&bytes).0.lines().map(|line| line.trim_end().chars().collect()).collect()
        });
        let line = lines.get(place.line.checked_sub(1)?)?;
        let at = place.column.saturating_sub(1).min(line.len());
        let indent = line.iter().take_while(|c| c.is_whitespace()).count().min(at);
        let start = if line.len() - indent <= SHOWN { indent } else { at.saturating_sub(BEFORE).max(indent) };
        let end = line.len().min(start + SHOWN);
        let cut = |is_cut: bool| is_cut.then_some('…');
        let text = cut(start > indent).into_iter().chain(line[start..end].iter().copied()).chain(cut(end < line.len()));
        let lead = at - start + usize::from(start > indent);
        Some(Excerpt { text: text.collect(), underline: " ".repeat(lead) + &"^".repeat(token_length(&line[at..end])) })
    }
}

/// A quoted string, or else a word.
fn token_length(rest: &[char]) -> usize {
    match rest {
        ['"', ..] => {
            (1..rest.len()).find(|&at| rest[at] == '"' && rest[at - 1] != '\\').map_or(rest.len(), |at| at + 1)
        }
        _ => rest.iter().take_while(|&&c| c.is_alphanumeric() || "_-+.".contains(c)).count().max(1),
    }
}
