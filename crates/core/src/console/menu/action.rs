//! What selecting a row can ask for.

use std::path::PathBuf;
use std::sync::Arc;

use dm_story::scene::{Block, LightColor};

use super::{Gate, Guarded, MenuKind, Setting};
use crate::base::{GameKey, Locale};
use crate::cartridge::Listing;
use crate::saves::{Erasure, Whose};

#[derive(Clone)]
pub enum MenuAction {
    Nothing,
    Back,
    Open(MenuKind),
    Read {
        title: String,
        prose: Vec<Block>,
    },
    Launch(Listing),
    Continue,
    AcceptWarnings,
    GiveName(String),
    StartOver,
    /// Takes the second chance after a death.
    TryAgain,
    /// Closes every menu, back to the page.
    Resume,
    ReadAgain,
    Undo,
    /// Returns to the earlier run in this file.
    BringBack(String),
    /// Returns to before the player had something that an edit has taken out of the game.
    GoBackBeforeTheLoss,
    ToLibrary,
    Set(Setting, u16),
    SetLanguage(Locale),
    AskRotation,
    SwitchPlayer(Option<String>),
    AddPlayer(String),
    /// Answers the question that is asked at the start.
    BeginAs(Option<String>),
    /// Gives the current player this name.
    Rename(String),
    Edit(Edit),
    /// Opens the gate with the sum or the code, whichever is in force.
    OpenGate(Guarded),
    ShowGate(Gate),
    FailGate,
    /// Only a gate that has been answered gives these two.
    PassGate(Guarded),
    ResetCode(Guarded),
    SetCode(Option<String>),
    /// With 0 minutes it is off.
    SetSleepTimer(u16),
    /// Hides a game from this player, or shows it again.
    ToggleHidden(Option<String>, Arc<GameKey>),
    Restore(Whose),
    Erase(Erasure),
    ExportSaves,
    ReadBackup(PathBuf),
    AskForGame,
    Diagnose,
    SaveReport,
    About,
    /// The lights of this colour are lit while the cursor is on the row.
    TestLights(LightColor),
    TestSound,
    PowerOff,
    Quit,
}

/// A change to a name or a number that is being typed.
#[derive(Clone, Copy)]
pub enum Edit {
    Type(char),
    /// Takes the place of the last letter.
    Accent(char),
    Delete,
}
