//! What dm-console's author tools need to know of each format. Unlike the rest of this crate, it may change in any
//! release.

mod answer;
pub(crate) mod comments;
mod draft;
mod in_place;
mod packed;
pub(crate) mod stems;

pub use answer::{Decision, Difference, Review, Skipped};
pub use comments::{is_a_credit, stylesheet_without_comments};
pub use draft::{Draft, Loaded};
pub(crate) use in_place::in_place;
pub use packed::{Found, Medium, PackRequest, Packed};

use crate::check::Inspection;
use crate::format::{Definition, Packaging};
use crate::formats::FORMATS;
use crate::{Fault, Source, Story, json};

/// What a format gives the author tools.
pub(crate) struct Authoring {
    /// What people call the format.
    pub title: &'static str,
    /// Builds the map and the format's own findings from a game's files. Returns `None` if they are not of this format,
    /// or cannot be read. It is also called on games that do not load.
    pub inspect: fn(&dyn Source, path: &str) -> Option<Inspection>,
    /// The files of a small game to start from, each with its path. See [`crate::Starter`].
    pub starter: &'static [(&'static str, &'static str)],
    /// The prompt that asks a chat model for a game. The author's idea is added at its end.
    pub prompt: &'static str,
    /// Tells a chat model how to give changes so that [`Draft::review`] can merge them.
    pub how_to_answer: &'static str,
    /// The name that a new game's main file is given.
    pub main_file: &'static str,
    pub pack: fn(PackRequest) -> Result<Packed, Fault>,
    /// Writes a picture's name into a page. Only a format whose pages must name their pictures has this.
    pub name_picture: Option<NamePicture>,
}

/// The paths and contents of the named files in the `starter` folder beside the file that calls this.
macro_rules! starter_files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("starter/", $path)))),*]
    };
}

pub(crate) use starter_files;

/// Takes the text of a page's file and the name of a picture. Gives the text with that name in it, and the picture's path.
pub(crate) type NamePicture = fn(text: &str, name: &str) -> (String, String);

/// A format, as an author meets it.
#[derive(Clone, Copy)]
pub struct Format(&'static Definition);

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Format {
    /// Every format, the main one first.
    pub fn all() -> impl Iterator<Item = Self> {
        FORMATS.iter().map(Self)
    }

    /// The format of a story.
    pub fn of(story: &Story) -> Self {
        Self(story.format.definition())
    }

    /// The format whose pages a text has, even if it does not parse.
    fn mentioned_in(text: &str) -> Option<Self> {
        Self::all().find(|format| format.story_key().is_some_and(|key| json::mentions_story(text, &[key])))
    }

    /// The key under which a game has its pages, unless it is a folder of files.
    pub fn story_key(self) -> Option<&'static str> {
        match &self.0.packaging {
            Packaging::Json(file) => Some(file.story_key),
            Packaging::Folder(_) => None,
        }
    }

    /// The format's short name, such as `mastron`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// What people call the format.
    pub fn title(self) -> &'static str {
        self.0.authoring.title
    }

    /// The prompt that asks a chat model for a game. `idea` comes last, so an author can add to it or supply it.
    pub fn prompt(self, idea: &str) -> String {
        format!("{} {}", self.0.authoring.prompt.trim_end(), idea.trim())
    }

    /// Tells a chat model how to give changes to a game.
    pub fn how_to_answer(self) -> &'static str {
        self.0.authoring.how_to_answer
    }

    /// Whether a page has a picture only if it names one.
    pub fn names_its_pictures(self) -> bool {
        self.0.authoring.name_picture.is_some()
    }

    /// The usual name of a game's main file.
    pub fn main_file(self) -> &'static str {
        self.0.authoring.main_file
    }

    /// Writes a game of this format again, as the format's own players want it and without its author's notes.
    pub fn pack(self, request: PackRequest) -> Result<Packed, Fault> {
        (self.0.authoring.pack)(request)
    }
}
