//! How alike two texts are, by the pairs of neighbouring words that they share.

use std::collections::{HashMap, HashSet};

/// A pair of words is ignored if more texts than this have it. It tells none apart, and makes the search quadratic.
const MOST_TEXTS_WITH_A_PAIR: usize = 40;

pub(super) fn is_close(one: &str, other: &str) -> bool {
    !closest(&[one.to_owned()], &[other.to_owned()], 0.5).is_empty()
}

/// Matches old texts with new ones, by their indexes, the most alike first. `least` is a likeness from 0 to 1.
pub(super) fn closest(old: &[String], new: &[String], least: f32) -> Vec<(usize, usize)> {
    let old: Vec<_> = old.iter().map(|text| word_pairs(text)).collect();
    let mut texts_with_pair = HashMap::<_, Vec<_>>::new();
    for (index, pairs) in old.iter().enumerate() {
        for pair in pairs {
            texts_with_pair.entry(pair).or_default().push(index);
        }
    }
    let mut matches = Vec::new();
    for (new_index, pairs) in new.iter().map(|text| word_pairs(text)).enumerate() {
        let mut shared = HashMap::<usize, usize>::new();
        let telling = pairs.iter().filter_map(|pair| texts_with_pair.get(pair));
        for &old_index in telling.filter(|texts| texts.len() <= MOST_TEXTS_WITH_A_PAIR).flatten() {
            *shared.entry(old_index).or_default() += 1;
        }
        for (old_index, count) in shared {
            let likeness = 2.0 * count as f32 / (pairs.len() + old[old_index].len()) as f32;
            if likeness >= least {
                matches.push((likeness, old_index, new_index));
            }
        }
    }
    matches.sort_by(|a, b| b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2))));
    let mut old_taken = HashSet::new();
    let mut new_taken = HashSet::new();
    let mut pairs = Vec::new();
    for (_, old_index, new_index) in matches {
        if !old_taken.contains(&old_index) && new_taken.insert(new_index) {
            old_taken.insert(old_index);
            pairs.push((old_index, new_index));
        }
    }
    pairs
}

/// Returns a text's pairs of neighbouring words. The first is paired with "", so that a text of one word has a pair.
fn word_pairs(text: &str) -> HashSet<(&str, &str)> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    std::iter::once("").chain(words.clone()).zip(words).collect()
}
