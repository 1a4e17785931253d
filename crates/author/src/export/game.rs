//! Adds a published game to a page, with the console's own art and sounds that it uses.

use std::collections::{BTreeSet, HashSet};

use anyhow::Result;
use dm_core::base::{Asset, Locale, Location};
use dm_core::cartridge::{Cartridge, MediaKind};
use dm_story::Scene;
use dm_story::authoring::Medium;
use dm_story::check::Map;

use super::Export;
use super::bundle::{Bundle, Need};
use super::manifest::{GameFiles, Manifest};
use crate::publish::{self, Job, Publication};
use crate::{FileSet, Host, used_files, zip};

pub struct Game {
    pub(super) publication: Publication,
    scenes: Vec<Scene>,
    /// Clean copies of the owner's art, by their names.
    art: FileSet,
}

impl Game {
    /// Gathers what a published game uses. `map` is the map of the game before it was published.
    pub fn new(mut publication: Publication, map: &Map, host: &dyn Host) -> Self {
        let cartridge = &publication.cartridge;
        let scenes = used_files::scenes(cartridge, map);
        let mut art = FileSet::new();
        let mut seen = HashSet::new();
        for slot in used_files::slots(cartridge, map, &scenes) {
            let Some(file) = slot.file.filter(|file| cartridge.host_assets.art.has(file) && seen.insert(file.clone()))
            else {
                continue;
            };
            let medium = match (slot.kind, slot.page) {
                (MediaKind::Font, _) => Medium::Font,
                (_, Some(_)) => Medium::Cover,
                (_, None) => Medium::Frame,
            };
            match publish::clean(host, &Job { file: file.clone(), medium, needs_jpeg: false }) {
                Ok(cleaned) => drop(art.insert(file.name().to_owned(), cleaned.bytes)),
                Err(cause) => publication.warnings.push(publish::left_out(&file, &cause)),
            }
        }
        Self { publication, scenes, art }
    }

    pub(super) fn cartridge(&self) -> &Cartridge {
        &self.publication.cartridge
    }

    pub(super) fn has_elements(&self) -> bool {
        self.publication.story_files.iter().any(|path| path.to_lowercase().ends_with(".js"))
    }

    /// Whether a character sheet or an element may draw a gauge out of squares.
    fn has_gauges(&self) -> bool {
        self.has_elements() || self.scenes.iter().any(|scene| scene.status.character_sheet().is_some())
    }

    /// The logo, or else the first picture that a page shows.
    pub(super) fn cover(&self) -> Option<Asset> {
        let picture = |scene: &Scene| self.cartridge().find(&scene.media.picture, MediaKind::Picture);
        let cover = self.cartridge().logo().or_else(|| self.scenes.iter().find_map(picture))?;
        let bytes = self.publication.files.get(cover.name()).or_else(|| self.art.get(cover.name()))?;
        Some(Asset::new(cover.name().to_owned(), Location::Memory(bytes.clone())))
    }

    /// Every character that the game may show. A file may spell one with an escape, so the pages are read too.
    pub(super) fn characters(&self) -> BTreeSet<char> {
        let mut characters = used_files::rarer_characters(self.cartridge(), &self.scenes);
        for (_, bytes) in self.files_among(&self.publication.story_files) {
            characters.extend(String::from_utf8_lossy(bytes).chars());
        }
        characters.extend(Locale::all().flat_map(|locale| locale.source().chars()).filter(|c| c.is_alphabetic()));
        characters.extend(self.has_gauges().then_some('■'));
        characters.retain(|character| !character.is_whitespace() && !character.is_control());
        characters
    }

    /// The text of the game's credits and licences, each under its file's name.
    pub(super) fn credits(&self) -> String {
        let files = self.files_among(&self.publication.credit_files);
        files.map(|(path, bytes)| format!("\n\nThe game's {path}:\n\n{}", String::from_utf8_lossy(bytes))).collect()
    }

    pub(super) fn add_to(&self, manifest: &mut Manifest, export: &Export, bundle: &mut Bundle) -> Result<()> {
        let Publication { files, story_files, credit_files, cartridge, .. } = &self.publication;
        let story: FileSet = self.files_among(story_files).map(|(path, bytes)| (path.clone(), bytes.clone())).collect();
        let story = bundle.add(zip(&story, "")?, "bin", Need::First);
        let media = files.iter().filter(|(path, _)| !story_files.contains(*path) && !credit_files.contains(*path));
        let media = media.map(|(path, bytes)| (path.clone(), bundle.add_media(bytes))).collect();
        manifest.games.push(GameFiles { main_file: cartridge.story_file.clone(), story, media });
        manifest.art.extend(self.art.iter().map(|(name, bytes)| (name.clone(), bundle.add_media(bytes))));

        let heard: HashSet<_> = cartridge.soundtrack.clips_heard(self.scenes.iter()).collect();
        for (stem, _) in export.host_assets.own_sounds.iter().filter(|(_, clip)| heard.contains(clip)) {
            manifest.own_sounds.insert(stem.clone(), bundle.add_own_sound(export.player, stem)?);
        }
        Ok(())
    }

    fn files_among<'a>(&'a self, paths: &'a HashSet<String>) -> impl Iterator<Item = (&'a String, &'a Vec<u8>)> {
        self.publication.files.iter().filter(|(path, _)| paths.contains(*path))
    }
}
