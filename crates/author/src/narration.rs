//! What a recording of each page and option says, and the stamp by which a synthetic one is known.

use std::collections::HashSet;

use dm_core::base::{Asset, Locale};
use dm_core::cartridge::{Cartridge, MediaKind, OPTIONS_FOLDER, STAMP_HEAD, option_path};
use dm_core::wording::aloud;
use dm_story::check::{LinkKind, Map};
use dm_story::scene::BlockRole;
use dm_story::{Dice, Playthrough, Scene};

/// One page or option of the script.
pub struct Line {
    pub words: String,
    /// The recording that it plays now.
    pub recording: Option<Asset>,
    /// The paths that are named for the page. The last is the usual one, and the first is for a folder of several games.
    paths: Vec<String>,
}

/// Returns what a page's recording says, or `None` if the page's text varies or has no words.
pub fn line(cartridge: &Cartridge, page: &str) -> Option<Line> {
    let locale = cartridge.language.as_ref().and_then(Locale::of).unwrap_or_default();
    let mut play = Playthrough::on_page(&cartridge.story, page, Dice::seeded(0))?;
    play.set_phrasebook(locale.phrasebook());
    let scene = Some(play.bare_scene()).filter(|scene| scene.id == page && !scene.media.narration.is_empty())?;
    // A heading may be carried over from whichever page came before.
    let words = aloud::passages(locale, scene.prose.iter().filter(|block| block.role != BlockRole::Heading));
    let is_named_for_it = |path: &String| path.contains("audio/") && path.ends_with(&format!("/{page}.mp3"));
    let paths = scene.media.narration.iter().map(|candidate| candidate.path.clone()).filter(is_named_for_it).collect();
    let recording = cartridge.find(&scene.media.narration, MediaKind::Sound);
    words.contains(char::is_alphanumeric).then_some(Line { words, recording, paths })
}

/// Returns a line for each different label. The map has the options that a new player's scenes do not show.
pub fn option_lines(cartridge: &Cartridge, map: &Map, scenes: &[Scene]) -> Vec<Line> {
    let shown = scenes.iter().flat_map(|scene| &scene.options).map(|option| &option.text);
    let links = map.pages.iter().flat_map(|page| &page.links);
    let written =
        links.filter(|link| matches!(link.kind, LinkKind::Choice | LinkKind::Restart)).map(|link| &link.label);
    let mut taken = HashSet::new();
    let line = |label: &String| {
        let words = aloud::without_markup(label);
        let path = option_path(&words).filter(|path| taken.insert(path.clone()))?;
        Some(Line { recording: cartridge.option_recording(&words), words, paths: vec![path] })
    };
    // A label with a variable in it differs from player to player.
    shown.chain(written.filter(|label| !label.contains('{'))).filter_map(line).collect()
}

/// The recordings that the game's options play.
pub fn option_recordings(cartridge: &Cartridge, map: &Map, scenes: &[Scene]) -> Vec<Asset> {
    if cartridge.files.under(OPTIONS_FOLDER).next().is_none() {
        return Vec::new();
    }
    option_lines(cartridge, map, scenes).into_iter().filter_map(|line| line.recording).collect()
}

impl Line {
    /// Where a new recording goes. `None` if the page's id would lead out of the folder, or cannot be on a stick.
    pub fn path(&self, shares_its_folder: bool) -> Option<&str> {
        let is_a_name = |name: &str| {
            !name.starts_with('.')
                && name.len() < 200
                && !name.contains(|c: char| c.is_control() || "\\:*?\"<>|".contains(c))
        };
        let path = if shares_its_folder { self.paths.first() } else { self.paths.last() };
        path.map(String::as_str).filter(|path| path.split('/').all(is_a_name))
    }
}

/// Checksums in a tag at the start of an MP3 file. As they are in the file, they go wherever it is copied, and no
/// interruption can leave a recording without them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    words: u32,
    voice: u32,
    sound: u32,
}

impl Stamp {
    pub const BYTES: usize = STAMP_HEAD.len() + 3 * 8;

    /// Returns the MP3 file `sound` with a stamp before it.
    pub fn onto(sound: &[u8], words: &str, voice: &str) -> Vec<u8> {
        let checksums =
            [words.as_bytes(), voice.as_bytes(), sound].map(|bytes| format!("{:08x}", crc32fast::hash(bytes)));
        [STAMP_HEAD, checksums.concat().as_bytes(), sound].concat()
    }

    /// Reads a file's stamp. Returns `None` if `narrate` did not make the file, or if it has been edited since, as an
    /// editor may keep the tag.
    pub fn of(file: &[u8]) -> Option<Self> {
        Self::at_start_of(file).filter(|stamp| stamp.sound == crc32fast::hash(&file[Self::BYTES..]))
    }

    pub fn at_start_of(file: &[u8]) -> Option<Self> {
        let digits = str::from_utf8(file.get(..Self::BYTES)?.strip_prefix(STAMP_HEAD)?).ok()?;
        let checksum = |at: usize| u32::from_str_radix(digits.get(at * 8..at * 8 + 8)?, 16).ok();
        Some(Self { words: checksum(0)?, voice: checksum(1)?, sound: checksum(2)? })
    }

    pub fn is_of_words(self, words: &str) -> bool {
        self.words == crc32fast::hash(words.as_bytes())
    }

    pub fn is_in_voice(self, voice: &str) -> bool {
        self.voice == crc32fast::hash(voice.as_bytes())
    }
}
