//! The wording of diagnoses.

use std::io;

/// The remedy for a device that only the members of `group` may open.
pub fn join_group(group: &str) -> String {
    format!("Run it as a user in the `{group}` group, as the service does.")
}

pub fn is_denied(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::PermissionDenied)
}
