//! The files of one game that play can reach. Drafts, notes and unused media in its folder stay behind.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};
use std::io;

use anyhow::Result;
use dm_core::base::{Asset, Locale};
use dm_core::cartridge::{Cartridge, MediaKind};
use dm_core::media::LARGEST_PICTURE_MIB;
use dm_story::check::Map;
use dm_story::search::fold_name;
use dm_story::{LoadError, Rules, Scene, Source, Story};

use super::Export;
use super::bundle::{Bundle, Need};
use super::manifest::{GameFiles, Manifest};
use crate::{FileSet, Host, used_files, zip};

const NOT_FOR_BROWSERS: [&str; 6] = ["aiff", "amr", "avi", "heif", "tif", "wmv"];

pub struct Game<'a> {
    pub(super) cartridge: &'a Cartridge,
    story_files: FileSet,
    scenes: Vec<Scene>,
    media: Vec<Asset>,
}

impl<'a> Game<'a> {
    pub fn gather(cartridge: &'a Cartridge, files: &dyn Source, map: &Map, rules: Rules) -> Result<Self> {
        let recorder = Recorder { files, read: RefCell::default() };
        Story::load(&recorder, &cartridge.story_file, rules).map_err(LoadError::into_fault)?;
        let scenes: Vec<_> = used_files::scenes(cartridge, map);
        let slots = used_files::slots(cartridge, map, &scenes);
        let named = slots.into_iter().filter_map(|slot| slot.file).chain(used_files::fonts(cartridge, &scenes));
        let (all, mut seen) = (named.chain(cartridge.soundtrack.clips(scenes.iter())), HashSet::new());
        let media = all.filter(|asset| seen.insert(asset.clone())).collect();
        Ok(Self { cartridge, story_files: recorder.read.into_inner(), scenes, media })
    }

    /// Names each file that is left out, or that most browsers cannot play.
    pub fn warnings(&self, host: &dyn Host) -> Vec<String> {
        let warning = |asset| {
            if is_too_large(host, asset) {
                return Some(format!(
                    "{asset:?} is left out: it is larger than {LARGEST_PICTURE_MIB} MiB, which is the limit"
                ));
            }
            let format = host.format_of(asset).filter(|format| NOT_FOR_BROWSERS.contains(&format.extension))?;
            Some(format!("{asset:?} is {format}, which most browsers leave out; use JPEG, MP3 or MP4"))
        };
        self.media.iter().filter_map(warning).collect()
    }

    pub(super) fn has_elements(&self) -> bool {
        self.story_files.keys().any(|path| path.to_lowercase().ends_with(".js"))
    }

    /// Whether a character sheet or an element may draw a gauge out of squares.
    fn has_gauges(&self) -> bool {
        self.has_elements() || self.scenes.iter().any(|scene| scene.status.character_sheet().is_some())
    }

    /// The logo, or else the first picture that a page shows.
    pub(super) fn cover(&self) -> Option<Asset> {
        let picture = |scene: &Scene| self.cartridge.find(&scene.media.picture, MediaKind::Picture);
        self.cartridge.logo().or_else(|| self.scenes.iter().find_map(picture))
    }

    /// Every character that it may show. A file may spell one with an escape, so the pages are read too.
    pub(super) fn characters(&self) -> BTreeSet<char> {
        let written = self.story_files.values().map(|bytes| String::from_utf8_lossy(bytes));
        let mut characters = used_files::rarer_characters(self.cartridge, &self.scenes);
        written.for_each(|text| characters.extend(text.chars()));
        characters.extend(Locale::all().flat_map(|locale| locale.source().chars()).filter(|c| c.is_alphabetic()));
        characters.extend(self.has_gauges().then_some('■'));
        characters.retain(|character| !character.is_whitespace() && !character.is_control());
        characters
    }

    pub(super) fn add_to(&self, manifest: &mut Manifest, export: &Export, bundle: &mut Bundle) -> Result<()> {
        let &Export { host, host_assets, player, .. } = export;
        let story = bundle.add(zip(&self.story_files, "")?, "bin", Need::First);
        let mut files = GameFiles { main_file: self.cartridge.story_file.clone(), story, media: Default::default() };
        for asset in self.media.iter().filter(|asset| !is_too_large(host, asset)) {
            let name = asset.name().to_owned();
            match host_assets.sound_pack.iter().find(|(_, clip)| *clip == asset) {
                Some((stem, _)) => manifest.sound_pack.insert(stem.clone(), bundle.add_own_sound(player, stem)?),
                None if host_assets.art.exact(&name) == Some(asset) => {
                    manifest.art.insert(name, bundle.add_media(host, asset)?)
                }
                None => files.media.insert(name, bundle.add_media(host, asset)?),
            };
        }
        manifest.games.push(files);
        Ok(())
    }
}

/// A console plays no picture, sound or font that is so large.
fn is_too_large(host: &dyn Host, asset: &Asset) -> bool {
    let is_past_the_limit = host.size(asset).is_ok_and(|bytes| bytes > (LARGEST_PICTURE_MIB as u64) << 20);
    is_past_the_limit && MediaKind::of(&fold_name(asset.name())) != Some(MediaKind::Video)
}

/// Keeps each file that the runtime reads.
struct Recorder<'a> {
    files: &'a dyn Source,
    read: RefCell<FileSet>,
}

impl Source for Recorder<'_> {
    fn list(&self) -> Vec<String> {
        self.files.list()
    }

    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.files.read(path, limit).inspect(|bytes| _ = self.read.borrow_mut().insert(path.to_owned(), bytes.clone()))
    }
}
