//! A sound card's own volume controls. The system leaves a new card at −20 dB, and the menu's volume is applied
//! before the sound reaches it.

use alsa::Round;
use alsa::mixer::{MilliBel, Mixer, Selem, SelemChannelId};

/// A USB device may name its controls itself, so these are looked for anywhere in a name.
const OUTPUTS: [&str; 7] = ["Master", "Speaker", "PCM", "Headphone", "Headset", "Digital", "Output"];
/// These play an input through the speaker, which would howl.
const INPUTS: [&str; 4] = ["Mic", "Sidetone", "Capture", "Input"];

/// Unmutes the card's outputs, and sets each to 0 dB, or as near as it goes.
pub fn raise(card: i32) {
    each_output(card, |output| {
        // A control may have a switch, a volume or both, and refuses the one that it lacks.
        let _ = output.set_playback_switch_all(1);
        let _ = output.set_playback_db_all(MilliBel(0), Round::Floor);
    });
}

/// The sum of the outputs' gains in decibels, which is minus infinity if one is muted. `None` if no gain is known.
pub fn decibels(card: i32) -> Option<f32> {
    let mut gains = Vec::new();
    each_output(card, |output| {
        let is_muted = output.get_playback_switch(SelemChannelId::mono()).is_ok_and(|switch| switch == 0);
        let gain = output.get_playback_vol_db(SelemChannelId::mono()).ok().map(MilliBel::to_db);
        gains.extend(if is_muted { Some(f32::NEG_INFINITY) } else { gain });
    });
    gains.into_iter().reduce(|sum, gain| sum + gain)
}

fn each_output(card: i32, visit: impl FnMut(Selem<'_>)) {
    let Ok(mixer) = Mixer::new(&format!("hw:{card}"), false) else { return };
    let controls = mixer.iter().filter_map(Selem::new);
    controls.filter(|control| control.get_id().get_name().is_ok_and(is_an_output)).for_each(visit);
}

fn is_an_output(name: &str) -> bool {
    OUTPUTS.iter().any(|word| name.contains(word)) && !INPUTS.iter().any(|word| name.contains(word))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_microphone_is_never_turned_up() {
        assert!(["Speaker", "PCM", "Audio Output Volume Control"].into_iter().all(super::is_an_output));
        assert!(!["Mic", "Headset Mic", "Line", "Auto Gain Control"].into_iter().any(super::is_an_output));
    }
}
