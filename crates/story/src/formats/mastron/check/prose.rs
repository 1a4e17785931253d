//! Checks the text for its length and for repeated sentences.

use indexmap::IndexMap;

use super::checker::{Checker, Written};
use crate::check::Severity::{Info, Warning};
use crate::check::{listed, quoted};
use crate::formats::mastron::game::Role;

/// The limit on a page's text: twice what the authoring template aims at, and several screens on the console.
const LONGEST_TEXT: usize = 1200;
const SHORTEST_SENTENCE: usize = 20;
const MOST_USES: usize = 2;

pub(super) fn check(checker: &Checker) {
    let mut uses: IndexMap<String, (&str, Vec<Written>)> = IndexMap::new();
    for page in checker.pages() {
        length(checker, page);
        for sentence in sentences(&page.page.text).filter(|sentence| sentence.chars().count() >= SHORTEST_SENTENCE) {
            uses.entry(words(sentence)).or_insert((sentence, Vec::new())).1.push(page);
        }
    }
    for (sentence, mut pages) in uses.into_values().filter(|(_, pages)| pages.len() > MOST_USES) {
        let count = pages.len();
        let node = pages[MOST_USES].field("text");
        pages.dedup_by_key(|page| page.id);
        let message =
            format!("{} is said {count} times, on {}.", quoted(sentence), listed(pages.iter().map(|page| page.name)));
        checker.report(node, Info, "SENTENCE_REPEATED", message, "Word it differently each time.");
    }
}

fn length(checker: &Checker, page: Written) {
    let length = page.page.text.trim().chars().count();
    let node = page.field("text");
    let place = page.quoted();
    let (least, aim) = match page.page.role {
        _ if page.page.special.is_some() => (0, ""),
        _ if page.page.roll().is_some() => (150, "250 to 400"),
        Role::Story => (200, "300 to 500"),
        Role::Sanctuary => (250, "300 to 500"),
        Role::Ending => (300, "400 to 600"),
        Role::Epilogue | Role::Death => (0, ""),
    };
    if length == 0 && page.page.special.is_none() {
        checker.report(node, Warning, "TEXT_MISSING", format!("{place} has no text."), "Add its \"text\".");
    } else if length < least {
        checker.report(
            node,
            Info,
            "TEXT_TOO_SHORT",
            format!("{place} has only {length} character{} of text.", if length == 1 { "" } else { "s" }),
            format!("Aim at {aim}."),
        );
    } else if length > LONGEST_TEXT {
        let message = format!("{place} has {length} characters of text, which takes several screens.");
        checker.report(node, Info, "TEXT_TOO_LONG", message, "Cut it to about 500, or split it over two pages.");
    }
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split(['.', '!', '?', '\n', '。']).map(str::trim).filter(|sentence| !sentence.is_empty())
}

/// The words alone, in lower case, with a space before and after each, so that `contains` finds whole words.
pub(super) fn words(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(" ".to_owned(), |all, word| all + &word.to_lowercase() + " ")
}

pub(super) fn opening_words(text: &str) -> String {
    words(&sentences(text).take(2).collect::<Vec<_>>().join(" "))
}

/// The first of `phrases` that is among `words`, as it is or with a common ending.
pub(super) fn has_any(words: &str, phrases: &[&'static str]) -> Option<&'static str> {
    let has = |phrase: &&str| {
        ["", "s", "es", "ed", "ing"].iter().any(|ending| words.contains(&format!(" {phrase}{ending} ")))
    };
    phrases.iter().copied().find(has)
}
