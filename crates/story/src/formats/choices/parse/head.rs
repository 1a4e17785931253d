//! A file's `meta`, and the list of its nodes.

use super::values::{required, switch};
use super::{START_KEY, STORY_KEY};
use crate::Fault;
use crate::json::Node;

/// The key that keeps a story's former id where `pack` has had to make one up, so that its saves and files are found.
pub(crate) const ID_AS_WRITTEN: &str = "id_as_written";
/// What `pack` writes for a story that names no author, since the format requires one.
pub(crate) const NO_AUTHOR: &str = "Unknown";

pub(in crate::formats::choices) struct Head<'a> {
    pub meta: Node<'a>,
    pub id: String,
    /// The id that the author gave the chapter, if that is the one in use.
    pub own_id: Option<String>,
    pub title: String,
    pub author: Option<String>,
    pub reading_time: Option<String>,
    pub content_warnings: Vec<String>,
    pub marks_visits: bool,
    pub name_prompt: Option<String>,
    pub name_default: Option<String>,
    pub saga_id: Option<String>,
    pub saga_title: Option<String>,
    pub chapter_label: Option<String>,
    /// The name of the first node. It is always one of `nodes`.
    pub start: String,
    /// Set if `start_node` names no node. The story is then refused, and `start` is a stand-in so a check can go on.
    pub missing_start: Option<Fault>,
    pub nodes: Vec<(String, Node<'a>)>,
}

/// Finds the `meta` object. Chat models also put its fields under `game_info`, or at the top level.
pub(super) fn meta(root: Node) -> Node {
    root.get_any(&["meta", "game_info"]).filter(|meta| meta.is_object()).unwrap_or(root)
}

/// Reads the field `key`, and warns if the field that it `needs` is missing.
fn dependent(meta: Node, key: &str, needs: &str) -> Option<String> {
    let field = meta.get(key)?;
    if meta.get(needs).is_none() {
        field.warn(format!("\"{key}\" needs a \"{needs}\""));
    }
    field.name()
}

pub(crate) fn is_id_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "_.-".contains(letter)
}

fn identifier(field: Node) -> Option<String> {
    let id = field.name()?;
    if !id.chars().all(is_id_letter) {
        field.warn(format!("the id \"{id}\" may hold only ASCII letters, digits, \"_\", \".\" and \"-\""));
    }
    Some(id)
}

impl<'a> Head<'a> {
    pub fn read(root: Node<'a>) -> Result<Self, Fault> {
        let meta = meta(root);
        let nodes = root.get(STORY_KEY).or_else(|| meta.get(STORY_KEY));
        let nodes = nodes.ok_or_else(|| root.fault("there are no \"nodes\" in it".into()))?;
        if !nodes.is_object() {
            return Err(nodes.fault("\"nodes\" should be an object, with each node under its id".into()));
        }
        let is_node =
            |(_, node): &(String, Node)| node.is_object() || node.unreadable("a node object").unwrap_or(false);
        let entries: Vec<_> = nodes.entries().into_iter().filter(is_node).collect();
        let first = &entries.first().ok_or_else(|| nodes.fault("\"nodes\" is empty".into()))?.0;
        let (start, missing_start) = match required(meta, START_KEY).and_then(|field| Some((field, field.name()?))) {
            Some((_, name)) if entries.iter().any(|(id, _)| *id == name) => (name, None),
            Some((field, name)) => {
                (first.clone(), Some(field.fault(format!("\"{START_KEY}\" is \"{name}\", but there is no such node"))))
            }
            None => (first.clone(), None),
        };
        if let Some(version) = required(meta, "version").filter(|version| !version.is_string()) {
            version.unreadable::<()>("text in quotes, such as \"1.0\"");
        }
        let title = required(meta, "title").and_then(Node::label).unwrap_or_else(|| "Untitled".to_owned());
        let as_written = meta.get(ID_AS_WRITTEN).and_then(Node::name);
        let own_id = required(meta, "id").and_then(identifier).filter(|_| as_written.is_none());
        Ok(Self {
            meta,
            id: as_written.or_else(|| own_id.clone()).unwrap_or_else(|| title.clone()),
            own_id,
            title,
            author: required(meta, "author").and_then(Node::name).filter(|author| author != NO_AUTHOR),
            reading_time: meta.get("est_time").and_then(Node::name),
            content_warnings: meta.get("warnings").into_iter().flat_map(Node::list).filter_map(Node::label).collect(),
            marks_visits: switch(meta, "auto_visited_flags").unwrap_or(true),
            name_prompt: meta.get("name_prompt").and_then(Node::label),
            name_default: dependent(meta, "name_default", "name_prompt"),
            saga_id: meta.get("saga_id").and_then(identifier),
            saga_title: dependent(meta, "saga_title", "saga_id"),
            chapter_label: dependent(meta, "chapter_label", "saga_id"),
            start,
            missing_start,
            nodes: entries,
        })
    }
}
