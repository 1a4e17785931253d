//! A game, the whole console or the workbench as a web page: one file, or the files of a site.

mod bundle;
mod cover;
mod game;
mod manifest;
mod packaging;
mod page;
mod player;
mod typefaces;
mod workbench;

use anyhow::Result;
use dm_core::cartridge::HostAssets;

use self::bundle::{Bundle, Need};
pub use self::game::Game;
use self::manifest::Manifest;
pub use self::packaging::{Exported, FILE_LIST, Packaging};
use self::page::Page;
pub use self::page::{INDEX, SIGNATURE};
pub use self::player::Player;
use self::workbench::WORKBENCH;
pub use self::workbench::WorkbenchManifest;
use crate::{FileSet, Host};

pub struct Export<'a> {
    pub host: &'a dyn Host,
    pub player: Player<'a>,
    pub games: Vec<Game>,
    pub host_assets: &'a HostAssets,
    pub contents: Contents,
    /// Where the page will be served. A link preview needs that to show the cover.
    pub url: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    Game,
    /// The whole console, which has a library and opens any game dropped on it. As a site, it has the workbench too.
    Console,
    Workbench,
}

impl Export<'_> {
    pub fn finish(&self, packaging: Packaging) -> Result<Exported> {
        let mut exported = packaging.package(self.files(packaging == Packaging::OneFile)?)?;
        let of_games = self.games.iter().flat_map(|game| game.publication.warnings.iter().cloned());
        exported.warnings.splice(..0, of_games);
        Ok(exported)
    }

    /// Returns the export's files. The page is [`INDEX`], and is the only file if `is_one_file` is set.
    fn files(&self, is_one_file: bool) -> Result<FileSet> {
        let mut bundle = Bundle::new(is_one_file);
        let mut manifest = self.gather(&mut bundle)?;
        if self.contents == Contents::Workbench {
            let page = workbench::page(self.player, &manifest, &mut bundle)?;
            bundle.files.insert(INDEX.to_owned(), page);
            return Ok(bundle.files);
        }
        if self.contents == Contents::Console && !is_one_file {
            let page = workbench::page(self.player, &manifest, &mut bundle)?;
            bundle.files.insert(WORKBENCH.to_owned(), page);
            manifest.workbench = Some(WORKBENCH.to_owned());
        }
        let page = Page {
            host: self.host,
            player: self.player,
            story: self.only_game().map(|game| &game.cartridge().story),
            cover: self.games.first().and_then(Game::cover),
            url: self.url,
            credits: &self.games.iter().map(Game::credits).collect::<String>(),
        };
        page.finish(manifest, bundle)
    }

    fn only_game(&self) -> Option<&Game> {
        self.games.first().filter(|_| self.contents == Contents::Game)
    }

    /// Adds all that the player may fetch to the bundle.
    fn gather(&self, bundle: &mut Bundle) -> Result<Manifest> {
        let only_game = self.only_game();
        let console = only_game.map_or("console", |game| game.cartridge().story.format_name());
        let engine_need = if only_game.is_some() { Need::First } else { Need::Later };
        let mut manifest = Manifest {
            console: bundle.add_program(self.player, console, Need::First)?,
            element_engine: only_game
                .is_none_or(Game::has_elements)
                .then(|| bundle.add_program(self.player, "element", engine_need))
                .transpose()?,
            bundled_titles: self.host_assets.bundled_titles.clone(),
            luck_on_dice: self.host_assets.rules.luck_on_dice,
            opens_games: self.contents == Contents::Console,
            ..Manifest::default()
        };
        for game in &self.games {
            game.add_to(&mut manifest, self, bundle)?;
        }
        for stem in self.host_assets.own_sounds.keys().filter(|_| self.only_game().is_none()) {
            manifest.own_sounds.insert(stem.clone(), bundle.add_own_sound(self.player, stem)?);
        }
        typefaces::add_to(&mut manifest, self.player, self.only_game(), bundle)?;
        Ok(manifest)
    }
}
