//! The list of a game's files. A path from a story is only ever looked up here, so it cannot leave the folder.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::Asset;

/// Bounds the walk when a game is saved at the top of a large disk. Shallow files come first.
const MOST_ENTRIES: usize = 120_000;
const DEEPEST: usize = 8;

/// A kind of file, and the extensions that may stand in for one another.
#[derive(Clone, Copy)]
pub enum Kind {
    Picture,
    Sound,
    Video,
    Font,
}

impl Kind {
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Picture => &["jpg", "jpeg", "png", "webp", "svg"],
            Self::Sound => &["mp3", "wav", "ogg"],
            Self::Video => &["mp4"],
            Self::Font => &["ttf", "otf"],
        }
    }

    /// A lower-case `name` without its extension, if that is one of this kind's.
    pub fn stem(self, name: &str) -> Option<&str> {
        name.rsplit_once('.').filter(|(_, extension)| self.extensions().contains(extension)).map(|(stem, _)| stem)
    }
}

#[derive(Default)]
pub struct Folder {
    /// By lower-case path. Several files can share one on a disk that tells cases apart.
    files: BTreeMap<String, Vec<Asset>>,
}

impl Folder {
    /// Lists the files under `root`. What cannot be read is left out.
    pub fn scan(root: &Path) -> Self {
        let mut folder = Self::default();
        let Ok(root) = root.canonicalize() else { return folder };
        let mut pending = VecDeque::from([(root.clone(), String::new(), 0)]);
        let mut budget = MOST_ENTRIES;
        while let Some((directory, prefix, depth)) = pending.pop_front().filter(|_| budget > 0) {
            for entry in entries(&root, &directory) {
                budget = budget.saturating_sub(1);
                let name = format!("{prefix}{}", entry.name);
                if !entry.is_folder {
                    folder.add(Asset::on_disk(name, entry.path));
                } else if depth < DEEPEST {
                    pending.push_back((entry.path, name + "/", depth + 1));
                }
            }
        }
        folder
    }

    pub fn add(&mut self, asset: Asset) {
        self.files.entry(asset.name().to_lowercase()).or_default().push(asset);
    }

    /// The file at `path`, in any case, else one with the same stem and another extension of its kind.
    pub fn find(&self, path: &str, kind: Kind) -> Option<&Asset> {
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

    fn exact(&self, path: &str) -> Option<&Asset> {
        let spellings = self.files.get(&path.to_lowercase())?;
        spellings.iter().find(|asset| asset.name() == path).or(spellings.first())
    }
}

impl dm_story::Source for Folder {
    fn list(&self) -> Vec<String> {
        self.files.values().flatten().map(|asset| asset.name().to_owned()).collect()
    }

    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        Ok(self.exact(path).ok_or(io::ErrorKind::NotFound)?.read_up_to(limit)?.into_owned())
    }

    fn element_engine(&self) -> Option<Arc<dyn dm_story::elements::Engine>> {
        Some(Arc::new(crate::elements::QuickJs))
    }
}

pub struct Entry {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

/// The plain files and folders in `directory`, by name, less system litter and links that lead out of `root`.
pub fn entries(root: &Path, directory: &Path) -> Vec<Entry> {
    let entry = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let litter = ["__MACOSX", "$RECYCLE.BIN", "System Volume Information"];
        if name.starts_with('.') || litter.iter().any(|litter| litter.eq_ignore_ascii_case(&name)) {
            return None;
        }
        let (mut path, mut kind) = (entry.path(), entry.file_type().ok()?);
        if kind.is_symlink() {
            path = path.canonicalize().ok().filter(|target| target.starts_with(root))?;
            kind = path.metadata().ok()?.file_type();
        }
        (kind.is_file() || kind.is_dir()).then_some(Entry { name, path, is_folder: kind.is_dir() })
    };
    let mut entries: Vec<_> = fs::read_dir(directory).into_iter().flatten().flatten().filter_map(entry).collect();
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    entries
}
