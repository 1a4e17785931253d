use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use crate::elements::Engine;

use crate::limits::SOURCE_BYTES;
use crate::{Fault, Place};

/// The files of one game, or of a place to [search](crate::search) for games. Paths are relative, with `/` between their parts.
pub trait Source {
    /// Returns the path of every file.
    fn list(&self) -> Vec<String>;

    /// The contents of a listed file. An implementation may stop after `limit` bytes.
    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>>;

    /// The engine that runs the game's code for the odds. Without one, they leave out what its elements change.
    fn element_engine(&self) -> Option<Arc<dyn Engine>> {
        None
    }

    /// The names of what is directly in a folder, with a `/` after each subfolder's. The folder's path is empty, or
    /// ends in `/`. A source that is slow to list whole should implement this and [`folder`](Self::folder).
    fn list_folder(&self, folder: &str) -> Vec<String> {
        let name = |path: &String| path.strip_prefix(folder)?.split_inclusive('/').next().map(str::to_owned);
        self.list().iter().filter_map(name).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The files under a folder, with paths relative to it.
    fn folder<'a>(&'a self, folder: &str) -> Box<dyn Source + 'a> {
        Box::new(Subfolder { source: self, path: folder.to_owned() })
    }
}

struct Subfolder<'a, S: ?Sized> {
    source: &'a S,
    path: String,
}

impl<S: Source + ?Sized> Source for Subfolder<'_, S> {
    fn list(&self) -> Vec<String> {
        self.source.list().iter().filter_map(|path| path.strip_prefix(&self.path)).map(str::to_owned).collect()
    }

    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.source.read(&format!("{}{path}", self.path), limit)
    }

    fn element_engine(&self) -> Option<Arc<dyn Engine>> {
        self.source.element_engine()
    }

    fn folder<'a>(&'a self, folder: &str) -> Box<dyn Source + 'a> {
        self.source.folder(&format!("{}{folder}", self.path))
    }
}

/// Files held in memory, by path.
impl Source for BTreeMap<String, Vec<u8>> {
    fn list(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn read(&self, path: &str, _limit: usize) -> io::Result<Vec<u8>> {
        self.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

/// A file's text, in whichever encoding it was saved.
pub(crate) fn read_text(source: &dyn Source, path: &str) -> Result<String, Fault> {
    let unreadable = |error| Fault::in_file(path, format!("it cannot be read: {error}"));
    let bytes = source.read(path, SOURCE_BYTES + 1).map_err(unreadable)?;
    if bytes.len() > SOURCE_BYTES {
        let cause = format!("it is larger than {} MiB, which is the limit for a story", SOURCE_BYTES >> 20);
        return Err(Fault::in_file(path, cause));
    }
    decode(path, &bytes)
}

/// Turns a file's bytes into text: UTF-8, or whatever its byte-order mark says. Also says whether any were malformed.
#[doc(hidden)]
pub fn text_of(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    // A published game is in UTF-8, and the decoder's tables would be a twelfth of its player.
    if crate::formats::ONLY_FORMAT.is_some() {
        return (String::from_utf8_lossy(bytes), false);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (text, is_malformed)
}

pub(crate) fn decode(file: &str, bytes: &[u8]) -> Result<String, Fault> {
    let (text, malformed) = text_of(bytes);
    match if malformed { text.find(['\0', char::REPLACEMENT_CHARACTER]) } else { text.find('\0') } {
        Some(offset) => Err(Fault::at(
            file,
            Place::of(&text, offset),
            "the text is not in the UTF-8 encoding; save the file again as plain text, UTF-8",
        )),
        None => Ok(text.into_owned()),
    }
}

/// A path's folder, which is empty or ends in `/`.
pub(crate) fn folder_of(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

/// The last part of a path.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
