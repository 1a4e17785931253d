//! The list of a game's files. A path from a story is only ever looked up here, so it cannot leave the folder.

use std::collections::{BTreeMap, HashSet};
use std::sync::OnceLock;

use dm_story::search::fold_name;

use super::MediaKind;
use crate::base::Asset;

/// A path's folder, which is empty or ends in `/`, and its name.
pub fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// The names in a path, which may be written with either kind of slash.
pub(super) fn path_parts(path: &str) -> Vec<&str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect()
}

#[derive(Default)]
pub struct Folder {
    /// The files, keyed by folded path. Several can share a key on a case-sensitive disk.
    files: BTreeMap<String, Vec<Asset>>,
    /// Whether the folder has more than [`Self::MOST_FILES`], so that the deepest are not listed.
    pub is_cut_short: bool,
    /// The synthetic recordings that give way to another sound of the same stem.
    outranked: OnceLock<HashSet<Asset>>,
}

impl Folder {
    /// Bounds the memory that is used when a game is saved at the top of a large disk.
    pub const MOST_FILES: usize = 120_000;

    pub fn add(&mut self, asset: Asset) {
        self.files.entry(fold_name(asset.name())).or_default().push(asset);
    }

    /// Finds the file at `path`, or else one with the same stem and another extension of its kind.
    pub fn find(&self, path: &str, kind: MediaKind) -> Option<&Asset> {
        let path = path_parts(path).join("/");
        let folded = fold_name(&path);
        let as_written = kind.stem(&folded).and_then(|_| self.exact(&path)).filter(|file| !self.is_outranked(file));
        as_written.or_else(|| {
            let stem = kind.stem(&folded).unwrap_or(&folded);
            let prefix = format!("{stem}.");
            let others = self.starting_with(&prefix).filter(|(name, _)| kind.stem(name) == Some(stem));
            Some(&others.min_by_key(|(name, files)| (self.is_outranked(&files[0]), kind.rank(name)))?.1[0])
        })
    }

    /// Lets a person's recording beat a synthetic one, whatever its format. Only a file with such a rival is asked about.
    pub fn outrank_synthetic_recordings(&self, is_synthetic: impl Fn(&Asset) -> bool) {
        let has_a_rival = |path: &str| {
            let Some(prefix) = path.strip_suffix("mp3").filter(|_| path.contains("audio/")) else { return false };
            self.starting_with(prefix)
                .any(|(other, _)| other != path && MediaKind::Sound.stem(other) == prefix.strip_suffix('.'))
        };
        let contested = self.files.iter().filter(|(path, _)| has_a_rival(path)).flat_map(|(_, files)| files);
        self.outranked.get_or_init(|| contested.filter(|file| is_synthetic(file)).cloned().collect());
    }

    fn is_outranked(&self, file: &Asset) -> bool {
        self.outranked.get().is_some_and(|files| files.contains(file))
    }

    /// Every file whose folded path starts with `prefix`, with the rest of that path.
    pub fn under<'a>(&'a self, prefix: &str) -> impl Iterator<Item = (&'a str, &'a Asset)> {
        self.starting_with(prefix).map(|(path, assets)| (&path[prefix.len()..], &assets[0]))
    }

    /// Every file under a subfolder that is spelt just so, with its path from there.
    pub(super) fn within<'a>(&'a self, subfolder: &str) -> Vec<(&'a str, &'a Asset)> {
        let prefix = fold_name(subfolder);
        let assets = self.starting_with(&prefix).flat_map(|(_, assets)| assets);
        assets.filter_map(|asset| Some((asset.name().strip_prefix(subfolder)?, asset))).collect()
    }

    fn starting_with<'a>(&'a self, prefix: &str) -> impl Iterator<Item = (&'a String, &'a Vec<Asset>)> {
        self.files.range(prefix.to_owned()..).take_while(move |(path, _)| path.starts_with(prefix))
    }

    /// Finds the file at `path`, preferring the same spelling but accepting any that folds to the same.
    pub fn exact(&self, path: &str) -> Option<&Asset> {
        let spellings = self.files.get(&fold_name(path))?;
        spellings.iter().find(|asset| asset.name() == path).or(spellings.first())
    }

    /// Whether this very file, and not just one of the same name, is in the folder.
    pub fn has(&self, file: &Asset) -> bool {
        self.exact(file.name()) == Some(file)
    }

    pub fn names(&self) -> Vec<String> {
        self.files.values().flatten().map(|asset| asset.name().to_owned()).collect()
    }
}
