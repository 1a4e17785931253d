//! The story's nodes and links.

use super::checker::{Checker, Written};
use crate::check::json::site;
use crate::check::{Link, LinkKind, Map, MapPage, PageKind, quoted};
use crate::formats::choices::book::Book;
use crate::formats::choices::flags::{Condition, Test};
use crate::table::Id;

pub(super) fn of(checker: &Checker) -> Map {
    let pages = checker.nodes().map(|written| page(checker.book, written)).collect();
    Map { pages, start: checker.book.chapters[0].start.index(), ..Map::default() }
}

fn page(book: &Book, written: Written) -> MapPage {
    let choices = written.choices().map(|(choice, json)| Link {
        to: choice.next.map(Id::index),
        label: choice.label.clone(),
        kind: LinkKind::Choice,
        gate: Some(choice.requires.iter().map(|condition| need(book, condition)).collect::<Vec<_>>().join(" and "))
            .filter(|gate| !gate.is_empty()),
        site: site(json),
    });
    let next = written.node.next_chapter().map(|id| book.chapter(id));
    let onward = next.map(|chapter| Link {
        to: Some(chapter.start.index()),
        label: chapter.title.clone(),
        kind: LinkKind::Choice,
        gate: None,
        site: site(written.json.get("next_story").unwrap_or(written.json)),
    });
    let links: Vec<_> = choices.chain(onward).collect();
    let kind = if links.is_empty() { PageKind::Ending } else { PageKind::Story };
    MapPage { id: written.page.to_owned(), kind, site: site(written.json), links }
}

/// Describes a condition in words that can follow "it needs".
pub(super) fn need(book: &Book, condition: &Condition) -> String {
    let value = match &condition.test {
        Test::Is(truth) => truth.to_string(),
        Test::AtLeast(least) => format!("{least} or more"),
        Test::OneOf(members) => members.iter().map(|member| quoted(member)).collect::<Vec<_>>().join(" or "),
    };
    format!("{} at {value}", quoted(book.flags.get(condition.flag)))
}
