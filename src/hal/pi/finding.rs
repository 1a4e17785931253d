//! The wording of diagnoses.

use std::io;

use crate::hal::Diagnosis;

impl Diagnosis {
    pub fn well(part: &'static str, finding: impl Into<String>) -> Self {
        Self { part, finding: finding.into(), remedy: None }
    }

    pub fn broken(part: &'static str, finding: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { part, finding: finding.into(), remedy: Some(remedy.into()) }
    }

    pub(super) fn log(&self) {
        match &self.remedy {
            None => tracing::info!("{}: {}", self.part, self.finding),
            Some(remedy) => tracing::warn!("{}: {} {remedy}", self.part, self.finding),
        }
    }
}

/// The remedy for a device that only the members of `group` may open.
pub fn join_group(group: &str) -> String {
    format!("Run it as a user in the `{group}` group, as the service does.")
}

pub fn is_denied(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::PermissionDenied)
}
