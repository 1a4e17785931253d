//! Finds the files that a story asks for by name, and that are not there.

use std::collections::HashSet;

use dm_core::base::Asset;
use dm_core::cartridge::Cartridge;
use dm_story::check::Severity::Warning;
use dm_story::check::{Finding, Map, NamedFile};
use dm_story::scene::MediaRoot;
use dm_story::search::fold_name;

use super::{MOST_GUESSES, on};
use crate::used_files::kind;

/// Reports each missing file. An existing file that a fix names is added to `accounted_for`.
pub fn findings(cartridge: &Cartridge, map: &Map, accounted_for: &mut HashSet<Asset>) -> Vec<Finding> {
    let names = cartridge.files.names();
    let absent = map.files.iter().filter(|file| cartridge.find(&file.candidates, kind(file.kind)).is_none());
    let finding = |(index, file)| {
        let (finding, likely) = missing(file, if index < MOST_GUESSES { &names } else { &[] });
        accounted_for.extend(likely.and_then(|name| cartridge.files.exact(name)).cloned());
        finding
    };
    absent.enumerate().map(finding).collect()
}

/// Returns the finding for a missing file, and the existing file that its fix names, if any.
fn missing<'a>(file: &NamedFile, names: &'a [String]) -> (Finding, Option<&'a String>) {
    let stem = |path: &str| {
        let name = path.rsplit(['/', '\\']).next().map(fold_name).unwrap_or_default();
        kind(file.kind).stem(&name).map(str::to_owned)
    };
    let wanted = stem(&file.name).unwrap_or_else(|| fold_name(&file.name));
    let distance =
        |name: &String| stem(name).filter(|_| wanted.len() < 100).map(|stem| strsim::osa_distance(&stem, &wanted));
    let nearest = names.iter().filter_map(|name| Some((distance(name)?, name))).min();
    let nearest = nearest.filter(|(slips, _)| *slips <= wanted.len() / 4);
    let usual = file.candidates.iter().find(|path| path.root == MediaRoot::Game && !path.path.contains(".."));
    let folder = usual.map(|path| path.path.rsplit_once('/').map_or("", |(folder, _)| folder));
    let fix = match (nearest, folder) {
        (_, None) => "Copy the file into the game's folder and name it there: a path cannot leave it.".to_owned(),
        (Some((0, name)), _) => format!("Move {name} there."),
        (Some((_, name)), _) => {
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
        format!("There is no \"{}\" in {folder}, so the player gets no {}.", file.name, kind(file.kind).noun()),
    );
    (on(file.page.as_deref(), finding.fix(fix)), nearest.map(|(_, name)| name))
}
