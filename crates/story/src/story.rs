use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::format::{About, Format, JsonFile, Packaging, Parsed};
use crate::formats::FORMATS;
use crate::json::{self, Document};
use crate::look::Look;
use crate::scene::{Block, MediaPath, Verdict};
use crate::source::{file_name, read_text};
use crate::{Fault, LoadError, Source};

/// Rules that the console's owner may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Whether luck is added to a dice roll. On by default.
    pub luck_on_dice: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { luck_on_dice: true }
    }
}

/// One of the ways in which a story can end well or badly, short of death.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The page's id.
    pub id: String,
    /// The ending's display name.
    pub name: String,
    /// The ending's text, to be read again.
    pub prose: Vec<Block>,
    /// How well the ending turns out, where the story says.
    pub verdict: Option<Verdict>,
    /// Candidates for the ending's picture.
    pub picture: Vec<MediaPath>,
}

/// A loaded story. It never changes, and is cheap to clone.
#[derive(Clone)]
pub struct Story {
    about: Arc<About>,
    warnings: Arc<[Fault]>,
    pub(crate) format: Arc<dyn Format>,
}

impl Story {
    /// Loads the story whose main file is `path`, recognising the format from the content.
    /// The main file of a Spindle folder is its `config.toml`, even where it has none.
    pub fn load(source: &dyn Source, path: &str, rules: Rules) -> Result<Self, LoadError> {
        let is_named = |name: &str| file_name(path).eq_ignore_ascii_case(name);
        let mut json_formats: Vec<&JsonFile> = Vec::new();
        for definition in FORMATS {
            match &definition.packaging {
                Packaging::Folder(format) if is_named(format.main_file) => return (format.load)(source, path),
                Packaging::Folder(_) => {}
                Packaging::Json(format) => json_formats.push(format),
            }
        }
        let text = read_text(source, path)?;
        let keys = Vec::from_iter(json_formats.iter().map(|format| format.story_key));
        let document = Document::parse(path, &text, &keys).map_err(|fault| {
            let is_meant =
                json::mentions_story(&text, &keys) || json_formats.iter().any(|format| format.is_meant_by(path, &text));
            if is_meant { LoadError::Broken(fault) } else { LoadError::NotAStory(fault) }
        })?;
        // A file that no format recognises is left to the main one, which says what it lacks.
        let format =
            json_formats.iter().find(|format| (format.recognises)(document.root())).unwrap_or(&json_formats[0]);
        (format.load)(source, path, &document, rules)
    }

    pub(crate) fn new((about, format, warnings): Parsed<impl Format + 'static>) -> Self {
        Self { about: Arc::new(about), warnings: warnings.into(), format: Arc::new(format) }
    }

    /// Loads a story that is a single JSON text, under the default rules.
    pub fn from_json(text: &str) -> Result<Self, LoadError> {
        let source = BTreeMap::from([("game.json".to_owned(), text.as_bytes().to_vec())]);
        Self::load(&source, "game.json", Rules::default())
    }

    /// The title.
    pub fn title(&self) -> &str {
        &self.about.title
    }

    /// The story's language, as its author wrote it. It should be a BCP 47 tag, such as `de` or `pt-BR`.
    pub fn language(&self) -> Option<&str> {
        self.about.language.as_deref()
    }

    /// The format's short name, such as `mastron`.
    pub fn format_name(&self) -> &'static str {
        self.format.definition().name
    }

    /// Tells this story from others of its format, wherever its files are. It is the author's id, or else is made from
    /// the title (and the start page, in a Mastron game).
    pub fn identity(&self) -> &str {
        self.id().unwrap_or(&self.about.fallback_id)
    }

    /// The id that the author gave the story, if any.
    pub fn id(&self) -> Option<&str> {
        self.about.id.as_deref()
    }

    /// The text of each page, with any markup, by which a host can know the story again after an edit.
    pub fn prose(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.format.prose().into_iter()
    }

    /// How the author wants the story to look.
    pub fn look(&self) -> &Look {
        &self.about.look
    }

    /// The id of every page, in the order of the file. A Spindle game lists its areas, then its storylets.
    pub fn page_ids(&self) -> &[String] {
        &self.about.page_ids
    }

    /// The endings, not counting epilogues.
    pub fn endings(&self) -> &[Ending] {
        &self.about.endings
    }

    /// Whether the story's format has endings at all. A story of such a format may still have none.
    pub fn has_endings(&self) -> bool {
        self.about.has_endings
    }

    /// Whether the story's own prose says how the player's stats have changed, so that a host need not.
    pub fn tells_of_stat_changes(&self) -> bool {
        self.about.tells_of_stat_changes
    }

    /// Whether the author wants no music but the game's own.
    pub fn declines_host_music(&self) -> bool {
        self.about.host_music == Some(false)
    }

    /// Whether the author wants the host's music beside the game's own recordings.
    pub fn asks_for_host_music(&self) -> bool {
        self.about.host_music == Some(true)
    }

    /// About how many words one playthrough reads.
    pub fn words(&self) -> usize {
        self.about.words
    }

    /// What the author warns readers of.
    pub fn content_warnings(&self) -> &[String] {
        &self.about.content_warnings
    }

    /// One line to go under the title.
    pub fn tagline(&self) -> Option<&str> {
        self.about.tagline.as_deref()
    }

    /// The story's credits, as plain text.
    pub fn credits(&self) -> Option<&str> {
        self.about.credits.as_deref()
    }

    /// Who wrote the story.
    pub fn author(&self) -> Option<&str> {
        self.about.author.as_deref()
    }

    /// How long the story takes to read, such as `5–10 min`: the author's figure, or else an estimate from the words.
    pub fn reading_time(&self) -> Option<&str> {
        self.about.reading_time.as_deref()
    }

    /// The question with which the story asks for the player's name before a fresh start. The answer goes to
    /// [`Playthrough::set_player_name`](crate::Playthrough::set_player_name).
    pub fn name_prompt(&self) -> Option<&str> {
        self.about.name_prompt.as_deref()
    }

    /// Whether a player whose name the host already knows should be spared the [question](Self::name_prompt).
    pub fn takes_known_name(&self) -> bool {
        self.about.takes_known_name
    }

    /// What the story calls a player who gives no name.
    pub fn default_name(&self) -> Option<&str> {
        self.about.default_name.as_deref()
    }

    /// Whether another file in the same folder leads to this story, so that a list of games should show only that one.
    pub fn is_later_chapter(&self) -> bool {
        self.about.is_later_chapter
    }

    /// The faults that disabled a choice or a value but let the game load. Only the first hundred are kept.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }
}

impl fmt::Debug for Story {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Story").field("title", &self.title()).finish_non_exhaustive()
    }
}
