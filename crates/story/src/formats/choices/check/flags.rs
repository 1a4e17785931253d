//! Conditions that nothing in the story can meet.

use std::collections::HashMap;

use super::checker::{Checker, Written};
use super::map::need;
use super::providers::Providers;
use crate::check::Severity::Warning;
use crate::check::json::site;
use crate::check::{Finding, quoted};
use crate::formats::choices::flags::{Condition, Test};
use crate::json::Node;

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
    let book = checker.book;
    let chapter = on.node.chapter;
    let field = json.get("requires").filter(|field| field.is_object());
    let written: HashMap<_, _> = field.into_iter().flat_map(Node::entries).collect();
    let finding = |condition: &Condition| {
        let name = book.flags.get(condition.flag);
        if providers.can_meet(chapter, name, &condition.test) {
            return None;
        }
        let fix = match condition.test {
            Test::Is(false) => {
                format!("A flag that was never set is not false: set {} to false in an earlier choice.", quoted(name))
                    .into()
            }
            _ if providers.has(chapter, name) => {
                "Set it to that in an earlier choice. \"1\", 1 and true are all different.".into()
            }
            _ => {
                providers.guess(checker, chapter, name)
                    + "Set it in an earlier choice, or export it from the chapter before."
            }
        };
        let message = format!("{what} never shows: it needs {}, and nothing sets that.", need(book, condition));
        let about = written.get(name).copied().filter(|value| !value.is_blank()).or(field).unwrap_or(json);
        Some(Finding::new(Warning, "FLAG_NEVER_SET", site(about), message).advise(fix).on_page(on.page))
    };
    requires.iter().filter_map(finding).collect()
}
