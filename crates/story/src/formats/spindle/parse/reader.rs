//! Reads one file's values leniently. One that cannot be read counts as absent, and leaves a note.

use std::collections::HashMap;

use super::files::Files;
use super::yaml::{Node, Value};
use crate::Place;
use crate::findings::{FileKind, Fix, NamedFile, Site};
use crate::formats::spindle::formula::{Effect, Requirement, Test};
use crate::formats::spindle::game::Names;
use crate::formats::spindle::notes::{BROKEN_REFERENCE, INVALID_VALUE, Rule, UNKNOWN_KEY};
use crate::formats::spindle::syntax::{self, Misread};
use crate::scene::MediaPath;
use crate::text::is_note;
use crate::text::{Html, plain};

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub files: &'a Files<'a>,
    pub names: &'a Names,
    pub file: &'a str,
}

/// The keys and values of one map.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    reader: Reader<'a>,
    node: &'a Node,
}

impl<'a> Reader<'a> {
    pub fn note(self, rule: Rule, place: Place, cause: String, fix: impl Into<Fix>) {
        self.files.notes.add_at(rule, self.file, place, cause, fix);
    }

    pub fn fields(self, node: Option<&'a Node>, known: &[&str]) -> Fields<'a> {
        self.fields_noting(UNKNOWN_KEY, node, known)
    }

    pub fn fields_noting(self, unknown: Rule, node: Option<&'a Node>, known: &[&str]) -> Fields<'a> {
        let node = self.map(node);
        for entry in node.entries().iter().filter(|entry| !known.contains(&entry.key.as_str()) && !is_note(&entry.key))
        {
            let cause = format!("\"{}\" is not a key that the console knows here, so it has no effect", entry.key);
            let fix = self.files.notes.respelling(&entry.key, known.iter().copied());
            self.note(
                unknown,
                entry.place,
                cause,
                fix.unwrap_or_else(|| format!("The keys here are: {}.", known.join(", ")).into()),
            );
        }
        Fields { reader: self, node }
    }

    pub fn map(self, node: Option<&'a Node>) -> &'a Node {
        let node = node.unwrap_or(const { &Node::EMPTY });
        if !matches!(node.value, Value::Map(_) | Value::Null) {
            let cause = "this should be keys with values, so it is ignored".to_owned();
            self.note(INVALID_VALUE, node.place, cause, "Write each as key: value, indented on a line of its own.");
        }
        node
    }

    pub fn requirement(self, text: &str, place: Place) -> Requirement {
        let gate =
            self.rule(syntax::gate(text, place, self.names), text, place, "a requirement", "coins >= 3 or tide == 1");
        gate.map_or(Requirement::Broken, Requirement::Compares)
    }

    pub fn missing<I>(self, place: Place, noun: &str, id: &str, ids: &HashMap<String, I>) {
        let fix = self.files.notes.respelling(id, ids.keys().map(String::as_str));
        let fix = fix.unwrap_or_else(|| format!("Correct the id, or add a file for the {noun}.").into());
        self.note(BROKEN_REFERENCE, place, format!("there is no {noun} \"{id}\""), fix);
    }

    fn rule<T>(self, read: Result<T, Misread>, text: &str, place: Place, what: &str, examples: &str) -> Option<T> {
        let note = |misread| match misread {
            Misread::UnknownQuality(id) => self.missing(place, "quality", id, &self.names.qualities),
            Misread::Form => {
                self.note(
                    INVALID_VALUE,
                    place,
                    format!("\"{text}\" is not {what}"),
                    format!("Write it like {examples}."),
                );
            }
        };
        read.map_err(note).ok()
    }
}

impl<'a> Fields<'a> {
    pub fn get(self, key: &str) -> Option<&'a Node> {
        self.node.get(key)
    }

    pub fn text(self, key: &str) -> Option<&'a str> {
        self.read(key, "text (in quotes, if it starts with [ or {)", Node::as_text).filter(|text| !text.is_empty())
    }

    /// Reads words for a player to see on one line, without their marks.
    pub fn name(self, key: &str) -> Option<String> {
        Some(plain(&self.text(key)?.replace('\n', " "), Html::AsTyped))
    }

    /// Reads a number, rounded and saturated to the range of `i32`.
    pub fn integer(self, key: &str) -> Option<i32> {
        self.read(key, "a number", |node| Some(node.as_number()?.round() as i32))
    }

    pub fn natural(self, key: &str) -> Option<i32> {
        self.read(key, "a number from 0 up", |node| {
            Some(node.as_number()?.round() as i32).filter(|number| *number >= 0)
        })
    }

    pub fn flag(self, key: &str) -> Option<bool> {
        self.read(key, "true or false", |node| match node.as_text()?.to_lowercase().as_str() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        })
    }

    pub fn keyword<T: Copy>(self, key: &str, meanings: &[(&str, T)]) -> Option<T> {
        self.get(key)?;
        let words: Vec<_> = meanings.iter().map(|(word, _)| *word).collect();
        self.read(key, &format!("one of {}", words.join(", ")), |node| {
            let written = node.as_text()?;
            Some(meanings.iter().find(|(word, _)| word.eq_ignore_ascii_case(written))?.1)
        })
    }

    pub fn reference<I: Copy>(self, key: &str, noun: &str, ids: &HashMap<String, I>) -> Option<I> {
        let id = self.text(key)?;
        let found = ids.get(id).copied();
        if found.is_none() {
            self.reader.missing(self.get(key)?.place, noun, id, ids);
        }
        found
    }

    /// The picture's path within the source.
    pub fn image(self) -> Option<String> {
        let name = self.text("image")?;
        let Reader { files, file, .. } = self.reader;
        let path = MediaPath::in_game(format!("{}static/{name}", files.base));
        files.notes.pictures.borrow_mut().push(NamedFile {
            name: name.to_owned(),
            kind: FileKind::Picture,
            candidates: vec![path.clone()],
            page: None,
            site: Site { place: Some(self.get("image")?.place), ..Site::file(file) },
        });
        Some(path.path)
    }

    pub fn requirements(self) -> Vec<Requirement> {
        self.rules("requires").map(|(text, place)| self.reader.requirement(text, place)).collect()
    }

    pub fn effects(self) -> Vec<Effect> {
        let examples = "coins +1, coins -1, coins +1..3 or coins = 0, with a space before the sign";
        let effect = |(text, place)| {
            self.reader.rule(syntax::effect(text, self.reader.names), text, place, "an effect", examples)
        };
        self.rules("effects").filter_map(effect).collect()
    }

    pub fn challenge(self) -> Option<Test> {
        let text = self.text("challenge")?;
        let place = self.get("challenge")?.place;
        let examples = "broad nerve 2, narrow nerve 2 or luck 60";
        self.reader.rule(syntax::test(text, self.reader.names), text, place, "a challenge", examples)
    }

    fn rules(self, key: &str) -> impl Iterator<Item = (&'a str, Place)> {
        let nodes = self.get(key).into_iter().flat_map(Node::list).filter(|node| !matches!(node.value, Value::Null));
        nodes.map(|node| (node.as_text().unwrap_or("…"), node.place))
    }

    fn read<T>(self, key: &str, expected: &str, read: impl FnOnce(&'a Node) -> Option<T>) -> Option<T> {
        let node = self.get(key)?;
        let value = read(node);
        if value.is_none() {
            let cause = format!("\"{key}\" should be {expected}, so it is ignored");
            self.reader.note(INVALID_VALUE, node.place, cause, format!("Make it {expected}."));
        }
        value
    }
}
