//! Menus, questions and the library, as rows.

use std::ops::Range;
use std::sync::Arc;

use dm_story::Color;
use serde::Serialize;

use crate::base::{Asset, Language};
use crate::cartridge::Cover;

#[derive(Clone, PartialEq)]
pub struct ListView {
    pub list: Arc<List>,
    pub cursor: usize,
    /// By how many pixels a finger has scrolled it. With `None`, the cursor's row is brought into sight.
    pub scroll: Option<i32>,
    /// What the buttons choose among, in a list that is a speller.
    pub speller: Option<Speller>,
    /// The owner's picture, which a showcase has while nobody is at the buttons.
    pub idle_picture: Option<Asset>,
    /// The row that the voice is naming, where the rows are on the buttons.
    pub spoken_option: Option<usize>,
}

/// The part of a list that is in sight.
#[derive(Clone, Default)]
pub struct ListPlace {
    pub rows: Range<usize>,
    /// These two are in pixels, and are 0 unless the list scrolls.
    pub scroll: i32,
    pub most_scroll: i32,
}

/// A name or a number that is typed on the host's own keyboard.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Field {
    pub text: String,
    pub keyboard: Keyboard,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Keyboard {
    Letters,
    Digits,
    /// The digits are not shown.
    SecretDigits,
}

/// Each of the three buttons narrows the keys down to one group, until one key is left.
#[derive(Clone, PartialEq)]
pub struct Speller {
    pub groups: Vec<Vec<Key>>,
    /// The row that Action takes, unless Action goes back.
    pub action_row: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub struct Key {
    pub label: String,
    /// The rows that it leads to. All but the key for the rarer ones have just one.
    pub rows: Vec<usize>,
}

#[derive(Default, PartialEq)]
pub struct List {
    pub title: String,
    pub note: Option<String>,
    pub rows: Vec<Row>,
    pub shape: ListShape,
}

impl List {
    /// Whether it has far more rows than any menu, as the library of a full stick has.
    pub fn is_long(&self) -> bool {
        self.rows.len() > 40
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum ListShape {
    #[default]
    Menu,
    /// The rows are shown with a large picture, which is that of the row at the cursor.
    Showcase,
    /// Three large covers at a time, one for each button. They are the three among which the cursor is.
    Covers,
    /// Up to three answers, numbered as a page's options are, under the cover of the game that asks.
    Question(Option<Cover>),
    /// The rows are short labels, laid out as the keys of a keypad.
    Keys,
    /// The rows are letters. See [`Speller`].
    Speller,
    /// The rows are under a field.
    Form(Field),
}

impl ListShape {
    pub fn has_cursor(&self) -> bool {
        !matches!(self, Self::Question(_) | Self::Covers | Self::Speller)
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Row {
    /// What scripts call one of the console's own rows. It is the same in every language and on every host.
    pub id: Option<String>,
    /// Whether a gap sets it apart from the row above.
    pub starts_a_group: bool,
    pub label: String,
    pub detail: Option<String>,
    /// A few words shown at the right-hand end of the row.
    pub value: Option<String>,
    pub picture: Option<Asset>,
    /// The cover of the game that the row opens.
    pub cover: Option<Cover>,
    /// The label's language, where that may not be the list's.
    pub language: Option<Language>,
    /// The colour of the row's number, where rows have numbers.
    pub color: Option<Color>,
    /// Whether something is broken.
    pub has_fault: bool,
    pub has_content_warning: bool,
    /// Set on a row that opens a folder: the covers of its first few games.
    pub folder: Option<Vec<Cover>>,
    /// Whether it is in the bar and not in the list, so that it never scrolls out of sight. Such rows come last.
    pub is_pinned: bool,
    /// Whether selecting the row does nothing.
    pub is_inert: bool,
}
