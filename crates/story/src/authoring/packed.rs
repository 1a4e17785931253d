//! A game's story files as they are published, and where its media goes.

use std::collections::BTreeMap;

use crate::Source;
use crate::scene::MediaPath;

/// What a format needs in order to write a game again.
#[derive(Clone, Copy)]
pub struct PackRequest<'a> {
    /// The game's files.
    pub source: &'a dyn Source,
    /// The path of the game's main file in `source`.
    pub path: &'a str,
    /// Gives the first of the candidates that the game has, unless that file cannot be published.
    pub find: &'a dyn Fn(&[MediaPath], Medium) -> Option<Found>,
    /// The value to write into the game as `console_music`, if any.
    pub console_music: Option<bool>,
}

/// A media file that will be published.
#[derive(Clone, Copy)]
pub struct Found {
    /// The caller's number for the file. Two files have the same number only if their contents are the same.
    pub id: usize,
    /// The index of the candidate that led to the file.
    pub candidate: usize,
    /// The extension of the format that the file is published in.
    pub extension: &'static str,
}

/// The story files of a packed game, and what else it needs.
#[derive(Default)]
pub struct Packed {
    /// The path of the file that the game is loaded by.
    pub main_file: String,
    /// The text of each file, by its path.
    pub files: BTreeMap<String, String>,
    /// The [`Found::id`] of each media file, by its new path.
    pub media: BTreeMap<String, usize>,
    /// What had to be changed because the game has errors, as sentences.
    pub changes: Vec<String>,
    /// What the format's own players would still do otherwise than this one, as sentences.
    pub differences: Vec<String>,
}

/// What a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Medium {
    /// A picture above the text.
    Illustration,
    /// A picture that may fill the screen.
    Cover,
    /// A picture that the original console stretches over the whole screen, so it must have that shape.
    Background,
    /// A picture that is drawn over a page, and keeps its transparency.
    Frame,
    /// A video.
    Video,
    /// A sound.
    Sound,
    /// A typeface.
    Font,
    /// A file of any kind that a stylesheet or a script names by its exact path.
    Resource,
}
