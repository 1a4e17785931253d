//! Finds games, and resolves and decodes their media.

mod asset;
mod bezel;
pub mod bundled;
mod drawing;
mod dress;
mod folder;
mod keywords;
mod listing;
mod named;
mod picture;
pub mod pictures;
pub mod projector;
mod scaling;
mod search;
mod soundtrack;
#[cfg(feature = "window")]
mod watch;

use std::path::Path;
use std::sync::Arc;

pub use asset::Asset;
use dm_story::scene::{MediaPath, MediaRoot};
use dm_story::{LoadError, Rules, Story};
pub use dress::{Dress, Font, load_font};
pub use folder::{Folder, Kind};
pub use listing::{Listing, Listings, by_folder};
pub use named::{Opened, named, open};
pub use picture::{Fit, PictureRequest, try_picture};
#[cfg(feature = "window")]
pub use scaling::scale_into;
pub use search::search;
pub use soundtrack::{Cue, Soundtrack};
#[cfg(feature = "window")]
pub use watch::watch;

use crate::saves::GameKey;

const GAME_FILE: &str = "game.json";
/// Stands for a whole Spindle folder, whether or not the folder has one.
const SPINDLE_FILE: &str = "config.toml";

/// What the console itself brings to every game.
#[derive(Default)]
pub struct Surroundings {
    pub rules: Rules,
    /// The owner's bezels, fonts, splash and idle art.
    art: Folder,
    /// The owner's sounds, a folder for each game.
    sounds: Folder,
}

impl Surroundings {
    pub fn scan(rules: Rules, assets_dir: Option<&Path>, data_dir: Option<&Path>) -> Self {
        let sounds = data_dir.map(|data_dir| Folder::scan(&data_dir.join("sounds"))).unwrap_or_default();
        Self { rules, art: assets_dir.map(Folder::scan).unwrap_or_default(), sounds }
    }

    pub fn splash(&self) -> Option<Asset> {
        self.own_picture("splash")
    }

    pub fn idle_picture(&self) -> Option<Asset> {
        self.own_picture("insert_cart")
    }

    fn own_picture(&self, stem: &str) -> Option<Asset> {
        [stem, &format!("images/{stem}")].iter().find_map(|path| self.art.find(path, Kind::Picture)).cloned()
    }
}

/// A story and the list of its files. Its methods read nothing, so the console may call them.
pub struct Cartridge {
    pub story: Story,
    /// What its saves are found by.
    pub key: Arc<GameKey>,
    pub soundtrack: Soundtrack,
    pub files: Arc<Folder>,
    /// The main one of its files.
    pub story_file: String,
    surroundings: Arc<Surroundings>,
}

impl Cartridge {
    fn load(files: Arc<Folder>, story_file: &str, surroundings: &Arc<Surroundings>) -> Result<Self, LoadError> {
        let story = Story::load(files.as_ref(), story_file, surroundings.rules)?;
        let soundtrack = Soundtrack::gather(&story, &files, &surroundings.sounds);
        let key = Arc::new(GameKey::of(&story));
        Ok(Self {
            story,
            key,
            soundtrack,
            files,
            story_file: story_file.to_owned(),
            surroundings: surroundings.clone(),
        })
    }

    /// The first of `candidates` that exists.
    pub fn find(&self, candidates: &[MediaPath], kind: Kind) -> Option<Asset> {
        let find = |candidate: &MediaPath| match candidate.root {
            MediaRoot::Game => self.files.find(&candidate.path, kind),
            MediaRoot::Console => self.surroundings.art.find(&candidate.path, kind),
        };
        candidates.iter().find_map(find).cloned()
    }

    pub fn logo(&self) -> Option<Asset> {
        self.find(&self.story.look().logo, Kind::Picture)
    }
}

/// How titles are compared with folder names.
fn letters_and_digits(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
