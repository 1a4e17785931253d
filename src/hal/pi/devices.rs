//! Finding device files, and sleeping until they change.

use std::os::fd::{AsFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use rustix::event::{PollFd, Timespec};
use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
use rustix::io::Errno;

/// The files of `folder` that are named `stem` and a number, in the order of their numbers.
pub fn numbered(folder: impl AsRef<Path>, stem: &str) -> Vec<PathBuf> {
    let number = |entry: &fs::DirEntry| entry.file_name().to_str()?.strip_prefix(stem)?.parse::<u32>().ok();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut found: Vec<_> = entries.filter_map(|entry| Some((number(&entry)?, entry.path()))).collect();
    found.sort();
    found.into_iter().map(|(_, path)| path).collect()
}

/// Sleeps until a file is ready or the timeout passes. Returns true if a file is ready.
pub fn sleep_on(files: &mut [PollFd<'_>], timeout: Option<Duration>) -> io::Result<bool> {
    let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
    Ok(rustix::io::retry_on_intr(|| rustix::event::poll(files, timeout.as_ref()))? > 0)
}

/// Runs a device's thread, and logs the fault that ends it.
pub fn spawn(name: &'static str, work: impl FnOnce() -> anyhow::Result<()> + Send + 'static) -> Option<Thread> {
    let body = move || work().unwrap_or_else(|error| tracing::warn!("the {name} stopped working: {error:#}"));
    let spawned = thread::Builder::new().name(name.into()).spawn(body);
    spawned.inspect_err(|error| tracing::warn!("the thread for the {name} did not start: {error}")).ok()
}

pub type Thread = thread::JoinHandle<()>;

/// Becomes readable when a watched folder changes. It does not say what changed: callers scan the folder again, so they
/// cannot miss a change.
pub struct FolderWatch(OwnedFd);

impl FolderWatch {
    pub fn new() -> io::Result<Self> {
        Ok(Self(inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK)?))
    }

    /// Watches a folder for `changes`. Does nothing if the folder is not there, or is watched already.
    pub fn add(&self, folder: &str, changes: WatchFlags) -> io::Result<()> {
        match inotify::add_watch(&self.0, folder, changes) {
            Ok(_) | Err(Errno::NOENT) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    pub fn clear(&self) {
        while rustix::io::read(&self.0, &mut [0; 1024]).is_ok() {}
    }
}

impl AsFd for FolderWatch {
    fn as_fd(&self) -> std::os::fd::BorrowedFd<'_> {
        self.0.as_fd()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn devices_come_in_the_order_of_their_numbers() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["card10", "card2", "renderD128", "card-old"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        assert_eq!(numbered(folder.path(), "card"), ["card2", "card10"].map(|name| folder.path().join(name)));
    }
}
