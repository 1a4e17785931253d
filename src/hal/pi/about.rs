//! What a console says of itself: on its About screen, and after an update.

use std::fs;
use std::path::Path;

use dm_core::base::{Fact, News};

use crate::hal::room;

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
    let mut facts = vec![
        Fact { label: "Version", value: env!("CARGO_PKG_VERSION").to_owned() },
        Fact { label: "Board", value: board },
        room::describe(data_dir),
    ];
    facts.extend(read(LAST_UPDATE).map(|news| Fact { label: "Last update", value: news.text }));
    facts
}

pub fn news() -> Option<News> {
    read(NEWS)
}

fn read(file: &str) -> Option<News> {
    let contents = fs::read_to_string(Path::new(UPDATE_FOLDER).join(file)).ok()?;
    contents.split_once('\n').map(|(title, text)| News { title: title.into(), text: text.into() })
}
