use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Dice;
use crate::format::SavedState;

/// A playthrough at rest, for any serde format that describes itself, such as JSON.
///
/// It holds the dice generator, so a resumed game throws what it would have thrown. It names pages, stats, items and
/// flags by their ids, so it outlives edits to the story.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub(crate) version: Version,
    pub(crate) state: SavedState,
    pub(crate) dice: Dice,
    pub(crate) history: VecDeque<Arc<Step>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) player_name: Option<String>,
}

/// A step that was taken, and how things stood just before it.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub state: SavedState,
    pub dice: Dice,
    /// The option's label, or how the roll went.
    pub taken: String,
}

/// Reads only as the version that this release writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub(crate) struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        let known = u32::from(Self);
        if version == known { Ok(Self) } else { Err(format!("the save is of version {version}, not {known}")) }
    }
}
