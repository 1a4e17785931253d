//! Guesses what a misspelt key or id was meant to be.

use std::cell::Cell;

use super::quoted;

/// Longer names are not compared, since that takes the square of their length.
const LONGEST: usize = 80;

/// The candidate that `word` is most likely a slip for. Case and the marks between words do not count.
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

/// A budget of guesses. Each passes over every name, so a story with thousands of slips gets only the first few.
pub(crate) struct Guesses(Cell<usize>);

impl Guesses {
    pub fn at_most(count: usize) -> Self {
        Self(Cell::new(count))
    }

    /// `Did you mean "x"? ` if one of the names is close to `word`, to go before a fix.
    pub fn suggest<'a>(&self, word: &str, names: impl IntoIterator<Item = &'a str>) -> String {
        let Some(left) = self.0.get().checked_sub(1) else { return String::new() };
        self.0.set(left);
        nearest(word, names).map_or_else(String::new, |name| format!("Did you mean {}? ", quoted(name)))
    }
}
