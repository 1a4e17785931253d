//! Copies fields from one document into another, and leaves the rest of its text as it is.

use jsonc_parser::common::Ranged;

use super::slip::Edit;
use super::{Document, Node};

impl Document<'_> {
    /// The text, with each field of `from` in the place of the field of that name in `into`, or else added to it.
    /// Where both have an object under one of `merged_keys`, its fields are copied in the same way.
    pub fn with_fields(&self, into: Node, from: Node, merged_keys: &[&str]) -> String {
        let (mut edits, mut text) = (Vec::new(), self.text.to_owned());
        gather_edits(into, from, merged_keys, &mut edits);
        edits.sort_by_key(|edit| edit.range.start);
        for Edit { range, text: new } in edits.iter().rev() {
            text.replace_range(self.start + range.start..self.start + range.end, new);
        }
        text
    }
}

fn gather_edits(into: Node, from: Node, merged_keys: &[&str], edits: &mut Vec<Edit>) {
    let Some(object) = into.value.as_object() else { return };
    let (mut added, last) = (String::new(), object.properties.last());
    let indent = last.map_or("", |last| {
        let line = into.document.json()[..last.start()].rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    });
    for (key, new) in from.entries() {
        let written = new.value.text(new.document.json());
        match object.properties.iter().rfind(|entry| entry.name.as_str().trim() == key).map(|entry| &entry.value) {
            Some(value) if merged_keys.contains(&key.as_str()) && value.as_object().is_some() && new.is_object() => {
                gather_edits(Node { value, ..into }, new, &[], edits);
            }
            Some(value) => edits.push(Edit { range: value.start()..value.end(), text: written.to_owned() }),
            None => {
                let comma = if last.is_some() || !added.is_empty() { "," } else { "" };
                added += &format!("{comma}\n{indent}{}: {written}", serde_json::Value::String(key));
            }
        }
    }
    let end = last.map_or(object.start() + 1, Ranged::end);
    edits.push(Edit { range: end..end, text: added });
}
