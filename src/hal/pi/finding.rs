//! The wording of diagnoses.

use std::io;

use super::devices::numbered;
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

/// Words the status of a speaker.
pub fn diagnose_sound(status: Result<String, String>) -> Diagnosis {
    match status {
        Ok(card) if card.contains("USB") => Diagnosis::well("Sound", format!("It plays on {card}.")),
        Ok(card) => Diagnosis::well("Sound", format!("It plays on {card}, as there is no USB sound adapter.")),
        Err(_) if numbered("/proc/asound", "card").is_empty() => {
            Diagnosis::broken("Sound", "There is no sound card.", "Plug in the USB sound adapter.")
        }
        Err(cause) => {
            let is_denied = |card| rustix::fs::access(card, rustix::fs::Access::WRITE_OK).is_err();
            let remedy = match numbered("/dev/snd", "controlC").iter().all(is_denied) {
                true => join_group("audio"),
                false => "Plug in the USB sound adapter, and stop any other program that plays sound.".into(),
            };
            Diagnosis::broken("Sound", format!("No sound card opens: {}.", cause.trim_end_matches('.')), remedy)
        }
    }
}
