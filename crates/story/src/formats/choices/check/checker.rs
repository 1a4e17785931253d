//! The story as it was parsed and as it was written, side by side, and the findings so far.

use std::rc::Rc;

use crate::check::json::site;
use crate::check::spelling::Guesses;
use crate::check::{Finding, Fix, Severity};
use crate::formats::choices::book::{self, Book};
use crate::formats::choices::parse::{Head, Opened, Saga, objects};
use crate::json::Node;

const MOST_GUESSES: usize = 200;

pub(super) struct Checker<'a> {
    pub book: &'a Book,
    pub saga: &'a Saga<'a>,
    /// The header of each chapter, in the same order as the book's chapters.
    pub chapters: Vec<&'a Head<'a>>,
    nodes: Rc<[Written<'a>]>,
    pub findings: Vec<Finding>,
    guesses: Guesses,
}

#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub page: &'a str,
    pub node: &'a book::Node,
    pub json: Node<'a>,
}

impl<'a> Written<'a> {
    /// Returns each choice that is in play, with its JSON.
    pub fn choices(self) -> impl Iterator<Item = (&'a book::Choice, Node<'a>)> {
        self.node.choices.iter().zip(objects(self.json.get("choices")))
    }

    /// Returns each inset and overlay that is in play, with its JSON.
    pub fn notes(self) -> impl Iterator<Item = (&'a book::Note, Node<'a>)> {
        let written =
            move |key| objects(self.json.get(key)).filter(|note| note.get("text").and_then(Node::text).is_some());
        self.node.insets.iter().zip(written("insets")).chain(self.node.overlays.iter().zip(written("overlays")))
    }
}

impl<'a> Checker<'a> {
    pub fn new(Opened { book, saga, .. }: &'a Opened<'a>) -> Self {
        let chapters = saga.chapters();
        let written = chapters.iter().flat_map(|head| &head.nodes).zip(book.page_ids.iter());
        let nodes = written.map(|(&(_, json), (id, page))| Written { page, node: book.node(id), json }).collect();
        Self { book, saga, chapters, nodes, findings: Vec::new(), guesses: Guesses::at_most(MOST_GUESSES) }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Written<'a>> + use<'a> {
        let nodes = self.nodes.clone();
        (0..nodes.len()).map(move |index| nodes[index])
    }

    /// Adds a finding about a value in a node.
    pub fn report(
        &mut self,
        on: Written,
        about: Node,
        severity: Severity,
        rule: &'static str,
        message: &str,
        fix: impl Into<Fix>,
    ) {
        self.findings.push(Finding::new(severity, rule, site(about), message).advise(fix).on_page(on.page));
    }

    /// Suggests a spelling. See [`Guesses::suggest`].
    pub fn guess<'n>(&self, word: &str, names: impl IntoIterator<Item = &'n str>) -> Fix {
        self.guesses.suggest(word, names)
    }
}
