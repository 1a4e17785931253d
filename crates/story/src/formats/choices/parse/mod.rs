//! Turns a story's files into a [`Book`]. A value that cannot be used is skipped, with a warning.

mod flags;
mod head;
mod node;
mod saga;
mod sequel;
mod settings;
mod values;

use std::collections::HashMap;

pub(super) use self::head::{Head, ID_AS_WRITTEN, NO_AUTHOR, is_id_letter};
use self::node::ChapterParser;
pub(super) use self::saga::{Saga, saga_ids};
pub(super) use self::values::objects;
use super::book::{Book, Chapter, ChapterId, NodeId};
use super::outline;
use super::settings::{DEFAULT_NAME, Settings};
use crate::format::{About, Parsed};
use crate::json::{Document, Node};
use crate::limits::{PAGES, WARNINGS};
use crate::look::Look;
use crate::source::{file_name, folder_of};
use crate::table::{Id, Table};
use crate::{Fault, Source};

pub(crate) const STORY_KEY: &str = "nodes";
pub(super) const SETTINGS_FILE: &str = "settings.json";
const START_KEY: &str = "start_node";

/// Whether a file that does not parse was meant as a story, even if its nodes are cut off.
pub(crate) fn is_meant(text: &str) -> bool {
    text.contains(START_KEY)
}

/// Whether the JSON is of this format. Other programs' files have `nodes` too, but not with choices in them.
pub(crate) fn recognises(root: Node) -> bool {
    let has_choices = |nodes: Node| nodes.entries().iter().any(|(_, node)| node.get("choices").is_some());
    let has_nodes = || root.get(STORY_KEY).filter(|nodes| nodes.is_object()).is_some_and(has_choices);
    head::meta(root).get(START_KEY).is_some() || has_nodes()
}

/// A story, with the files that it was read from.
pub(super) struct Opened<'a> {
    pub book: Book,
    pub saga: &'a Saga<'a>,
    /// The opened file and its fellow chapters, which still hold their warnings.
    pub documents: Vec<&'a Document<'a>>,
    /// The faults of the chapters that cannot be played.
    pub chapter_faults: Vec<Fault>,
    pub settings_faults: Vec<Fault>,
}

/// Loads the story in `document` and the neighbouring chapters that it leads to, with the warnings of them all.
pub(crate) fn load(source: &dyn Source, path: &str, document: &Document) -> Result<Parsed<Book>, Fault> {
    open(source, path, document, |Opened { book, saga, documents, chapter_faults, settings_faults }| {
        saga.heads[0].missing_start.clone().map_or(Ok(()), Err)?;
        let warnings =
            documents.into_iter().flat_map(Document::take_warnings).chain(chapter_faults).chain(settings_faults);
        Ok((describe(saga, &book), book, warnings.take(WARNINGS).collect()))
    })?
}

/// Parses the story and passes it to `look`, since the documents that it borrows live only as long as this call.
pub(super) fn open<T>(
    source: &dyn Source,
    path: &str,
    document: &Document,
    look: impl FnOnce(Opened) -> T,
) -> Result<T, Fault> {
    let opened = Head::read(document.root())?;
    let mut chapter_faults = Vec::new();
    let mut settings_faults = Vec::new();
    let neighbours = files_beside(source, path);
    let chapters = |id: &String| saga::texts(source, &neighbours, &["saga_id", id], &mut chapter_faults);
    let texts = opened.saga_id.as_ref().map(chapters).unwrap_or_default();
    let others = saga::documents(&texts, &mut chapter_faults);
    let saga = Saga::gather(opened, &others, &mut chapter_faults);

    let settings_file = neighbours.iter().find(|file| file_name(file).eq_ignore_ascii_case(SETTINGS_FILE));
    let settings = settings_file.map(|file| settings::load(source, file, &mut settings_faults)).unwrap_or_default();
    let is_later_chapter = saga.opened_is_later_chapter();
    let folder = folder_of(path).to_owned();
    let book = Book { is_later_chapter, folder, ..bind(&saga.chapters(), settings)? };
    let documents = [document].into_iter().chain(&others).collect();
    Ok(look(Opened { book, saga: &saga, documents, chapter_faults, settings_faults }))
}

/// The `meta.id` of each story beside `path` that is in a saga.
pub(super) fn chapter_ids_beside(source: &dyn Source, path: &str) -> Vec<String> {
    let neighbours = files_beside(source, path);
    let texts = saga::texts(source, &neighbours, &["saga_id"], &mut Vec::new());
    saga::documents(&texts, &mut Vec::new()).iter().filter_map(|it| head::meta(it.root()).get("id")?.name()).collect()
}

fn bind(heads: &[&Head], settings: Settings) -> Result<Book, Fault> {
    let own_name = settings.player_name.clone().filter(|name| name != DEFAULT_NAME);
    let default_name = own_name.or_else(|| heads[0].name_default.clone()).unwrap_or_else(|| DEFAULT_NAME.to_owned());
    let page_ids = Table::default();
    let mut flags = Table::default();
    flags.intern("player_name".to_owned());
    let mut book = Book {
        chapters: Vec::new(),
        nodes: Vec::new(),
        page_ids,
        flags,
        default_name,
        settings,
        is_later_chapter: false,
        folder: String::new(),
    };

    let chapters: HashMap<_, _> = heads.iter().enumerate().map(|(at, head)| (&*head.id, ChapterId::new(at))).collect();
    for head in heads {
        let count = book.nodes.len() + head.nodes.len();
        if count > PAGES {
            return Err(head.meta.fault(format!("there are {count} nodes, and the limit is 20,000")));
        }
        let number = |(name, _): &(String, Node)| {
            let mut free = name.clone();
            while book.page_ids.find(&free).is_some() {
                free = format!("{}/{free}", head.id);
            }
            (name.clone(), book.page_ids.intern(free))
        };
        let nodes: HashMap<String, NodeId> = head.nodes.iter().map(number).collect();
        let chapter = ChapterId::new(book.chapters.len());
        let mut parser = ChapterParser { head, chapter, chapters: &chapters, nodes: &nodes, flags: &mut book.flags };
        book.nodes.extend(head.nodes.iter().map(|(name, node)| parser.node(name, *node)));
        let title = head.chapter_label.iter().chain([&head.title]).cloned().collect::<Vec<_>>().join(": ");
        book.chapters.push(Chapter { id: head.id.clone(), title, start: nodes[&head.start], nodes });
    }
    Ok(book)
}

fn describe(saga: &Saga, book: &Book) -> About {
    let chapters = saga.chapters();
    let first = chapters[0];
    let words = outline::words(book);
    let mut content_warnings = Table::<ChapterId>::default();
    for warning in chapters.iter().flat_map(|head| &head.content_warnings) {
        content_warnings.intern(warning.clone());
    }
    let stated_time = first.reading_time.clone().filter(|_| chapters.len() == 1);
    About {
        has_endings: true,
        host_music: values::switch(first.meta, "console_music"),
        id: first.own_id.clone(),
        fallback_id: first.id.clone(),
        title: first.saga_title.clone().unwrap_or_else(|| first.title.clone()),
        language: first.meta.get("language").and_then(Node::name),
        look: Look { pace: book.settings.pace.clone(), logo: book.cover(), ..Look::default() },
        page_ids: book.page_ids.iter().map(|(_, id)| id.clone()).collect(),
        endings: outline::endings(book),
        words,
        content_warnings: content_warnings.iter().map(|(_, warning)| warning.clone()).collect(),
        author: first.author.clone(),
        reading_time: Some(stated_time.unwrap_or_else(|| outline::reading_time(words))),
        name_prompt: first.name_prompt.clone(),
        default_name: Some(book.default_name.clone()),
        is_later_chapter: book.is_later_chapter,
        ..About::default()
    }
}

/// The other JSON files in the same folder, in order.
fn files_beside(source: &dyn Source, path: &str) -> Vec<String> {
    let folder = folder_of(path);
    let paths = source.list_folder(folder).into_iter().map(|name| format!("{folder}{name}"));
    let mut files: Vec<_> = paths.filter(|file| file != path && file.to_lowercase().ends_with(".json")).collect();
    files.sort();
    files
}
