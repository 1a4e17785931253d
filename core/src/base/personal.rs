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
    /// The games that a grown-up has hidden from this player, each as its format and its identity.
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

    pub fn hides(&self, story: &Story) -> bool {
        !self.hidden_games.is_empty() && self.hidden_games.contains(&key(story))
    }

    pub fn toggle_hidden(&mut self, story: &Story) {
        if !self.hidden_games.remove(&key(story)) {
            self.hidden_games.insert(key(story));
        }
    }
}

fn key(story: &Story) -> String {
    format!("{}/{}", story.format_name(), story.identity())
}
