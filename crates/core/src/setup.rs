//! What a console is started with.

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::{Capabilities, Locale, News, Rotation};
use crate::cartridge::{HostAssets, Listing, Listings};
use crate::media::typography::Typography;
use crate::saves::Stored;

#[derive(Default)]
pub struct Setup {
    pub capabilities: Capabilities,
    /// Only a host that can turn its picture has one.
    pub mounting: Option<Mounting>,
    pub typography: Typography,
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
    /// Puts that game in the library, and does not open it.
    pub only_lists_the_game: bool,
    /// The folders of the sticks that are in at the start, the newest last. Their games come before any other.
    pub sticks: Vec<PathBuf>,
    /// The files that the player has opened on earlier visits, each lot with its games, the newest last.
    pub opened: Vec<(PathBuf, Vec<Listing>)>,
    /// Whether the bundled game that was being played last opens again by itself, as after a power cut.
    pub resumes_last_game: bool,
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

/// Which way up a real console's panel is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mounting {
    Configured(Rotation),
    /// It is to be confirmed on the screen.
    Guessed(Rotation),
}

impl Mounting {
    pub fn rotation(self) -> Rotation {
        let (Self::Configured(rotation) | Self::Guessed(rotation)) = self;
        rotation
    }
}
