//! Chooses what systemd starts at boot: the console's service, or the desktop.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};

use super::{Report, System, files};

const SERVICE: &str = "/usr/lib/systemd/system/dm-console.service";
/// The link that enables the service. The udev rule looks for it too.
pub const SERVICE_LINK: &str = "/etc/systemd/system/multi-user.target.wants/dm-console.service";
const DEFAULT_TARGET: &str = "/etc/systemd/system/default.target";
const NO_DESKTOP: &str = "/usr/lib/systemd/system/multi-user.target";
/// This file records the earlier target of the `DEFAULT_TARGET` link. It is empty if there was no such link.
const EARLIER_TARGET: &str = "/etc/dm-console/earlier-default-target";

pub fn check_installed(system: &System) -> Result<()> {
    ensure!(system.path(SERVICE).is_file(), "{SERVICE} is missing: install the dm-console package first");
    Ok(())
}

pub fn enable_service(system: &System, report: Report<'_>) -> Result<()> {
    if !system.path(SERVICE_LINK).is_symlink() {
        files::link(&system.path(SERVICE_LINK), Path::new(SERVICE))?;
        report("dm-console starts at boot, and mounts USB sticks.".into());
    }
    Ok(())
}

pub fn disable_service(system: &System, report: Report<'_>) -> Result<()> {
    if files::remove(&system.path(SERVICE_LINK))? {
        report("dm-console no longer starts at boot. Its saves are kept.".into());
    }
    Ok(())
}

/// Stops the desktop from starting at boot. That also stops its USB automounter and all that it launches, which may
/// include the stock player.
pub fn skip_desktop(system: &System, report: Report<'_>) -> Result<()> {
    let earlier = default_target(system)?;
    if !earlier.as_deref().is_some_and(skips_desktop) {
        files::write(&system.path(EARLIER_TARGET), earlier.unwrap_or_default().as_os_str().as_bytes())?;
        files::link(&system.path(DEFAULT_TARGET), Path::new(NO_DESKTOP))?;
        report("The desktop, and all that it starts, no longer starts at boot.".into());
    }
    Ok(())
}

pub fn restore_desktop(system: &System, report: Report<'_>) -> Result<()> {
    let record = system.path(EARLIER_TARGET);
    let earlier = match fs::read(&record) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        earlier => earlier.with_context(|| format!("{} cannot be read", record.display()))?,
    };
    // Any other target was chosen by the owner since the setup, so it is kept.
    if default_target(system)?.as_deref().is_some_and(skips_desktop) {
        match earlier.trim_ascii() {
            [] => drop(files::remove(&system.path(DEFAULT_TARGET))?),
            target => files::link(&system.path(DEFAULT_TARGET), Path::new(OsStr::from_bytes(target)))?,
        }
        report("The desktop starts at boot again.".into());
    }
    files::remove(&record).map(drop)
}

fn default_target(system: &System) -> Result<Option<PathBuf>> {
    match fs::read_link(system.path(DEFAULT_TARGET)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        target => target.map(Some).with_context(|| format!("{DEFAULT_TARGET} should be a link, and is left alone")),
    }
}

fn skips_desktop(target: &Path) -> bool {
    target.ends_with("multi-user.target")
}
