//! The text of a game that is being written, and how a chat model's answers change it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::iter::once;

use super::{Format, answer};
use crate::format::Packaging;
use crate::formats::{json_formats, story_keys};
use crate::json::{self, Document, HEAD_KEYS, Node};
use crate::source::{file_name, read_text};
use crate::{Fault, Source};

/// What a fault in a pasted text is said to be in.
const ANSWER: &str = "the answer";
const MOST_SLIPS_MENDED: usize = 500;

/// A game's text files.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// The path that the game is loaded by.
    pub main_file: String,
    /// The text of each file, by its path.
    pub files: BTreeMap<String, String>,
}

/// What an answer did to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    /// It took the place of the whole story.
    Game,
    /// It replaced or added this many pages.
    Pages(usize),
    /// It replaced or added this many files.
    Files(usize),
}

impl Draft {
    /// Reads those of a game's files that an author may edit. One that is not UTF-8 is left out.
    pub fn read(source: &dyn Source, main_file: &str) -> Self {
        let paths = source.list().into_iter().filter(|path| Self::is_text(path));
        let read = |path: String| Some((path.clone(), with_plain_line_ends(&read_text(source, &path).ok()?)));
        Self { main_file: main_file.to_owned(), files: paths.filter_map(read).collect() }
    }

    /// Whether a file of this name is one to edit.
    pub fn is_text(path: &str) -> bool {
        const TEXTS: [&str; 8] = [".json", ".md", ".markdown", ".toml", ".js", ".css", ".html", ".txt"];
        TEXTS.iter().any(|ending| path.to_lowercase().ends_with(ending))
    }

    /// The format that it is meant to have, even if it does not load.
    pub fn format(&self) -> Option<Format> {
        let text = self.files.get(&self.main_file).map_or("", String::as_str);
        let is_its_folder = |format: &Format| matches!(&format.0.packaging, Packaging::Folder(folder) if folder.main_file == file_name(&self.main_file));
        Format::all().find(is_its_folder).or_else(|| json_format(text))
    }

    /// Takes a whole game, or only the pages or the files that have changed.
    pub fn take_answer(&mut self, answer: &str) -> Result<Taken, Fault> {
        let answer = with_plain_line_ends(answer);
        let mut files = answer::named_files(&answer);
        // A file such as CHANGES.md may come with a game of any format.
        let is_a_remark = |path: &str| path.ends_with(".md") && !path.contains('/');
        files.iter_mut().for_each(|(path, text)| *path = self.full_path(path, text));
        files.retain(|(path, _)| !is_a_remark(path));
        if files.len() > 1 || files.iter().any(|(path, _)| !path.ends_with(".json")) {
            let mut draft = self.clone();
            let taken = draft.take_files(files)?;
            *self = draft;
            return Ok(taken);
        }
        let own_key = self.format().and_then(|format| match &format.0.packaging {
            Packaging::Json(file) => Some(file.story_key),
            Packaging::Folder(_) => None,
        });
        let (mut draft, mut taken) = (self.clone(), None);
        for block in answer::story_blocks(&answer, own_key) {
            // A saga's next chapter must not be mixed into this one.
            if let Some(id) = draft.unknown_id(&block).filter(|_| taken.is_some()) {
                let name = id.replace(|c: char| !c.is_alphanumeric() && c != '-', "_");
                let names = once(format!("{name}.json")).chain((2..).map(|number| format!("{name}-{number}.json")));
                let name = names.into_iter().find(|name| !draft.files.contains_key(name)).unwrap_or_default();
                draft.files.insert(name, block.trim_end().to_owned() + "\n");
                continue;
            }
            taken = Some(match taken {
                None => draft.take_first_block(&block)?,
                Some(Taken::Pages(pages)) => Taken::Pages(pages + draft.merge(&block)?),
                Some(whole) => draft.merge(&block).map(|_| whole)?,
            });
        }
        *self = draft;
        taken.ok_or_else(no_game)
    }

    fn take_first_block(&mut self, text: &str) -> Result<Taken, Fault> {
        let format = json_format(text).ok_or_else(no_game)?;
        if self.format().is_none_or(|own| own.name() != format.name()) {
            *self = Self { main_file: format.0.authoring.main_file.to_owned(), files: BTreeMap::new() };
        } else if self.is_for_a_later_chapter(text) || !self.is_replaced_by(text) {
            return self.merge(text).map(Taken::Pages);
        }
        self.files.insert(self.main_file.clone(), text.trim_end().to_owned() + "\n");
        Ok(Taken::Game)
    }

    /// Has the page in this file name a picture, if its format needs that. Gives the path where the picture must go.
    pub fn name_picture(&mut self, file: &str, name: &str) -> Option<String> {
        let name_picture = self.format()?.0.authoring.name_picture?;
        let text = self.files.get_mut(file)?;
        let path;
        (*text, path) = name_picture(text, name);
        Some(path)
    }

    fn take_files(&mut self, files: Vec<(String, String)>) -> Result<Taken, Fault> {
        let is_folder = |format: &Format| matches!(format.0.packaging, Packaging::Folder(_));
        let (main_file, format) = match files.iter().all(|(path, _)| path.ends_with(".json")) {
            true => (files[0].0.clone(), json_format(&files[0].1)),
            false => Format::all()
                .find(is_folder)
                .map_or_else(Default::default, |format| (format.0.authoring.main_file.to_owned(), Some(format))),
        };
        // An answer may put the whole game in a folder of its own.
        let folder = files.iter().find_map(|(path, _)| path.strip_suffix(&main_file)).unwrap_or_default().to_owned();
        let is_new = self.format().map(Format::name) != format.map(Format::name);
        if is_new {
            *self = Self { main_file, files: BTreeMap::new() };
        }
        let count = files.len();
        let inside = |(path, text): (String, String)| (path.strip_prefix(&folder).unwrap_or(&path).to_owned(), text);
        for (path, text) in files.into_iter().map(inside) {
            let has_pages = |text: &String| json_format(text).is_some();
            let is_a_change = has_pages(&text) && self.files.get(&path).is_some_and(has_pages);
            if path.ends_with(".json") && is_a_change && self.unknown_id(&text).is_none() {
                self.merge_into(&path, &text)?;
            } else {
                self.files.insert(path, text);
            }
        }
        Ok(if is_new { Taken::Game } else { Taken::Files(count) })
    }

    /// A bare name is that of the draft's only such file, or else of a new storylet if the text looks like one.
    fn full_path(&self, path: &str, text: &str) -> String {
        let namesakes: Vec<_> = self.files.keys().filter(|own| file_name(own) == path).collect();
        let is_a_storylet = path.ends_with(".md") && text.starts_with("---") && text.contains("\ntitle:");
        match namesakes[..] {
            [only] => only.clone(),
            _ if is_a_storylet && !path.contains('/') => format!("content/storylets/{path}"),
            _ => path.to_owned(),
        }
    }

    fn is_for_a_later_chapter(&self, text: &str) -> bool {
        self.unknown_id(text).is_none() && self.chapter_of(text) != self.main_file
    }

    /// The files that have pages, the main one first.
    fn chapters(&self) -> impl Iterator<Item = (&String, &String)> {
        let is_another = |(path, text): &(&String, &String)| {
            **path != self.main_file && path.ends_with(".json") && json_format(text).is_some()
        };
        self.files.get_key_value(&self.main_file).into_iter().chain(self.files.iter().filter(is_another))
    }

    /// The file that has the id that `text` has, or else the most of its pages.
    fn chapter_of(&self, text: &str) -> String {
        let (id, pages) = (head_field(text, "id").flatten(), page_ids(text));
        let fit = |own: &str| {
            (id.is_some() && head_field(own, "id").flatten() == id, page_ids(own).intersection(&pages).count())
        };
        let best = self.chapters().min_by_key(|(_, own)| Reverse(fit(own)));
        best.map_or(&self.main_file, |(path, _)| path).clone()
    }

    /// Only a game with another title replaces this one. Changes often repeat the title and the first page.
    fn is_replaced_by(&self, text: &str) -> bool {
        match (head_field(&self.files[&self.main_file], "title"), head_field(text, "title")) {
            (Some(own), Some(new)) => new.is_some() && new != own,
            // Where either does not parse, the title is looked for in the text.
            (_, Some(new)) => new.is_some_and(|new| !self.files[&self.main_file].contains(&new)),
            _ => text.contains("\"title\""),
        }
    }

    /// The id that `text` has, if the draft has one and none of its chapters has this one.
    fn unknown_id(&self, text: &str) -> Option<String> {
        let known: Vec<_> = self.chapters().filter_map(|(_, own)| head_field(own, "id")?).collect();
        head_field(text, "id")?.filter(|id| !known.is_empty() && !known.contains(id))
    }

    /// Gives the number of pages that were changed or added.
    fn merge(&mut self, text: &str) -> Result<usize, Fault> {
        self.merge_into(&self.chapter_of(text), text)
    }

    fn merge_into(&mut self, file: &str, text: &str) -> Result<usize, Fault> {
        let keys = story_keys();
        let (mut own_text, new_text) = (mended(&self.files[file]), mended(text));
        // The new pages may be the very ones that keep the draft from parsing.
        if Document::parse(file, &own_text, &keys).is_err() {
            let empty = |own: String, id: &String| answer::with_an_empty_page(&own, id).unwrap_or(own);
            own_text = mended(&page_ids(text).iter().fold(self.files[file].clone(), empty));
        }
        let own = Document::parse(file, &own_text, &keys)?;
        let new = Document::parse(ANSWER, &new_text, &keys)?;
        let holder = HEAD_KEYS.iter().filter_map(|key| own.root().get(key)).find(|head| head.get_any(&keys).is_some());
        let merged = own.with_fields(holder.unwrap_or(own.root()), new.root(), &[&keys[..], &HEAD_KEYS].concat());
        let pages = new.root().get_any(&keys).map_or(0, |pages| pages.entries().len());
        self.files.insert(file.to_owned(), merged);
        Ok(pages)
    }
}

fn page_ids(text: &str) -> BTreeSet<String> {
    let (text, keys) = (mended(text), story_keys());
    let Ok(document) = Document::parse(ANSWER, &text, &keys) else { return BTreeSet::new() };
    document.root().get_any(&keys).into_iter().flat_map(Node::entries).map(|(id, _)| id).collect()
}

/// The outer `None` means that the text does not parse.
fn head_field(text: &str, key: &str) -> Option<Option<String>> {
    let text = mended(text);
    let document = Document::parse(ANSWER, &text, &story_keys()).ok()?;
    let root = document.root();
    Some(root.get(key).or_else(|| root.get_any(&HEAD_KEYS)?.get(key)).and_then(Node::label))
}

/// A text may have slips, or be cut off.
fn mended(text: &str) -> String {
    json::slips(text, &story_keys(), MOST_SLIPS_MENDED).1
}

fn no_game() -> Fault {
    Fault::in_file(ANSWER, "there is no game in it; copy the whole answer, with all of its code")
}

fn json_format(text: &str) -> Option<Format> {
    json_formats().find(|(_, file)| json::mentions_story(text, &[file.story_key])).map(|(format, _)| Format(format))
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
