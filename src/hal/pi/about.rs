//! What a console says of itself: on its About screen, and after an update.

use std::fs;
use std::path::Path;

use dm_core::base::{Fact, News};

use super::system;

/// The folder that the updater writes to. The updater may be of an earlier release than the firmware, so its files must
/// keep their form: a title on the first line, and then a text.
pub const UPDATE_FOLDER: &str = "/run/dm-console-update";
/// The file that says how the last update ended.
pub const LAST_UPDATE: &str = "last";
/// The file that says how an update ended, if there was one at this start of the machine.
pub const NEWS: &str = "news";

pub fn facts(data_dir: &Path) -> Vec<Fact> {
    let model = fs::read_to_string("/proc/device-tree/model");
    let board = model.map_or_else(|_| "Not a Raspberry Pi".into(), |model| model.trim_end_matches('\0').to_owned());
    let room = system::free_bytes(data_dir)
        .map_or("None: saves cannot be written".into(), |free| format!("{} MiB", free >> 20));
    let update = read(LAST_UPDATE).map(|news| ("Last update", news.text));
    let facts = [("Version", env!("CARGO_PKG_VERSION").to_owned()), ("Board", board), ("Free space for saves", room)];
    facts.into_iter().chain(update).map(|(label, value)| Fact { label, value }).collect()
}

pub fn news() -> Option<News> {
    read(NEWS)
}

fn read(file: &str) -> Option<News> {
    let contents = fs::read_to_string(Path::new(UPDATE_FOLDER).join(file)).ok()?;
    contents.split_once('\n').map(|(title, text)| News { title: title.into(), text: text.into() })
}
