//! What every target holds a story to, and how inputs are made.

pub mod json;
mod play;

use std::collections::BTreeMap;

use dm_story::check::{Effort, Study};
use dm_story::{Dice, Playthrough, Rules, Story};
pub use play::play;

pub type Files = BTreeMap<String, Vec<u8>>;

pub fn one_file(name: &str, contents: &[u8]) -> Files {
    Files::from([(name.to_owned(), contents.to_vec())])
}

/// Files as `tail -n +1` prints several, each under a line `==> NAME <==`. What comes before any is `first`.
pub fn unpack(first: &str, archive: &[u8]) -> Files {
    let mut files = Files::new();
    let mut name = first.to_owned();
    for line in archive.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_prefix(b"==> ").and_then(|rest| rest.strip_suffix(b" <==\n")) {
            Some(next) => name = String::from_utf8_lossy(next).into_owned(),
            None => files.entry(name.clone()).or_default().extend(line),
        }
    }
    files
}

/// Loads, plays, checks and solves a story. A refusal must be one that can be shown.
pub fn put_to_the_test(files: &Files, main_file: &str) {
    let story = match Story::load(files, main_file, Rules::default()) {
        Ok(story) => story,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    play(Playthrough::new(&story, Dice::seeded(0)));
    // A study takes as long as many plays, and a file of any size is soon tried at another.
    if !files.values().map(Vec::len).sum::<usize>().is_multiple_of(16) {
        return;
    }
    let mut effort = Effort::default();
    effort.states = 100;
    effort.runs = 1;
    let mut study = Study::new(&story, files, main_file, effort);
    study.report(Vec::new());
    let survival = study.odds().best.survival;
    assert!((0.0..=1.000_001).contains(&survival), "best survival is {survival}");
}
