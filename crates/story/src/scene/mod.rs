//! What a player sees and hears at one moment, whatever format the story is in.
//!
//! The structs here may gain fields, so that new formats can ask more of a host.

mod challenge;
mod corruption;
mod light;
mod media;
mod pace;
mod prose;
mod status;
mod typing;

pub use challenge::{Against, Bonus, Challenge, Hand, Stage, Throw};
pub(crate) use corruption::{Animation, Corruption, Resolve};
pub use light::{Light, LightColor, LightPattern};
pub use media::{Media, MediaPath, MediaRoot, Mood, Upcoming};
pub use pace::Pace;
pub use prose::{Block, BlockRole, Span, Style};
pub use status::{Entry, FlagValue, Health, Item, Stat, Status};
pub use typing::{Moment, Typing};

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
    /// How well the ending turns out, where the story says.
    pub verdict: Option<Verdict>,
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

    /// True on an ending, including a chapter's. False on any other page, including a death, an epilogue and a page
    /// that only leads from one chapter to the next.
    pub fn is_ending(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Ending { .. } | Outcome::Chapter { name: Some(_) }))
    }

    /// Whether the run is over, so that there is nothing to resume.
    pub fn closes_run(&self) -> bool {
        !matches!(self.outcome, None | Some(Outcome::Chapter { .. }))
    }
}

/// Something that the player can choose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SceneOption {
    /// The label.
    pub text: String,
    /// False when the option is locked.
    pub enabled: bool,
    /// What a locked option lacks, where the player may know.
    pub needs: Option<String>,
    /// A secondary line to go with the label: a teaser, the chance, a control's value, or why the option must wait. If
    /// there is room for only one line, prefer `needs`.
    pub detail: Option<String>,
    /// The colour of the option's number.
    pub color: Option<Color>,
    /// What to say in place of the label to a player who cannot see it or its colour.
    pub spoken: Option<String>,
    /// Whether taking the option starts the story, or its chapter, again.
    pub restarts: bool,
}

impl SceneOption {
    /// An option that can be taken. A host may list some of its own after a scene's.
    pub fn open(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            enabled: true,
            needs: Default::default(),
            detail: Default::default(),
            color: Default::default(),
            spoken: Default::default(),
            restarts: false,
        }
    }

    pub(crate) fn restarting(text: &str) -> Self {
        Self { restarts: true, ..Self::open(text) }
    }
}

/// How a run ended. Every variant except `Chapter` closes the run, so the next start is a fresh one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// One of the story's endings.
    Ending {
        /// The ending's display name.
        name: String,
    },
    /// The player died.
    Death,
    /// A page that comes only after an ending.
    Epilogue,
    /// The last page of one chapter of a longer story. The run stays open.
    Chapter {
        /// The ending's display name, or `None` if the page is no ending, and only leads on.
        name: Option<String>,
    },
}

/// How well an ending turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The story ends well.
    Good,
    /// The story ends badly.
    Bad,
    /// The story ends neither well nor badly.
    Neutral,
}

impl Verdict {
    /// The words that announce the verdict.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Good => "GOOD ENDING",
            Self::Bad => "BAD ENDING",
            Self::Neutral => "NEUTRAL ENDING",
        }
    }

    /// The colour of the [`heading`](Self::heading) on a dark background.
    pub fn color(self) -> Color {
        match self {
            Self::Good => Color::hex(0x7ee787),
            Self::Bad => Color::hex(0xff7b72),
            Self::Neutral => Color::hex(0xffe066),
        }
    }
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
