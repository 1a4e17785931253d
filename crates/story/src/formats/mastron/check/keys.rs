//! Keys that are misspelt, in the wrong place or written twice. Play passes over them in silence.

use super::checker::Checker;
use crate::check::Severity::{Info, Warning};
use crate::check::json::{blocks, duplicate_keys};
use crate::check::spelling::did_you_mean;
use crate::check::{Finding, quoted};
use crate::formats::mastron::schema::{GAME, Schema};
use crate::json::Node;
use crate::text::is_note;

/// Wrong keys that chat models write, each with the key that was meant. A pair applies only where that key is valid.
const OTHER_WORDS: &[(&str, &str)] = &[
    ("set_flags", "set_flags_on_enter"),
    ("set_flag", "set_flags_on_enter"),
    ("set_flags_on_enter", "set_flags"),
    ("options", "choices"),
    ("next", "target"),
    ("goto", "target"),
    ("to", "target"),
    ("destination", "target"),
    ("requires", "requires_item"),
    ("give_item", "add_item"),
    ("led", "led_effect"),
    ("success", "success_page"),
    ("on_success", "success_page"),
    ("failure", "failure_page"),
    ("fail_page", "failure_page"),
    ("on_failure", "failure_page"),
    ("damage", "failure_damage"),
    ("difficulty", "target"),
];

pub(super) fn check(checker: &Checker) {
    walk(checker, checker.root.0, &GAME);
    for finding in blocks(checker.root.0) {
        checker.add(finding);
    }
    for (value, finding) in duplicate_keys(checker.root.0) {
        checker.add(checker.attach(value, finding));
    }
}

fn walk(checker: &Checker, node: Node, schema: &Schema) {
    let Some(schema) = schema.fitting(node) else { return };
    if let Some(element) = schema.items.as_deref() {
        for item in node.list() {
            walk(checker, item, element);
        }
        return;
    }
    for (_, value) in node.entries() {
        match schema.field(value.key()) {
            Some(field) => walk(checker, value, field),
            None if schema.is_closed() && !value.key().starts_with('_') && !is_note(value.key()) => {
                unknown(checker, value, schema)
            }
            None => {}
        }
    }
}

fn unknown(checker: &Checker, value: Node, schema: &Schema) {
    let key = value.key();
    let name = quoted(value.key());
    let other_word =
        OTHER_WORDS.iter().find(|&&(written, meant)| written == key && schema.properties.contains_key(meant));
    let guess = match other_word {
        Some((_, meant)) => did_you_mean(key, meant),
        // Search backwards, so that a tie goes to `requires_item` and not to its alias.
        None => checker.guess(key, schema.properties.keys().rev().map(String::as_str)),
    };
    let homes = [("choice", "a choice"), ("page", "a page"), ("action", "an action")];
    let home = homes
        .into_iter()
        .find(|(kind, _)| GAME.definitions.get(*kind).is_some_and(|kind| kind.properties.contains_key(key)));
    let (severity, rule, fix) = match home {
        _ if !guess.is_empty() => (Warning, "KEY_MISSPELT", guess + "Rename it."),
        Some((_, home)) => (Warning, "KEY_MISPLACED", format!("Move {name} to {home}, or remove it.").into()),
        // An invented gate or effect was meant to change play, so it gets a warning. Any other key may be a note.
        None if ["requir", "remove", "set_", "add_"].iter().any(|verb| key.starts_with(verb)) => {
            (Warning, "KEY_UNKNOWN", "Use an item or a flag, as the format has nothing else to test or change.".into())
        }
        None => (
            Info,
            "KEY_UNKNOWN",
            "Remove it, or start its name with _ if it is a note, so that it is not published.".into(),
        ),
    };
    let finding =
        checker.about(value, severity, rule, format!("{name} means nothing here, so it is ignored.")).advise(fix);
    checker.add(Finding { site: value.key_site(), ..finding });
}
