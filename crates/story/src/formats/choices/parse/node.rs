//! One node, with its choices, insets and overlays.

use std::collections::HashMap;

use super::head::Head;
use super::values::{fraction, objects, required, word};
use crate::formats::choices::book::{self, ChapterId, Choice, NodeId, Note, Position, Risk};
use crate::formats::choices::flags::{FlagId, VISITED_PREFIX};
use crate::formats::choices::settings::{Clearing, Damage, Mode};
use crate::formats::choices::{color, markup};
use crate::json::Node;
use crate::scene::Verdict;
use crate::table::Table;

pub(super) struct ChapterParser<'a> {
    pub head: &'a Head<'a>,
    pub chapter: ChapterId,
    pub chapters: &'a HashMap<&'a str, ChapterId>,
    /// The ids of this chapter's nodes, by name.
    pub nodes: &'a HashMap<String, NodeId>,
    pub flags: &'a mut Table<FlagId>,
}

impl ChapterParser<'_> {
    pub fn node(&mut self, name: &str, node: Node) -> book::Node {
        let text = passage(node).unwrap_or_default();
        let number_color = node.get("choice_number_color").and_then(Node::keyword).and_then(|name| color::named(&name));
        let choice = |choice| {
            let choice = self.choice(choice);
            Choice { color: choice.color.or(number_color), ..choice }
        };
        let mut choices: Vec<_> = objects(required(node, "choices")).map(choice).collect();
        if node.is_set("is_ending") {
            choices.clear();
        }
        let verdict = word(node, "ending_type", "good, bad or neutral", |name| match name {
            "good" => Some(Verdict::Good),
            "bad" => Some(Verdict::Bad),
            "neutral" => Some(Verdict::Neutral),
            _ => None,
        });
        book::Node {
            chapter: self.chapter,
            name: name.to_owned(),
            visited: self.head.marks_visits.then(|| self.flags.intern(format!("{VISITED_PREFIX}{name}"))),
            scene: node.get("scene").and_then(Node::label),
            text,
            insets: self.notes(node.get("insets"), Position::Before),
            overlays: self.notes(node.get("overlays"), Position::After),
            damage: node.get("corruption").map(damage).unwrap_or_default(),
            sequel: self.sequel(node, choices.is_empty()),
            choices,
            verdict: verdict.unwrap_or(Verdict::Neutral),
        }
    }

    fn choice(&mut self, choice: Node) -> Choice {
        let follow = |link: Node| {
            let name = link.name()?;
            let next = self.nodes.get(&name).copied();
            if next.is_none() {
                link.warn(format!(
                    "\"next\" leads to \"{name}\", but there is no such node, so the player cannot take this choice"
                ));
            }
            next
        };
        let color = choice.get("color").and_then(Node::keyword);
        Choice {
            label: required(choice, "label").and_then(Node::label).unwrap_or_else(|| "Continue".to_owned()),
            next: required(choice, "next").and_then(follow),
            requires: self.requires(choice),
            sets: self.sets(choice),
            color: color.as_deref().and_then(color::named),
            risk: match color.as_deref() {
                Some("bright_red") => Some(Risk::High),
                Some("green") => Some(Risk::Low),
                _ => None,
            },
            is_obfuscated: choice.is_set("obfuscated"),
        }
    }

    fn notes(&mut self, list: Option<Node>, usual: Position) -> Vec<Note> {
        let note = |note: Node| {
            let position = word(note, "position", "before or after", |name| match name {
                "before" => Some(Position::Before),
                "after" => Some(Position::After),
                _ => None,
            });
            Some(Note {
                text: passage(note)?,
                position: position.unwrap_or(usual),
                style: note.get("style").and_then(Node::name),
                requires: self.requires(note),
            })
        };
        objects(list).filter_map(note).collect()
    }
}

fn passage(owner: Node) -> Option<String> {
    let field = required(owner, "text")?;
    let text = owner.prose(field.text()?);
    for fault in markup::span_faults(&text) {
        field.warn(fault);
    }
    Some(text)
}

fn damage(field: Node) -> Damage {
    if !field.is_object() {
        return Damage { intensity: fraction(field), ..Damage::default() };
    }
    for (key, value) in field.entries() {
        if !["intensity", "mode", "resolve_style"].contains(&&*key) {
            value.warn(format!("\"corruption\" has intensity, mode and resolve_style, but no \"{key}\""));
        }
    }
    Damage {
        intensity: field.get("intensity").and_then(fraction),
        mode: word(field, "mode", "consistent or random", Mode::named),
        clearing: word(field, "resolve_style", "decay or cascade", Clearing::named),
    }
}
