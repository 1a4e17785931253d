//! What a player sees and hears at one moment, whatever format the story is in.
//!
//! The structs here may gain fields, so that new formats can ask more of a host.

mod challenge;
mod light;
mod media;
mod prose;
mod status;

pub use challenge::{Against, Bonus, Challenge, Hand, Stage, Throw};
pub use light::{Light, LightColor, LightPattern};
pub use media::{Media, MediaPath, MediaRoot, Mood, Upcoming};
pub use prose::{Block, Span, Style};
pub use status::{FlagValue, Item, Stat, Status};

use crate::Color;
use crate::look::Insets;

/// One moment of a story.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// The page's id.
    pub id: String,
    /// The text, in display order.
    pub prose: Vec<Block>,
    /// Every option, however many. Empty while there is a challenge.
    pub options: Vec<SceneOption>,
    /// The roll that must be made to go on.
    pub challenge: Option<Challenge>,
    /// Why the story cannot go on from here, when it cannot and has not ended.
    pub dead_end: Option<String>,
    /// How the run has ended, once it has.
    pub outcome: Option<Outcome>,
    /// The player's stats, items and flags.
    pub status: Status,
    /// Set when the picture fills the screen, with the text over it and no status panel.
    pub full_screen: Option<FullScreen>,
    /// What the lights do.
    pub light: Light,
    /// Pictures and sounds.
    pub media: Media,
    /// The pictures of the scenes that can come next, for a host that prefetches.
    pub upcoming: Vec<Upcoming>,
}

impl Scene {
    /// All the prose, with no styling.
    pub fn text(&self) -> String {
        self.prose.iter().map(Block::text).collect::<Vec<_>>().join("\n\n")
    }

    /// True on an ending; false on a death or an epilogue.
    pub fn is_ending(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Ending { .. }))
    }
}

/// Something that the player can choose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SceneOption {
    /// The label.
    pub text: String,
    /// False when it is locked.
    pub enabled: bool,
    /// What a locked option lacks, where the player may know.
    pub needs: Option<String>,
}

impl SceneOption {
    pub(crate) fn open(text: &str) -> Self {
        Self { text: text.to_owned(), enabled: true, needs: None }
    }
}

/// How a run ended. Each of these closes it: the next start is a fresh one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// One of the story's endings.
    Ending {
        /// What to call it.
        name: String,
    },
    /// The player died.
    Death,
    /// A page that comes only after an ending.
    Epilogue,
}

/// The author's wishes for a full-screen scene, in the 720×1280 design space.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct FullScreen {
    /// The margins round the text.
    pub padding: Option<Insets>,
    /// The words of the prompt to go on.
    pub prompt: Option<String>,
    /// The prompt's top edge.
    pub prompt_y: Option<f32>,
    /// The prompt's colour.
    pub prompt_color: Option<Color>,
    /// The prompt's text size.
    pub prompt_size: Option<f32>,
}
