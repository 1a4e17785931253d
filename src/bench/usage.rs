//! The resources that this process uses, as the kernel counts them.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};
use rustix::time::{ClockId, clock_gettime};
use serde::Serialize;

use crate::memory::number_after;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Usage {
    pub resident_mib: f64,
    pub peak_resident_mib: f64,
    pub threads: usize,
    pub open_files: usize,
    /// The number of child processes, whether running or not yet reaped.
    pub children: usize,
}

impl Usage {
    pub fn now() -> Result<Self> {
        let status = fs::read_to_string("/proc/self/status")?;
        let mebibytes = |field: &str| -> Result<f64> {
            Ok(number_after(field, &status).context("the kernel has no such count")? as f64 / 1024.0)
        };
        let threads: Vec<_> = fs::read_dir("/proc/self/task")?.flatten().collect();
        let children = threads.iter().filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
        Ok(Self {
            resident_mib: mebibytes("VmRSS:")?,
            peak_resident_mib: mebibytes("VmHWM:")?,
            threads: threads.len(),
            open_files: fs::read_dir("/proc/self/fd")?.count(),
            children: children.map(|list| list.split_whitespace().count()).sum(),
        })
    }
}

/// The processor time that all threads have used.
pub fn processor_time() -> Duration {
    clock_gettime(ClockId::ProcessCPUTime).try_into().unwrap_or_default()
}
