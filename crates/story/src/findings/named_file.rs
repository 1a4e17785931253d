use super::Site;
use crate::scene::MediaPath;

/// A file that a story asks for by name.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NamedFile {
    /// The name as written.
    pub name: String,
    /// What the file should hold.
    pub kind: FileKind,
    /// Where a host looks for the file, the usual place first.
    pub candidates: Vec<MediaPath>,
    /// The id of the page that asks for the file.
    pub page: Option<String>,
    /// Where the story asks for the file.
    pub site: Site,
}

/// What a file should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A still picture.
    Picture,
    /// A sound.
    Sound,
    /// A typeface.
    Font,
}
