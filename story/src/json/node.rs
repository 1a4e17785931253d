//! Reads values leniently. One that cannot be read counts as absent, and leaves a warning.

use std::collections::HashMap;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;

use super::Document;
use crate::text::printable;
use crate::{Color, Fault};

/// A value in a document, with the key that it stands under.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub(super) document: &'a Document<'a>,
    pub(super) key: &'a str,
    pub(super) value: &'a Value<'a>,
}

impl<'a> Node<'a> {
    pub(super) fn new(document: &'a Document<'a>, key: &'a str, value: &'a Value<'a>) -> Self {
        Self { document, key, value }
    }

    pub fn is_object(self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    pub fn is_list(self) -> bool {
        matches!(self.value, Value::Array(_))
    }

    pub fn is_string(self) -> bool {
        matches!(self.value, Value::StringLit(_))
    }

    /// Whether the value is null or a blank string, either of which counts as an absent field.
    pub fn is_blank(self) -> bool {
        match self.value {
            Value::NullKeyword(_) => true,
            Value::StringLit(string) => string.value.trim().is_empty(),
            _ => false,
        }
    }

    /// The field `key`. Of duplicates, the last wins.
    pub fn get(self, key: &str) -> Option<Self> {
        let entry = self.value.as_object()?.properties.iter().rfind(|entry| entry.name.as_str() == key)?;
        Some(Self::new(self.document, entry.name.as_str(), &entry.value)).filter(|node| !node.is_blank())
    }

    /// The first of `keys` that is present.
    pub fn get_any(self, keys: &[&str]) -> Option<Self> {
        keys.iter().find_map(|key| self.get(key))
    }

    /// An object's fields in order, with their keys trimmed. Of duplicates, the last wins.
    pub fn entries(self) -> Vec<(String, Self)> {
        let Some(object) = self.value.as_object() else { return self.unreadable("an object").unwrap_or_default() };
        let mut entries: Vec<(String, Self)> = Vec::with_capacity(object.properties.len());
        let mut positions = HashMap::new();
        for entry in &object.properties {
            let key = printable(entry.name.as_str()).trim().to_owned();
            let node = Self::new(self.document, entry.name.as_str(), &entry.value);
            match *positions.entry(key.clone()).or_insert(entries.len()) {
                position if position < entries.len() => entries[position].1 = node,
                _ => entries.push((key, node)),
            }
        }
        entries
    }

    /// A list's elements; any other value is a list of one.
    pub fn list(self) -> impl Iterator<Item = Self> {
        let values = self.value.as_array().map_or(std::slice::from_ref(self.value), |array| &array.elements);
        values.iter().map(move |value| Self { value, ..self }).filter(|node| !node.is_blank())
    }

    /// A list's elements, blank ones too; any other value has none.
    pub fn elements(self) -> impl Iterator<Item = Self> {
        self.value.as_array().into_iter().flat_map(|array| &array.elements).map(move |value| Self { value, ..self })
    }

    /// Returns the text as written, without control characters other than line breaks.
    pub fn text(self) -> Option<String> {
        match self.value {
            Value::StringLit(string) => Some(printable(&string.value)),
            Value::NumberLit(number) => Some(number.value.to_owned()),
            _ => self.unreadable("text"),
        }
    }

    /// Trimmed text: an id, a file name, a label.
    pub fn name(self) -> Option<String> {
        Some(self.text()?.trim().to_owned()).filter(|name| !name.is_empty())
    }

    /// A name whose case does not matter, in lower case.
    pub fn keyword(self) -> Option<String> {
        Some(self.name()?.to_lowercase())
    }

    /// Returns the value as a number, even if it is in quotes. It does not warn if the value is not one.
    pub fn as_number(self) -> Option<f64> {
        let digits = match self.value {
            Value::NumberLit(number) => number.value,
            Value::StringLit(string) if string.value.contains(|c: char| c.is_ascii_digit()) => string.value.trim(),
            _ => return None,
        };
        digits.replace('−', "-").parse().ok()
    }

    pub fn number(self) -> Option<f32> {
        self.as_number().map(|number| number.clamp(-1e9, 1e9) as f32).or_else(|| self.unreadable("a number"))
    }

    /// Returns the number, rounded and saturated to the range of `i32`.
    pub fn integer(self) -> Option<i32> {
        self.as_number().map(|number| number.round() as i32).or_else(|| self.unreadable("a number"))
    }

    /// Returns the value as a boolean, even if it is in quotes. It does not warn if the value is not one.
    pub fn as_bool(self) -> Option<bool> {
        match self.value {
            Value::BooleanLit(boolean) => Some(boolean.value),
            Value::StringLit(string) => string.value.trim().to_ascii_lowercase().parse().ok(),
            _ => None,
        }
    }

    /// Whether the field `key` is present and true.
    pub fn is_set(self, key: &str) -> bool {
        let truth = |node: Self| {
            node.as_bool().or_else(|| node.as_number().map(|n| n != 0.0)).or_else(|| node.unreadable("true or false"))
        };
        self.get(key).and_then(truth).unwrap_or(false)
    }

    /// A CSS colour or `[r, g, b]`.
    pub fn color(self) -> Option<Color> {
        let channels: Vec<_> = self.list().map_while(Self::as_number).collect();
        match (self.value, channels.as_slice()) {
            (Value::StringLit(string), _) => Color::css(&string.value),
            (_, &[r, g, b, ..]) => Some(Color { r: r as u8, g: g as u8, b: b as u8 }),
            _ => None,
        }
        .or_else(|| self.unreadable("a colour such as \"#d97757\""))
    }

    pub fn fault(self, cause: String) -> Fault {
        self.document.fault(self.value.start(), cause)
    }

    pub fn warn(self, cause: String) {
        self.document.warn(self.value.start(), cause);
    }

    pub fn unreadable<T>(self, expected: &str) -> Option<T> {
        self.warn(format!("\"{}\" should be {expected}, so it is ignored", self.key));
        None
    }
}
