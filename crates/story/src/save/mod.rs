//! A saved playthrough.

mod history;
mod patch;
mod written;

pub(crate) use history::{History, Step};
use serde::{Deserialize, Serialize};

use crate::Dice;
use crate::formats::SavedState;

/// A saved playthrough, for any self-describing serde format, such as JSON.
///
/// It holds the dice generator, so a resumed game throws what it would have thrown. It names pages, stats, items and
/// flags by their ids, so it outlives edits to the story.
///
/// It reads every version that has been released, and writes the newest.
///
/// ```
/// use dm_story::{Dice, Playthrough, Save, Story};
///
/// let story = Story::from_json(r#"{"pages": {"start": {"choices": [{"text": "Wait", "target": "start"}]}}}"#)?;
/// let mut play = Playthrough::new(&story, Dice::seeded(0));
/// play.choose(0)?;
/// let save: Save = serde_json::from_str(&serde_json::to_string(&play.save())?)?;
/// assert_eq!(save, play.save());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "written::Written", try_from = "written::Written")]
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
