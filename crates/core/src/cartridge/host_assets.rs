//! The rules, art and sounds that the host provides to every game.

use std::collections::BTreeMap;

use dm_story::Rules;

use super::{Folder, MediaKind};
use crate::base::Asset;

#[derive(Default)]
pub struct HostAssets {
    pub rules: Rules,
    /// The owner's bezels, fonts, splash and idle art.
    pub art: Folder,
    /// The folder that the owner named for that art, if it is not there.
    pub missing_art_folder: Option<String>,
    /// The owner's sounds, with a folder for each game.
    pub owners_sounds: Folder,
    /// The firmware's own cues and music, by the stems of their names.
    pub own_sounds: BTreeMap<String, Asset>,
    /// The titles of the games that were written for the keywords of those sounds.
    pub bundled_titles: Vec<String>,
}

impl HostAssets {
    pub fn splash(&self) -> Option<Asset> {
        self.own_picture("splash")
    }

    pub fn idle_picture(&self) -> Option<Asset> {
        self.own_picture("insert_cart")
    }

    /// A short sound that lets the player judge the volume.
    pub fn chime(&self) -> Option<Asset> {
        self.own_sounds.get("action_hit").cloned()
    }

    fn own_picture(&self, stem: &str) -> Option<Asset> {
        [stem, &format!("images/{stem}")].iter().find_map(|path| self.art.find(path, MediaKind::Picture)).cloned()
    }
}
