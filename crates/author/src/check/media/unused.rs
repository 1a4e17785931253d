//! Names each media file that nothing uses, with the page that it was likely meant for.

use std::collections::{HashMap, HashSet};

use dm_core::base::Asset;
use dm_core::cartridge::{Cartridge, Folder, MediaKind, OPTIONS_FOLDER, letters_and_digits, split_path};
use dm_story::Scene;
use dm_story::check::Severity::{Info, Warning};
use dm_story::check::{Finding, Site};
use dm_story::scene::MediaRoot;
use dm_story::search::fold_name;

use super::{MOST_GUESSES, on, safest_format};
use crate::Host;
use crate::used_files::Slot;

/// Longer names are not compared by spelling, which takes time in the square of their length.
const LONGEST_GUESSED: usize = 80;

/// A slot, and one of the paths at which it looks.
#[derive(Clone, Copy)]
struct Place<'a> {
    slot: &'a Slot<'a>,
    path: &'a str,
}

/// Every place, by its kind and the letters and digits of its stem.
type Places<'a> = HashMap<(MediaKind, String), Place<'a>>;

pub fn findings(host: &dyn Host, files: &Folder, slots: &[Slot], accounted_for: &HashSet<Asset>) -> Vec<Finding> {
    let mut places = Places::new();
    let mut media_folders = HashSet::new();
    let mut kinds = HashMap::new();
    let mut kinds_named_for_pages = HashSet::new();
    for slot in slots {
        for candidate in slot.candidates.iter().filter(|path| path.root == MediaRoot::Game && !path.path.contains(".."))
        {
            let path = fold_name(&candidate.path);
            let (folder, name) = split_path(slot.kind.stem(&path).unwrap_or(&path));
            if !folder.is_empty() {
                kinds.insert(folder.to_owned(), slot.kind);
            }
            kinds_named_for_pages.extend(slot.page.filter(|page| fold_name(page) == name).map(|_| slot.kind));
            places.entry((slot.kind, letters_and_digits(name))).or_insert(Place { slot, path: &candidate.path });
            media_folders.extend(folders_above(&path).map(str::to_owned));
        }
    }
    // Another game that is kept in a subfolder has files of its own.
    let stories = files.under("").filter(|(path, _)| path.ends_with(".json") || path.ends_with(".toml"));
    let other_games: HashSet<_> =
        stories.map(|(path, _)| split_path(path).0).filter(|folder| !media_folders.contains(*folder)).collect();

    let mut findings = Vec::new();
    for (path, file) in files.under("").filter(|(_, file)| !accounted_for.contains(file)) {
        if folders_above(path).any(|folder| other_games.contains(folder)) {
            continue;
        }
        let (folder, name) = split_path(path);
        let bare_name = name.split('.').next().unwrap_or(name);
        let (kind, stem) = match MediaKind::of(name) {
            Some(kind) => (kind, kind.stem(name).unwrap_or(name)),
            // Files with other extensions are looked at only where media is kept.
            None if !folder.is_empty() && !media_folders.contains(folder) => continue,
            None => {
                let is_for_a_page = |kind: &&MediaKind| places.contains_key(&(**kind, letters_and_digits(bare_name)));
                let by_folder = kinds.get(folder).filter(is_for_a_page).filter(|_| !is_text(name)).copied();
                let Some(kind) = host.format_of(file).map(|format| format.kind).or(by_folder) else { continue };
                (kind, bare_name)
            }
        };
        let key = (kind, letters_and_digits(stem));
        let guess = || {
            unadorned(&places, kind, stem)
                .or_else(|| (findings.len() < MOST_GUESSES).then(|| nearest(&places, &key))?)
        };
        let is_named_for_words = folder.starts_with("sounds/") || folder == OPTIONS_FOLDER;
        let place = if is_named_for_words { None } else { places.get(&key).copied().or_else(guess) };
        findings.push(match place {
            Some(place) => meant_for(host, file, place),
            None if folder == OPTIONS_FOLDER => note(file, "")
                .fix("Its option may have been reworded. `dm-console narrate --script` gives each file's name."),
            None => note(file, "").fix(if kinds_named_for_pages.contains(&kind) {
                "Name it for a page, or remove it."
            } else {
                "Write its name in the story, or put it where the format looks for it; or else remove it."
            }),
        });
    }
    findings
}

/// Reports each background sound that never plays because another wins wherever its keyword comes up.
pub fn passed_over(cartridge: &Cartridge, scenes: &[Scene], accounted_for: &mut HashSet<Asset>) -> Vec<Finding> {
    let mut findings = Vec::new();
    let soundtrack = &cartridge.soundtrack;
    if soundtrack.own_clips().all(|clip| accounted_for.contains(clip)) {
        return findings;
    }
    for scene in scenes {
        for (clip, winner) in soundtrack.passed_over(scene) {
            if cartridge.files.has(clip) && accounted_for.insert(clip.clone()) {
                let reason = format!(": its keyword comes up on \"{}\", but {} wins there", scene.id, winner.name());
                let fix = "The keyword that comes first on a page wins. Move this one forward, or name the file for the page.";
                findings.push(note(clip, &reason).fix(fix).on_page(&scene.id));
            }
        }
    }
    findings
}

fn note(file: &Asset, reason: &str) -> Finding {
    Finding::new(Info, "MEDIA_UNUSED", Site::file(file.name()), format!("No page uses {}{reason}.", file.name()))
}

fn meant_for(host: &dyn Host, file: &Asset, Place { slot, path }: Place) -> Finding {
    if let Some(other) = &slot.file {
        return note(file, &format!(", since {} is taken first", other.name())).fix("Remove one of the two.");
    }
    let name = file.name();
    let folded = fold_name(file.name());
    let purpose = slot.page.map_or_else(|| "the game's look".to_owned(), |page| format!("the page \"{page}\""));
    let stem =
        path.rsplit_once('.').filter(|_| MediaKind::of(&fold_name(path)).is_some()).map_or(path, |(stem, _)| stem);
    let (safest, usual) = safest_format(slot.kind);
    let plays = |extension: &&str| slot.kind.stem(&format!("a.{extension}")).is_some();
    let own = folded.rsplit_once('.').map(|(_, extension)| extension);
    let format = host.format_of(file);
    let fix = match (own.filter(plays).or(format.map(|format| format.extension).filter(plays)), format) {
        _ if matches!(own, Some("crdownload" | "download" | "part")) => {
            format!("It is a download that did not finish. Download it again, as {stem}.{usual}.")
        }
        (Some(extension), _) => format!("Rename it to {stem}.{extension}."),
        (None, Some(format)) => format!("It is {format}. Save it as {safest} named {stem}.{usual}."),
        (None, None) => format!("Its format cannot be played. Save it as {safest} named {stem}.{usual}."),
    };
    let message = format!("No page uses {name}, though it was likely meant for {purpose}.");
    on(slot.page, Finding::new(Warning, "MEDIA_MISNAMED", Site::file(name), message).fix(fix))
}

/// Whether a file is text, such as a script or a prompt, which is often kept beside the media made from it.
fn is_text(name: &str) -> bool {
    [".txt", ".md", ".json", ".srt", ".vtt"].iter().any(|ending| name.ends_with(ending))
}

/// The empty slot that a stem names without what copying and numbering add, as in `cave (1)`, `cave copy` or `01_cave`.
fn unadorned<'a>(places: &Places<'a>, kind: MediaKind, stem: &str) -> Option<Place<'a>> {
    let is_added = |word: &str| word == "copy" || word.chars().all(|c| c.is_ascii_digit());
    let words: Vec<_> = stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let shorter = match words.as_slice() {
        // The other formats call the title picture "cover".
        ["cover"] => vec!["logo".to_owned()],
        [first, .., last] => {
            let without_last = is_added(last).then(|| words[..words.len() - 1].concat());
            without_last.into_iter().chain(is_added(first).then(|| words[1..].concat())).collect()
        }
        _ => Vec::new(),
    };
    shorter.into_iter().find_map(|stem| places.get(&(kind, stem)).filter(|place| place.slot.file.is_none()).copied())
}

/// The empty slot that a stem most likely misspells. Digits must agree, since `page12` is no slip for `page13`.
fn nearest<'a>(places: &Places<'a>, (kind, stem): &(MediaKind, String)) -> Option<Place<'a>> {
    let digits = |stem: &'_ str| stem.chars().filter(char::is_ascii_digit).collect::<String>();
    let allowed = stem.chars().count() / 4;
    let own_digits = digits(stem);
    let close = |((own_kind, own), place): (&'_ (MediaKind, String), &Place<'a>)| {
        let is_comparable = own_kind == kind && place.slot.file.is_none() && own.len().abs_diff(stem.len()) <= allowed;
        let slips = (is_comparable && stem.len() <= LONGEST_GUESSED).then(|| strsim::osa_distance(own, stem))?;
        (slips <= allowed && digits(own) == own_digits).then_some((slips, *place))
    };
    places.iter().filter_map(close).min_by_key(|(slips, place)| (*slips, place.path)).map(|(_, place)| place)
}

fn folders_above(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(slash, _)| &path[..=slash])
}
