//! Tells which game, and which chapter of it, a text belongs to.

use std::collections::BTreeMap;

use super::{blocks, likeness, unparsed};
use crate::authoring::Format;
use crate::formats::story_keys;
use crate::json::{Document, HEAD_KEYS, Node};
use crate::search::fold_name;

#[derive(Default)]
pub(super) struct Outline {
    pub title: Option<String>,
    pub id: Option<String>,
    pub saga_id: Option<String>,
    /// The keys that are about the whole game.
    pub settings: Vec<String>,
    /// The text of each page, by its id.
    pub pages: BTreeMap<String, String>,
}

impl Outline {
    /// Outlines a game in JSON. If the text cannot be made to parse, the outline has only the title.
    pub fn of_json(text: &str) -> Self {
        let mended = blocks::mended(text);
        let Ok(document) = Document::parse("", &mended, &story_keys()) else {
            return Self { title: unparsed::title(text), ..Self::default() };
        };
        let field = |key| head_field(document.root(), &[key]);
        let pages = head_field(document.root(), &story_keys()).map(Node::entries).unwrap_or_default();
        let with_its_text =
            |(id, page): (String, Node)| (id, page.get("text").and_then(Node::text).unwrap_or_default());
        Self {
            title: field("title").and_then(Node::label),
            id: field("id").and_then(Node::name),
            saga_id: field("saga_id").and_then(Node::name),
            settings: settings(document.root()).into_iter().map(|(key, _)| key).collect(),
            pages: pages.into_iter().map(with_its_text).collect(),
        }
    }

    /// Outlines a game that is a folder. Each file but the main one counts as a page.
    pub fn of_files<'a>(files: impl Iterator<Item = (&'a String, &'a String)>, format: Format) -> Self {
        let mut pages: BTreeMap<_, _> = files.map(|(path, text)| (path.clone(), text.clone())).collect();
        let settings = pages.remove(format.main_file()).unwrap_or_default();
        let title = settings.lines().find_map(|line| line.strip_prefix("title")?.trim_start().strip_prefix('='));
        Self { title: title.map(|title| title.trim().trim_matches('"').to_owned()), pages, ..Self::default() }
    }

    /// Whether this is a different game from `draft`. A new title is not enough if much of the text is kept.
    pub fn is_another_game_than(&self, draft: &Self) -> bool {
        let titles = self.title.as_deref().zip(draft.title.as_deref());
        let has_another_title = titles.is_some_and(|(own, other)| fold_name(own) != fold_name(other));
        let is_kept =
            |(id, text): &(&String, &String)| draft.pages.get(*id).is_some_and(|old| likeness::is_close(old, text));
        let kept = self.pages.iter().filter(is_kept).count();
        has_another_title && !self.is_a_chapter_beside(draft) && kept * 4 < self.pages.len()
    }

    pub fn is_a_chapter_beside(&self, other: &Self) -> bool {
        self.saga_id.is_some() && self.saga_id == other.saga_id
    }
}

/// A field at the top of a game, or in the object that holds its particulars.
pub(super) fn head_field<'a>(root: Node<'a>, keys: &[&str]) -> Option<Node<'a>> {
    root.get_any(keys).or_else(|| root.get_any(&HEAD_KEYS)?.get_any(keys))
}

/// The fields that are about the whole game, wherever they stand.
pub(super) fn settings(root: Node) -> Vec<(String, Node)> {
    let mut fields = Vec::new();
    for (key, value) in root.entries() {
        if HEAD_KEYS.contains(&key.as_str()) && value.is_object() {
            fields.extend(value.entries());
        } else {
            fields.push((key, value));
        }
    }
    fields.retain(|(key, _)| !story_keys().contains(&key.as_str()));
    fields
}
