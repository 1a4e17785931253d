//! Accounts for every picture, video, sound and font: those that are missing, faulty or unused.

mod faults;
mod language;
mod missing;
mod stock;
mod unused;

use std::collections::HashSet;

use dm_core::cartridge::{Cartridge, MediaKind};
use dm_story::check::{Finding, Map, Severity, Site};

pub use self::faults::open_picture;
use crate::{Host, narration, used_files};

/// Limits how many files get a spelling suggestion, because each suggestion scans every name.
const MOST_GUESSES: usize = 200;

pub fn findings(cartridge: &Cartridge, map: &Map, host: &dyn Host) -> Vec<Finding> {
    let scenes = used_files::scenes(cartridge, map);
    let slots = used_files::slots(cartridge, map, &scenes);
    let named = slots.iter().filter_map(|slot| Some((slot.file.clone()?, slot.kind, Some(slot))));
    let own_music = cartridge.soundtrack.own_clips().filter(|clip| cartridge.files.has(clip)).cloned();
    let of_options = narration::option_recordings(cartridge, map, &scenes);
    let mut seen = HashSet::new();
    let used = named.chain(own_music.chain(of_options.clone()).map(|clip| (clip, MediaKind::Sound, None)));
    let fonts = used_files::fonts(cartridge, &scenes);
    let used = used.chain(fonts.iter().map(|font| (font.clone(), MediaKind::Font, None)));
    let used: Vec<_> = used.filter(|(file, ..)| seen.insert(file.clone())).collect();

    let mut findings = Vec::new();
    for (index, (file, kind, slot)) in used.iter().enumerate() {
        host.note_progress(&|| format!("Opening pictures, videos and sounds: {index} of {}", used.len()));
        let mut own = faults::findings(host, file, *kind);
        if own.is_empty() && map.has_stock_console {
            own.extend(slot.and_then(|slot| stock::finding(host, file, slot)));
        }
        findings.extend(own.into_iter().map(|finding| on(slot.and_then(|slot| slot.page), finding)));
    }
    let in_slots = slots.iter().filter_map(|slot| slot.file.clone());
    let mut accounted_for =
        in_slots.chain(fonts).chain(of_options).chain(cartridge.soundtrack.clips_heard(scenes.iter())).collect();
    findings.extend(missing::findings(cartridge, map, &mut accounted_for));
    findings.extend(unused::passed_over(cartridge, &scenes, &mut accounted_for));
    findings.extend(unused::findings(host, &cartridge.files, &slots, &accounted_for));
    findings.extend(language::findings(host, cartridge, &scenes));
    if cartridge.files.is_cut_short {
        let message = "The game's folder has more than 120,000 files, which is the limit, so the deepest are not seen.";
        let finding = Finding::new(Severity::Warning, "FOLDER_TOO_FULL", Site::file(&cartridge.story_file), message);
        findings.push(finding.fix("Give the game a folder of its own."));
    }
    findings
}

fn on(page: Option<&str>, finding: Finding) -> Finding {
    page.into_iter().fold(finding, Finding::on_page)
}

/// What every player of every format can read, and its extension.
fn safest_format(kind: MediaKind) -> (&'static str, &'static str) {
    match kind {
        MediaKind::Picture => ("a JPEG picture", "jpg"),
        MediaKind::Video => ("an MP4 video in H.264", "mp4"),
        MediaKind::Sound => ("an MP3 sound", "mp3"),
        MediaKind::Font => ("a TrueType font", "ttf"),
    }
}
