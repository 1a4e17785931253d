//! Copies fields from one document into another, and leaves the rest of its text as it is.

use std::collections::HashMap;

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
            text.replace_range(range.clone(), new);
        }
        text
    }
}

fn gather_edits(into: Node, from: Node, merged_keys: &[&str], edits: &mut Vec<Edit>) {
    if !into.is_object() {
        return;
    }
    let (tree, mut added, last) = (&into.document.tree, String::new(), into.fields().last());
    let indent = last.map_or("", |last| {
        let line = into.document.text[..tree.key_offset(last.id)].rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    });
    let olds: HashMap<_, _> = into.fields().map(|field| (field.key.trim(), field)).collect();
    for (key, new) in from.entries() {
        let written = &new.document.text[new.document.tree.span(new.id)];
        match olds.get(key.as_str()) {
            Some(&old) if merged_keys.contains(&key.as_str()) && old.is_object() && new.is_object() => {
                gather_edits(old, new, &[], edits);
            }
            Some(old) => edits.push(Edit { range: tree.span(old.id), text: written.to_owned() }),
            None => {
                let comma = if last.is_some() || !added.is_empty() { "," } else { "" };
                added += &format!("{comma}\n{indent}{}: {written}", serde_json::Value::String(key));
            }
        }
    }
    let end = last.map_or(into.offset() + 1, |last| tree.span(last.id).end);
    edits.push(Edit { range: end..end, text: added });
}
