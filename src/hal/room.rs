//! Whether there is room for saves, for the self-test and the About screen.

use std::path::Path;

use dm_core::base::{Diagnosis, Fact};

/// The free space that the saves need, which is room for several hundred.
const LEAST_FREE_BYTES: u64 = 4 << 20;

pub fn describe(data_dir: &Path) -> Fact {
    let value =
        free_bytes(data_dir).map_or("None: saves cannot be written".into(), |free| format!("{} MiB", free >> 20));
    Fact { label: "Free space for saves", value }
}

pub fn diagnose(data_dir: &Path) -> Diagnosis {
    const PART: &str = "Saves";
    let folder = data_dir.display();
    match free_bytes(data_dir) {
        Some(free @ LEAST_FREE_BYTES..) => {
            Diagnosis::well(PART, format!("They go to {folder}, which has {} MiB free.", free >> 20))
        }
        Some(_) => Diagnosis::broken(PART, format!("{folder} is full."), "Delete something from its disk."),
        None => Diagnosis::broken(
            PART,
            format!("{folder} cannot be written to."),
            "Restart the console. If that does not help, the card may be worn out.",
        ),
    }
}

/// The free space on the data folder's disk, or `None` if that is read-only or cannot be asked.
fn free_bytes(data_dir: &Path) -> Option<u64> {
    // The folder is not made until the first save, so this checks its nearest ancestor that exists.
    let folder = data_dir.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    #[cfg(target_os = "linux")]
    if rustix::fs::statvfs(folder).ok()?.f_flag.contains(rustix::fs::StatVfsMountFlags::RDONLY) {
        return None;
    }
    fs4::available_space(folder).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_data_folder_that_is_not_made_yet_is_no_fault() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(super::diagnose(&folder.path().join("not/yet")).remedy, None);
    }
}
