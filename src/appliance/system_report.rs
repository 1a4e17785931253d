//! The part of a bug report that comes from the system: its files and its logs.

use std::fs;

use crate::printable::inert;

const FILES: [&str; 7] = [
    "/etc/os-release",
    "/proc/version",
    "/proc/cmdline",
    "/proc/asound/cards",
    "/proc/mounts",
    "/boot/firmware/config.txt",
    "/etc/dm-console/config.toml",
];
const COMMANDS: [&str; 4] = [
    "free --mebi",
    "systemctl --failed --no-pager",
    "journalctl --boot --no-pager --output short-monotonic --lines 300 --unit dm-console*",
    "journalctl --dmesg --no-pager --output short-monotonic --lines 200 --priority warning",
];

/// Gathers the system's files and logs. Where one cannot be read, the error stands in its place.
pub fn gather() -> String {
    let connectors = fs::read_dir("/sys/class/drm").into_iter().flatten().flatten();
    let modes = connectors.map(|entry| entry.path().join("modes")).filter(|file| file.exists());
    let files = FILES
        .into_iter()
        .map(Into::into)
        .chain(modes)
        .map(|file| section(&file.display().to_string(), fs::read_to_string(&file).map_err(Into::into)));
    let outputs = COMMANDS.into_iter().map(|command| {
        let mut words = command.split(' ');
        section(command, super::run(words.next().unwrap_or_default(), words))
    });
    files.chain(outputs).collect()
}

fn section(title: &str, contents: anyhow::Result<String>) -> String {
    let contents = contents.unwrap_or_else(|error| format!("({error:#})"));
    let said = contents.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    format!("\n== {title}\n{}", said.map(|line| inert(line) + "\n").collect::<String>())
}
