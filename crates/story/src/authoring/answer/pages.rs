//! Merges an answer's pages and settings into one file of JSON. No page is replaced by a part of itself.

use std::collections::HashMap;

use super::merge::{Entry, Fate, Merge};
use super::outline::head_field;
use super::{blocks, unparsed};
use crate::formats::story_keys;
use crate::json::{self, Document, HEAD_KEYS, Node, Splice};
use crate::text::is_note;
use crate::text::string_literal;

/// What an answer has for one file, by key.
#[derive(Default)]
pub(super) struct Changes<'a> {
    pub pages: Vec<(String, Node<'a>)>,
    pub settings: Vec<(String, Node<'a>)>,
}

/// How much of a page an answer gives.
enum Given {
    Whole,
    /// Some of the page's fields, each of them whole.
    Fields,
    /// Only a part of the field with this key.
    PartOf(String),
    Nothing,
    Removal,
}

pub(super) fn merge(file: &str, changes: &Changes, merge: &mut Merge) {
    let written = merge.draft.files[file].clone();
    let mended = blocks::mended(&written);
    let parsed = Document::parse(file, &mended, &story_keys()).ok();
    let pages = parsed.as_ref().and_then(|own| head_field(own.root(), &story_keys())).filter(|own| own.is_object());
    let text = match parsed.as_ref().zip(pages) {
        Some((own, pages)) => {
            merge.has_mended_the_draft |= mended != written;
            let mut splice = Splice::of(own);
            merge_pages(file, pages, &changes.pages, &mut splice, merge);
            merge_settings(own.root(), &changes.settings, &mut splice, merge);
            splice.finish()
        }
        None => merge_unparsed(file, written, changes, merge),
    };
    merge.draft.files.insert(file.to_owned(), text);
}

fn merge_pages(file: &str, own: Node, pages: &[(String, Node)], splice: &mut Splice, merge: &mut Merge) {
    let old_pages: HashMap<_, _> = own.entries().into_iter().collect();
    let mut whole_pages = Vec::new();
    for (id, new) in pages {
        let old = old_pages.get(id).copied();
        let fate = match (given(*new), old) {
            (Given::Removal, Some(_)) => Fate::ToBeRemoved,
            (Given::Removal, None) => continue,
            (Given::Nothing, Some(_)) => Fate::Unchanged,
            (_, Some(old)) if old.is_same_as(*new) => Fate::Unchanged,
            (Given::Fields, Some(old)) if old.is_object() => patch(old, *new, splice),
            (Given::Whole, _) => {
                whole_pages.push((id.clone(), with_notes(*new, old)));
                if old.is_some() { Fate::Changed } else { Fate::Added }
            }
            (Given::Fields, _) if !is_abridged(*new) => {
                whole_pages.push((id.clone(), new.source()));
                Fate::Added
            }
            (given, _) => {
                ask_again(id, &given, merge);
                continue;
            }
        };
        merge.note(Entry { file: file.to_owned(), key: Some(id.clone()) }, fate);
    }
    splice.set(own, whole_pages);
}

fn merge_settings(root: Node, settings: &[(String, Node)], splice: &mut Splice, merge: &mut Merge) {
    let head = root.get_any(&HEAD_KEYS).filter(|head| head.is_object());
    let mut at_the_top = Vec::new();
    let mut in_the_head = Vec::new();
    let settings: indexmap::IndexMap<_, _> = settings.iter().cloned().collect();
    for (key, new) in settings {
        let old = head_field(root, &[&key]);
        let fate = match old {
            _ if new.is_elided() || new.is_null() => Fate::Unchanged,
            Some(old) if old.is_same_as(new) => Fate::Unchanged,
            Some(old) if old.is_object() && new.is_object() => patch(old, new, splice),
            _ if new.has_an_elision() => {
                ask_again(&key, &Given::Fields, merge);
                continue;
            }
            _ => {
                let belongs_in_the_head = if old.is_some() { root.get(&key).is_none() } else { is_in_a_head(new) };
                let fields = if head.is_some() && belongs_in_the_head { &mut in_the_head } else { &mut at_the_top };
                fields.push((key.clone(), new.source()));
                Fate::Changed
            }
        };
        if fate == Fate::Changed {
            merge.settings.insert(key);
        }
    }
    splice.set(root, at_the_top);
    if let Some(head) = head {
        splice.set(head, in_the_head);
    }
}

/// Merges changes into a file that does not parse, since the answer may replace the very pages that break it.
fn merge_unparsed(file: &str, mut text: String, changes: &Changes, merge: &mut Merge) -> String {
    let story_key = story_keys().into_iter().find(|key| json::mentions_story(&text, &[key]));
    for (id, page) in &changes.pages {
        let source = page.source();
        let exists = unparsed::has_field(&text, id, "{");
        let merged = match given(*page) {
            Given::Nothing => continue,
            Given::Whole if exists => unparsed::with_field_replaced(&text, id, &source),
            Given::Whole | Given::Fields if !exists && !is_abridged(*page) => {
                story_key.and_then(|key| unparsed::with_field_added(&text, Some(key), id, &source))
            }
            given => {
                ask_again(id, &given, merge);
                continue;
            }
        };
        let Some(merged) = merged else {
            merge.skip(id, "The draft is too damaged to tell where this page goes. Undo the change that broke it.");
            continue;
        };
        let fate = match exists {
            true if merged.split_whitespace().eq(text.split_whitespace()) => Fate::Unchanged,
            true => Fate::Changed,
            false => Fate::Added,
        };
        text = merged;
        merge.note(Entry { file: file.to_owned(), key: Some(id.clone()) }, fate);
    }
    for (key, value) in changes.settings.iter().filter(|(_, value)| !value.is_elided() && !value.has_an_elision()) {
        let source = value.source();
        let merged = match unparsed::has_field(&text, key, &source) {
            true => unparsed::with_field_replaced(&text, key, &source),
            false => unparsed::with_field_added(&text, None, key, &source),
        };
        if let Some(merged) = merged.filter(|merged| *merged != text) {
            text = merged;
            merge.settings.insert(key.clone());
        }
    }
    text
}

fn given(page: Node) -> Given {
    let fields = if page.is_object() { page.entries() } else { Vec::new() };
    let is_a_part = |(_, value): &&(String, Node)| !value.is_elided() && value.has_an_elision();
    // A page with no way on must be an ending, and a chat model that means an ending says so.
    let source = page.source().to_lowercase();
    let has_a_tag = page.get("text").and_then(Node::text).is_some_and(|text| text.trim_end().ends_with(']'));
    let is_an_ending = has_a_tag || ["ending\"", "game_over\""].iter().any(|word| source.contains(word));
    let has_an_end = is_an_ending || page.get_any(&["choices", "action"]).is_some();
    match fields.iter().find(is_a_part) {
        _ if page.is_null() => Given::Removal,
        _ if fields.iter().all(|(_, value)| value.is_elided()) => Given::Nothing,
        Some((key, _)) => Given::PartOf(key.clone()),
        None if is_abridged(page)
            || page.get("text").is_some_and(Node::is_elided)
            || page.get("text").is_none()
            || !has_an_end =>
        {
            Given::Fields
        }
        None => Given::Whole,
    }
}

fn is_abridged(page: Node) -> bool {
    page.has_an_elision() || page.entries().iter().any(|(key, value)| key != "text" && value.is_elided())
}

fn ask_again(name: &str, given: &Given, merge: &mut Merge) {
    let reason = match given {
        Given::PartOf(key) => format!("A part of its \"{key}\" is left out."),
        Given::Nothing => "The chat left all of it out.".to_owned(),
        _ => "A part of it is left out.".to_owned(),
    };
    merge.ask_again(name, &reason);
}

/// Sets the fields that `new` gives in full, and leaves the others.
fn patch(old: Node, new: Node, splice: &mut Splice) -> Fate {
    let differs = |key: &str, value: Node| old.get(key).is_none_or(|old| !old.is_same_as(value));
    let fields = new.entries().into_iter().filter(|(_, value)| !value.is_elided() && !value.has_an_elision());
    let fields: Vec<_> =
        fields.filter(|(key, value)| differs(key, *value)).map(|(key, value)| (key, value.source())).collect();
    let fate = if fields.is_empty() { Fate::Unchanged } else { Fate::Changed };
    splice.set(old, fields);
    fate
}

/// The source of a page that replaces another, with the notes that the author had put in that one.
fn with_notes(new: Node, old: Option<Node>) -> String {
    let source = new.source();
    let inside = &source[1..];
    let gap = &inside[..inside.len() - inside.trim_start().len()];
    let fields = old.filter(|old| old.is_object()).map(Node::entries).unwrap_or_default();
    let notes = fields.into_iter().filter(|(key, _)| is_note(key) && new.get(key).is_none());
    let notes: String = notes.map(|(key, note)| format!("{gap}{}: {},", string_literal(&key), note.source())).collect();
    format!("{{{notes}{inside}")
}

fn is_in_a_head(field: Node) -> bool {
    field.keys().len() > 1
}
