//! Strict JSON that keeps the order of its keys, for writing a game out again.

use indexmap::IndexMap;
use serde::{Serialize, Serializer};

use super::tree::Value;
use super::{Node, TEXT_AS_WRITTEN};
use crate::text::is_note;
use crate::text::{Html, plain};

#[derive(Clone, PartialEq)]
pub(crate) enum Plain {
    Null,
    Bool(bool),
    Number(serde_json::Number),
    Text(String),
    List(Vec<Plain>),
    Object(Fields),
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Fields(pub IndexMap<String, Plain>);

impl Plain {
    /// The value as it is written, without any notes inside it.
    pub fn of(node: Node) -> Self {
        match node.value() {
            Value::Object => Self::Object(Fields::of(node)),
            Value::List => Self::List(node.elements().map(Self::of).collect()),
            Value::Text(string) => Self::Text(string.to_string()),
            Value::Bool(boolean) => Self::Bool(boolean),
            Value::Null => Self::Null,
            Value::Number(number) => match (number.parse::<i64>(), node.as_number()) {
                (Ok(whole), _) => whole.into(),
                (_, Some(number)) => number.into(),
                _ => number.into(),
            },
        }
    }

    /// The text of a file.
    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }
}

impl Fields {
    /// An object's fields as they are written, without its notes. Any other value has none.
    pub fn of(node: Node) -> Self {
        let entries = if node.is_object() { node.entries() } else { Vec::new() };
        entries.into_iter().filter(|(key, _)| !is_note(key)).map(|(key, value)| (key, Plain::of(value))).collect()
    }

    /// Sets a field. A key that is already there keeps its place.
    pub fn set(&mut self, key: &str, value: impl Into<Plain>) {
        self.0.insert(key.to_owned(), value.into());
    }

    /// Sets `text` to plain words, and keeps any marks beside it.
    pub fn set_prose(&mut self, written: &str) {
        let text = plain(written, Html::Meant);
        self.put(TEXT_AS_WRITTEN, Some(written).filter(|written| *written != text));
        self.set("text", text);
    }

    /// Sets the key, or removes it if the value is missing or is an empty list or object.
    pub fn put(&mut self, key: &str, value: Option<impl Into<Plain>>) {
        let is_empty = |value: &Plain| match value {
            Plain::List(elements) => elements.is_empty(),
            Plain::Object(fields) => fields.0.is_empty(),
            _ => false,
        };
        match value.map(Into::into).filter(|value| !is_empty(value)) {
            Some(value) => self.set(key, value),
            None => self.remove(&[key]),
        }
    }

    pub fn remove(&mut self, keys: &[&str]) {
        for key in keys.iter() {
            drop(self.0.shift_remove(*key));
        }
    }
}

impl<K: Into<String>, V: Into<Plain>> FromIterator<(K, V)> for Fields {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(fields: I) -> Self {
        Self(fields.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}

impl Serialize for Plain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(truth) => truth.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::List(elements) => elements.serialize(serializer),
            Self::Object(fields) => serializer.collect_map(&fields.0),
        }
    }
}

macro_rules! conversions {
    ($($from:ty => $convert:expr,)*) => {$(
        impl From<$from> for Plain {
            fn from(value: $from) -> Self {
                $convert(value)
            }
        }
    )*};
}

conversions! {
    bool => Self::Bool,
    String => Self::Text,
    Fields => Self::Object,
    &str => |text: &str| Self::Text(text.to_owned()),
    i32 => |whole: i32| Self::Number(whole.into()),
    u32 => |whole: u32| Self::Number(whole.into()),
    i64 => |whole: i64| Self::Number(whole.into()),
    // An `f32` is converted through its shortest decimal, so that 0.1 does not become 0.10000000149.
    f32 => |number: f32| number.to_string().parse().map_or(Self::Null, <Self as From<f64>>::from),
    f64 => |number: f64| match number as i64 {
        whole if whole as f64 == number => whole.into(),
        _ => serde_json::Number::from_f64(number).map_or(Self::Null, Self::Number),
    },
}

impl<T: Into<Plain>> From<Vec<T>> for Plain {
    fn from(elements: Vec<T>) -> Self {
        Self::List(elements.into_iter().map(Into::into).collect())
    }
}
