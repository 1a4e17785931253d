//! What selecting a row can ask for.

use std::path::PathBuf;

use dm_story::scene::{Block, LightColor};

use super::{MenuKind, Setting};
use crate::cartridge::Listing;
use crate::saves::{SessionId, Whose};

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
    ReadAgain,
    Undo,
    /// Returns to the run that this session wrote, which was set aside.
    BringBack(SessionId),
    ToLibrary,
    Set(Setting, u16),
    AskRotation,
    SwitchPlayer(Option<String>),
    Type(char),
    OpenGate(Whose),
    FailGate,
    /// Only a gate that has been passed gives this.
    Clear(Whose),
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
