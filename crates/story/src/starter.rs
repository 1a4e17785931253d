use crate::format::Definition;
use crate::formats::FORMATS;

/// The placeholders in a starter's files that are replaced by the title and the id.
const TITLE: &str = "Untitled Story";
const ID: &str = "untitled-story-id";

/// A small, valid game of one format, for an author to start from.
#[derive(Clone, Copy)]
pub struct Starter(&'static Definition);

impl Starter {
    /// Returns a starter for each format, the main format first.
    pub fn all() -> impl Iterator<Item = Self> {
        FORMATS.iter().map(Self)
    }

    /// The format's short name, as [`Story::format_name`](crate::Story::format_name) gives it.
    pub fn format_name(self) -> &'static str {
        self.0.name
    }

    /// The path and the contents of each file. The title and the id go in unquoted, so they must hold nothing but
    /// letters, digits, spaces and hyphens.
    pub fn files(self, title: Option<&str>, id: &str) -> Vec<(&'static str, String)> {
        let fill_in = |text: &str| text.replace(ID, id).replace(TITLE, title.unwrap_or(TITLE));
        self.0.authoring.starter.iter().map(|&(path, text)| (path, fill_in(text))).collect()
    }
}
