//! A game as its format's own players want it.

use std::collections::BTreeMap;

use crate::scene::MediaPath;

/// Whether the game has a file at this path, or one that stands in for it.
pub(crate) type Exists<'a> = &'a dyn Fn(&MediaPath, Medium) -> bool;

/// The story files of a packed game, and what else it needs.
#[derive(Default)]
pub struct Packed {
    /// The text of each file, by its path.
    pub files: BTreeMap<String, String>,
    /// The files that must be copied to a certain path.
    pub media: Vec<PackedMedia>,
    /// What the format's own players would still do otherwise than this one, as sentences.
    pub differences: Vec<String>,
}

/// A file of the original game, and its place in the packed one.
pub struct PackedMedia {
    /// Where the original is looked for.
    pub source: MediaPath,
    /// What it is for.
    pub medium: Medium,
    /// Its new path, whose extension says what to convert it to.
    pub path: String,
}

/// What a file is for. Of the pictures, a later kind needs more pixels than an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medium {
    /// A picture above the text.
    Illustration,
    /// A picture that the original console stretches over the whole screen, so it must have that shape.
    Background,
    /// A picture that may fill the screen.
    Cover,
    /// A picture that is drawn over a page, and keeps its size and its transparency.
    Frame,
    /// A video.
    Video,
    /// A sound.
    Sound,
    /// A typeface.
    Font,
    /// A file that is copied as it is.
    Other,
}
