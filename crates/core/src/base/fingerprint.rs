//! Measures how much prose two games have in common, from a small sample of one of them.

use dm_story::Story;
use serde::{Deserialize, Serialize};

/// The fewest words in a passage. A shorter sentence, such as "You die.", turns up in unrelated games, so it is joined
/// to those after it.
const PASSAGE_WORDS: usize = 8;
const SAMPLED_PASSAGES: usize = 256;

/// The hashes of a game's passages. The lowest of them are a fair sample of all, as in MinHash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fingerprint {
    passages: usize,
    /// The hashes in rising order. Only the lowest are saved.
    #[serde(serialize_with = "serialize_lowest")]
    hashes: Vec<u32>,
}

/// The share, from 0 to 1, of each game's passages that the other has too.
#[derive(Clone, Copy)]
pub(super) struct Overlap {
    pub of_larger: f32,
    pub of_smaller: f32,
}

impl Fingerprint {
    pub fn of(story: &Story) -> Self {
        let mut hashes = Vec::new();
        for text in story.prose() {
            add_passages(&text, &mut hashes);
        }
        // A game of pictures alone has only the names of its pages to be known by.
        if hashes.is_empty() {
            hashes.extend(story.page_ids().iter().map(|id| Fnv::of(id)));
        }
        hashes.sort_unstable();
        hashes.dedup();
        hashes.shrink_to_fit();
        Self { passages: hashes.len(), hashes }
    }

    pub fn overlap(&self, other: &Self) -> Overlap {
        // Past the end of a sample, nothing is known of that game.
        let last_known = |print: &Self| print.hashes.last().copied().filter(|_| print.hashes.len() < print.passages);
        let limit = [self, other].into_iter().filter_map(last_known).min().unwrap_or(u32::MAX);
        let [own, others] = [self, other].map(|print| &print.hashes[..print.hashes.partition_point(|&it| it <= limit)]);
        let shared = own.iter().filter(|hash| others.binary_search(hash).is_ok()).count() as f32;
        Overlap {
            of_larger: shared / own.len().max(others.len()).max(1) as f32,
            of_smaller: shared / own.len().min(others.len()).max(1) as f32,
        }
    }
}

/// Adds the hash of each passage of a page, ignoring case, spacing and punctuation. A short last passage counts only if
/// it is all that the page has.
fn add_passages(text: &str, hashes: &mut Vec<u32>) {
    let before = hashes.len();
    let mut hash = Fnv::START;
    let mut words = 0;
    let mut is_in_a_word = false;
    for character in text.chars().chain(['\n']) {
        let is_letter = character.is_alphanumeric();
        // Every game is measured as it loads, and nearly all of its letters take this quicker way.
        if character.is_ascii_alphanumeric() {
            hash = hash.with(&[character.to_ascii_lowercase() as u8]);
            words += usize::from(!is_in_a_word);
        } else if is_letter {
            for lower in character.to_lowercase() {
                hash = hash.with(lower.encode_utf8(&mut [0; 4]).as_bytes());
            }
            // Chinese and Japanese put no spaces between words.
            words += usize::from(!is_in_a_word || ('\u{3040}'..='\u{9fff}').contains(&character));
        } else if words >= PASSAGE_WORDS && matches!(character, '.' | '!' | '?' | '\n' | '。') {
            hashes.push(hash.0);
            hash = Fnv::START;
            words = 0;
        }
        is_in_a_word = is_letter;
    }
    hashes.extend((hashes.len() == before && words > 0).then_some(hash.0));
}

fn serialize_lowest<S: serde::Serializer>(hashes: &[u32], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(hashes.iter().take(SAMPLED_PASSAGES))
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
#[derive(Clone, Copy)]
pub(crate) struct Fnv(pub u32);

impl Fnv {
    pub const START: Self = Self(0x811c_9dc5);

    pub fn of(text: &str) -> u32 {
        Self::START.with(text.as_bytes()).0
    }

    pub fn with(self, bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(self.0, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)))
    }
}
