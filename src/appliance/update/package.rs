//! A package that the owner has copied onto the card.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::appliance::run;

const PROGRAM: &str = "usr/bin/dm-console";
/// The file with the program's checksum, which our packages carry because their compression need not have one.
const CHECKSUM: &str = "usr/share/dm-console/program.sha256";
const DAMAGED: &str =
    "is cut off or damaged. Download it again, copy it to the card, and eject the card before you take it out";

/// Enough to tell a file from any other, and from a better copy of itself, without reading it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PackageFile {
    modified: i64,
    pub name: String,
    length: u64,
}

/// Lists the packages in a folder, the newest last. The hidden companion that a Mac leaves beside each is skipped.
pub fn list(folder: &Path) -> Vec<PackageFile> {
    let describe = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let about = entry.metadata().ok()?;
        let is_a_package = about.is_file() && !name.starts_with('.') && name.to_lowercase().ends_with(".deb");
        is_a_package.then(|| PackageFile { modified: about.mtime(), name, length: about.len() })
    };
    let mut files: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(describe).collect();
    files.sort();
    files
}

/// Checks the package, leaves its program at `program`, and returns its version. An error is worded to follow the
/// file's name in a sentence. None of the package's scripts is run.
pub fn unpack(package: &Path, scratch: &Path, program: &Path) -> Result<String> {
    let format = "--showformat=${Package} ${Architecture} ${Version}";
    let fields = run("dpkg-deb", ["--show".as_ref(), format.as_ref(), package.as_os_str()]).context(DAMAGED)?;
    let version = fields.strip_prefix("dm-console arm64 ").context("is not dm-console for a 64-bit Raspberry Pi")?;
    run("dpkg-deb", ["--extract".as_ref(), package.as_os_str(), scratch.as_os_str()]).context(DAMAGED)?;
    let expected = fs::read_to_string(scratch.join(CHECKSUM)).context("is too old to be installed in this way")?;
    let unpacked = scratch.join(PROGRAM);
    ensure!(unpacked.symlink_metadata().is_ok_and(|about| about.is_file()), DAMAGED);
    let actual = run("sha256sum", [&unpacked]).context(DAMAGED)?;
    ensure!(actual.split_whitespace().next() == expected.split_whitespace().next(), DAMAGED);
    let keep = || {
        fs::set_permissions(&unpacked, Permissions::from_mode(0o755))?;
        File::open(&unpacked)?.sync_all()?;
        fs::rename(&unpacked, program)
    };
    keep().context("could not be written to the card")?;
    Ok(version.to_owned())
}
