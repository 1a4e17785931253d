//! Diagnoses the sound card, to explain why a console is silent.

use dm_core::base::Diagnosis;

use super::devices::numbered;
use super::finding::join_group;
use crate::hal::speaker::cards::{self, Card, Socket};
use crate::hal::speaker::{Route, level};

/// Turns the result of `Speaker::probe` into a diagnosis. `named` is the config file's `sound_card`.
pub fn diagnose_sound(status: Result<Route, String>, named: Option<&str>) -> Diagnosis {
    match status {
        Ok(Route::Card(card)) => playing_on(&card, named),
        Ok(Route::Default) => Diagnosis::well("Sound", "It plays on the system's default output, at its own level."),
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

fn playing_on(card: &Card, named: Option<&str>) -> Diagnosis {
    let called = |card: &Card| format!("{} ({})", card.name, card.id);
    let level = match level::decibels(card.index) {
        None => "which has no level to set".to_owned(),
        Some(f32::NEG_INFINITY) => "which is muted".to_owned(),
        Some(decibels) => format!("at {:.0} dB", decibels.round() + 0.0),
    };
    let mut finding = format!("It plays on {}, {level}.", called(card));
    if named.is_none() && card.socket != Socket::Usb {
        finding += " There is no USB sound adapter.";
    }
    let others: Vec<_> = cards::list(None).iter().filter(|other| other.index != card.index).map(called).collect();
    if !others.is_empty() {
        finding += &format!(" Other cards: {}.", others.join(", "));
    }
    match named.filter(|part| !card.is_called(part)) {
        Some(part) => Diagnosis::broken(
            "Sound",
            format!("No card called “{part}” opens. {finding}"),
            "Plug that card in, or change `sound_card` in the config file to part of one of these names.",
        ),
        None => Diagnosis::well("Sound", finding),
    }
}
