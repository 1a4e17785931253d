//! The values that a story can give its flags.

use std::collections::{HashMap, HashSet};

use super::checker::Checker;
use crate::check::Fix;
use crate::formats::choices::book::ChapterId;
use crate::formats::choices::flags::{Effect, Test};
use crate::json::Node;
use crate::scene::FlagValue;
use crate::table::Id;

/// For each chapter, the flags that can be set in it.
pub(super) struct Providers<'a>(Vec<HashMap<String, Values<'a>>>);

/// What one flag can hold.
#[derive(Default)]
struct Values<'a> {
    /// Whether the flag can hold any value, because the player or another chapter sets it.
    is_anything: bool,
    /// Whether the flag can be false (index 0), and whether it can be true (index 1).
    truths: [bool; 2],
    highest: Option<i64>,
    texts: HashSet<&'a str>,
}

impl<'a> Providers<'a> {
    pub fn gather(checker: &Checker<'a>) -> Self {
        let book = checker.book;
        let mut providers = Self(book.chapters.iter().map(|_| HashMap::new()).collect());
        for node in &book.nodes {
            for change in node.choices.iter().flat_map(|choice| &choice.sets) {
                providers.values(node.chapter.index(), book.flags.get(change.flag)).add(&change.effect);
            }
            if let Some(flag) = node.visited {
                providers.values(node.chapter.index(), book.flags.get(flag)).truths[usize::from(true)] = true;
            }
        }
        for (_, node) in checker.saga.heads.iter().flat_map(|head| &head.nodes) {
            let target = node.get("next_story").and_then(Node::name);
            let Some(chapter) = target.and_then(|id| book.chapters.iter().position(|chapter| chapter.id == id)) else {
                continue;
            };
            let exports = node.get("exports").into_iter().flat_map(Node::list).filter_map(Node::name);
            for name in exports {
                providers.values(chapter, &name).is_anything = true;
            }
        }
        for chapter in 0..book.chapters.len() {
            providers.values(chapter, "player_name").is_anything = true;
        }
        providers
    }

    pub fn has(&self, chapter: ChapterId, name: &str) -> bool {
        self.0[chapter.index()].contains_key(name)
    }

    /// Suggests a spelling among the chapter's flags. See [`Checker::guess`].
    pub fn guess(&self, checker: &Checker, chapter: ChapterId, name: &str) -> Fix {
        let names = checker.book.flags.iter().map(|(_, name)| name.as_str());
        checker.guess(name, names.filter(|name| self.has(chapter, name)))
    }

    pub fn can_meet(&self, chapter: ChapterId, name: &str, test: &Test) -> bool {
        matches!(test, Test::AtLeast(..=0)) || self.0[chapter.index()].get(name).is_some_and(|values| values.pass(test))
    }

    fn values(&mut self, chapter: usize, name: &str) -> &mut Values<'a> {
        self.0[chapter].entry(name.to_owned()).or_default()
    }
}

impl<'a> Values<'a> {
    fn add(&mut self, effect: &'a Effect) {
        match effect {
            Effect::Set(FlagValue::Bool(truth)) => self.truths[usize::from(*truth)] = true,
            Effect::Set(FlagValue::Integer(number)) => self.highest = self.highest.max(Some(*number)),
            Effect::Set(FlagValue::Text(text)) => self.texts.extend([text.as_str()]),
            Effect::Add(1..) => self.highest = Some(i64::MAX),
            Effect::Add(_) => {}
        }
    }

    fn pass(&self, test: &Test) -> bool {
        match test {
            _ if self.is_anything => true,
            Test::Is(truth) => self.truths[usize::from(*truth)],
            Test::AtLeast(least) => self.highest >= Some(*least),
            Test::OneOf(members) => members.iter().any(|member| self.texts.contains(member.as_str())),
        }
    }
}
