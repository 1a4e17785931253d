//! How much more memory this process can have. Only Linux says.

use std::path::Path;
use std::{fs, io};

/// What is kept free for the rest of the program. A need of less than this is not worth checking.
const RESERVE: u64 = 16 << 20;

/// Fails if taking so many bytes would leave too little.
pub fn ensure_room_for(bytes: u64) -> io::Result<()> {
    let spare = (bytes > RESERVE).then(allowance).flatten().map(|allowance| allowance.saturating_sub(RESERVE));
    let Some(spare) = spare.filter(|&spare| spare < bytes) else { return Ok(()) };
    let needed = bytes.div_ceil(1 << 20);
    let spare = spare >> 20;
    Err(io::Error::other(format!("it needs {needed} MiB of memory, and only {spare} MiB are free; make it smaller")))
}

/// The least of what the machine has free and what any cap on this process leaves, in bytes.
pub fn allowance() -> Option<u64> {
    let read = |file: &str| fs::read_to_string(file).unwrap_or_default();
    let under_limits = under_limits(&read("/proc/self/limits"), &read("/proc/self/status"));
    under_limits
        .into_iter()
        .chain(under_cgroups(&read("/proc/self/cgroup"), "/sys/fs/cgroup".as_ref()))
        .chain(free())
        .min()
}

/// What the machine has free, in bytes.
pub fn free() -> Option<u64> {
    Some(number_after("MemAvailable:", &fs::read_to_string("/proc/meminfo").ok()?)? << 10)
}

fn under_limits(limits: &str, status: &str) -> Option<u64> {
    let left = |(limit, used)| Some(number_after(limit, limits)?.saturating_sub(number_after(used, status)? << 10));
    [("Max address space", "VmSize:"), ("Max data size", "VmData:")].into_iter().filter_map(left).min()
}

/// A cgroup's use includes cached files, which give way, so only the memory of its processes counts.
fn under_cgroups(membership: &str, root: &Path) -> Option<u64> {
    let own = root.join(membership.lines().find_map(|line| line.strip_prefix("0::/"))?);
    let left = |group: &Path| {
        let number = |label, file| number_after(label, &fs::read_to_string(group.join(file)).ok()?);
        Some(number("", "memory.max")?.saturating_sub(number("anon ", "memory.stat")?))
    };
    own.ancestors().take_while(|group| group.starts_with(root)).filter_map(left).min()
}

/// The number on the line that starts with `label`. `None` also where the word is `unlimited` or `max`.
pub fn number_after(label: &str, text: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_leaves_what_is_not_yet_used() {
        let limits = "Max data size   1000000   unlimited   bytes\nMax address space   unlimited   unlimited   bytes\n";
        assert_eq!(under_limits(limits, "VmSize:\t 900 kB\nVmData:\t 100 kB\n"), Some(897_600));
    }

    #[test]
    fn the_tightest_cgroup_above_the_process_counts() {
        let root = tempfile::tempdir().unwrap();
        for (group, most, used) in [("a", "5000", 4000), ("a/b", "3000", 500), ("a/b/c", "max", 500)] {
            let group = root.path().join(group);
            fs::create_dir(&group).unwrap();
            fs::write(group.join("memory.max"), most).unwrap();
            fs::write(group.join("memory.stat"), format!("anon {used}\nfile 900\n")).unwrap();
        }
        assert_eq!(under_cgroups("0::/a/b/c\n", root.path()), Some(1000));
    }
}
