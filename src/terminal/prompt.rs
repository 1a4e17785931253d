//! One question to the player, with all that shows round it.

use dm_core::base::Locale;
use dm_core::view::TextEffects;
use dm_story::Color;
use dm_story::scene::{Block, Light};

#[derive(Default)]
pub struct Prompt {
    pub locale: Locale,
    pub title: String,
    /// What has just happened, such as a change of stats.
    pub notices: Vec<String>,
    /// Just thrown: each die's face and its number of sides.
    pub dice: Vec<(u32, u32)>,
    pub prose: Vec<Block>,
    /// A line each of stats and of items.
    pub status: Vec<String>,
    pub choices: Vec<Choice>,
    pub asks: Ask,
    /// It is the last prompt again, changed by a control on it.
    pub keeps_place: bool,
    /// What going back does.
    pub back: Back,
    pub light: Option<Light>,
    /// With none, nothing moves and no text is corrupted.
    pub effects: Option<TextEffects>,
    /// The page waits for an element, so it may change with no key pressed.
    pub is_provisional: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Ask {
    #[default]
    Choice,
    /// These two are typed as a line of text.
    Name,
    Number,
    /// Only that the prompt has been read, by its one choice.
    Attention,
}

impl Ask {
    pub fn is_typed(self) -> bool {
        matches!(self, Self::Name | Self::Number)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Back {
    #[default]
    Previous,
    Menu,
    Nowhere,
}

#[derive(Default)]
pub struct Choice {
    /// What a script may type in place of the number, for one of the console's own rows.
    pub id: Option<String>,
    pub label: String,
    /// In place of the label, for a screen reader.
    pub spoken: Option<String>,
    pub detail: Option<String>,
    pub color: Option<Color>,
    pub is_locked: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Choice(usize),
    Text(String),
    Back,
    /// A provisional prompt has had no answer so far.
    NotYet,
}

impl Prompt {
    pub fn list(title: &str, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { title: title.to_owned(), choices: choices.into_iter().collect(), ..Self::default() }
    }

    /// Text to be read and left.
    pub fn reading(locale: Locale, title: &str, prose: Vec<Block>) -> Self {
        Self { prose, asks: Ask::Attention, ..Self::list(title, [Choice::new(locale.text("continue"))]) }
    }

    pub fn is_open(&self, choice: usize) -> bool {
        self.choices.get(choice).is_some_and(|choice| !choice.is_locked)
    }
}

impl Choice {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn detailed(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }
}
