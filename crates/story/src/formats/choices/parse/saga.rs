//! Finds a saga's other chapters.

use std::collections::HashSet;

use super::STORY_KEY;
use super::head::{self, Head};
use crate::json::{Document, Node};
use crate::limits::SOURCE_BYTES;
use crate::source::read_text;
use crate::{Fault, Source};

/// The files that share a `saga_id`. A story with none is a saga of one.
pub(in crate::formats::choices) struct Saga<'a> {
    /// The header of each chapter. The one that was opened comes first.
    pub heads: Vec<Head<'a>>,
    /// For each chapter, the indexes of the chapters that its endings lead to.
    pub links: Vec<Vec<usize>>,
}

/// Whatever follows each `saga_id` in a text. The text is not parsed, so that a broken chapter is still found.
pub(in crate::formats::choices) fn saga_ids(text: &str) -> Vec<&str> {
    const QUOTES: [char; 4] = ['"', '\'', '“', '”'];
    let values = text.split("saga_id").skip(1).filter_map(|rest| {
        let value = rest.trim_start_matches(QUOTES).trim_start().strip_prefix(':')?.trim_start();
        value.trim_start_matches(QUOTES).split(|c| QUOTES.contains(&c) || ",}\n".contains(c)).next()
    });
    values.map(str::trim).collect()
}

/// Reads the files that contain all of `words`, stopping when together they pass the limit on a story's size.
pub(super) fn texts<'a>(
    source: &dyn Source,
    files: &'a [String],
    words: &[&str],
    warnings: &mut Vec<Fault>,
) -> Vec<(&'a str, String)> {
    let texts = files.iter().filter_map(|file| Some((&**file, read_text(source, file).ok()?)));
    let mut bytes = 0;
    let fits = |(file, text): &(&str, String)| {
        bytes += text.len();
        if bytes > SOURCE_BYTES {
            let limit = SOURCE_BYTES >> 20;
            let cause = format!("the saga passes {limit} MiB here, which is the limit, so the rest is left out");
            warnings.push(Fault::in_file(file, cause));
        }
        bytes <= SOURCE_BYTES
    };
    texts.filter(|(_, text)| words.iter().all(|word| text.contains(word))).take_while(fits).collect()
}

pub(super) fn documents<'a>(texts: &'a [(&str, String)], warnings: &mut Vec<Fault>) -> Vec<Document<'a>> {
    let parsed = texts.iter().map(|(file, text)| Document::parse(file, text, &[STORY_KEY]));
    parsed.filter_map(|document| document.map_err(|fault| warnings.push(fault)).ok()).collect()
}

impl<'a> Saga<'a> {
    pub fn gather(opened: Head<'a>, documents: &'a [Document<'a>], warnings: &mut Vec<Fault>) -> Self {
        let mut heads = vec![opened];
        for root in documents.iter().map(Document::root) {
            if head::meta(root).get("saga_id").and_then(Node::name) != heads[0].saga_id {
                continue;
            }
            match Head::read(root) {
                Ok(head) if heads.iter().any(|other| other.id == head.id) => {
                    head.meta.warn(format!("another chapter has the id \"{}\", so this one is left out", head.id));
                }
                Ok(Head { missing_start: Some(fault), .. }) | Err(fault) => warnings.push(fault),
                Ok(head) => heads.push(head),
            }
        }
        let links_of = |head: &Head| {
            let targets = head.nodes.iter().filter_map(|(_, node)| node.get("next_story")?.name());
            targets.filter_map(|target| heads.iter().position(|head| head.id == target)).collect()
        };
        Self { links: heads.iter().map(links_of).collect(), heads }
    }

    /// The chapter that was opened and those that it leads to, nearest first.
    pub fn chapters(&self) -> Vec<&Head<'a>> {
        self.reached_from(0).into_iter().map(|index| &self.heads[index]).collect()
    }

    /// Whether an earlier chapter leads to the opened one. Chapters in a cycle do not count as earlier than each other,
    /// so that a list of games still shows them.
    pub fn opened_is_later_chapter(&self) -> bool {
        let later = self.reached_from(0);
        (0..self.heads.len()).any(|other| !later.contains(&other) && self.reached_from(other).contains(&0))
    }

    pub fn reached_from(&self, first: usize) -> Vec<usize> {
        let mut order = vec![first];
        let mut seen = HashSet::from([first]);
        let mut next = 0;
        while let Some(&chapter) = order.get(next) {
            order.extend(self.links[chapter].iter().filter(|&&target| seen.insert(target)));
            next += 1;
        }
        order
    }
}
