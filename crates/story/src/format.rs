//! What a story format must provide. Everything outside its folder reaches it through its [`Definition`]
//! and the two traits here.

use std::borrow::Cow;
use std::sync::Arc;

#[cfg(feature = "check")]
use crate::authoring::Authoring;
use crate::elements::{Component, Face};
#[cfg(feature = "check")]
use crate::explore::Explorer;
use crate::formats::SavedState;
use crate::json::{Document, Node};
use crate::look::Look;
use crate::phrasebook::Phrasebook;
use crate::scene::Throw;
use crate::source::file_name;
use crate::{Dice, Ending, Fault, LoadError, Rules, Scene, Source, StepError, Story, Turn};

/// How a format's games are recognised and loaded.
pub(crate) struct Definition {
    /// The format's short name, such as `mastron`.
    pub name: &'static str,
    pub packaging: Packaging,
    #[cfg(feature = "check")]
    pub authoring: Authoring,
}

pub(crate) enum Packaging {
    Json(JsonFile),
    Folder(FolderOfFiles),
}

/// A game that is one JSON file. The JSON may be embedded in a chat model's answer.
pub(crate) struct JsonFile {
    /// The key of the object that holds the game's pages.
    pub story_key: &'static str,
    /// A file of this name is its folder's only game.
    pub usual_name: Option<&'static str>,
    /// Whether text that does not parse was meant as such a game.
    pub is_meant: fn(text: &str) -> bool,
    pub recognises: fn(Node) -> bool,
    /// The names of the series that this text may belong to. A search shows a story only the other files of its series.
    pub series: fn(text: &str) -> Vec<&str>,
    /// A file of this name is read by every story in its folder.
    pub shared_file: Option<&'static str>,
    pub load: fn(&dyn Source, path: &str, &Document, Rules) -> Result<Story, LoadError>,
}

impl JsonFile {
    /// Whether a file that does not load was meant as such a game, going by its name and its text.
    pub fn is_meant_by(&self, path: &str, text: &str) -> bool {
        self.usual_name.is_some_and(|name| file_name(path).eq_ignore_ascii_case(name)) || (self.is_meant)(text)
    }
}

/// A game that is a whole folder.
pub(crate) struct FolderOfFiles {
    /// The file name that identifies the game, whether or not the folder has such a file.
    pub main_file: &'static str,
    /// Whether a subfolder suggests that its folder is worth trying to load. Both paths end in `/`, or are empty.
    pub is_telltale: fn(&dyn Source, folder: &str, subfolder: &str) -> bool,
    pub load: fn(&dyn Source, path: &str) -> Result<Story, LoadError>,
}

/// What a format's parser returns: the story's fixed facts, the story itself and the warnings.
pub(crate) type Parsed<T> = (About, T, Vec<Fault>);

/// The facts about a story that do not change in play.
#[derive(Default)]
pub(crate) struct About {
    /// The id that the author gave the story.
    pub id: Option<String>,
    /// Identifies the story if the author gave it no id.
    pub fallback_id: String,
    pub title: String,
    pub language: Option<String>,
    pub look: Look,
    pub page_ids: Vec<String>,
    pub endings: Vec<Ending>,
    pub words: usize,
    pub content_warnings: Vec<String>,
    pub tagline: Option<String>,
    pub credits: Option<String>,
    pub author: Option<String>,
    pub reading_time: Option<String>,
    pub name_prompt: Option<String>,
    pub takes_known_name: bool,
    pub default_name: Option<String>,
    pub is_later_chapter: bool,
    pub has_endings: bool,
    pub tells_of_stat_changes: bool,
    /// Whether the author asks for the host's music or declines it.
    pub host_music: Option<bool>,
}

/// A loaded story of one format.
pub(crate) trait Format: Send + Sync {
    fn start(self: Arc<Self>) -> Box<dyn Run>;

    /// Starts a fresh run on the given page. Returns `None` if there is no such page.
    fn start_on(self: Arc<Self>, page: &str) -> Option<Box<dyn Run>>;

    /// Restores a saved run. Returns `None` if the state is of another format, or if its page is gone and the format
    /// cannot move the player elsewhere.
    fn restore(self: Arc<Self>, state: &SavedState) -> Option<Box<dyn Run>>;

    /// The text of each page, as the author wrote it.
    fn prose(&self) -> Vec<Cow<'_, str>>;

    fn definition(&self) -> &'static Definition;

    /// Returns the format's own explorer. Without one, odds are simulated through the story's scenes.
    #[cfg(feature = "check")]
    fn explorer(self: Arc<Self>) -> Option<Explorer>;
}

/// A story of one format, with the state of one playthrough.
pub(crate) trait Run: Send {
    fn scene(&self, phrasebook: &dyn Phrasebook) -> Scene;
    fn choose(&mut self, option: usize, dice: &mut Dice) -> Result<Turn, StepError>;
    fn roll(&mut self, dice: &mut Dice, phrasebook: &dyn Phrasebook) -> Result<Throw, StepError>;
    fn save(&self) -> SavedState;

    /// Returns the scene as the history shows it, without starting any interactive element.
    fn bare_scene(&self, phrasebook: &dyn Phrasebook) -> Scene {
        self.scene(phrasebook)
    }

    /// What the page is called, if it has a name that is fit to show to a player.
    fn page_name(&self) -> Option<String> {
        None
    }

    /// Whether the scene has interactive elements, which may change what an option does.
    fn runs_code(&self) -> bool {
        false
    }

    /// See [`crate::Playthrough::start_elements`].
    fn start_elements(&mut self) -> Vec<(usize, Component)> {
        Vec::new()
    }

    fn press_element(&mut self, _option: usize) -> Option<(usize, usize)> {
        None
    }

    fn show_element(&mut self, _element: usize, _face: Result<Face, String>) {}

    fn awaits_elements(&self) -> bool {
        false
    }

    /// Whether the run was restored on another page because the one it was saved on is gone.
    fn has_lost_its_place(&self) -> bool {
        false
    }

    /// Names the player. The name is part of the state, and is saved with it.
    fn set_player_name(&mut self, _name: &str) {}

    /// The true label of an option that the scene disguises, for the history once it is taken.
    fn true_label(&self, _option: usize) -> Option<String> {
        None
    }
}
