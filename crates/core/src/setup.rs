//! What a console is started with.

use std::sync::Arc;

use crate::base::{Locale, News, Rotation};
use crate::cartridge::{HostAssets, Listing, Listings};
use crate::saves::Stored;

#[derive(Default)]
pub struct Setup {
    pub host: Host,
    pub host_assets: Arc<HostAssets>,
    pub stored: Stored,
    /// For as long as the settings name no language.
    pub locale: Locale,
    /// Whether the system asks for less motion.
    pub prefers_reduced_motion: bool,
    /// Whether a console that has never been used asks for its language.
    pub asks_language: bool,
    /// This is shown over everything else until it has been read.
    pub news: Option<News>,
    /// The games that the library lists with no stick in.
    pub bundled: Listings,
    /// A game to open at once, or the fault that stops it.
    pub game: Option<Listing>,
    /// Opens a game on its page, past the logo and any question.
    pub skips_opening: bool,
    /// Where that game starts, in place of its first page or its save.
    pub first_page: Option<String>,
    /// Whose saves to use this time, in place of whoever played last. `Some(None)` is the guest.
    pub player: Option<Option<String>>,
    /// What a story calls the player, where it does not get to ask.
    pub hero_name: Option<String>,
    pub seed: u64,
    /// Unlike the seed, this must differ each time that a program starts on the same saves.
    pub nonce: u64,
    /// The next faces of the dice.
    pub loaded_faces: Vec<u32>,
}

/// The kind of machine that the console is on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Host {
    /// A picture and four buttons, on a machine that has other uses.
    #[default]
    Window,
    /// A real console, which takes sticks and owns its screen and its power.
    Appliance(Mounting),
    /// Text and a keyboard. Nothing is painted, played or animated, and rows are picked by their numbers.
    Terminal,
    /// A web page. It either has one exported game, or is the whole console, which opens any game that it is given.
    Browser { opens_games: bool },
}

/// Which way up a real console's panel is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mounting {
    Configured(Rotation),
    /// It is to be confirmed on the screen.
    Guessed(Rotation),
}

impl Host {
    pub fn is_appliance(self) -> bool {
        matches!(self, Self::Appliance(_))
    }

    pub fn is_terminal(self) -> bool {
        self == Self::Terminal
    }

    pub fn is_browser(self) -> bool {
        matches!(self, Self::Browser { .. })
    }

    pub fn opens_games(self) -> bool {
        self == Self::Browser { opens_games: true }
    }

    /// Only an appliance can turn its picture.
    pub fn rotation(self) -> Option<Rotation> {
        match self {
            Self::Appliance(Mounting::Configured(rotation) | Mounting::Guessed(rotation)) => Some(rotation),
            Self::Window | Self::Terminal | Self::Browser { .. } => None,
        }
    }
}
