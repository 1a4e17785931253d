//! Every player's saves and the settings as one zip, to be kept safe or taken to another console.

use std::io::{self, Cursor, Read, Seek, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::key::SAVES_FOLDER;
use super::slot::{self, Document, Flaw};
use super::{Record, Store};
use crate::base::Settings;

pub use super::merging::Merged;

const MANIFEST_FILE: &str = "dm-console-saves.json";
const SETTINGS_FILE: &str = "settings.json";
/// Of all the files together, unpacked. That is some thousands of saves.
pub const LARGEST_MIB: u64 = 64;

/// What an archive holds.
pub struct Archive {
    settings: Settings,
    records: Vec<Record>,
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
    /// Whether this zip is meant to be one. Only its list of files is read.
    pub fn recognises(zip: impl Read + Seek) -> bool {
        ZipArchive::new(zip).is_ok_and(|zip| zip.index_for_name(MANIFEST_FILE).is_some())
    }

    /// Reads and checks all of it, so that an archive with any fault changes nothing.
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
        Ok(Self { settings: unpacker.read(SETTINGS_FILE)?, records })
    }

    pub fn to_zip(&self) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, json: Vec<u8>| -> Result<()> {
            zip.start_file(name, SimpleFileOptions::default())?;
            Ok(zip.write_all(&json)?)
        };
        add(MANIFEST_FILE, serde_json::to_vec(&Manifest { version: Manifest::VERSION, saves: self.records.len() })?)?;
        add(SETTINGS_FILE, serde_json::to_vec_pretty(&self.settings)?)?;
        for (number, record) in (1..).zip(&self.records) {
            let stem = record.game.file_stem(record.player.as_deref());
            add(&format!("{stem}-{number}.json"), serde_json::to_vec(record)?)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// Runs that are set aside are not counted.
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
        let (damaged, mut json) = (|cause: String| anyhow!("{name} in it is damaged: {cause}"), Vec::new());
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

impl Store {
    /// Also gives the files that are left out, because they are damaged or from a later release.
    pub fn export(&mut self) -> (Archive, Vec<String>) {
        let _lock = self.storage.lock(true);
        let (files, records): (Vec<_>, _) = self.all_records().unzip();
        let left_out = self.storage.list(SAVES_FOLDER).into_iter().filter(|file| !files.contains(file)).collect();
        (Archive { settings: self.with_every_player(self.read_settings().0), records }, left_out)
    }

    /// A setting that was changed here is kept, and so is whoever is playing, once anybody has played.
    pub fn import(&mut self, Archive { settings, records }: Archive) -> io::Result<Merged> {
        let _lock = self.storage.lock(false);
        self.scan();
        let own = self.read_settings().0;
        let mut united = own.with_changes(&Settings::default(), &settings).with_changes(&Settings::default(), &own);
        if !self.catalogue.records.is_empty() {
            united.player.clone_from(&own.player);
        }
        let merged = self.merge(records)?;
        if united != own {
            self.write_settings(&united, &|| ())?;
        }
        Ok(merged)
    }
}
