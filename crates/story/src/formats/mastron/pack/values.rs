//! Gives each known key's value the type that the schema says it has.

use crate::Color;
use crate::formats::mastron::STORY_KEY;
use crate::formats::mastron::schema::Schema;
use crate::json::{Fields, Node, Plain};
use crate::text::is_note;

/// The keys of words that players read.
const LABELS: [&str; 6] = ["title", "display_name", "prompt", "action_name", "enemy", "continue_text"];

/// An object's fields, without its notes. A known key with a blank value is left out, since the stock players may take it for a value.
pub(super) fn tidied(object: Node, schema: &Schema) -> Fields {
    let Some(schema) = schema.fitting(object).filter(|_| object.is_object()) else { return Fields::of(object) };
    let field = |(key, node): (String, Node)| match schema.field(&key) {
        _ if is_note(&key) => None,
        Some(_) if node.is_blank() => None,
        // The caller writes the pages, which are most of the game.
        Some(_) if key == STORY_KEY => Some((key, Plain::Null)),
        Some(schema) => Some((key, value(node, schema))),
        None => Some((key, Plain::of(node))),
    };
    object.entries().into_iter().filter_map(field).collect()
}

fn value(node: Node, schema: &Schema) -> Plain {
    let tidy = match schema.kind() {
        Some("number") => node.as_number().map(Plain::from),
        Some("integer") => node.as_number().map(|number| number.round().into()),
        Some("boolean") => node.as_bool().map(Plain::from),
        Some("string") if LABELS.contains(&node.key()) => node.label().map(Plain::from),
        Some("string") => node.name().map(Plain::from),
        Some("color") => node.color().map(|Color { r, g, b }| format!("#{r:02X}{g:02X}{b:02X}").into()),
        _ => node.is_object().then(|| tidied(node, schema).into()),
    };
    tidy.unwrap_or_else(|| Plain::of(node))
}
