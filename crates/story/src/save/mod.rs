//! A saved playthrough, and the two forms in which it is written.

mod compact;
mod history;
mod patch;
mod whole;

pub use compact::CompactSave;
pub(crate) use history::{History, Step};
use serde::{Deserialize, Serialize};

use crate::Dice;
use crate::formats::SavedState;

/// A saved playthrough, for any self-describing serde format, such as JSON.
///
/// It holds the dice generator, so a resumed game throws what it would have thrown. It names pages, stats, items and
/// flags by their ids, so it outlives edits to the story.
///
/// It is written with the whole state of every step in its history. To write one after each step, use [`CompactSave`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "whole::WholeSave", from = "whole::WholeSave")]
pub struct Save {
    pub(crate) state: SavedState,
    pub(crate) dice: Dice,
    pub(crate) history: History,
    pub(crate) player_name: Option<String>,
    pub(crate) extras: Extras,
}

/// What a save holds besides its state and its history. Each key may be absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Extras {
    /// The most health that the player had on any earlier page of the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most_health: Option<i32>,
    /// The controls that have been pressed on this page, each as its element's number and its own index.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub presses: Vec<(usize, usize)>,
    /// The part of the state that the story no longer names. It is carried along, in case the story names it again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unknown: Option<SavedState>,
}

impl Extras {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Save {
    /// How many steps the run has taken, including those that are too old for its history.
    pub fn steps(&self) -> u64 {
        self.history.steps_taken()
    }
}

/// A version number that can be read only if it is `NUMBER`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
struct Version<const NUMBER: u32>;

impl<const NUMBER: u32> From<Version<NUMBER>> for u32 {
    fn from(_: Version<NUMBER>) -> Self {
        NUMBER
    }
}

impl<const NUMBER: u32> TryFrom<u32> for Version<NUMBER> {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        if version == NUMBER { Ok(Self) } else { Err(format!("the save is of version {version}, not {NUMBER}")) }
    }
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}
