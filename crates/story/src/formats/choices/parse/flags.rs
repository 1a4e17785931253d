//! `requires` and `sets`. Here a value's JSON type is its meaning, so `"5"` is not 5 and `"true"` is not true.

use super::node::ChapterParser;
use crate::formats::choices::flags::{Change, Condition, Effect, Test, VISITED_PREFIX};
use crate::json::Node;
use crate::scene::FlagValue;

impl ChapterParser<'_> {
    pub fn requires(&mut self, owner: Node) -> Vec<Condition> {
        let condition = |(name, node): (String, Node)| {
            let test = match scalar(node) {
                Some(FlagValue::Bool(truth)) => Test::Is(truth),
                Some(FlagValue::Integer(least)) => Test::AtLeast(least),
                Some(FlagValue::Text(text)) => Test::OneOf(vec![text]),
                None => Test::OneOf(members(node)?),
            };
            Some(Condition { flag: self.flags.intern(name), test })
        };
        owner.get("requires").map(Node::entries).into_iter().flatten().filter_map(condition).collect()
    }

    pub fn sets(&mut self, choice: Node) -> Vec<Change> {
        let change = |(name, node): (String, Node)| {
            if self.head.marks_visits && name.starts_with(VISITED_PREFIX) {
                node.warn(format!("\"{name}\" is set by entering a node, unless \"auto_visited_flags\" is false"));
            }
            let effect = match scalar(node).or_else(|| node.unreadable("true, false, a whole number or text"))? {
                FlagValue::Text(text) if text.starts_with(['+', '-']) => {
                    Effect::Add(delta(&text).or_else(|| node.unreadable("a sign and digits, such as \"+1\""))?)
                }
                value => Effect::Set(value),
            };
            Some(Change { flag: self.flags.intern(name), effect })
        };
        choice.get("sets").map(Node::entries).into_iter().flatten().filter_map(change).collect()
    }
}

fn scalar(node: Node) -> Option<FlagValue> {
    if node.is_string() {
        return node.text().map(FlagValue::Text);
    }
    let integer = || node.as_number().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    node.as_bool().map(FlagValue::Bool).or_else(|| integer().map(FlagValue::Integer))
}

fn members(node: Node) -> Option<Vec<String>> {
    let elements: Vec<_> = node.elements().collect();
    if elements.is_empty() || !elements.iter().all(|element| element.is_string()) {
        return node.unreadable("true, false, a whole number, text or a list of texts");
    }
    elements.into_iter().map(Node::text).collect()
}

/// Parses a sign and digits, such as `+1`. A number that is too large saturates.
fn delta(text: &str) -> Option<i64> {
    let (sign, digits) = text.split_at(1);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(if sign == "-" { i64::MIN } else { i64::MAX }))
}
