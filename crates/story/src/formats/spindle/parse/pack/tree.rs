//! Writes parsed YAML or TOML as text again, which leaves its comments behind.

use crate::formats::spindle::parse::yaml::{Node, Pair, Value};
use crate::text::is_note;
use crate::text::string_literal;

/// How the keys of a map are treated.
#[derive(Clone, Copy)]
enum Keys<'a> {
    /// The keys are the format's, so notes are left out and each `image` is given its new name.
    OfTheFormat(&'a dyn Fn(&str) -> String),
    /// The keys are the titles of branches, and the format's keys are inside each.
    Titles(&'a dyn Fn(&str) -> String),
    /// The keys are an element's own, so one that looks like a note stays if this code mentions it.
    OfAnElement(&'a str),
}

pub(super) fn to_front_matter(front: &Node, new_name: &dyn Fn(&str) -> String) -> String {
    yaml_map(front, Keys::OfTheFormat(new_name), 0)
}

pub(super) fn to_yaml(block: &Node, code: &str) -> String {
    yaml_map(block, Keys::OfAnElement(code), 0)
}

fn yaml_map(map: &Node, keys: Keys, depth: usize) -> String {
    let mut text = String::new();
    for Pair { key, node, .. } in last_of_each(map) {
        let value = match (keys, key.as_str(), node.as_text()) {
            (Keys::OfTheFormat(_), key, _) if is_note(key) => continue,
            (Keys::OfTheFormat(new_name), "image", Some(name)) => format!(" {}\n", string_literal(&new_name(name))),
            (Keys::OfTheFormat(new_name), "branches", _) => yaml_value(node, Keys::Titles(new_name), depth),
            (Keys::OfAnElement(code), key, _) if is_note(key) && !code.contains(key) => continue,
            (Keys::Titles(_), key, Some(_)) if is_note(key) => continue,
            (Keys::Titles(new_name), ..) => yaml_value(node, Keys::OfTheFormat(new_name), depth),
            _ => yaml_value(node, keys, depth),
        };
        text += &format!("{}{}:{value}", "  ".repeat(depth), plain_key(key));
    }
    text
}

/// What follows a key's colon or a list's dash, to the end of its last line.
fn yaml_value(node: &Node, keys: Keys, depth: usize) -> String {
    match &node.value {
        Value::Null => "\n".to_owned(),
        Value::Scalar { text, is_quoted } if *is_quoted || text.contains('\n') => {
            format!(" {}\n", string_literal(text))
        }
        Value::Scalar { text, .. } => format!(" {text}\n"),
        Value::List(nodes) if nodes.is_empty() => " []\n".to_owned(),
        Value::List(nodes) => {
            let item = |node| format!("{}-{}", "  ".repeat(depth + 1), yaml_value(node, keys, depth + 1));
            format!("\n{}", nodes.iter().map(item).collect::<String>())
        }
        Value::Map(_) => match yaml_map(node, keys, depth + 1) {
            entries if entries.is_empty() => " {}\n".to_owned(),
            entries => format!("\n{entries}"),
        },
    }
}

pub(super) fn to_toml(config: &Node) -> String {
    let (tables, values): (Vec<_>, Vec<_>) =
        toml_pairs(config).partition(|pair| matches!(pair.node.value, Value::Map(_)));
    let line = |pair| toml_pair(pair) + "\n";
    let mut text: String = values.into_iter().map(line).collect();
    for table in tables {
        text += &format!("\n[{}]\n", plain_key(&table.key));
        text.extend(toml_pairs(&table.node).map(line));
    }
    text
}

fn toml_pairs(table: &Node) -> impl Iterator<Item = &Pair> {
    table.entries().iter().filter(|pair| !is_note(&pair.key))
}

fn toml_pair(pair: &Pair) -> String {
    format!("{} = {}", plain_key(&pair.key), toml_value(&pair.node))
}

fn toml_value(node: &Node) -> String {
    match &node.value {
        Value::Null => string_literal(""),
        Value::Scalar { text, is_quoted: true } => string_literal(text),
        Value::Scalar { text, .. } => text.clone(),
        Value::List(nodes) => format!("[{}]", nodes.iter().map(toml_value).collect::<Vec<_>>().join(", ")),
        Value::Map(_) => format!("{{ {} }}", toml_pairs(node).map(toml_pair).collect::<Vec<_>>().join(", ")),
    }
}

/// Returns a map's entries. Of two with one key it keeps only the later, as the game does.
fn last_of_each(map: &Node) -> impl Iterator<Item = &Pair> {
    let last: indexmap::IndexMap<_, _> = map.entries().iter().map(|pair| (&pair.key, pair)).collect();
    last.into_values()
}

/// Quotes any key that YAML or TOML might take for something else.
fn plain_key(key: &str) -> String {
    let is_a_word = !key.is_empty() && key.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let is_a_value = ["null", "true", "false", "yes", "no", "on", "off"].contains(&key);
    if is_a_word && !is_a_value { key.to_owned() } else { string_literal(key) }
}
