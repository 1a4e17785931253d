use crate::{Fault, Place};

/// Where something stands in a story's files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Site {
    /// The file, relative to the story's source.
    pub file: String,
    /// The position in the file, or `None` if the whole file is meant.
    pub place: Option<Place>,
    /// The path to the value within the file, such as `pages.gate.choices[0].target`.
    pub path: Option<String>,
}

impl Site {
    /// Makes a site that stands for a whole file.
    pub fn file(file: &str) -> Self {
        Self { file: file.to_owned(), place: None, path: None }
    }
}

impl From<&Fault> for Site {
    fn from(fault: &Fault) -> Self {
        Self { place: fault.place, ..Self::file(&fault.file) }
    }
}
