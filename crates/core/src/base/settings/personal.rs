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
    /// Whether this is a child who plays by ear.
    pub listener: bool,
    /// Whether the player is shown `chosen_games` alone.
    pub only_chosen_games: bool,
    pub chosen_games: BTreeSet<String>,
    /// Whether every game with a content warning is hidden, even one that is chosen.
    pub hides_warnings: bool,
}

impl Default for Personal {
    fn default() -> Self {
        Self {
            text_size: 100,
            high_contrast: false,
            self_voicing: false,
            undo: false,
            hidden_games: BTreeSet::new(),
            listener: false,
            only_chosen_games: false,
            chosen_games: BTreeSet::new(),
            hides_warnings: false,
        }
    }
}

impl Personal {
    pub fn text_scale(&self) -> f32 {
        f32::from(self.text_size.clamp(80, 200)) / 100.0
    }
}
