//! The jobs that need root, which systemd starts as units of their own so that the firmware needs no privilege.

pub mod stick;
pub mod system_report;
pub mod update;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Runs a program of the system, and returns what it printed.
fn run<S: AsRef<OsStr>>(program: &str, arguments: impl IntoIterator<Item = S>) -> Result<String> {
    let ended = Command::new(program).args(arguments).output().with_context(|| format!("{program} did not start"))?;
    ensure!(ended.status.success(), "{program} failed: {}", String::from_utf8_lossy(&ended.stderr).trim());
    Ok(String::from_utf8_lossy(&ended.stdout).into_owned())
}

/// Keeps a read-only mount writable until it is dropped. The unit has its own view of the mounts, so for every other
/// process this one stays read-only throughout.
struct Writable(PathBuf);

impl Writable {
    fn make(mount: &Path) -> Result<Self> {
        remount(mount, "remount,rw").map(|_| Self(mount.to_owned()))
    }
}

impl Drop for Writable {
    fn drop(&mut self) {
        if let Err(error) = remount(&self.0, "remount,ro") {
            tracing::warn!("{:?} is not read-only again: {error:#}", self.0);
        }
    }
}

fn remount(mount: &Path, options: &str) -> Result<String> {
    run("mount", ["--no-mtab".as_ref(), "--options".as_ref(), options.as_ref(), "--target".as_ref(), mount.as_os_str()])
}
