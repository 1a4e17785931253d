//! What selecting a row can ask for.

use std::path::PathBuf;
use std::sync::Arc;

use dm_story::scene::{Block, LightColor};

use super::{Gate, Guarded, MenuKind, Setting};
use crate::base::Locale;
use crate::cartridge::{ListedGame, Listing};
use crate::saves::SessionId;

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
    /// Returns to the run that this session wrote, which was set aside.
    BringBack(SessionId),
    ToLibrary,
    Set(Setting, u16),
    SetLanguage(Locale),
    AskRotation,
    SwitchPlayer(Option<String>),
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
    ToggleHidden(Option<String>, Arc<ListedGame>),
    Restore,
    ExportSaves,
    AskForBackup,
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
