//! A game, or the whole console, as a web page: one file, a zip or a folder.

mod bundle;
mod cover;
mod game;
mod manifest;
mod output;
mod page;
mod player;
mod typefaces;

use std::path::Path;

use anyhow::Result;
use dm_core::cartridge::HostAssets;

use self::bundle::{Bundle, Need};
pub use self::game::Game;
use self::manifest::Manifest;
pub use self::output::Packaging;
use self::page::Page;
pub use self::player::Player;

pub struct Export<'a> {
    pub player: Player,
    pub games: Vec<Game<'a>>,
    pub host_assets: &'a HostAssets,
    /// Whether the page is the whole console, which has a library and opens any game that is dropped on it.
    pub is_the_console: bool,
    /// Where the page will be served. A link preview needs that to show the cover.
    pub url: Option<&'a str>,
}

/// What was written.
pub struct Written {
    pub files: usize,
    pub bytes: usize,
}

impl Export<'_> {
    pub fn write(&self, path: &Path) -> Result<Written> {
        let packaging = Packaging::of(path);
        let mut bundle = Bundle::new(packaging == Packaging::OneFile);
        let manifest = self.gather(&mut bundle)?;
        let cartridge = self.games.first().filter(|_| !self.is_the_console).map(|game| game.cartridge);
        let cover = self.games.first().and_then(Game::cover);
        let page = Page { player: &self.player, story: cartridge.map(|game| &game.story), cover, url: self.url };
        packaging.write(path, page.finish(manifest, bundle)?)
    }

    /// Adds all that the player may fetch to the bundle.
    fn gather(&self, bundle: &mut Bundle) -> Result<Manifest> {
        let has_elements = self.is_the_console || self.games.iter().any(Game::has_elements);
        let mut manifest = Manifest {
            console: bundle.add_compressed(self.player.console, Need::First)?,
            element_engine: has_elements
                .then(|| bundle.add_compressed(self.player.element, Need::First))
                .transpose()?,
            titles_for_the_pack: self.host_assets.titles_for_the_pack.clone(),
            luck_on_dice: self.host_assets.rules.luck_on_dice,
            opens_games: self.is_the_console,
            ..Manifest::default()
        };
        for game in &self.games {
            game.add_to(&mut manifest, self.host_assets, bundle)?;
        }
        for stem in self.host_assets.sound_pack.keys().filter(|_| self.is_the_console) {
            manifest.sound_pack.insert(stem.clone(), bundle.add_own_sound(stem)?);
        }
        typefaces::add_to(&mut manifest, self.games.first().filter(|_| !self.is_the_console), bundle)?;
        Ok(manifest)
    }
}
