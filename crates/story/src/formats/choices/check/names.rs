//! Keys, styles and colours that are misspelt or written twice. Play passes over them in silence.

use super::checker::Checker;
use crate::check::Severity::{Info, Warning};
use crate::check::json::{blocks, duplicate_keys};
use crate::check::{Finding, quoted};
use crate::formats::choices::color;
use crate::formats::choices::parse::Opened;
use crate::json::Node;
use crate::text::is_note;

const META: &str = "id title version author start_node est_time warnings auto_visited_flags name_prompt name_default \
    saga_id saga_title chapter_label console_music language id_as_written";
const NODE: &str = "text choices is_ending ending_type insets overlays scene choice_number_color corruption \
    next_story exports chapter_transition saga_end text_as_written";
const CHOICE: &str = "label next requires sets color obfuscated";
const NOTE: &str = "text position style requires text_as_written";

pub(super) fn check(checker: &mut Checker, opened: &Opened) {
    for head in checker.chapters.clone().into_iter().filter(|head| head.meta.get("nodes").is_none()) {
        keys(checker, None, head.meta, META);
    }
    for written in checker.nodes() {
        let page = Some(written.page);
        keys(checker, page, written.json, NODE);
        for (_, json) in written.choices() {
            keys(checker, page, json, CHOICE);
        }
        for (note, json) in written.notes() {
            keys(checker, page, json, NOTE);
            let styles = &checker.book.settings.styles;
            if let Some((name, field)) =
                note.style.as_ref().filter(|&name| !styles.contains_key(name)).zip(json.get("style"))
            {
                let fix = checker.guess(name, styles.keys().map(String::as_str))
                    + "Use a built-in style, or define this one in settings.json.";
                let message = format!("There is no style {}, so the usual one is used.", quoted(name));
                checker.report(written, field, Info, "STYLE_UNKNOWN", &message, fix);
            }
        }
        let colors =
            written.choices().filter_map(|(_, json)| json.get("color")).chain(written.json.get("choice_number_color"));
        for (name, field) in colors.filter_map(|field| Some((field.keyword()?, field))) {
            if color::named(&name).is_none() {
                let message = format!("{} is not a colour, so it is ignored.", quoted(&name));
                checker.report(
                    written,
                    field,
                    Info,
                    "COLOR_UNKNOWN",
                    &message,
                    "Use one such as \"green\" or \"#ffaa00\".",
                );
            }
        }
    }
    checker.findings.extend(opened.documents.iter().flat_map(|document| blocks(document.root())));
    let duplicates = opened.documents.iter().flat_map(|document| duplicate_keys(document.root()));
    checker.findings.extend(duplicates.map(|(_, finding)| finding));
}

fn keys(checker: &mut Checker, page: Option<&str>, object: Node, known: &str) {
    let is_unknown = |key: &str| !key.starts_with('_') && !is_note(key) && !known.split(' ').any(|known| known == key);
    for (key, value) in object.entries().into_iter().filter(|(key, _)| is_unknown(key)) {
        let (severity, rule, fix) = match checker.guess(&key, known.split(' ')) {
            guess if !guess.is_empty() => (Warning, "KEY_MISSPELT", guess + "Rename it."),
            _ if key == "sets" || key == "requires" => (Warning, "KEY_MISPLACED", "Move it to a choice.".into()),
            _ => (
                Info,
                "KEY_UNKNOWN",
                "Remove it, or start its name with _ if it is a note, so that it is not published.".into(),
            ),
        };
        let finding = Finding::new(
            severity,
            rule,
            value.key_site(),
            format!("{} means nothing here, so it is ignored.", quoted(&key)),
        );
        checker.findings.push(Finding { page: page.map(str::to_owned), ..finding.advise(fix) });
    }
}
