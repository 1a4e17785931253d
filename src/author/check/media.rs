//! Finds pictures, sounds and fonts that are missing, or that the console could not use.

use std::collections::HashSet;

use anyhow::{Context, Result};
use dm_core::base::Asset;
use dm_core::cartridge::Cartridge;
use dm_core::media;
use dm_story::check::Severity::Warning;
use dm_story::check::{FileKind, Finding, Map, NamedFile, Site};
use dm_story::scene::MediaRoot;

use crate::author::ProgressLine;
use crate::author::used_files::{self, kind};
use crate::hal::speaker;
use crate::helpers::HostMedia;

/// The largest sound, in bytes, that the template allows, so that it starts at once from a slow USB stick.
const LARGEST_SOUND: u64 = 2 << 20;
/// Limits how many missing files get a spelling suggestion, because each suggestion scans every file name.
const MOST_GUESSES: usize = 200;

pub fn findings(cartridge: &Cartridge, map: &Map, progress_line: &ProgressLine) -> Vec<Finding> {
    let names = cartridge.files.names();
    let absent = map.files.iter().filter(|file| cartridge.find(&file.candidates, kind(file.kind)).is_none());
    let guess_among = |index| if index < MOST_GUESSES { names.as_slice() } else { &[] };
    let mut findings: Vec<_> = absent.enumerate().map(|(index, file)| missing(file, guess_among(index))).collect();

    let (mut used, mut seen) = (used_files::of(cartridge, map), HashSet::new());
    let music = cartridge.files.under("sounds/").filter(|(name, _)| kind(FileKind::Sound).stem(name).is_some());
    used.extend(music.map(|(_, asset)| (asset.clone(), FileKind::Sound, None)));
    for (index, (asset, kind, page)) in used.iter().enumerate().filter(|(_, (asset, ..))| seen.insert(asset)) {
        progress_line.say(|| format!("Opening pictures and sounds: {index} of {}", used.len()));
        let faults = [unreadable(asset, *kind), oversized(asset).filter(|_| *kind == FileKind::Sound)];
        findings.extend(faults.into_iter().flatten().map(|finding| on(*page, finding)));
    }
    findings
}

fn on(page: Option<&str>, finding: Finding) -> Finding {
    page.into_iter().fold(finding, Finding::on_page)
}

fn missing(file: &NamedFile, names: &[String]) -> Finding {
    let stem = |path: &str| {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
        kind(file.kind).stem(&name).map(str::to_owned)
    };
    let wanted = stem(&file.name).unwrap_or_else(|| file.name.to_lowercase());
    let distance =
        |name: &String| stem(name).filter(|_| wanted.len() < 100).map(|stem| strsim::osa_distance(&stem, &wanted));
    let nearest = names.iter().filter_map(|name| Some((distance(name)?, name))).min();
    let usual = file.candidates.iter().find(|path| path.root == MediaRoot::Game && !path.path.contains(".."));
    let folder = usual.map(|path| path.path.rsplit_once('/').map_or("", |(folder, _)| folder));
    let fix = match (nearest, folder) {
        (_, None) => "Copy the file into the game's folder and name it there: a path cannot leave it.".to_owned(),
        (Some((0, name)), _) => format!("Move {name} there."),
        (Some((slips, name)), _) if slips <= wanted.len() / 4 => {
            format!("Did you mean {name}? Make the two names the same.")
        }
        _ => "Put the file there, or remove the line.".to_owned(),
    };
    let folder =
        folder.filter(|folder| !folder.is_empty()).map_or("the game's folder".to_owned(), |name| format!("{name}/"));
    let finding = Finding::new(
        Warning,
        "MEDIA_MISSING",
        file.site.clone(),
        format!("There is no \"{}\" in {folder}.", file.name),
    );
    on(file.page.as_deref(), finding.fix(fix))
}

fn unreadable(asset: &Asset, kind: FileKind) -> Option<Finding> {
    let open = || -> Result<()> {
        match kind {
            FileKind::Picture => media::try_picture(&HostMedia, asset),
            FileKind::Font => media::load_font(&HostMedia, asset).map(drop),
            FileKind::Sound => speaker::decode(asset, false)?.next().map(drop).context("it is silent from end to end"),
        }
    };
    // A decoder's panic is caught, as it is in play, so that it affects only this file.
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(open));
    let cause =
        outcome.map_or(Some("it is damaged".to_owned()), |opened| opened.err().map(|error| error.to_string()))?;
    let fix = match kind {
        FileKind::Picture => "Save it again as a JPEG, PNG or WebP picture; 720×1280 is large enough.",
        FileKind::Sound => "Save it again as an MP3, WAV or Ogg Vorbis sound.",
        FileKind::Font => "Use a TrueType or OpenType font.",
    };
    let message =
        format!("{} cannot be used, so the game goes without it: {}.", asset.name(), cause.trim_end_matches('.'));
    Some(Finding::new(Warning, "MEDIA_UNREADABLE", Site::file(asset.name()), message).fix(fix))
}

fn oversized(sound: &Asset) -> Option<Finding> {
    let bytes = sound.path()?.metadata().ok().map(|about| about.len()).filter(|&bytes| bytes > LARGEST_SOUND)?;
    let message =
        format!("{} is {:.1} MiB, so it may be slow to start.", sound.name(), bytes as f64 / f64::from(1 << 20));
    let fix = "Keep it under 2 MiB: save it as MP3, and cut music to a loop of a minute.";
    Some(Finding::new(Warning, "SOUND_OVERSIZED", Site::file(sound.name()), message).fix(fix))
}
