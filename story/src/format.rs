//! What a story format must provide. Everything outside its folder reaches it through these two traits.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::check::Inspection;
use crate::explore::Explorer;
use crate::look::Look;
use crate::scene::Throw;
use crate::{Dice, Ending, Scene, Source, StepError, Turn, choices, mastron, spindle};

/// The facts about a story that do not change in play.
#[derive(Default)]
pub(crate) struct About {
    pub format: &'static str,
    /// The id that the author gave it.
    pub id: Option<String>,
    /// Stands in for a missing id.
    pub fallback_id: String,
    pub title: String,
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
}

/// A loaded story of one format.
pub(crate) trait Format: Send + Sync {
    fn start(self: Arc<Self>) -> Box<dyn Run>;

    /// A fresh state on another page than the first; `None` if there is no such page.
    fn start_on(self: Arc<Self>, page: &str) -> Option<Box<dyn Run>>;

    /// `None` if the state is of another format, or its page is gone.
    fn restore(self: Arc<Self>, state: &SavedState) -> Option<Box<dyn Run>>;

    /// The text of each page, as the author wrote it.
    fn prose(&self) -> Vec<Cow<'_, str>>;

    /// The map and the format's own findings, from the files that the story was loaded from.
    /// `None` if they can no longer be read.
    fn inspect(&self, source: &dyn Source, path: &str) -> Option<Inspection>;

    /// Without one, odds are simulated through the story's scenes.
    fn explorer(self: Arc<Self>) -> Option<Explorer>;
}

/// A story of one format, with the state of one playthrough.
pub(crate) trait Run: Send {
    fn scene(&self) -> Scene;
    fn choose(&mut self, option: usize, dice: &mut Dice) -> Result<Turn, StepError>;
    fn roll(&mut self, dice: &mut Dice) -> Result<Throw, StepError>;
    fn save(&self) -> SavedState;

    /// The scene as the history shows it, for which nothing is set running.
    fn recalled_scene(&self) -> Scene {
        self.scene()
    }

    /// Whether looking at this scene, or choosing in it, sets an interactive element running.
    fn runs_code(&self) -> bool {
        false
    }

    /// Whether it was restored on another page than it was saved on, since that one is gone.
    fn has_lost_its_place(&self) -> bool {
        false
    }

    /// Names the player. The name is part of the state, and is saved with it.
    fn set_player_name(&mut self, _name: &str) {}

    /// The true label of an option that the scene disguises, for the history once it is taken.
    fn unveil(&self, _option: usize) -> Option<String> {
        None
    }
}

/// A playthrough's state by name and not by position, so that it outlives edits to the story.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SavedState {
    Mastron(mastron::SavedState),
    Choices(choices::SavedState),
    Spindle(spindle::SavedState),
}
