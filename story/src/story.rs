use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::format::{About, Format};
use crate::json::{self, Document};
use crate::limits::SOURCE_BYTES;
use crate::look::Look;
use crate::scene::Block;
use crate::{Fault, LoadError, Source, mastron};

/// The key that marks each JSON format.
const STORY_KEYS: &[&str] = &[mastron::STORY_KEY];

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
    /// What to call it.
    pub name: String,
    /// Its text, to be read again.
    pub prose: Vec<Block>,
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
    pub fn load(source: &dyn Source, path: &str, rules: Rules) -> Result<Self, LoadError> {
        let unreadable = |error| Fault::in_file(path, format!("it cannot be read: {error}"));
        let bytes = source.read(path, SOURCE_BYTES + 1).map_err(unreadable)?;
        if bytes.len() > SOURCE_BYTES {
            let cause = format!("it is larger than {} MiB, which is the limit for a story", SOURCE_BYTES >> 20);
            return Err(Fault::in_file(path, cause).into());
        }
        let text = json::decode(path, &bytes)?;
        let document = Document::parse(path, &text, STORY_KEYS).map_err(|fault| {
            let meant = json::mentions_story(&text, STORY_KEYS) || mastron::is_meant(path, &text);
            if meant { LoadError::Broken(fault) } else { LoadError::NotAStory(fault) }
        })?;
        let (about, game) = mastron::load(document.root(), rules)?;
        Ok(Self { about: Arc::new(about), warnings: document.take_warnings().into(), format: Arc::new(game) })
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

    /// The format's short name, such as `mastron`.
    pub fn format_name(&self) -> &'static str {
        self.about.format
    }

    /// What tells this story from others of its format, wherever its files are: its id, else its title and start page.
    pub fn identity(&self) -> &str {
        &self.about.identity
    }

    /// How the author wants it to look.
    pub fn look(&self) -> &Look {
        &self.about.look
    }

    /// The id of every page, in the order of the file.
    pub fn page_ids(&self) -> &[String] {
        &self.about.page_ids
    }

    /// The endings, less any epilogue.
    pub fn endings(&self) -> &[Ending] {
        &self.about.endings
    }

    /// About how many words one playthrough reads.
    pub fn words(&self) -> usize {
        self.about.words
    }

    /// What the author warns readers of.
    pub fn content_warnings(&self) -> &[String] {
        &self.about.content_warnings
    }

    /// Faults that cost a choice or a value, but not the game. At most the first hundred.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }
}

impl fmt::Debug for Story {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Story").field("title", &self.title()).finish_non_exhaustive()
    }
}
