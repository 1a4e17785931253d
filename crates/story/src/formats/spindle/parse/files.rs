//! Finds a game's files and reads them, within the limits for a story.

use std::cell::Cell;
use std::collections::{BTreeMap, HashSet};

use super::markdown::{self, Line};
use super::saved_as::{is_other_text, proper_path, unfenced, what_cannot_be_undone};
use super::yaml::Node;
use crate::formats::spindle::notes::{DUPLICATE_ID, EMPTY_FILE, IGNORED_FILE, INVALID_ID, Notes, UNREADABLE_FILE};
use crate::formats::spindle::syntax::is_id_letter;
use crate::limits::SOURCE_BYTES;
use crate::search::fold_name;
use crate::source::{decode, file_name};
use crate::text::{printable, with_plain_spaces};
use crate::{Fault, Place, Source};

pub(super) const STORYLETS: &str = "content/storylets/";
pub(super) const QUOTING: &str = "Check the indentation, and put quotes round a value that starts with a sign such as [ or *, \
    or that holds a colon or a #.";

pub(super) struct Files<'a> {
    source: &'a dyn Source,
    /// The game's folder within the source: empty, or ending in `/`.
    pub base: &'a str,
    /// Each file's real path, by its [`proper_path`] from `base`, folded.
    paths: BTreeMap<String, Vec<String>>,
    bytes_left: Cell<usize>,
    pub notes: &'a Notes,
}

/// A file with an id. An unreadable file has no text, but keeps its id so that references to it are not reported.
pub(super) struct Named {
    pub id: String,
    pub file: String,
    pub text: Option<String>,
}

/// A Markdown file, split into front matter and body.
pub(super) struct Entity {
    pub id: String,
    pub file: String,
    pub front: Node,
    body: String,
    body_line: usize,
    pub is_broken: bool,
}

impl<'a> Files<'a> {
    pub fn new(source: &'a dyn Source, base: &'a str, notes: &'a Notes) -> Self {
        let mut paths = BTreeMap::<_, Vec<_>>::new();
        for path in source.list() {
            if let Some(inner) =
                path.strip_prefix(base).filter(|inner| !inner.split('/').any(|part| part.starts_with('.')))
            {
                paths.entry(fold_name(&proper_path(inner))).or_default().push(path);
            }
        }
        // Of `a.md` and `a.md.txt`, the one with the proper name is taken.
        for spellings in paths.values_mut() {
            spellings.sort_by_key(String::len);
        }
        Self { source, base, paths, bytes_left: Cell::new(SOURCE_BYTES), notes }
    }

    /// Returns the real path of a file, however it is spelt.
    pub fn find(&self, path: &str) -> Option<&str> {
        Some(self.paths.get(&fold_name(path))?.first()?)
    }

    /// Returns the files at any depth under `folder` whose names have this ending. Both arguments must be lower case.
    pub fn under(&self, folder: &str, ending: &str) -> impl Iterator<Item = &String> {
        let inside = self.paths.range(folder.to_owned()..).take_while(move |(path, _)| path.starts_with(folder));
        inside.filter(move |(path, _)| path.ends_with(ending)).flat_map(|(_, spellings)| spellings)
    }

    /// Reads a file. The outer error means that the game is too large to load. The inner one affects only this file.
    pub fn text(&self, file: &str) -> Result<Result<String, Fault>, Fault> {
        let bytes = match self.source.read(file, self.bytes_left.get() + 1) {
            Ok(bytes) => bytes,
            Err(error) => return Ok(Err(Fault::in_file(file, format!("it cannot be read: {error}")))),
        };
        let cause = || format!("the game's text passes {} MiB here, which is the limit", SOURCE_BYTES >> 20);
        let left = self.bytes_left.get().checked_sub(bytes.len());
        self.bytes_left.set(left.ok_or_else(|| Fault::in_file(file, cause()))?);
        Ok(decode(file, &bytes).map(|text| text.replace("\r\n", "\n").replace('\r', "\n")))
    }

    /// Reads a file. If it cannot be read, this adds a note and returns `None`.
    pub fn read(&self, file: &str) -> Result<Option<String>, Fault> {
        let note = |fault| self.notes.add(UNREADABLE_FILE, fault, "Save the file again as plain text.");
        Ok(self.text(file)?.map_err(note).ok())
    }

    /// Reads the files under `folder` that have this ending. Of two files with the same id, the first is taken.
    pub fn named(&self, folder: &str, ending: &str) -> Result<Vec<Named>, Fault> {
        let mut all = Vec::new();
        let mut seen = HashSet::new();
        for file in self.under(folder, "").filter(|file| is_other_text(file, ending)) {
            let fault = Fault::in_file(file, format!("its name does not end in {ending}, so it is left out"));
            self.notes.add(IGNORED_FILE, fault, format!("Save it as plain text, with a name that ends in {ending}."));
        }
        for file in self.under(folder, ending) {
            let name = &proper_path(file_name(file));
            let id = printable(name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem));
            if !id.chars().all(is_id_letter) {
                let cause =
                    format!("\"{id}\" is not an id: ids use only the letters A to Z without accents, digits, _ and -");
                self.notes.add(INVALID_ID, Fault::in_file(file, cause), "Rename the file.");
            }
            if seen.insert(id.clone()) {
                all.push(Named { id, file: file.clone(), text: self.read(file)? });
            } else {
                let cause = format!("another file in {folder} already has the id \"{id}\", so this one is left out");
                self.notes.add(DUPLICATE_ID, Fault::in_file(file, cause), "Rename one of the two files.");
            }
        }
        Ok(all)
    }

    /// Names each Markdown file that is near where the game's files are kept, but not there.
    pub fn note_misplaced(&self) {
        const FOLDERS: [&str; 5] = ["areas/", "categories/", "components/", "qualities/", "storylets/"];
        let is_a_place = |path: &str| path == "rules.md" || FOLDERS.iter().any(|folder| path.starts_with(folder));
        for (path, spellings) in self.paths.iter().filter(|(path, _)| path.ends_with(".md")) {
            let is_misplaced = path.strip_prefix("content/").map_or(is_a_place(path), |inner| !is_a_place(inner));
            if is_misplaced && file_name(path) != "readme.md" {
                let fault = Fault::in_file(&spellings[0], "the game reads nothing from there, so the file is left out");
                let fix = match file_name(path) {
                    "rules.md" => "Move it into content.",
                    _ => "Move it into content/storylets, content/areas, content/qualities or content/categories.",
                };
                self.notes.add(IGNORED_FILE, fault, fix);
            }
        }
    }

    /// Reads the Markdown files under `folder`, sorted by `sort_order` and then by the name under `name_key`.
    pub fn entities(&self, folder: &str, name_key: &str) -> Result<Vec<Entity>, Fault> {
        let named = self.named(folder, ".md")?;
        // Only a storylet needs text. Any other kind of file does its job by its name alone.
        let is_empty =
            |named: &&Named| folder == STORYLETS && named.text.as_ref().is_some_and(|text| text.trim().is_empty());
        for Named { file, .. } in named.iter().filter(is_empty) {
            self.notes.add(EMPTY_FILE, Fault::in_file(file, "the file is empty"), "Save it again, or remove it.");
        }
        let mut all: Vec<_> = named.into_iter().map(|named| self.split(named)).collect();
        all.sort_by_cached_key(|Entity { id, front, .. }| {
            let order = front.get("sort_order").and_then(Node::as_number).unwrap_or(0.0).round() as i64;
            (order, front.get(name_key).and_then(Node::as_text).unwrap_or(id).to_lowercase(), id.clone())
        });
        Ok(all)
    }

    pub fn split(&self, Named { id, file, text }: Named) -> Entity {
        let broken = Entity { id, file, front: Node::EMPTY, body: String::new(), body_line: 1, is_broken: true };
        let Some(text) = text.map(|text| printable(&with_plain_spaces(&text))) else { return broken };
        let lines = markdown::lines(&text, 1);
        if let Some((place, cause, fix)) = what_cannot_be_undone(&lines) {
            self.notes.add_at(UNREADABLE_FILE, &broken.file, place, cause.to_owned(), fix);
            return broken;
        }
        let lines = unfenced(&lines);
        let first_line = |lines: &[Line]| lines.first().map_or(1, |line| line.number);
        let Some((front, body)) = markdown::split_front_matter(lines) else {
            let cause = "the front matter is never closed".to_owned();
            self.notes.add_at(UNREADABLE_FILE, &broken.file, Place::START, cause, "End it with a line of ---.");
            return broken;
        };
        if let Some(key) = markdown::stray_key(body).filter(|_| front.is_empty()) {
            let cause = "this key is not in front matter, so it is shown as text and does nothing".to_owned();
            let fix = "Start the file with a line of three plain hyphens, ---, and put another below the keys.";
            self.notes.add_at(UNREADABLE_FILE, &broken.file, key.place(), cause, fix);
        }
        match super::slips::yaml(&broken.file, front, self.notes) {
            Ok(front) => {
                Entity { front, body: markdown::join(body), body_line: first_line(body), is_broken: false, ..broken }
            }
            Err(error) => {
                let cause = format!("the front matter cannot be read: {}", error.cause);
                self.notes.add_at(UNREADABLE_FILE, &broken.file, error.place, cause, QUOTING);
                broken
            }
        }
    }
}

impl Entity {
    pub fn body(&self) -> Vec<Line<'_>> {
        markdown::lines(&self.body, self.body_line)
    }
}
