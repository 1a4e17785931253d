//! The settings that belong to one player.

use std::collections::BTreeSet;

use dm_story::Story;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Personal {
    /// The text size, in percent.
    pub text_size: u16,
    pub high_contrast: bool,
    pub self_voicing: bool,
    pub undo: bool,
    /// The games that a grown-up has hidden from this player, each by its [`name_for_hiding`].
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

    /// `game` is a [`name_for_hiding`].
    pub fn hides(&self, game: &str) -> bool {
        self.hidden_games.contains(game)
    }

    pub fn toggle_hidden(&mut self, game: &str) {
        if !self.hidden_games.remove(game) {
            self.hidden_games.insert(game.to_owned());
        }
    }
}

/// The name by which the settings know a game: its format and its identity.
pub fn name_for_hiding(story: &Story) -> String {
    format!("{}/{}", story.format_name(), story.identity())
}
