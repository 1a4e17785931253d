//! The data directory: saves and settings.

mod record;
mod slot;
mod writer;

use std::collections::BTreeSet;
use std::path::Path;

pub use record::{Damage, Place, Record, Records};
use slot::{COPY_SUFFIXES, Contents, Slot};
pub use writer::{Change, Disk, Progress, Storage, Writer};

use crate::settings::Settings;

/// Of the files that this release writes.
pub const VERSION: u32 = 1;

const SAVES_FOLDER: &str = "saves";
const SETTINGS_FILE: &str = "settings.json";

#[derive(Default)]
pub struct Stored {
    pub settings: Settings,
    pub records: Records,
    /// The settings could not be read as they were last written.
    pub settings_are_damaged: bool,
}

/// Reads all that is stored. Nothing in the directory can stop the start.
pub fn load(data_dir: &Path) -> Stored {
    let (mut settings, settings_are_damaged) = match Slot::new(data_dir.join(SETTINGS_FILE)).read() {
        Contents::Empty => (Settings::default(), false),
        Contents::Whole(settings) => (settings, false),
        Contents::Recovered(settings) => (settings, true),
        Contents::Unreadable(reason) => {
            tracing::warn!("{reason}; the default settings are used");
            (Settings::default(), true)
        }
    };
    let records = load_records(&data_dir.join(SAVES_FOLDER));
    // Players keep their saves even if the settings, and their names with them, are lost.
    for player in records.files.values().filter_map(|record| record.player.as_ref()) {
        if !settings.players.contains(player) {
            settings.players.push(player.clone());
        }
    }
    Stored { settings, records, settings_are_damaged }
}

fn load_records(folder: &Path) -> Records {
    let slot_name = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let name = COPY_SUFFIXES.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(&name);
        name.ends_with(".json").then(|| name.to_owned())
    };
    let names: BTreeSet<_> = std::fs::read_dir(folder).into_iter().flatten().flatten().filter_map(slot_name).collect();
    let mut records = Records::default();
    for name in names {
        match Slot::new(folder.join(&name)).read() {
            Contents::Empty => {}
            Contents::Whole(record) => records.put(name, record),
            Contents::Recovered(record) => {
                records.put(name.clone(), record);
                records.recovered.insert(name);
            }
            Contents::Unreadable(reason) => {
                tracing::warn!("{reason}; the file is left as it is");
                records.unreadable.insert(name);
            }
        }
    }
    records
}
