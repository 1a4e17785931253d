//! Notices USB sticks that the system mounts under one folder, and their removal.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use anyhow::Result;
use dm_core::Event;
use dm_core::base::Diagnosis;
use rustix::event::{PollFd, PollFlags};
use rustix::fs::inotify::WatchFlags;

use super::devices::{self, FolderWatch};

const MOUNT_TABLE: &str = "/proc/self/mountinfo";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Mount {
    folder: PathBuf,
    /// The mount's id, which tells a stick from an earlier one that was mounted at the same folder.
    id: String,
    /// The device number, as `major:minor`.
    device: String,
}

pub struct Sticks {
    folder: PathBuf,
}

impl Sticks {
    pub fn at(folder: &Path) -> Self {
        Self { folder: folder.canonicalize().unwrap_or_else(|_| folder.to_owned()) }
    }

    /// Gives the folders of the sticks that are mounted now, and posts each later change.
    pub fn watch(&self, events: Sender<Event>) -> Vec<PathBuf> {
        let folder = self.folder.clone();
        let known = self.mounted();
        let mounted: Vec<_> = known.iter().map(|mount| mount.folder.clone()).collect();
        for folder in &mounted {
            tracing::info!("a stick is mounted at {folder:?} from the start");
        }
        devices::spawn("watch for sticks", move || follow(&folder, known, &events));
        mounted
    }

    fn mounted(&self) -> BTreeSet<Mount> {
        mounts_under(&self.folder, &fs::read(MOUNT_TABLE).unwrap_or_default(), is_plugged_in)
    }

    pub fn has(&self, folder: &Path) -> bool {
        self.mounted().iter().any(|mount| mount.folder == folder)
    }

    pub fn diagnose(&self) -> Diagnosis {
        let folders: Vec<_> = self.mounted().iter().map(|mount| mount.folder.display().to_string()).collect();
        if !folders.is_empty() {
            return Diagnosis::well("USB sticks", format!("Mounted at {}.", folders.join(", ")));
        }
        match unused_usb_disk() {
            None => Diagnosis::well("USB sticks", "None is plugged in."),
            Some(disk) => Diagnosis::broken(
                "USB sticks",
                format!("{disk} is plugged in, but is not mounted under {}.", self.folder.display()),
                "Format it as FAT32 or exFAT. If it is, run `sudo dm-console setup` and plug it in again.",
            ),
        }
    }
}

fn follow(folder: &Path, mut known: BTreeSet<Mount>, events: &Sender<Event>) -> Result<()> {
    let mut file = File::open(MOUNT_TABLE)?;
    // A pulled stick stays in the table until it is unmounted, but its device file goes at once.
    let device_files = FolderWatch::new()?;
    device_files.add("/dev", WatchFlags::DELETE)?;
    loop {
        device_files.clear();
        let mut table = Vec::new();
        file.rewind()?;
        file.read_to_end(&mut table)?;
        let present = mounts_under(folder, &table, is_plugged_in);
        if changes(&known, &present).any(|event| events.send(event).is_err()) {
            return Ok(());
        }
        known = present;
        devices::sleep_on(&mut [PollFd::new(&file, PollFlags::PRI), PollFd::new(&device_files, PollFlags::IN)], None)?;
    }
}

fn changes<'a>(before: &'a BTreeSet<Mount>, after: &'a BTreeSet<Mount>) -> impl Iterator<Item = Event> + 'a {
    let removed = before.difference(after).map(|mount| {
        tracing::info!("the stick at {:?} was removed", mount.folder);
        Event::StickRemoved(mount.folder.clone())
    });
    removed.chain(after.difference(before).map(|mount| {
        tracing::info!("a stick is mounted at {:?}", mount.folder);
        Event::StickInserted(mount.folder.clone())
    }))
}

fn mounts_under(root: &Path, table: &[u8], is_plugged_in: impl Fn(&str) -> bool) -> BTreeSet<Mount> {
    let mut mounts = BTreeSet::<Mount>::new();
    // The folder itself is left out, as a sandbox may have made it a mount of its own.
    for mount in table.split(|&byte| byte == b'\n').filter_map(parse_line) {
        if mount.folder.starts_with(root) && mount.folder != root {
            mounts.retain(|covered| covered.folder != mount.folder);
            mounts.extend(is_plugged_in(&mount.device).then_some(mount));
        }
    }
    mounts
}

/// Parses one line of the table that proc_pid_mountinfo(5) describes.
fn parse_line(line: &[u8]) -> Option<Mount> {
    let fields: Vec<_> = line.split(|&byte| byte == b' ').collect();
    let [id, _parent, device, _root, folder, rest @ ..] = &fields[..] else { return None };
    let kind = rest.iter().skip_while(|field| **field != b"-").nth(1)?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    // An automount point is skipped, because no stick is mounted there yet.
    (*kind != b"autofs").then(|| Mount { folder: unescape(folder), id: text(id), device: text(device) })
}

/// Decodes the kernel's octal escapes, such as `\040` for a space.
fn unescape(mut field: &[u8]) -> PathBuf {
    let mut bytes = Vec::new();
    while let Some((&first, rest)) = field.split_first() {
        let digits = rest.get(..3).filter(|_| first == b'\\');
        let escaped = digits.and_then(|digits| u8::from_str_radix(str::from_utf8(digits).ok()?, 8).ok());
        bytes.push(escaped.unwrap_or(first));
        field = &rest[if escaped.is_some() { 3 } else { 0 }..];
    }
    OsString::from_vec(bytes).into()
}

fn is_plugged_in(device: &str) -> bool {
    let has_file = |entry: PathBuf| entry.file_name().is_some_and(|name| Path::new("/dev").join(name).exists());
    // Major 0 is for file systems with no disk.
    device.starts_with("0:") || fs::read_link(Path::new("/sys/dev/block").join(device)).is_ok_and(has_file)
}

/// Finds a USB disk that has a medium in it and that the system itself does not run from.
fn unused_usb_disk() -> Option<String> {
    let table = fs::read(MOUNT_TABLE).unwrap_or_default();
    let system: Vec<_> = (table.split(|&byte| byte == b'\n').filter_map(parse_line))
        .filter(|mount| mount.folder == Path::new("/") || mount.folder.starts_with("/boot"))
        .filter_map(|mount| Path::new("/sys/dev/block").join(mount.device).canonicalize().ok())
        .collect();
    fs::read_dir("/sys/block").ok()?.flatten().find_map(|entry| {
        let disk = entry.path().canonicalize().ok()?;
        let is_stick = disk.to_string_lossy().contains("/usb") && fs::read(disk.join("size")).ok()? != b"0\n";
        let is_system = system.iter().any(|partition| partition.starts_with(&disk));
        (is_stick && !is_system).then(|| format!("/dev/{}", entry.file_name().display()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SYSTEM: &str = "20 1 179:2 / / ro - ext4 /dev/root ro\n\
                          21 20 0:30 / /media/dm-console rw shared:1 - tmpfs tmpfs rw\n\
                          22 20 8:33 / /media/dm-console-other/sdc1 ro - vfat /dev/sdc1 ro\n\
                          23 21 0:31 / /media/dm-console/promised rw - autofs systemd-1 rw\n";
    const STICK: &str = "30 21 8:1 / /media/dm-console/MY\\040GAMES ro master:2 shared:3 - vfat /dev/sda1 ro\n";

    fn mounts(lines: &str, is_plugged_in: bool) -> BTreeSet<Mount> {
        mounts_under(Path::new("/media/dm-console"), format!("{SYSTEM}{lines}").as_bytes(), |_| is_plugged_in)
    }

    fn told(before: &BTreeSet<Mount>, after: &BTreeSet<Mount>) -> Vec<String> {
        let word = |event| match event {
            Event::StickInserted(folder) => format!("in {}", folder.display()),
            Event::StickRemoved(folder) => format!("out {}", folder.display()),
            _ => unreachable!(),
        };
        changes(before, after).map(word).collect()
    }

    #[test]
    fn only_mounts_below_the_folder_are_sticks() {
        assert_eq!(told(&BTreeSet::new(), &mounts(STICK, true)), ["in /media/dm-console/MY GAMES"]);
    }

    #[test]
    fn a_pulled_stick_is_removed_once_though_its_mount_lingers() {
        assert_eq!(told(&mounts(STICK, true), &mounts(STICK, false)), ["out /media/dm-console/MY GAMES"]);
        assert!(told(&mounts(STICK, false), &mounts("", false)).is_empty());
    }

    #[test]
    fn a_stick_mounted_over_another_replaces_it() {
        let both = format!("{STICK}{}", STICK.replace("30 21 8:1", "31 30 8:17"));
        let told = told(&mounts(STICK, true), &mounts(&both, true));
        assert_eq!(told, ["out /media/dm-console/MY GAMES", "in /media/dm-console/MY GAMES"]);
    }

    #[test]
    fn a_broken_escape_is_kept_as_it_is() {
        assert_eq!(unescape(br"a\134b\999\0"), Path::new(r"a\b\999\0"));
    }
}
