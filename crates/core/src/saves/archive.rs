//! Every player's saves and the settings as one zip, to be kept safe or taken to another console.

use std::cmp::Reverse;
use std::io::{Cursor, Read, Seek, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::settings_file::SettingsFile;
use super::slot::{self, Document, Flaw};
use super::{Record, SAVES_FOLDER};
use crate::base::Settings;

pub use super::merging::Merged;

const MANIFEST_FILE: &str = "dm-console-saves.json";
const SETTINGS_FILE: &str = "settings.json";
/// The limit on an archive's files together, unpacked. It leaves room for some thousands of saves.
pub const LARGEST_MIB: u64 = 64;

/// What an archive holds.
pub struct Archive {
    pub(super) settings: Settings,
    pub(super) records: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u64,
    /// The number of files in the folder of saves, so that a missing one is noticed.
    saves: usize,
}

impl Document for Manifest {
    const VERSION: u64 = 1;

    fn parse(json: &[u8], _: u64) -> Result<Self, Flaw> {
        Ok(serde_json::from_slice(json)?)
    }
}

impl Archive {
    /// Whether a zip is meant to be an archive of saves. Only its list of files is read.
    pub fn recognises(zip: impl Read + Seek) -> bool {
        ZipArchive::new(zip).is_ok_and(|zip| zip.index_for_name(MANIFEST_FILE).is_some())
    }

    /// Reads and checks a whole zip, so that an archive with any fault changes nothing.
    pub fn from_zip(bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.len() as u64 <= LARGEST_MIB << 20, "it is larger than {LARGEST_MIB} MiB, which is the limit");
        let mut zip = ZipArchive::new(Cursor::new(bytes)).ok().context("it is not a zip, or it is cut off")?;
        ensure!(zip.index_for_name(MANIFEST_FILE).is_some(), "it was not made by `dm-console saves export`");
        let is_a_save = |name: &String| name.strip_prefix(SAVES_FOLDER).is_some_and(|rest| rest.ends_with(".json"));
        let saves: Vec<_> = zip.file_names().flatten().map(|name| name.into_owned()).filter(is_a_save).collect();
        let mut unpacker = Unpacker { zip: &mut zip, room: LARGEST_MIB << 20 };
        let manifest: Manifest = unpacker.read(MANIFEST_FILE)?;
        ensure!(manifest.saves == saves.len(), "it should hold {} saves, but has {}", manifest.saves, saves.len());
        let records = saves.iter().map(|name| unpacker.read(name)).collect::<Result<_>>()?;
        Ok(Self { settings: unpacker.read::<SettingsFile>(SETTINGS_FILE)?.settings, records })
    }

    /// Gives a zip that [`from_zip`](Self::from_zip) reads. If that leaves no room for all the runs that are set aside,
    /// the shortest stay behind, and their number is given too.
    pub fn to_zip(&self) -> Result<(Vec<u8>, usize)> {
        /// The bytes allowed for the manifest, and for the zip's own record of each file.
        const OVERHEAD: usize = 400;
        let settings = serde_json::to_vec_pretty(&self.settings)?;
        let mut room = ((LARGEST_MIB as usize) << 20).saturating_sub(settings.len() + 2 * OVERHEAD);
        let mut records: Vec<_> = self.records.iter().collect();
        records.sort_by_key(|record| record.set_aside.then_some(Reverse(record.steps)));
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, json: &[u8]| -> Result<()> {
            zip.start_file(name, SimpleFileOptions::default())?;
            Ok(zip.write_all(json)?)
        };
        let mut saves = 0;
        for record in records {
            let json = serde_json::to_vec(record)?;
            let Some(left) = room.checked_sub(json.len() + OVERHEAD) else {
                ensure!(
                    record.set_aside,
                    "the saves are larger than {LARGEST_MIB} MiB, which is the limit for a backup"
                );
                break;
            };
            room = left;
            saves += 1;
            add(&format!("{}-{saves}.json", record.file_stem()), &json)?;
        }
        add(MANIFEST_FILE, &serde_json::to_vec(&Manifest { version: Manifest::VERSION, saves })?)?;
        add(SETTINGS_FILE, &settings)?;
        Ok((zip.finish()?.into_inner(), self.records.len() - saves))
    }

    /// The title of a game whose progress is in `earlier` and would be lost if this took its place. A run that is
    /// shorter now counts only if `is_incomplete`, since otherwise its player has finished it or started over.
    pub fn lacks_from<'a>(&self, earlier: &'a Self, is_incomplete: bool) -> Option<&'a str> {
        let is_kept = |old: &Record| {
            let follows =
                |new: &&Record| (new.player == old.player || new.session == old.session) && old.is_of(&new.game);
            let kept: Vec<_> = self.records.iter().filter(follows).collect();
            let has_its_endings = old.endings.iter().all(|ending| kept.iter().any(|new| new.endings.contains(ending)));
            has_its_endings && kept.iter().any(|new| !is_incomplete || new.steps >= old.steps)
        };
        earlier.records.iter().find(|old| !old.set_aside && !is_kept(old)).map(|old| old.game.title())
    }

    /// Counts the saves, apart from the runs that are set aside.
    pub fn saves(&self) -> usize {
        self.records.iter().filter(|record| !record.set_aside).count()
    }
}

struct Unpacker<'a, 'b> {
    zip: &'a mut ZipArchive<Cursor<&'b [u8]>>,
    /// How many more bytes may be unpacked.
    room: u64,
}

impl Unpacker<'_, '_> {
    fn read<T: Document>(&mut self, name: &str) -> Result<T> {
        let damaged = |cause: String| anyhow!("{name} in it is damaged: {cause}");
        let mut json = Vec::new();
        let file = self.zip.by_name(name).map_err(|error| damaged(error.to_string()))?;
        file.take(self.room + 1).read_to_end(&mut json).map_err(|error| damaged(error.to_string()))?;
        let Some(room) = self.room.checked_sub(json.len() as u64) else {
            bail!("unpacked, it is larger than {LARGEST_MIB} MiB, which is the limit");
        };
        self.room = room;
        slot::parse(&json).map_err(|flaw| match flaw {
            Flaw::Later => anyhow!("{name} in it is from a later release of dm-console"),
            Flaw::Damaged(cause) => damaged(cause),
        })
    }
}
