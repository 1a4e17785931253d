//! The places that the console can go to. The parts return a [`Route`], and only the navigator follows it.

use std::path::PathBuf;

use dm_story::scene::Block;

use super::gate::{Gate, Guarded};
use super::setting::Setting;
use crate::base::{BackupFile, Diagnosis};
use crate::cartridge::Listing;
use crate::saves::{Erasure, Whose};
use crate::view::Screen;

#[derive(Clone)]
pub enum Route {
    /// Wherever Action leads from the screen that shows.
    Back,
    /// Closes the panel on top.
    Close,
    /// Closes every text that has this purpose.
    Dismiss(Purpose),
    /// Closes every panel, down to the game.
    Page,
    /// For a listener, the main menu is their own, and then the gate.
    Menu(MenuKind),
    /// The main menu, even for a listener.
    WholeMenu,
    /// Closes the panel on top, and puts the cursor on this row of the list under it.
    Row(usize),
    Text(Text),
    /// Asks for the sum or the code, whichever is in force.
    Gate(Guarded),
    /// Asks just what this gate does.
    Keypad(Gate),
    Library,
    Launch(Listing),
    /// Opens the same game again with no logo: for another player, or with other saves.
    Reopen,
    /// Opens the same game on the earlier run in this file.
    EarlierRun(String),
    /// Goes on from the question of who is playing, to that player's interrupted game.
    Begin {
        is_another_player: bool,
    },
    /// Ends play, until a grown-up wakes the console.
    Sleep,
    Wake,
    /// Ends a bedtime story, until any button is pressed.
    Goodnight,
    /// The last screen before the power goes.
    Farewell,
}

/// A titled text for the player to read.
#[derive(Clone)]
pub struct Text {
    pub purpose: Purpose,
    pub title: String,
    pub prose: Vec<Block>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Reading,
    Fault,
    /// Shows while a stick is written to.
    Waiting,
    News,
    /// Asks which way is up.
    Rotation,
    Farewell,
    Sleep,
    Goodnight,
}

impl Route {
    pub fn reading(title: impl Into<String>, prose: Vec<Block>) -> Self {
        Self::Text(Text { purpose: Purpose::Reading, title: title.into(), prose })
    }
}

impl Text {
    pub fn plain(purpose: Purpose, title: &str, words: &str) -> Self {
        Self { purpose, title: title.to_owned(), prose: vec![Block::plain(words)] }
    }
}

#[derive(Clone, PartialEq)]
pub enum MenuKind {
    Library,
    /// The games in one folder of a stick.
    Folder(String),
    /// The first letters of the titles in the library, or in one folder.
    Letters(Option<String>),
    /// The games that the player has opened, and may remove.
    Opened,
    Main,
    /// The three things that a hold offers a listener.
    ForAListener,
    ContinueOrStartOver,
    /// The last run ended in a death.
    TryAgainOrStartOver,
    Warnings,
    /// The story asks what to call the player.
    NamePrompt,
    Inventory,
    History,
    /// The same pages, from the first.
    WholeStory,
    Endings,
    /// The runs that others have replaced.
    EarlierRuns,
    Settings,
    Choose(Setting),
    Language {
        is_first_start: bool,
    },
    Players,
    /// This is asked at the start.
    WhoIsPlaying,
    /// A name, as far as it has been spelt.
    Name(Named, String),
    Confirm(Question),
    Gate(Gate),
    GrownUps,
    /// What can be erased for good.
    Erase,
    SleepTimer,
    Listeners,
    HideFromWhom,
    /// Of this player. `None` is the guest.
    HiddenGames(Option<String>),
    Doctor(Vec<Diagnosis>),
    Backups(Vec<BackupFile>),
}

/// What is asked before something is replaced, cleared or switched off.
#[derive(Clone, PartialEq)]
pub enum Question {
    StartOver,
    Clear(Whose),
    Erase(Erasure),
    PowerOff,
    /// The games that were opened under this name, and what the player knows them as.
    RemoveFiles(PathBuf, String),
    /// The backup that has been dropped has this name.
    LoadBackup(String),
}

/// Whose name is being spelt.
#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    NewPlayer,
    /// The current player's, in place of the one that they have.
    Player,
    /// The player's, in one story.
    Hero,
}

impl MenuKind {
    /// Whether it is asked on the way into a game, so that going back leads to the library.
    pub fn opens_a_game(&self) -> bool {
        matches!(self, Self::ContinueOrStartOver | Self::TryAgainOrStartOver | Self::Warnings | Self::NamePrompt)
    }

    /// Whether its rows are in the open game's words.
    pub fn quotes_the_game(&self) -> bool {
        matches!(self, Self::Inventory | Self::History | Self::WholeStory | Self::Endings)
    }

    pub fn screen(&self) -> Screen {
        match self {
            Self::Library | Self::Folder(_) | Self::Letters(_) | Self::Opened => Screen::Library,
            Self::Warnings => Screen::Warnings,
            Self::Main | Self::ForAListener => Screen::Menu,
            Self::ContinueOrStartOver | Self::TryAgainOrStartOver => Screen::Resume,
            Self::Inventory => Screen::Inventory,
            Self::History | Self::WholeStory => Screen::History,
            Self::Endings => Screen::Endings,
            Self::EarlierRuns => Screen::EarlierRuns,
            Self::Settings | Self::Choose(_) | Self::Backups(_) => Screen::Settings,
            Self::Players | Self::WhoIsPlaying => Screen::Players,
            Self::Name(..) | Self::NamePrompt => Screen::Name,
            Self::Language { .. } => Screen::Language,
            Self::Confirm(_) => Screen::Confirm,
            Self::Gate(_) => Screen::Gate,
            Self::GrownUps
            | Self::Erase
            | Self::SleepTimer
            | Self::Listeners
            | Self::HideFromWhom
            | Self::HiddenGames(_) => Screen::GrownUps,
            Self::Doctor(_) => Screen::Doctor,
        }
    }
}
