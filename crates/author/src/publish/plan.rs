//! The list of the media that a game uses, made before any of it is read.

use std::cell::RefCell;

use anyhow::Result;
use dm_core::base::Asset;
use dm_core::cartridge::{Cartridge, MediaKind};
use dm_story::Source;
use dm_story::authoring::{Format, Found, Medium, PackRequest, Packed};
use dm_story::check::Map;
use dm_story::scene::{MediaPath, MediaRoot};
use dm_story::search::fold_name;
use indexmap::IndexMap;

use super::clean::{self, Job};
use crate::{Host, narration, used_files};

pub struct Plan<'a> {
    cartridge: &'a Cartridge,
    source: &'a dyn Source,
    has_stock_console: bool,
    /// A file's id is its index here, and in `versions`.
    pub(super) jobs: Vec<Job>,
    versions: IndexMap<Version, Medium>,
    /// The ids of the files that no page names, and that keep their places: the soundtrack's clips, the options'
    /// recordings, and more fonts.
    unnamed: Vec<usize>,
}

/// What tells one published version of a file from another. A picture above the text and a cover share one.
#[derive(PartialEq, Eq, Hash)]
struct Version(Asset, Medium);

impl Version {
    fn of(file: Asset, medium: Medium) -> Self {
        Self(file, if medium == Medium::Cover { Medium::Illustration } else { medium })
    }
}

impl<'a> Plan<'a> {
    pub fn of(cartridge: &'a Cartridge, source: &'a dyn Source, map: &Map) -> Result<Self> {
        let versions = RefCell::new(IndexMap::new());
        let add = |file, medium| {
            let mut versions = versions.borrow_mut();
            let entry = versions.entry(Version::of(file, medium));
            let id = entry.index();
            let largest = entry.or_insert(medium);
            if medium == Medium::Cover {
                *largest = medium;
            }
            id
        };
        let find = |candidates: &[MediaPath], medium| {
            let (candidate, file) = first_found(cartridge, candidates, medium)?;
            Some(Found { id: add(file, medium), candidate, extension: "" })
        };
        let request = PackRequest { source, path: &cartridge.story_file, find: &find, console_music: None };
        let packed = Format::of(&cartridge.story).pack(request)?;

        let words = packed.files.values().map(|text| text.replace("\\n", " ")).collect::<String>();
        let clips = cartridge.soundtrack.own_clips_for(&words).filter(|clip| cartridge.files.has(clip));
        let scenes = used_files::scenes(cartridge, map);
        let clips = clips.cloned().chain(narration::option_recordings(cartridge, map, &scenes));
        let mut unnamed: Vec<_> = clips.map(|clip| add(clip, Medium::Sound)).collect();
        for font in used_files::fonts(cartridge, &scenes) {
            let is_the_typeface = versions.borrow().contains_key(&Version::of(font.clone(), Medium::Font));
            unnamed.extend((!is_the_typeface).then(|| add(font, Medium::Font)));
        }

        let versions = versions.into_inner();
        let has_stock_console = map.has_stock_console;
        let job = |(Version(file, _), &medium): (&Version, _)| Job {
            file: file.clone(),
            medium,
            needs_jpeg: has_stock_console,
        };
        Ok(Self { cartridge, source, has_stock_console, jobs: versions.iter().map(job).collect(), versions, unnamed })
    }

    /// The sounds that [`Host::convert`] will be asked for.
    pub fn sounds_to_convert(&self, host: &dyn Host) -> Vec<&Asset> {
        let sounds = self.jobs.iter().filter(|job| job.kind() == Some(MediaKind::Sound));
        sounds.map(|job| &job.file).filter(|file| !clean::is_mp3(host, file)).collect()
    }

    /// Writes the story, given the extension of each job's result. A job that failed has none.
    pub(super) fn pack(&self, extensions: &[Option<&'static str>], console_music: Option<bool>) -> Result<Packed> {
        let find = |candidates: &[MediaPath], medium| {
            let (candidate, file) = first_found(self.cartridge, candidates, medium)?;
            let id = self.versions.get_index_of(&Version::of(file, medium))?;
            Some(Found { id, candidate, extension: extensions[id]? })
        };
        let request = PackRequest { source: self.source, path: &self.cartridge.story_file, find: &find, console_music };
        let mut packed = Format::of(&self.cartridge.story).pack(request)?;
        for &id in &self.unnamed {
            let Some(extension) = extensions[id] else { continue };
            let Job { file, medium, .. } = &self.jobs[id];
            let (stem, own_extension) = file.name().rsplit_once('.').unwrap_or((file.name(), extension));
            let extension = if *medium == Medium::Font { own_extension } else { extension };
            let mut path = format!("{stem}.{extension}");
            // The typeface may have been moved to where another font is.
            while *medium == Medium::Font && packed.media.keys().any(|taken| fold_name(taken) == fold_name(&path)) {
                path.insert(stem.len(), '_');
            }
            packed.media.insert(path, id);
        }
        if self.has_stock_console
            && self.unnamed.iter().any(|&id| fold_name(self.jobs[id].file.name()).starts_with("sounds/"))
        {
            packed.differences.push("The music and the cues in sounds/ are not played.".to_owned());
        }
        Ok(packed)
    }
}

/// The first candidate that is one of the game's own files, with its index.
fn first_found(cartridge: &Cartridge, candidates: &[MediaPath], medium: Medium) -> Option<(usize, Asset)> {
    let find = |path: &MediaPath| match clean::kind_of(medium) {
        Some(kind) => cartridge.files.find(&path.path, kind),
        None => cartridge.files.exact(&path.path),
    };
    let mut own = candidates.iter().enumerate().filter(|(_, path)| path.root == MediaRoot::Game);
    own.find_map(|(index, path)| Some((index, find(path)?.clone())))
}
