//! The settings that belong to one player.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Personal {
    /// The text size, in percent.
    pub text_size: u16,
    pub high_contrast: bool,
    pub self_voicing: bool,
    pub undo: bool,
    /// The games that a grown-up has hidden from this player, each by its format and its id.
    pub hidden_games: BTreeSet<String>,
}

impl Default for Personal {
    fn default() -> Self {
        Self { text_size: 100, high_contrast: false, self_voicing: false, undo: false, hidden_games: BTreeSet::new() }
    }
}

impl Personal {
    pub fn text_scale(&self) -> f32 {
        f32::from(self.text_size.clamp(80, 200)) / 100.0
    }
}
