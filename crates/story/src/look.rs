//! How the author wants a story to look. Whatever is `None` is the host's to choose.
//!
//! Lengths are pixels of a 720×1280 portrait screen, with the picture above a panel.

use crate::Color;
use crate::scene::{MediaPath, Pace};

/// The width of the design space.
pub const DESIGN_WIDTH: f32 = 720.0;
/// The height of the design space.
pub const DESIGN_HEIGHT: f32 = 1280.0;
/// Where the picture ends and the panel begins.
pub const PANEL_TOP: f32 = 614.0;

/// A story's theme, colours, typeface, art and layout hints.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// The base theme, which the other fields adjust.
    pub preset: Preset,
    /// The theme's accent colour.
    pub accent: Option<Color>,
    /// The colour of secondary text.
    pub secondary: Option<Color>,
    /// The colour behind everything; the panel is a little lighter.
    pub background: Option<Color>,
    /// The colour of prose, where `text` gives none.
    pub primary: Option<Color>,
    /// The look of the prose.
    pub text: TextLook,
    /// The look of the options.
    pub options: TextLook,
    /// The look of the stats.
    pub stats: TextLook,
    /// The look of the items.
    pub items: TextLook,
    /// The colour of the line between stats and items.
    pub rule: Option<Color>,
    /// The look of a dice roll.
    pub roll: RollLook,
    /// The notes that rise when a stat or an item changes.
    pub popup: PopupLook,
    /// Where the panel's parts go, to fit the bezel.
    pub placement: Option<Placement>,
    /// The margin on each side of the text.
    pub side_margin: Option<f32>,
    /// How prose is typed out, if the story wants it typed.
    pub pace: Option<Pace>,
    /// The story's own words for the host's menus.
    pub words: MenuWords,
    /// Candidates for the typeface.
    pub font: Vec<MediaPath>,
    /// Candidates for the title picture.
    pub logo: Vec<MediaPath>,
    /// Candidates for the frame drawn over a page, under its text.
    pub bezel: Vec<MediaPath>,
    /// Candidates for a further frame on pages with a roll.
    pub roll_bezel: Vec<MediaPath>,
    /// The look without the values that presume a bezel, if it has any.
    pub(crate) unframed: Option<Box<Look>>,
}

impl Look {
    /// The look to use where the [`bezel`](Self::bezel) is missing. It leaves out colours, sizes and positions that the
    /// author only copied from a template, which chose them to go with a bezel.
    pub fn without_bezel(&self) -> &Self {
        self.unframed.as_deref().unwrap_or(self)
    }
}

/// What a story calls things in the host's menus.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MenuWords {
    /// The label of the row that begins the story again.
    pub start_over: Option<String>,
    /// The label that confirms a typed name.
    pub accept_name: Option<String>,
    /// The heading of the list of players.
    pub who_is_playing: Option<String>,
    /// The label of the row that adds a player.
    pub new_player: Option<String>,
    /// The label of the row that opens the list of players.
    pub switch_player: Option<String>,
}

/// A ready-made theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// Blue and gold.
    #[default]
    Fantasy,
    /// Cyan and orange.
    Scifi,
    /// Purple and red.
    Horror,
    /// Stone and torchlight.
    Dungeon,
    /// Black, white and red.
    Noir,
    /// Sand and rust.
    Wasteland,
    /// Mahogany and brass.
    Steampunk,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] =
        &[Self::Fantasy, Self::Scifi, Self::Horror, Self::Dungeon, Self::Noir, Self::Wasteland, Self::Steampunk];

    /// The preset's name in a game and in file names.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fantasy => "fantasy",
            Self::Scifi => "scifi",
            Self::Horror => "horror",
            Self::Dungeon => "dungeon",
            Self::Noir => "noir",
            Self::Wasteland => "wasteland",
            Self::Steampunk => "steampunk",
        }
    }
}

/// The look of one kind of text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TextLook {
    /// The text's colour.
    pub color: Option<Color>,
    /// The text's size.
    pub size: Option<f32>,
}

/// The look of the dice and the text around them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RollLook {
    /// The look of the text.
    pub text: TextLook,
    /// The colour of the die's body.
    pub die: Option<Color>,
    /// The colour of the number on the die.
    pub die_text: Option<Color>,
    /// The die's height.
    pub die_size: Option<f32>,
    /// The colour of the edge of the roll's card.
    pub border: Option<Color>,
    /// The background colour of the roll's card.
    pub background: Option<Color>,
    /// The colour of the word that announces a success.
    pub success: Option<Color>,
    /// The colour of the word that announces a failure.
    pub failure: Option<Color>,
}

/// The look of pop-up notes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PopupLook {
    /// The text size.
    pub size: Option<f32>,
    /// The colour of a gain.
    pub gain: Option<Color>,
    /// The colour of a loss.
    pub loss: Option<Color>,
    /// How long a note shows, in milliseconds.
    pub duration_ms: Option<u32>,
    /// How far a note drifts.
    pub travel: Option<f32>,
}

/// Distances from the top of the screen. They are in this order, and all on the panel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// The top of the options.
    pub options_top: f32,
    /// The top of the prose.
    pub text_top: f32,
    /// The lowest that the prose should reach.
    pub text_bottom: f32,
    /// The bottom of the stats.
    pub stats_bottom: f32,
    /// The line between stats and items.
    pub rule: f32,
    /// The bottom of the items.
    pub items_bottom: f32,
}

/// Margins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Insets {
    /// The top margin.
    pub top: f32,
    /// The bottom margin.
    pub bottom: f32,
    /// The left margin.
    pub left: f32,
    /// The right margin.
    pub right: f32,
}
