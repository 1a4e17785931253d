//! YAML as a tree that remembers where each value was written.

use saphyr_parser::{Event, Marker, Parser, ScalarStyle};
use serde_json::Value as Json;

use crate::Place;
use crate::limits::NESTING;
use crate::text::printable;

pub(super) struct Node {
    pub value: Value,
    pub place: Place,
}

pub(super) enum Value {
    Null,
    Scalar { text: String, is_quoted: bool },
    List(Vec<Node>),
    Map(Vec<Pair>),
}

pub(super) struct Pair {
    pub key: String,
    pub place: Place,
    pub node: Node,
}

pub(super) struct SyntaxError {
    pub place: Place,
    pub cause: String,
}

impl Node {
    pub const EMPTY: Self = Self { value: Value::Null, place: Place::START };

    /// Parses `text`, which starts on line `first_line` of its file.
    pub fn parse(text: &str, first_line: usize) -> Result<Self, SyntaxError> {
        let place = |mark: &Marker| Place { line: first_line + mark.line().max(1) - 1, column: mark.col() + 1 };
        // Each list or map that is still open, with its values so far. A map's keys and values alternate.
        let mut open: Vec<(Place, Vec<Self>)> = Vec::new();
        let too_deep = || format!("it is nested more than {NESTING} deep, which is the limit");
        for event in Parser::new_from_str(text) {
            let (event, span) = event.map_err(|error| {
                // The scanner reads ahead of the events, and has a looser limit of its own.
                let cause =
                    if error.info() == "recursion limit exceeded" { too_deep() } else { error.info().to_owned() };
                SyntaxError { place: place(error.marker()), cause }
            })?;
            let here = place(&span.start);
            let refuse = |cause: String| Err(SyntaxError { place: here, cause });
            let node = match event {
                Event::Alias(_)
                | Event::Scalar(_, _, 1.., _)
                | Event::Scalar(.., Some(_))
                | Event::SequenceStart(1.., _)
                | Event::MappingStart(1.., _) => return refuse("anchors, aliases and tags are not supported".into()),
                Event::SequenceStart(..) | Event::MappingStart(..) if open.len() >= NESTING => {
                    return refuse(too_deep());
                }
                Event::SequenceStart(..) | Event::MappingStart(..) => {
                    open.push((here, Vec::new()));
                    continue;
                }
                Event::SequenceEnd | Event::MappingEnd => {
                    let (place, nodes) = open.pop().unwrap_or((here, Vec::new()));
                    Self { value: if event == Event::SequenceEnd { Value::List(nodes) } else { pair(nodes)? }, place }
                }
                Event::Scalar(text, ScalarStyle::Plain, ..) if matches!(&*text, "" | "~" | "null") => {
                    Self { value: Value::Null, place: here }
                }
                Event::Scalar(text, style, ..) => {
                    let value = Value::Scalar { text: printable(&text), is_quoted: style != ScalarStyle::Plain };
                    Self { value, place: here }
                }
                _ => continue,
            };
            match open.last_mut() {
                Some((_, nodes)) => nodes.push(node),
                None => return Ok(node),
            }
        }
        Ok(Self::EMPTY)
    }

    pub fn entries(&self) -> &[Pair] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    /// The value under `key`, unless it is null. Of duplicates, the last wins.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let entry = self.entries().iter().rfind(|entry| entry.key == key)?;
        Some(&entry.node).filter(|node| !matches!(node.value, Value::Null))
    }

    /// A list's elements; any other value is a list of one.
    pub fn list(&self) -> &[Self] {
        if let Value::List(nodes) = &self.value { nodes } else { std::slice::from_ref(self) }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Value::Scalar { text, .. } = &self.value { Some(text.trim()) } else { None }
    }

    pub fn as_number(&self) -> Option<f64> {
        self.as_text()?.parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub fn to_json(&self) -> Json {
        match &self.value {
            Value::Null => Json::Null,
            Value::Scalar { text, is_quoted: true } => text.as_str().into(),
            Value::Scalar { text, .. } => {
                let typed = self.as_number().map(Json::from).or_else(|| text.parse::<bool>().ok().map(Json::from));
                typed.unwrap_or_else(|| text.as_str().into())
            }
            Value::List(nodes) => nodes.iter().map(Self::to_json).collect(),
            Value::Map(entries) => entries.iter().map(|entry| (entry.key.clone(), entry.node.to_json())).collect(),
        }
    }
}

fn pair(nodes: Vec<Node>) -> Result<Value, SyntaxError> {
    let mut entries = Vec::new();
    let mut nodes = nodes.into_iter();
    while let (Some(key), Some(node)) = (nodes.next(), nodes.next()) {
        let not_text = || SyntaxError { place: key.place, cause: "a key must be text".into() };
        entries.push(Pair { key: key.as_text().ok_or_else(not_text)?.to_owned(), place: key.place, node });
    }
    Ok(Value::Map(entries))
}
