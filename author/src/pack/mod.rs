//! A clean copy of a game, for its format's own players: its story files written again, and the media that it uses.

mod conversion;

use std::collections::BTreeMap;

use anyhow::Result;
use dm_core::base::Asset;
use dm_core::cartridge::{Cartridge, MediaKind};
use dm_story::authoring::{Format, Medium, Packed, PackedMedia};
use dm_story::check::Map;
use dm_story::scene::MediaPath;
use dm_story::search::fold_name;
use dm_story::{Scene, Source};

use crate::{FileSet, Host, used_files};

/// The comment of a packed zip.
pub const SIGNATURE: &str = "dm-console pack";

/// What a pack will hold, before any media is read.
pub struct Plan {
    format: Format,
    texts: BTreeMap<String, String>,
    /// Each file's source, by its new path.
    media: BTreeMap<String, (Asset, Medium)>,
    differences: Vec<String>,
}

pub struct Pack {
    pub files: FileSet,
    /// What the format's own players would still do otherwise, as sentences.
    pub differences: Vec<String>,
    /// A sentence to go above those, or in their place.
    pub verdict: String,
}

impl Plan {
    pub fn of(cartridge: &Cartridge, source: &dyn Source, map: &Map) -> Result<Self> {
        let find = |path: &MediaPath, medium| match kind_of(medium) {
            Some(kind) => cartridge.find(std::slice::from_ref(path), kind),
            None => cartridge.files.exact(&path.path).cloned(),
        };
        let format = Format::of(&cartridge.story);
        let Packed { files, media, differences } =
            format.pack(source, &cartridge.story_file, &|path, medium| find(path, medium).is_some())?;
        let mut plan = Self { format, texts: files, media: BTreeMap::new(), differences };
        for PackedMedia { source, medium, path } in media {
            find(&source, medium).into_iter().for_each(|file| plan.add(path.clone(), file, medium));
        }
        let scenes = used_files::scenes(cartridge, map);
        if !map.has_stock_console {
            plan.add_as_named(cartridge, map, &scenes);
        }
        for font in used_files::fonts(cartridge, &scenes) {
            if plan.media.values().all(|(packed, _)| *packed != font) {
                plan.add(font.name().to_owned(), font, Medium::Font);
            }
        }
        plan.add_music(cartridge, map);
        Ok(plan)
    }

    /// The sounds that [`Host::convert`] will be asked for.
    pub fn sounds_to_convert<'a>(&'a self, host: &'a dyn Host) -> impl Iterator<Item = &'a Asset> {
        let sounds = self.media.iter().filter(|(_, (_, medium))| *medium == Medium::Sound);
        sounds.filter(|(path, (file, _))| conversion::is_needed(host, file, path)).map(|(_, (file, _))| file)
    }

    pub fn carry_out(self, host: &dyn Host) -> Result<Pack> {
        let (mut differences, count) = (self.differences, self.media.len());
        let mut files: FileSet = self.texts.into_iter().map(|(path, text)| (path, text.into())).collect();
        for (index, (path, (file, medium))) in self.media.into_iter().enumerate() {
            host.note_progress(&|| format!("Packing pictures, videos and sounds: {index} of {count}"));
            match conversion::convert(host, &file, medium, &path) {
                Ok(bytes) => files.insert(path, bytes),
                // This console may still play it, since it goes by the stem and the content.
                Err(cause) => {
                    let cause = cause.to_string();
                    let (name, cause) = (file.name(), cause.trim_end_matches('.'));
                    differences.push(format!("{name} is packed as it is, and may not play: {cause}."));
                    files.insert(with_extension_of(name, &path), conversion::read(host, &file)?)
                }
            };
        }
        let players = format!("the original {} players", self.format.title());
        let verdict = match differences.is_empty() {
            true => format!("Nothing in the game is known to play differently in {players}."),
            false => format!("This would still be different in {players}:"),
        };
        Ok(Pack { files, differences, verdict })
    }

    /// A picture that several pages use is as large as the most demanding of them needs.
    fn add(&mut self, path: String, file: Asset, medium: Medium) {
        let (_, own) = self.media.entry(path).or_insert((file, medium));
        *own = medium.max(*own);
    }

    /// Puts each file that a page uses at the path by which the page asks for it.
    fn add_as_named(&mut self, cartridge: &Cartridge, map: &Map, scenes: &[Scene]) {
        for slot in used_files::slots(cartridge, map, scenes) {
            let Some((file, path)) = slot.file.clone().zip(slot.filled_path(cartridge)) else { continue };
            let (medium, extension) = match slot.kind {
                MediaKind::Picture if slot.page.is_some() => (Medium::Illustration, "jpg"),
                MediaKind::Picture => (Medium::Cover, "jpg"),
                MediaKind::Video => (Medium::Video, "mp4"),
                MediaKind::Sound => (Medium::Sound, "mp3"),
                MediaKind::Font => (Medium::Font, "ttf"),
            };
            let has_extension = slot.kind.stem(&fold_name(path)).is_some();
            self.add(if has_extension { path.to_owned() } else { format!("{path}.{extension}") }, file, medium);
        }
    }

    fn add_music(&mut self, cartridge: &Cartridge, map: &Map) {
        let is_its_own = |clip: &Asset| cartridge.files.exact(clip.name()) == Some(clip);
        let mut clips: Vec<_> = cartridge.soundtrack.clips(std::iter::empty()).into_iter().filter(is_its_own).collect();
        if map.has_stock_console && !clips.is_empty() {
            self.differences.push("The music and the cues in sounds/ are not played.".to_owned());
        }
        // With no sound at all, the packed game would get the console's music, which the original does not.
        if clips.is_empty() && self.media.values().all(|(_, medium)| *medium != Medium::Sound) {
            let mut sounds = cartridge.files.under("audio/").filter(|(name, _)| MediaKind::Sound.stem(name).is_some());
            clips.extend(sounds.next().map(|(_, file)| file.clone()));
        }
        for clip in clips {
            self.add(with_extension_of(".mp3", clip.name()), clip, Medium::Sound);
        }
    }
}

fn kind_of(medium: Medium) -> Option<MediaKind> {
    match medium {
        Medium::Illustration | Medium::Background | Medium::Cover | Medium::Frame => Some(MediaKind::Picture),
        Medium::Video => Some(MediaKind::Video),
        Medium::Sound => Some(MediaKind::Sound),
        Medium::Font => Some(MediaKind::Font),
        Medium::Other => None,
    }
}

/// `path`, with the extension that `other` has.
fn with_extension_of(other: &str, path: &str) -> String {
    let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
    other.rsplit_once('.').map_or_else(|| path.to_owned(), |(_, extension)| format!("{stem}.{extension}"))
}
