//! The list of a game's files. A path from a story is only ever looked up here, so it cannot leave the folder.

use std::collections::BTreeMap;

use crate::base::Asset;

/// A kind of file, and the extensions that may stand in for one another.
#[derive(Clone, Copy)]
pub enum MediaKind {
    Picture,
    Sound,
    Video,
    Font,
}

impl MediaKind {
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Picture => &["jpg", "jpeg", "png", "webp", "svg"],
            Self::Sound => &["mp3", "wav", "ogg"],
            Self::Video => &["mp4"],
            Self::Font => &["ttf", "otf"],
        }
    }

    /// Returns a lower-case `name` without its extension, or `None` if the extension is not of this kind.
    pub fn stem(self, name: &str) -> Option<&str> {
        name.rsplit_once('.').filter(|(_, extension)| self.extensions().contains(extension)).map(|(stem, _)| stem)
    }
}

#[derive(Default)]
pub struct Folder {
    /// The files, keyed by lower-case path. Several can share a key on a case-sensitive disk.
    files: BTreeMap<String, Vec<Asset>>,
}

impl Folder {
    pub fn add(&mut self, asset: Asset) {
        self.files.entry(asset.name().to_lowercase()).or_default().push(asset);
    }

    /// Finds the file at `path`, ignoring case, or else one with the same stem and another extension of its kind.
    pub fn find(&self, path: &str, kind: MediaKind) -> Option<&Asset> {
        let path = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect::<Vec<_>>().join("/");
        let lower = path.to_lowercase();
        let stem = kind.stem(&lower).unwrap_or(&lower);
        let as_written = kind.stem(&lower).and_then(|_| self.exact(&path));
        as_written.or_else(|| kind.extensions().iter().find_map(|extension| self.exact(&format!("{stem}.{extension}"))))
    }

    /// Every file whose lower-case path starts with `prefix`, with the rest of that path.
    pub fn under<'a>(&'a self, prefix: &str) -> impl Iterator<Item = (&'a str, &'a Asset)> {
        let following = self.files.range(prefix.to_owned()..);
        following.map_while(move |(path, assets)| Some((path.strip_prefix(prefix)?, &assets[0])))
    }

    /// Finds the file at `path`, preferring the same letter case but accepting any.
    pub fn exact(&self, path: &str) -> Option<&Asset> {
        let spellings = self.files.get(&path.to_lowercase())?;
        spellings.iter().find(|asset| asset.name() == path).or(spellings.first())
    }

    pub fn names(&self) -> Vec<String> {
        self.files.values().flatten().map(|asset| asset.name().to_owned()).collect()
    }
}
