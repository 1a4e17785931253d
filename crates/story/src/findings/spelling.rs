//! Guesses what a misspelt key or id was meant to be.

use std::cell::Cell;

use super::{Fix, quoted};

/// Longer names are not compared, since comparing takes time in the square of their length.
const LONGEST: usize = 80;

/// Returns the candidate that `word` most likely misspells. Case, spaces, hyphens and underscores are ignored.
pub(crate) fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |name: &str| name.to_lowercase().replace(['_', '-', ' '], "");
    let meant = plain(word);
    let allowed = (meant.chars().count() / 4).clamp(usize::from(meant.len() > 2), 3);
    let comparable = |name: &&str| *name != word && name.len().max(word.len()) <= LONGEST;
    let close = |name: &'a str| {
        let spelt = plain(name);
        let distance = (spelt.len().abs_diff(meant.len()) <= allowed).then(|| strsim::osa_distance(&meant, &spelt))?;
        (distance <= allowed).then_some((distance, name))
    };
    candidates
        .into_iter()
        .filter(comparable)
        .filter_map(close)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// A budget of spelling guesses. Each scans every name, so a story with thousands of typos gets only the first few.
pub(crate) struct Guesses(Cell<usize>);

impl Guesses {
    pub fn at_most(count: usize) -> Self {
        Self(Cell::new(count))
    }

    /// Returns `Did you mean "x"? `, to go before a fix, if one of the names is close to `word`.
    pub fn suggest<'a>(&self, word: &str, names: impl IntoIterator<Item = &'a str>) -> Fix {
        let Some(left) = self.0.get().checked_sub(1) else { return Fix::default() };
        self.0.set(left);
        nearest(word, names).map_or_else(Fix::default, |name| did_you_mean(word, name))
    }
}

/// The start of a fix that puts `meant` in the place of the JSON key or text `written`.
pub(crate) fn did_you_mean(written: &str, meant: &str) -> Fix {
    Fix::renaming(format!("Did you mean {}? ", quoted(meant)), written, meant)
}
