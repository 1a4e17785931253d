//! Finds the files that play here, but that the stock console would not find or could not play.

use dm_core::base::Asset;
use dm_core::cartridge::MediaKind;
use dm_story::check::{Finding, Severity, Site};
use dm_story::search::fold_name;

use super::safest_format;
use crate::Host;
use crate::used_files::Slot;

pub fn finding(host: &dyn Host, file: &Asset, slot: &Slot) -> Option<Finding> {
    let name = file.name();
    let folded = fold_name(file.name());
    let formats: &[_] = match slot.kind {
        MediaKind::Picture => &["jpg", "png"],
        MediaKind::Video => &["mp4", "m4v"],
        MediaKind::Sound => &["mp3", "wav"],
        MediaKind::Font => return None,
    };
    let stem = slot.kind.stem(&folded)?;
    let is_for_this_file = |path: &&String| {
        let path = fold_name(path);
        slot.kind.stem(&path).unwrap_or(&path) == stem
    };
    let expected = slot.candidates.iter().map(|candidate| &candidate.path).find(is_for_this_file)?;
    // The stock console tries no other extension, except that MP3 and WAV stand in for each other.
    let spelling = |path: &str| path.to_lowercase().replace(".wav", ".mp3");
    let safest = safest_format(slot.kind).0;
    let (message, fix) = match host.format_of(file) {
        Some(format) if !formats.contains(&format.extension) => (
            format!(
                "{name} plays here, but it is {format}, which the original Dungeon Mastron console is not made for."
            ),
            format!("Pack the game, or convert it to {safest} named {expected}."),
        ),
        // The two names would look the same in a message.
        _ if spelling(name) != spelling(expected) && folded == fold_name(expected) => (
            format!(
                "{name} plays here, but the original Dungeon Mastron console will miss it: its accents are stored in another form."
            ),
            "Pack the game, or give the page and its files names without accents.".to_owned(),
        ),
        _ if spelling(name) != spelling(expected) => (
            format!("{name} plays here, but the original Dungeon Mastron console looks only for {expected}."),
            format!("Pack the game, or save it as {safest} named {expected}."),
        ),
        None if folded.ends_with(".svg") => (
            format!(
                "{name} plays here, but it is an SVG picture, which the original Dungeon Mastron console is not made for."
            ),
            format!("Pack the game, or convert it to {safest}."),
        ),
        _ => return None,
    };
    Some(Finding::new(Severity::Info, "MEDIA_NOT_FOR_STOCK", Site::file(name), message).fix(fix))
}
