//! Reads values leniently. One that cannot be read counts as absent, and leaves a warning.

use std::collections::HashMap;

use super::Document;
use super::tree::{ItemIndex, Value};
use crate::text::{Html, is_invisible, plain, printable, unescaped};
use crate::{Color, Fault};

/// The key that keeps a packed text with its marks, beside the plain `text` that the original players read.
pub(crate) const TEXT_AS_WRITTEN: &str = "text_as_written";

/// A value in a document, with the key that it stands under.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub(super) document: &'a Document<'a>,
    pub(super) key: &'a str,
    pub(super) id: ItemIndex,
}

impl<'a> Node<'a> {
    pub(super) fn value(self) -> Value<'a> {
        self.document.tree.value(self.id)
    }

    /// An object's fields as they are written, duplicates too. Any other value has none.
    pub(super) fn fields(self) -> impl Iterator<Item = Self> {
        let tree = &self.document.tree;
        let values = self.is_object().then(|| tree.children(self.id)).into_iter().flatten();
        values.map(move |id| Self { key: tree.key(id), id, ..self })
    }

    pub fn is_object(self) -> bool {
        matches!(self.value(), Value::Object)
    }

    pub fn is_list(self) -> bool {
        matches!(self.value(), Value::List)
    }

    pub fn is_string(self) -> bool {
        matches!(self.value(), Value::Text(_))
    }

    /// Whether the value is null or a blank string, either of which counts as an absent field.
    pub fn is_blank(self) -> bool {
        match self.value() {
            Value::Null => true,
            Value::Text(string) => string.trim().is_empty(),
            _ => false,
        }
    }

    /// The field `key`. Of duplicates, the last wins.
    pub fn get(self, key: &str) -> Option<Self> {
        self.fields()
            .filter(|field| field.key == key || is_disguised(field.key, key))
            .last()
            .filter(|node| !node.is_blank())
    }

    /// The first of `keys` that is present.
    pub fn get_any(self, keys: &[&str]) -> Option<Self> {
        keys.iter().find_map(|key| self.get(key))
    }

    /// An object's fields in order, with their keys trimmed. Of duplicates, the last wins.
    pub fn entries(self) -> Vec<(String, Self)> {
        if !self.is_object() {
            return self.unreadable("an object").unwrap_or_default();
        }
        let mut entries: Vec<(String, Self)> = Vec::with_capacity(self.fields().count());
        let mut positions = HashMap::new();
        for node in self.fields() {
            let key = printable(node.key).trim().to_owned();
            match *positions.entry(key.clone()).or_insert(entries.len()) {
                position if position < entries.len() => entries[position].1 = node,
                _ => entries.push((key, node)),
            }
        }
        entries
    }

    /// A list's elements; any other value is a list of one.
    pub fn list(self) -> impl Iterator<Item = Self> {
        self.elements().chain((!self.is_list()).then_some(self)).filter(|node| !node.is_blank())
    }

    /// A list's elements, blank ones too; any other value has none.
    pub fn elements(self) -> impl Iterator<Item = Self> {
        let elements = self.is_list().then(|| self.document.tree.children(self.id)).into_iter().flatten();
        elements.map(move |id| Self { id, ..self })
    }

    /// Returns the text as written, without control characters other than line breaks.
    pub fn text(self) -> Option<String> {
        match self.value() {
            Value::Text(string) => Some(printable(string)),
            Value::Number(number) => Some(number.to_owned()),
            _ => self.unreadable("text"),
        }
    }

    /// The `text` of a page or a note, with its Markdown. `text` is that field as the format reads it.
    pub fn prose(self, text: String) -> String {
        // An author who edits a packed game changes the plain text, which then no longer matches.
        let written =
            self.get(TEXT_AS_WRITTEN).and_then(Self::text).filter(|written| plain(written, Html::Meant) == text);
        written.unwrap_or_else(|| unescaped(text))
    }

    /// Trimmed words for a player to read, such as a title or an option, without their marks.
    pub fn label(self) -> Option<String> {
        Some(plain(&unescaped(self.name()?), Html::Meant).trim().to_owned()).filter(|label| !label.is_empty())
    }

    /// Trimmed text: an id or a file name.
    pub fn name(self) -> Option<String> {
        Some(self.text()?.trim().to_owned()).filter(|name| !name.is_empty())
    }

    /// A name whose case does not matter, in lower case.
    pub fn keyword(self) -> Option<String> {
        Some(self.name()?.to_lowercase())
    }

    /// Returns the value as a number, even if it is in quotes. It does not warn if the value is not one.
    pub fn as_number(self) -> Option<f64> {
        let digits = match self.value() {
            Value::Number(number) => number,
            Value::Text(string) if string.contains(|c: char| c.is_ascii_digit()) => string.trim(),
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
        match self.value() {
            Value::Bool(boolean) => Some(boolean),
            Value::Text(string) => string.trim().to_ascii_lowercase().parse().ok(),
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
        let channels: Vec<_> = self.list().map_while(Self::as_number).take(3).collect();
        match (self.value(), channels.as_slice()) {
            (Value::Text(string), _) => Color::css(string),
            (_, &[r, g, b]) => Some(Color { r: r as u8, g: g as u8, b: b as u8 }),
            _ => None,
        }
        .or_else(|| self.unreadable("a colour such as \"#d97757\""))
    }

    pub fn fault(self, cause: String) -> Fault {
        self.document.fault(self.id, cause)
    }

    pub fn warn(self, cause: String) {
        self.document.warn(self.id, cause);
    }

    pub fn unreadable<T>(self, expected: &str) -> Option<T> {
        self.warn(format!("\"{}\" should be {expected}, so it is ignored", self.key));
        None
    }
}

/// Whether `written` is `key` with invisible characters in it.
fn is_disguised(written: &str, key: &str) -> bool {
    written.len() > key.len() && !written.is_ascii() && written.chars().filter(|&c| !is_invisible(c)).eq(key.chars())
}
