//! One question to the player, with all that shows round it.

use dm_story::Color;
use dm_story::scene::{Block, Light, Pace};

#[derive(Default)]
pub struct Card {
    pub title: String,
    /// What has just happened, such as a change of stats.
    pub notices: Vec<String>,
    /// Just thrown: each die's face and its number of sides.
    pub dice: Vec<(u32, u32)>,
    pub prose: Vec<Block>,
    /// A line each of stats and of items.
    pub status: Vec<String>,
    pub entries: Vec<Entry>,
    pub asks: Ask,
    /// It is the last card again, changed by a control on it.
    pub keeps_place: bool,
    /// What going back does.
    pub back: Back,
    pub light: Option<Light>,
    /// With none, nothing moves and no text is corrupted.
    pub effects: Option<Effects>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Ask {
    #[default]
    Entry,
    /// A line of text.
    Name,
    /// Only that the card has been read, by its one entry.
    Attention,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Back {
    #[default]
    Previous,
    Menu,
    Nowhere,
}

pub struct Effects {
    /// With none, the text shows at once.
    pub pace: Option<Pace>,
    /// Varies the corruption that is meant to differ every time.
    pub showing: u32,
}

#[derive(Default)]
pub struct Entry {
    pub label: String,
    /// In place of the label, for a screen reader.
    pub spoken: Option<String>,
    pub detail: Option<String>,
    pub color: Option<Color>,
    pub is_locked: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Entry(usize),
    Name(String),
    Back,
}

impl Card {
    pub fn list(title: &str, entries: impl IntoIterator<Item = Entry>) -> Self {
        Self { title: title.to_owned(), entries: entries.into_iter().collect(), ..Self::default() }
    }

    /// Text to be read and left.
    pub fn reading(title: &str, prose: Vec<Block>) -> Self {
        Self { prose, asks: Ask::Attention, ..Self::list(title, [Entry::new("Continue")]) }
    }

    pub fn noted(self, note: &str) -> Self {
        Self { prose: vec![Block::plain(note)], ..self }
    }

    pub fn is_open(&self, entry: usize) -> bool {
        self.entries.get(entry).is_some_and(|entry| !entry.is_locked)
    }
}

impl Entry {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn detailed(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }
}
