//! A loaded game with the list of its files, and which of them each scene uses. Only the host reads a file.

mod archive;
mod files;
mod folder;
mod host_assets;
mod keywords;
mod listed_game;
mod listing;
mod media_kind;
mod recordings;
mod search;
mod soundtrack;

use std::sync::Arc;

pub use archive::{has_archive_name, has_archive_signature, list_zip};
use dm_story::scene::{MediaPath, MediaRoot};
use dm_story::search::{fold_name, load_file};
use dm_story::{Fault, LoadError, Scene, Story};
pub use files::{FileReader, Files};
pub use folder::{Folder, split_path};
pub use host_assets::HostAssets;
pub use listed_game::{Cover, GameLoader, ListedGame};
pub use listing::{Listing, Listings, by_folder};
pub use media_kind::MediaKind;
pub use recordings::{OPTIONS_FOLDER, STAMP_HEAD, option_path};
pub use search::{Entries, FolderScan, Tree, Wanted, search};
pub use soundtrack::{Cue, Soundtrack};

use crate::base::{Asset, GameKey, Language, Sound};

pub struct Cartridge {
    pub story: Story,
    /// The key by which the game's saves are found.
    pub key: Arc<GameKey>,
    /// The language that the game says it is in, if that is a valid tag.
    pub language: Option<Language>,
    /// The language that its words are plainly in, if it names none.
    pub guessed_language: Option<Language>,
    /// The length of its prose, in bytes, that only one page in twenty passes.
    pub usual_length: usize,
    pub soundtrack: Soundtrack,
    pub files: Arc<Folder>,
    /// The name of the game's main file in `files`.
    pub story_file: String,
    pub host_assets: Arc<HostAssets>,
}

impl Cartridge {
    pub fn new(story: Story, files: Arc<Folder>, story_file: String, host_assets: Arc<HostAssets>) -> Self {
        let key = Arc::new(GameKey::of(&story));
        let soundtrack = Soundtrack::gather(&story, &files, &host_assets);
        let language = story.language().and_then(Language::parse);
        Self {
            guessed_language: if language.is_none() { Language::guess(&sample_of(&story)) } else { None },
            language,
            usual_length: usual_length(&story),
            story,
            key,
            soundtrack,
            files,
            story_file,
            host_assets,
        }
    }

    /// Loads the game whose main file is `story_file`.
    pub fn load<R: FileReader>(
        files: Files<R>,
        story_file: &str,
        host_assets: &Arc<HostAssets>,
    ) -> Result<Arc<Self>, Fault> {
        let story = load_file(&files, story_file, host_assets.rules).map_err(LoadError::into_fault)?;
        Ok(Arc::new(Self::new(story, files.folder, story_file.to_owned(), host_assets.clone())))
    }

    /// The language that the game names, or else the one that it is plainly in.
    pub fn likely_language(&self) -> Option<&Language> {
        self.language.as_ref().or(self.guessed_language.as_ref())
    }

    /// The recording of an option's label.
    pub fn option_recording(&self, label: &str) -> Option<Asset> {
        self.files.find(&option_path(label)?, MediaKind::Sound).cloned()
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
    pub fn background(&self, scene: &Scene, consoles: &Language) -> Option<Sound> {
        let music = || self.find(&scene.media.music, MediaKind::Sound);
        self.soundtrack.background(scene, consoles).or_else(|| music().map(Sound::music))
    }

    /// The game's fonts: its typeface, and then those in its folders for fonts, the plain ones first.
    pub fn fonts(&self) -> Vec<Asset> {
        let typeface = self.find(&self.story.look().font, MediaKind::Font);
        let files = ["fonts/", "static/fonts/"].into_iter().flat_map(|folder| self.files.under(folder));
        let is_another =
            |(name, file): &(&str, &Asset)| MediaKind::Font.stem(name).is_some() && Some(*file) != typeface.as_ref();
        let mut others: Vec<_> = files.filter(is_another).collect();
        others.sort_by_key(|(name, _)| {
            ["bold", "italic", "light", "black", "thin"].iter().any(|style| name.contains(style))
        });
        typeface.iter().chain(others.into_iter().map(|(_, file)| file)).cloned().collect()
    }

    pub fn logo(&self) -> Option<Asset> {
        self.find(&self.story.look().logo, MediaKind::Picture)
    }
}

fn usual_length(story: &Story) -> usize {
    let mut lengths: Vec<_> = story.prose().map(|text| text.len()).collect();
    lengths.sort_unstable();
    lengths.get(lengths.len() * 19 / 20).copied().unwrap_or(0)
}

/// The start of a story's prose, which is enough to tell its language by.
fn sample_of(story: &Story) -> String {
    const BYTES: usize = 1000;
    let mut sample = String::new();
    for text in story.prose() {
        sample.extend([&text[..text.floor_char_boundary(BYTES)], " "]);
        if sample.len() >= BYTES {
            break;
        }
    }
    sample
}

/// Reduces a name to folded letters and digits, the form in which titles are compared with folder names.
pub fn letters_and_digits(name: &str) -> String {
    fold_name(name).chars().filter(|c| c.is_alphanumeric()).collect()
}
