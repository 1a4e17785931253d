use crate::{Fault, Place};

/// Where something stands in a story's files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Site {
    /// The file, relative to the story's source.
    pub file: String,
    /// Where in the file, unless the whole file is meant.
    pub place: Option<Place>,
    /// The way to it through the file's structure, such as `pages.gate.choices[0].target`.
    pub path: Option<String>,
}

impl Site {
    /// A whole file.
    pub fn file(file: &str) -> Self {
        Self { file: file.to_owned(), place: None, path: None }
    }
}

impl From<&Fault> for Site {
    fn from(fault: &Fault) -> Self {
        Self { place: fault.place, ..Self::file(&fault.file) }
    }
}

/// Finds the places of many offsets in one text, each without a pass over all of it.
pub(crate) struct Places {
    /// The place at every [`STRIDE`]th byte.
    marks: Vec<Place>,
}

const STRIDE: usize = 256;

impl Places {
    pub fn new(text: &str) -> Self {
        let mut marks = vec![Place { line: 1, column: 1 }];
        for bytes in text.as_bytes().chunks(STRIDE) {
            marks.push(advance(marks[marks.len() - 1], bytes));
        }
        Self { marks }
    }

    /// `text` is the one that it was made from.
    pub fn at(&self, text: &str, offset: usize) -> Place {
        let offset = text.floor_char_boundary(offset);
        advance(self.marks[offset / STRIDE], &text.as_bytes()[offset - offset % STRIDE..offset])
    }
}

fn advance(from: Place, bytes: &[u8]) -> Place {
    bytes.iter().fold(from, |Place { line, column }, byte| match byte {
        b'\n' => Place { line: line + 1, column: 1 },
        0x80..0xc0 => Place { line, column },
        _ => Place { line, column: column + 1 },
    })
}
