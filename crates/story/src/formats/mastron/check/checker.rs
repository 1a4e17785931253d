use std::cell::RefCell;
use std::collections::HashSet;

use crate::check::Severity::Warning;
use crate::check::json::site;
use crate::check::spelling::Guesses;
use crate::check::{Finding, Fix, Map, Severity, quoted, sentence};
use crate::formats::mastron::STORY_KEY;
use crate::formats::mastron::game::{Choice, Exit, Game, Page, Role};
use crate::formats::mastron::names::{Id, PageId};
use crate::formats::mastron::parse::{Root, page_type};
use crate::json::Node;

const MOST_GUESSES: usize = 300;

/// The parsed game, the JSON that it was read from, and the findings so far.
pub(super) struct Checker<'a> {
    pub game: &'a Game,
    pub root: Root<'a>,
    pub map: &'a Map,
    nodes: &'a [(PageId, Node<'a>)],
    findings: RefCell<Vec<Finding>>,
    /// The offsets of the values that have a finding.
    faulted: RefCell<HashSet<usize>>,
    guesses: Guesses,
}

/// A page as it was parsed and as it was written.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub id: PageId,
    pub name: &'a str,
    pub page: &'a Page,
    pub node: Node<'a>,
}

impl<'a> Written<'a> {
    pub fn quoted(self) -> String {
        quoted(self.name)
    }

    pub fn is_typed(self, kind: &str) -> bool {
        page_type(self.node).as_deref() == Some(kind)
    }

    /// Whether the page has an action, even one whose links are broken.
    pub fn has_action(self) -> bool {
        !matches!(self.page.exit, Exit::Choices(_))
    }

    /// Returns the field to point a finding at, or the page itself if it has no such field.
    pub fn field(self, key: &str) -> Node<'a> {
        self.node.get(key).unwrap_or(self.node)
    }

    /// Returns each choice that the author wrote and that is in play, with its index and its JSON.
    pub fn choices(self) -> impl Iterator<Item = (usize, &'a Choice, Node<'a>)> {
        let nodes = self.node.get("choices").into_iter().flat_map(Node::list).filter(|node| node.is_object());
        self.page.choices().iter().zip(nodes).enumerate().map(|(index, (choice, node))| (index, choice, node))
    }
}

impl<'a> Checker<'a> {
    pub fn new(game: &'a Game, root: Root<'a>, nodes: &'a [(PageId, Node<'a>)], map: &'a Map) -> Self {
        Self {
            game,
            root,
            map,
            nodes,
            findings: RefCell::default(),
            faulted: RefCell::default(),
            guesses: Guesses::at_most(MOST_GUESSES),
        }
    }

    pub fn page(&self, id: PageId) -> Written<'a> {
        Written { id, name: self.game.names.pages.get(id), page: self.game.page(id), node: self.nodes[id.index()].1 }
    }

    pub fn pages(&self) -> impl Iterator<Item = Written<'a>> {
        self.nodes.iter().map(|&(id, _)| self.page(id))
    }

    /// A finding about a value, on the page that holds it.
    pub fn about(&self, node: Node, severity: Severity, rule: &'static str, message: impl AsRef<str>) -> Finding {
        self.attach(node, Finding::new(severity, rule, site(node), message))
    }

    /// Puts a finding on the page that holds the value, and counts the value as explained.
    pub fn attach(&self, node: Node, finding: Finding) -> Finding {
        self.mark_explained(node);
        let page = node.keys().into_iter().skip_while(|&key| key != STORY_KEY).nth(1);
        match page.and_then(|name| self.game.names.pages.find(name.trim())) {
            Some(id) => finding.on_page(self.game.names.pages.get(id)),
            None => finding,
        }
    }

    pub fn report(
        &self,
        node: Node,
        severity: Severity,
        rule: &'static str,
        message: impl AsRef<str>,
        fix: impl Into<Fix>,
    ) {
        self.add(self.about(node, severity, rule, message).advise(fix));
    }

    /// Adds a finding that reads `"page" {fault}.`, pointing at the page's field `key` if it has one.
    pub fn report_page(
        &self,
        page: Written,
        key: &str,
        severity: Severity,
        rule: &'static str,
        fault: &str,
        fix: impl Into<Fix>,
    ) {
        self.report(page.field(key), severity, rule, format!("{} {fault}.", page.quoted()), fix);
    }

    /// Whether the page's role is clear without a `page_type`.
    pub fn needs_no_type(&self, page: Written) -> bool {
        page.has_action() || page.id == self.game.start || page.page.role == Role::Death
    }

    /// Keeps the parser's own warning about this value out of the report.
    pub fn mark_explained(&self, node: Node) {
        self.faulted.borrow_mut().insert(node.offset());
    }

    pub fn add(&self, finding: Finding) {
        self.findings.borrow_mut().push(finding);
    }

    /// Suggests a spelling. See [`Guesses::suggest`].
    pub fn guess<'n>(&self, word: &str, names: impl IntoIterator<Item = &'n str>) -> Fix {
        self.guesses.suggest(word, names)
    }

    pub fn guess_page(&self, word: &str) -> Fix {
        self.guess(word, self.game.names.pages.iter().map(|(_, name)| name.as_str()))
    }

    /// Returns the findings, plus the parser's warnings about any value that no rule has explained.
    pub fn finish(self, remarks: Vec<(Node, String)>) -> Vec<Finding> {
        for (node, cause) in remarks {
            if !self.faulted.borrow().contains(&node.offset()) {
                let fix = format!("Correct this value of {}, or remove it.", quoted(node.key()));
                self.report(node, Warning, "VALUE_IGNORED", sentence(&cause), fix);
            }
        }
        self.findings.take()
    }
}
