//! What a console is started with, what it is told, and what it asks for.

use std::path::PathBuf;
use std::sync::Arc;

use crate::cartridge::{Asset, Cartridge, Dress, Listing, Listings};
use crate::event::Button;
use crate::geometry::Rotation;
use crate::hal::Diagnosis;
use crate::saves::{Reply, Request, Stored};
use crate::sound::SoundCommand;

pub enum Input {
    Pressed(Button),
    Released(Button),
    /// Time has passed, and nothing else.
    Tick,
    /// A stick is in, and is being searched.
    StickInserted(PathBuf),
    StickSearched(PathBuf, Vec<Listing>),
    StickRemoved(PathBuf),
    Dressed(Arc<Cartridge>, Box<Dress>),
    /// The game that the command named has been edited.
    Reloaded(Listing),
    StoreReplied(u64, Box<Reply>),
    /// Every change so far is safe from a power cut, or never will be.
    Stored,
    /// Changes are not reaching the disk, for this reason.
    StorageFailed(String),
    Diagnosed(Vec<Diagnosis>),
}

pub enum Command {
    Sound(SoundCommand),
    Store(u64, Request),
    /// Answered by `Input::Dressed`.
    LoadDress(Arc<Cartridge>),
    /// Answered by `Input::Diagnosed`.
    Diagnose,
    Rotate(Rotation),
    PowerOff,
}

/// How a console starts.
#[derive(Default)]
pub struct Setup {
    pub stored: Stored,
    pub bundled: Listings,
    /// A game to open at once, or the fault that stops it.
    pub game: Option<Listing>,
    /// Opens a game on its page, past the logo and any question.
    pub skips_opening: bool,
    /// Where that game starts, in place of its first page or its save.
    pub first_page: Option<String>,
    /// What a story calls the player, where it does not get to ask.
    pub player_name: Option<String>,
    pub seed: u64,
    /// Unlike the seed, it must differ each time that a program starts on the same saves.
    pub nonce: u64,
    /// The next faces of the dice.
    pub loaded_faces: Vec<u32>,
    pub splash: Option<Asset>,
    pub idle_picture: Option<Asset>,
    /// Set on a real console, which takes sticks and owns its screen and its power.
    pub appliance: Option<Mounting>,
}

/// Which way up a real console's panel is.
#[derive(Clone, Copy)]
pub enum Mounting {
    Configured(Rotation),
    /// To be confirmed on the screen.
    Guessed(Rotation),
}
