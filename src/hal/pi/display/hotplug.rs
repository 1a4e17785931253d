//! Notices that a display may have come, gone or changed.
//!
//! The service has no network, and so no kernel events. But udev touches a card's device file at each of its events,
//! and that can be watched.

use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use anyhow::Result;
use rustix::event::{PollFd, PollFlags};
use rustix::fs::inotify::WatchFlags;

use crate::hal::pi::devices::{self, FolderWatch, numbered};

/// Calls `changed` from another thread, for as long as that returns true.
pub fn watch(changed: impl Fn() -> bool + Send + 'static) {
    let known = device_files();
    devices::spawn("watch for displays", move || follow(known, changed));
}

fn follow(mut known: Vec<DeviceFile>, changed: impl Fn() -> bool) -> Result<()> {
    let folders = FolderWatch::new()?;
    folders.add("/dev", WatchFlags::CREATE | WatchFlags::DELETE)?;
    loop {
        folders.clear();
        folders.add("/dev/dri", WatchFlags::CREATE | WatchFlags::DELETE | WatchFlags::ATTRIB)?;
        if std::mem::replace(&mut known, device_files()) != known && !changed() {
            return Ok(());
        }
        devices::sleep_on(&mut [PollFd::new(&folders, PollFlags::IN)], None)?;
    }
}

#[derive(PartialEq, Eq)]
struct DeviceFile {
    path: PathBuf,
    changed_at: Option<(i64, i64)>,
}

fn device_files() -> Vec<DeviceFile> {
    let file = |path: PathBuf| DeviceFile {
        changed_at: path.metadata().ok().map(|about| (about.ctime(), about.ctime_nsec())),
        path,
    };
    numbered("/dev/dri", "card").into_iter().chain(numbered("/dev", "fb")).map(file).collect()
}
