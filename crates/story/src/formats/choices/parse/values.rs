//! The kinds of value that a story and its settings share.

use crate::json::Node;

/// Gets a field that the format requires. If it is missing, this warns and the story still loads.
pub(super) fn required<'a>(object: Node<'a>, key: &str) -> Option<Node<'a>> {
    let field = object.get(key);
    if field.is_none() {
        object.warn(format!("\"{key}\" is missing or blank"));
    }
    field
}

pub(in crate::formats::choices) fn objects(list: Option<Node>) -> impl Iterator<Item = Node> {
    let is_object = |entry: &Node| entry.is_object() || entry.unreadable("a list of objects").unwrap_or(false);
    list.into_iter().flat_map(Node::list).filter(is_object)
}

/// A true or false field, if it is there.
pub(super) fn switch(object: Node, key: &str) -> Option<bool> {
    let field = object.get(key)?;
    field.as_bool().or_else(|| field.unreadable("true or false"))
}

/// A field that holds one of a few words.
pub(super) fn word<T>(object: Node, key: &str, expected: &str, meaning: impl Fn(&str) -> Option<T>) -> Option<T> {
    let field = object.get(key)?;
    meaning(&field.keyword()?).or_else(|| field.unreadable(expected))
}

/// A number from 0 to 1; one outside is brought to the nearer end.
pub(super) fn fraction(field: Node) -> Option<f64> {
    let number = field.as_number().or_else(|| field.unreadable("a number from 0 to 1"))?;
    if !(0.0..=1.0).contains(&number) {
        field.warn(format!("an intensity is from 0 to 1, not {number}"));
    }
    Some(number.clamp(0.0, 1.0))
}
