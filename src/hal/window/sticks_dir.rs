//! Takes each folder or zip that appears in `sticks_dir` for a stick, and pulls any stick whose folder goes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{fs, thread};

use dm_core::cartridge::has_archive_name;
use dm_story::search::is_litter;

use super::shared::{SharedBox, Signal};
use crate::files::{LOOK_EVERY, fingerprint};

pub struct SticksDir {
    folder: PathBuf,
    /// Those that have been plugged in. One that is pulled by hand stays here, so that it does not come back by itself.
    known: BTreeSet<PathBuf>,
    /// Those that may still be being copied, with how they last looked.
    arriving: BTreeMap<PathBuf, u64>,
}

impl SticksDir {
    /// Also gives the sticks that are there already.
    pub fn open(folder: PathBuf) -> (Self, Vec<PathBuf>) {
        let mut dir = Self { folder, known: BTreeSet::new(), arriving: BTreeMap::new() };
        dir.known = dir.list();
        let sticks = dir.known.iter().cloned().collect();
        (dir, sticks)
    }

    pub fn watch(mut self, mock_box: SharedBox) {
        thread::spawn(move || {
            loop {
                thread::sleep(LOOK_EVERY);
                if mock_box.lock().pull_the_vanished() {
                    mock_box.signal(Signal::Redraw);
                }
                for stick in self.take_arrivals() {
                    mock_box.change(|mock_box| mock_box.insert(stick));
                }
            }
        });
    }

    /// Gives the new sticks that have not changed since the last call.
    fn take_arrivals(&mut self) -> Vec<PathBuf> {
        let present = self.list();
        self.known.retain(|stick| present.contains(stick));
        let before = std::mem::take(&mut self.arriving);
        let mut arrived = Vec::new();
        for stick in present.difference(&self.known) {
            let look = fingerprint(stick);
            if before.get(stick) == Some(&look) {
                arrived.push(stick.clone());
            } else {
                self.arriving.insert(stick.clone(), look);
            }
        }
        self.known.extend(arrived.clone());
        arrived
    }

    fn list(&self) -> BTreeSet<PathBuf> {
        let is_a_stick = |entry: &fs::DirEntry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            !is_litter(&name) && (entry.path().is_dir() || has_archive_name(&name))
        };
        fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(is_a_stick)
            .map(|entry| entry.path())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_becomes_a_stick_once_it_has_been_copied_and_again_each_time_that_it_comes_back() {
        let home = tempfile::tempdir().unwrap();
        let stick = home.path().join("tale");
        fs::write(home.path().join("notes.md"), "").unwrap();
        let (mut dir, at_the_start) = SticksDir::open(home.path().to_owned());
        assert!(at_the_start.is_empty());
        for _ in 0..2 {
            fs::create_dir(&stick).unwrap();
            assert!(dir.take_arrivals().is_empty());
            fs::write(stick.join("game.json"), "{}").unwrap();
            assert_eq!([(); 3].map(|()| dir.take_arrivals()), [vec![], vec![stick.clone()], vec![]]);
            fs::remove_dir_all(&stick).unwrap();
            assert!(dir.take_arrivals().is_empty());
        }
    }
}
