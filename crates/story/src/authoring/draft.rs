//! The text of a game that is being written.

use std::collections::BTreeMap;
use std::io;

use super::Format;
use crate::check::{Map, Site};
use crate::format::Packaging;
use crate::formats::story_keys;
use crate::json::{Document, Splice};
use crate::place::Places;
use crate::source::{file_name, read_text};
use crate::{Rules, Source, Story};

const BROKEN_LINK_RULES: [&str; 3] = ["ACTION_TARGET_MISSING", "BOSS_STAGE_PAGE_MISSING", "SAGA_LINK_DANGLING"];

/// A game's text files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// The path that the game is loaded by.
    pub main_file: String,
    /// The text of each file, by its path.
    pub files: BTreeMap<String, String>,
}

/// A draft that loads.
pub struct Loaded {
    /// The draft's story.
    pub story: Story,
    /// The story's pages and links.
    pub map: Map,
    pub(super) has_a_broken_link: bool,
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

    /// The format that the draft is meant to have, even if it does not load.
    pub fn format(&self) -> Option<Format> {
        let is_its_folder = |format: &Format| match &format.0.packaging {
            Packaging::Folder(folder) => folder.main_file == file_name(&self.main_file),
            Packaging::Json(_) => false,
        };
        Format::all().find(is_its_folder).or_else(|| Format::mentioned_in(self.files.get(&self.main_file)?))
    }

    /// Loads and maps the draft, without exploring its states.
    pub fn load(&self) -> Option<Loaded> {
        let story = Story::load(self, &self.main_file, Rules::default()).ok()?;
        let inspection = (story.format.definition().authoring.inspect)(self, &self.main_file)?;
        let mut links = inspection.map.pages.iter().flat_map(|page| &page.links);
        let has_a_broken_link = links.any(|link| link.to.is_none())
            || inspection.findings.iter().any(|finding| BROKEN_LINK_RULES.contains(&finding.rule));
        Some(Loaded { story, map: inspection.map, has_a_broken_link })
    }

    /// Writes a picture's name into the page in `file`, if the format needs that. Returns the path for the picture.
    pub fn name_picture(&mut self, file: &str, name: &str) -> Option<String> {
        let name_picture = self.format()?.0.authoring.name_picture?;
        let text = self.files.get_mut(file)?;
        let path;
        (*text, path) = name_picture(text, name);
        Some(path)
    }

    /// Removes the field whose value is written at this site: a field of JSON, or else a line of front matter.
    pub fn remove_field(&mut self, site: &Site) {
        let Some((text, place)) = self.files.get_mut(&site.file).zip(site.place) else { return };
        if !site.file.ends_with(".json") {
            let others = (1..).zip(text.split_inclusive('\n')).filter(|(number, _)| *number != place.line);
            *text = others.map(|(_, line)| line).collect();
        } else if let Some(shorter) = without_field(text, site) {
            *text = shorter;
        }
    }
}

impl Source for Draft {
    fn list(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }

    fn read(&self, path: &str, _limit: usize) -> io::Result<Vec<u8>> {
        Ok(self.files.get(path).ok_or(io::ErrorKind::NotFound)?.clone().into_bytes())
    }
}

fn without_field(text: &str, site: &Site) -> Option<String> {
    let document = Document::parse(&site.file, text, &story_keys()).ok()?;
    let offset = Places::new(text).offset(text, site.place?);
    let mut object = document.root();
    loop {
        let fields = object.entries().into_iter().map(|(_, value)| value);
        let field = fields.filter(|value| value.offset() <= offset).max_by_key(|value| value.offset())?;
        if field.offset() == offset {
            let mut splice = Splice::of(&document);
            splice.remove(object, |own| own.offset() == offset);
            return Some(splice.finish());
        }
        object = field;
    }
}

pub(super) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
