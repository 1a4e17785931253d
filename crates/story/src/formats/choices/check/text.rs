//! Markup that a reader would see, or that can never take effect.

use super::checker::{Checker, Written};
use super::providers::Providers;
use crate::check::Severity::Warning;
use crate::check::{Fix, quoted};
use crate::formats::choices::markup::{Flaw, Mark, Tag, tokens};
use crate::json::Node;

pub(super) fn check(checker: &mut Checker, providers: &Providers) {
    for written in checker.nodes() {
        let notes = written.notes().map(|(note, json)| (&note.text, json));
        for (text, json) in [(&written.node.text, written.json)].into_iter().chain(notes) {
            passage(checker, providers, written, text, json.get("text").unwrap_or(json));
        }
        let labels = written.choices().filter_map(|(_, json)| json.get("label"));
        for field in labels.chain(written.json.get("scene")) {
            let text = field.text().unwrap_or_default();
            if tokens(&text).any(|(mark, _)| matches!(mark, Mark::Name(_) | Mark::If(_) | Mark::Corrupt(_))) {
                let message = format!("{} shows as written, braces and all.", quoted(&text));
                let fix =
                    "Markup works only in \"text\". To vary a label, write two choices with different \"requires\".";
                checker.report(written, field, Warning, "MARKUP_SHOWS", &message, fix);
            }
        }
    }
}

/// Reports only the first markup fault in a field, since later ones may just follow from it.
fn passage(checker: &mut Checker, providers: &Providers, on: Written, text: &str, field: Node) {
    let mut conditional = None;
    let mut is_in_span = false;
    let shows =
        |spelling: &str, fix: &str| ("MARKUP_SHOWS", format!("{} shows as written.", quoted(spelling)), Fix::from(fix));
    let fault = tokens(text).find_map(|(mark, spelling)| {
        match mark {
            Mark::Name("pause") if is_in_span => return Some(shows(spelling, "Move it out of the corrupt span.")),
            Mark::Name("pause") => {}
            Mark::Corrupt(Tag { flaw: Some(Flaw::Misspelt), .. }) => {
                return Some(shows(
                    spelling,
                    "Write intensity, mode and style in that order, as in {corrupt:0.5:random:decay}.",
                ));
            }
            Mark::Name("corrupt") | Mark::Corrupt(_) => is_in_span = true,
            Mark::EndCorrupt => is_in_span = false,
            Mark::Name(name) | Mark::If(name) if !providers.has(on.node.chapter, name) => {
                let effect = if matches!(mark, Mark::If(_)) { "is always false" } else { "shows as written" };
                let fix = providers.guess(checker, on.node.chapter, name) + "Set it in an earlier choice.";
                return Some((
                    "FLAG_NEVER_SET",
                    format!("Nothing sets {}, so {} {effect}.", quoted(name), quoted(spelling)),
                    fix,
                ));
            }
            Mark::If(_) => {
                let outer = conditional.replace(spelling);
                return outer.map(|outer| shows(outer, "Conditionals do not nest: close this one before the next."));
            }
            Mark::Close => conditional = None,
            Mark::Open => {
                return Some(shows(
                    spelling,
                    "A flag's name has only letters, digits and _, as in {coins} or {has_key?yes|no}.",
                ));
            }
            _ => {}
        }
        None
    });
    if let Some((rule, message, fix)) =
        fault.or_else(|| conditional.map(|open| shows(open, "Close the conditional with }.")))
    {
        checker.report(on, field, Warning, rule, &message, fix);
    }
}
