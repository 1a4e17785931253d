//! What the library knows of a game. A stick may hold hundreds, so most of them are loaded only to be played.

use std::sync::{Arc, OnceLock};

use dm_story::Fault;
use dm_story::look::Preset;

use super::Cartridge;
use crate::base::{Asset, GameKey, Language};

/// Loads a game again from where it was found. It reads files, so a host calls it as a job.
pub type GameLoader = Arc<dyn Fn() -> Result<Arc<Cartridge>, Fault> + Send + Sync>;

/// A game's logo. Where it has none, a cover is made from its title and its theme.
#[derive(Clone, Default, PartialEq)]
pub struct Cover {
    pub title: String,
    pub picture: Option<Asset>,
    pub preset: Preset,
}

impl Cover {
    pub fn of(cartridge: &Cartridge) -> Self {
        let title = cartridge.story.title().to_owned();
        Self { title, picture: cartridge.logo(), preset: cartridge.story.look().preset }
    }
}

pub struct ListedGame {
    pub cover: Cover,
    pub tagline: Option<String>,
    pub author: Option<String>,
    pub content_warnings: Vec<String>,
    pub language: Option<Language>,
    pub pages: usize,
    pub words: usize,
    pub reading_time: Option<String>,
    pub ending_ids: Vec<String>,
    pub key: Arc<GameKey>,
    /// The game's own fonts, if its title or its tagline may need them.
    pub title_fonts: Vec<Asset>,
    pub has_too_many_files: bool,
    contents: Contents,
}

enum Contents {
    Loaded(Arc<Cartridge>),
    OnDemand(GameLoader, OnceLock<Arc<Cartridge>>),
}

impl ListedGame {
    /// Lists a cartridge. If there is a `loader` to load it again, the cartridge is not kept.
    pub(super) fn of(cartridge: Arc<Cartridge>, loader: Option<GameLoader>) -> Self {
        let story = &cartridge.story;
        let is_past_latin = |c: char| c > '\u{24f}' && c.is_alphabetic();
        let needs_fonts = story.tagline().into_iter().chain([story.title()]).any(|text| text.contains(is_past_latin));
        Self {
            cover: Cover::of(&cartridge),
            tagline: story.tagline().map(str::to_owned),
            author: story.author().map(str::to_owned),
            content_warnings: story.content_warnings().to_vec(),
            language: cartridge.likely_language().cloned(),
            pages: story.page_ids().len(),
            words: story.words(),
            reading_time: story.reading_time().map(str::to_owned),
            ending_ids: story.endings().iter().map(|ending| ending.id.clone()).collect(),
            key: cartridge.key.clone(),
            title_fonts: if needs_fonts { cartridge.fonts() } else { Vec::new() },
            has_too_many_files: cartridge.files.is_cut_short,
            contents: loader.map_or(Contents::Loaded(cartridge), |loader| Contents::OnDemand(loader, OnceLock::new())),
        }
    }

    pub fn title(&self) -> &str {
        &self.cover.title
    }

    /// The game itself, or else what loads it.
    pub fn cartridge(&self) -> Result<&Arc<Cartridge>, &GameLoader> {
        match &self.contents {
            Contents::Loaded(cartridge) => Ok(cartridge),
            Contents::OnDemand(loader, loaded) => loaded.get().ok_or(loader),
        }
    }

    /// Keeps the cartridge that the game's loader has returned.
    pub(crate) fn keep(&self, cartridge: Arc<Cartridge>) {
        if let Contents::OnDemand(_, loaded) = &self.contents {
            loaded.get_or_init(|| cartridge);
        }
    }
}
