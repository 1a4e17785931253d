//! A loaded story, with every chapter that it leads to.

use std::collections::{BTreeSet, HashMap};

use super::flags::{Change, Condition, FlagId};
use super::settings::{Damage, Settings};
use super::state::FIRST_CHAPTER;
use crate::Color;
use crate::scene::{MediaPath, Verdict};
use crate::table::{Id, Table, ids};

ids!(NodeId, ChapterId);

pub(crate) struct Book {
    /// The chapters, starting with the one that was opened.
    pub(super) chapters: Vec<Chapter>,
    pub(super) nodes: Vec<Node>,
    /// Each node's page id: its own name, or `chapter/name` if an earlier chapter has taken that name.
    pub(super) page_ids: Table<NodeId>,
    /// The flags' names. Chapters share this table, but not the flags' values.
    pub(super) flags: Table<FlagId>,
    pub(super) default_name: String,
    pub(super) settings: Settings,
    /// Whether the book was opened without the chapters that lead to it.
    pub(super) is_later_chapter: bool,
    /// The folder that the story's files are in. It ends in `/`, or is empty.
    pub(super) folder: String,
}

impl Book {
    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    pub(super) fn cover(&self) -> Vec<MediaPath> {
        self.media(FIRST_CHAPTER, "", "cover")
    }

    pub(super) fn music(&self, chapter: ChapterId) -> Vec<MediaPath> {
        self.media(chapter, "music/", "theme")
    }

    /// Candidates for a file in this subfolder that is named for the chapter, or else has the `usual` name.
    fn media(&self, chapter: ChapterId, subfolder: &str, usual: &str) -> Vec<MediaPath> {
        let stems = [&self.chapter(chapter).id, usual];
        stems.map(|stem| MediaPath::in_game(format!("{}{subfolder}{stem}", self.folder))).into()
    }

    pub(super) fn chapter(&self, id: ChapterId) -> &Chapter {
        &self.chapters[id.index()]
    }
}

pub(super) struct Chapter {
    pub id: String,
    /// The title, including the chapter's label, such as `Part Two: The Ford`.
    pub title: String,
    pub start: NodeId,
    pub nodes: HashMap<String, NodeId>,
}

pub(super) struct Node {
    pub chapter: ChapterId,
    pub name: String,
    /// The flag that is set on entering the node. It is `None` if the chapter keeps no visited flags.
    pub visited: Option<FlagId>,
    pub scene: Option<String>,
    pub text: String,
    pub insets: Vec<Note>,
    pub overlays: Vec<Note>,
    /// The default settings for the node's corrupt spans.
    pub damage: Damage,
    /// The node's choices. An ending has none.
    pub choices: Vec<Choice>,
    pub verdict: Verdict,
    pub sequel: Sequel,
}

impl Node {
    /// Whether the node only leads to the next chapter, and so is no ending.
    pub fn is_transition(&self) -> bool {
        matches!(self.sequel, Sequel::Link(Link { chapter: Some(_), is_transition: true, .. }))
    }

    /// The chapter that this ending leads to, if it is written.
    pub fn next_chapter(&self) -> Option<ChapterId> {
        if let Sequel::Link(link) = &self.sequel { link.chapter } else { None }
    }
}

/// What follows an ending.
pub(super) enum Sequel {
    Nothing,
    SagaEnd,
    Link(Link),
}

pub(super) struct Link {
    /// The next chapter, or `None` if it has not been written yet.
    pub chapter: Option<ChapterId>,
    pub exports: BTreeSet<FlagId>,
    /// Whether the node is shown as an ordinary scene instead of as an ending.
    pub is_transition: bool,
}

pub(super) struct Choice {
    pub label: String,
    /// The node that the choice leads to, or `None` if there is no such node.
    pub next: Option<NodeId>,
    pub requires: Vec<Condition>,
    pub sets: Vec<Change>,
    pub color: Option<Color>,
    /// What the colour means, for those who cannot see it.
    pub risk: Option<Risk>,
    pub is_obfuscated: bool,
}

/// An inset or an overlay.
pub(super) struct Note {
    pub text: String,
    pub position: Position,
    pub style: Option<String>,
    pub requires: Vec<Condition>,
}

/// Where a note goes. An inset is placed relative to the prose, and an overlay relative to the choices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    Before,
    After,
}

#[derive(Clone, Copy)]
pub(super) enum Risk {
    High,
    Low,
}
