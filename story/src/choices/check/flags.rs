//! Conditions that nothing in the story can meet.

use std::collections::HashMap;

use super::checker::{Checker, Written};
use super::map::need;
use crate::check::Severity::Warning;
use crate::check::json::site;
use crate::check::{Finding, quoted};
use crate::choices::book::ChapterId;
use crate::choices::flags::{Condition, Effect, Test};
use crate::json::Node;
use crate::scene::FlagValue;
use crate::table::Id;

/// For each chapter, the flags that can be set in it.
pub(super) struct Providers<'a>(Vec<HashMap<String, Vec<Provision<'a>>>>);

enum Provision<'a> {
    Set(&'a Effect),
    Visit,
    /// By the player, or by another chapter.
    Anything,
}

impl<'a> Providers<'a> {
    pub fn gather(checker: &Checker<'a>) -> Self {
        let book = checker.book;
        let mut chapters: Vec<HashMap<_, Vec<_>>> = book.chapters.iter().map(|_| HashMap::new()).collect();
        let mut provide = |chapter: usize, name: &str, provision| {
            chapters[chapter].entry(name.to_owned()).or_default().push(provision)
        };
        for node in &book.nodes {
            for change in node.choices.iter().flat_map(|choice| &choice.sets) {
                provide(node.chapter.index(), book.flags.get(change.flag), Provision::Set(&change.effect));
            }
            node.visited
                .into_iter()
                .for_each(|flag| provide(node.chapter.index(), book.flags.get(flag), Provision::Visit));
        }
        for (_, node) in checker.saga.heads.iter().flat_map(|head| &head.nodes) {
            let target = node.get("next_story").and_then(Node::name);
            let Some(chapter) = target.and_then(|id| book.chapters.iter().position(|chapter| chapter.id == id)) else {
                continue;
            };
            let exports = node.get("exports").into_iter().flat_map(Node::list).filter_map(Node::name);
            exports.for_each(|name| provide(chapter, &name, Provision::Anything));
        }
        (0..book.chapters.len()).for_each(|chapter| provide(chapter, "player_name", Provision::Anything));
        Self(chapters)
    }

    pub fn has(&self, chapter: ChapterId, name: &str) -> bool {
        self.0[chapter.index()].contains_key(name)
    }

    /// As [`Checker::guess`], among the flags that the chapter has.
    pub fn guess(&self, checker: &Checker, chapter: ChapterId, name: &str) -> String {
        let names = checker.book.flags.iter().map(|(_, name)| name.as_str());
        checker.guess(name, names.filter(|name| self.has(chapter, name)))
    }

    fn can_meet(&self, chapter: ChapterId, name: &str, test: &Test) -> bool {
        let meets = |provision: &Provision| match (provision, test) {
            (Provision::Anything, _) | (Provision::Visit, Test::Is(true)) => true,
            (Provision::Set(Effect::Set(FlagValue::Bool(value))), Test::Is(wanted)) => value == wanted,
            (Provision::Set(Effect::Set(FlagValue::Integer(value))), Test::AtLeast(least)) => value >= least,
            (Provision::Set(Effect::Add(1..)), Test::AtLeast(_)) => true,
            (Provision::Set(Effect::Set(FlagValue::Text(value))), Test::OneOf(members)) => members.contains(value),
            _ => false,
        };
        matches!(test, Test::AtLeast(..=0))
            || self.0[chapter.index()].get(name).is_some_and(|provisions| provisions.iter().any(meets))
    }
}

pub(super) fn check(checker: &mut Checker, providers: &Providers) {
    for written in checker.nodes() {
        for (link, (choice, json)) in written.choices().enumerate() {
            let findings = unmet(checker, providers, written, &choice.requires, json, &quoted(&choice.label));
            checker.findings.extend(findings.into_iter().map(|finding| finding.locks(link)));
        }
        for (note, json) in written.notes() {
            let findings = unmet(checker, providers, written, &note.requires, json, &quoted(&note.text));
            checker.findings.extend(findings);
        }
    }
}

fn unmet(
    checker: &Checker,
    providers: &Providers,
    on: Written,
    requires: &[Condition],
    json: Node,
    what: &str,
) -> Vec<Finding> {
    let (book, chapter) = (checker.book, on.node.chapter);
    let finding = |condition: &Condition| {
        let name = book.flags.get(condition.flag);
        if providers.can_meet(chapter, name, &condition.test) {
            return None;
        }
        let fix = match condition.test {
            Test::Is(false) => {
                format!("A flag that was never set is not false: set {} to false in an earlier choice.", quoted(name))
            }
            _ if providers.has(chapter, name) => {
                "Set it to that in an earlier choice. \"1\", 1 and true are all different.".to_owned()
            }
            _ => {
                providers.guess(checker, chapter, name)
                    + "Set it in an earlier choice, or export it from the chapter before."
            }
        };
        let message = format!("{what} never shows: it needs {}, and nothing sets that.", need(book, condition));
        let about = json.get("requires").map_or(json, |requires| requires.get(name).unwrap_or(requires));
        Some(Finding::new(Warning, "FLAG_NEVER_SET", site(about), message).fix(fix).on_page(on.page))
    };
    requires.iter().filter_map(finding).collect()
}
