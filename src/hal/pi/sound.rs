//! Diagnoses the sound card, to explain why a console is silent.

use dm_core::base::Diagnosis;

use super::devices::numbered;
use super::finding::join_group;

/// Turns the result of `Speaker::status` into a diagnosis.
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
