//! Shows each story in a folder only the files that can be part of it. Were each to look through them all, a search
//! would take time in the square of their number.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};
use std::io;
use std::sync::Arc;

use crate::Source;
use crate::elements::Engine;
use crate::formats::json_formats;
use crate::source::read_text;

/// The JSON files that are directly in one folder.
pub(super) struct Neighbours<'a> {
    source: &'a dyn Source,
    folder: &'a str,
    files: &'a [String],
    /// The index of the folder's files, which is made only if a story asks what is beside it.
    index: OnceCell<Index<'a>>,
}

#[derive(Default)]
struct Index<'a> {
    shared_files: Vec<&'a str>,
    series_of_file: HashMap<&'a str, BTreeSet<String>>,
    files_of_series: HashMap<String, Vec<&'a str>>,
}

impl<'a> Neighbours<'a> {
    pub fn new(source: &'a dyn Source, folder: &'a str, files: &'a [String]) -> Self {
        Self { source, folder, files, index: OnceCell::new() }
    }

    /// The folder as this file's story needs it.
    pub fn around<'b>(&'b self, file: &'b str) -> impl Source + use<'a, 'b> {
        Around { neighbours: self, file }
    }

    fn make_index(&self) -> Index<'a> {
        let mut index = Index::default();
        for file in self.files {
            if json_formats().filter_map(|(_, json)| json.shared_file).any(|name| name.eq_ignore_ascii_case(file)) {
                index.shared_files.push(file);
            }
            let text = read_text(self.source, &format!("{}{file}", self.folder)).unwrap_or_default();
            let series: BTreeSet<_> =
                json_formats().flat_map(|(_, json)| (json.series)(&text)).map(String::from).collect();
            for name in series.iter() {
                index.files_of_series.entry(name.clone()).or_default().push(file);
            }
            index.series_of_file.insert(file, series);
        }
        index
    }
}

struct Around<'a, 'b> {
    neighbours: &'b Neighbours<'a>,
    file: &'b str,
}

impl Source for Around<'_, '_> {
    fn list(&self) -> Vec<String> {
        let index = self.neighbours.index.get_or_init(|| self.neighbours.make_index());
        let series = index.series_of_file.get(self.file).into_iter().flatten();
        let files = series.flat_map(|name| &index.files_of_series[name]).chain(&index.shared_files).chain([&self.file]);
        files.collect::<BTreeSet<_>>().into_iter().map(|file| (*file).to_owned()).collect()
    }

    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.neighbours.source.read(&format!("{}{path}", self.neighbours.folder), limit)
    }

    fn element_engine(&self) -> Option<Arc<dyn Engine>> {
        self.neighbours.source.element_engine()
    }
}
