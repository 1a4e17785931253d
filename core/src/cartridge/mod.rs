//! A loaded game with the list of its files, and which of them each scene uses. Nothing here reads a file.

mod folder;
mod host_assets;
mod keywords;
mod listing;
mod soundtrack;

use std::sync::Arc;

use dm_story::scene::{MediaPath, MediaRoot};
use dm_story::{Scene, Story};
pub use folder::{Folder, MediaKind};
pub use host_assets::HostAssets;
pub use listing::{Listing, Listings, by_folder};
pub use soundtrack::{Cue, Soundtrack};

use crate::base::{Asset, Layer, Sound};
use crate::saves::GameKey;

pub struct Cartridge {
    pub story: Story,
    /// The key by which the game's saves are found.
    pub key: Arc<GameKey>,
    pub soundtrack: Soundtrack,
    pub files: Arc<Folder>,
    /// The name of the game's main file in `files`.
    pub story_file: String,
    host_assets: Arc<HostAssets>,
}

impl Cartridge {
    pub fn new(story: Story, files: Arc<Folder>, story_file: String, host_assets: Arc<HostAssets>) -> Self {
        let (key, soundtrack) = (Arc::new(GameKey::of(&story)), Soundtrack::gather(&story, &files, &host_assets));
        Self { story, key, soundtrack, files, story_file, host_assets }
    }

    /// The first of `candidates` that exists.
    pub fn find(&self, candidates: &[MediaPath], kind: MediaKind) -> Option<Asset> {
        let find = |candidate: &MediaPath| match candidate.root {
            MediaRoot::Game => self.files.find(&candidate.path, kind),
            MediaRoot::Console => self.host_assets.art.find(&candidate.path, kind),
        };
        candidates.iter().find_map(find).cloned()
    }

    /// A scene's background sound: the soundtrack's choice, or else the music that the scene names.
    pub fn background(&self, scene: &Scene) -> Option<Sound> {
        let music = || self.find(&scene.media.music, MediaKind::Sound);
        self.soundtrack
            .background(scene)
            .or_else(|| Some(Sound { layer: Layer::Background, clip: music()?, looped: true }))
    }

    pub fn logo(&self) -> Option<Asset> {
        self.find(&self.story.look().logo, MediaKind::Picture)
    }
}

/// Reduces a name to lower-case letters and digits, the form in which titles are compared with folder names.
fn letters_and_digits(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
