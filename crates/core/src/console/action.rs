//! What the player can ask for, sorted by the part that does it.

use std::path::PathBuf;
use std::sync::Arc;

use dm_story::scene::LightColor;

use super::gate::{Guarded, Verdict};
use super::route::{MenuKind, Named, Route};
use super::setting::Setting;
use crate::base::{GameKey, Locale};
use crate::saves::{Erasure, Whose};

#[derive(Clone)]
pub enum Action {
    Nothing,
    Go(Route),
    Game(GameAction),
    Profile(ProfileAction),
    Upkeep(Errand),
    /// Takes the games that were opened together, under this name, off the shelf.
    RemoveFiles(PathBuf),
    BeginBedtime,
    EndBedtime,
    /// A gate has been answered.
    Judge(Verdict),
    /// A menu makes this change itself.
    Edit(Edit),
    /// The lights of this colour are lit while the cursor is on the row.
    TestLights(LightColor),
}

/// For the game that is opening, or being played.
#[derive(Clone)]
pub enum GameAction {
    Continue,
    AcceptWarnings,
    GiveName(String),
    StartOver,
    /// Takes the second chance after a death.
    TryAgain,
    ReadAgain,
    Undo,
    /// Returns to before the player had something that an edit has taken out of the game.
    GoBackBeforeTheLoss,
}

/// For the players, their settings and their saves. A player of `None` is the guest.
#[derive(Clone)]
pub enum ProfileAction {
    Set(Setting, u16),
    /// Sets it from the list of its values, which then closes.
    Choose(Setting, u16),
    /// Sets it for this player, who need not be the one who is playing.
    SetRule(Option<String>, Setting, u16),
    /// By so many percent.
    ChangeVolume(i16),
    SetLanguage(Locale),
    SetCode(Option<String>),
    /// With 0 minutes it is off.
    SetSleepTimer(u16),
    EndSleep,
    /// Hides a game from this player, or shows it again.
    ToggleHidden(Option<String>, Arc<GameKey>),
    /// Asks to become a player, which may lead through the gate.
    AskToSwitch(Option<String>),
    AskToBegin(Option<String>),
    AddPlayer(String),
    Switch(Option<String>),
    Begin(Option<String>),
    Visit(Option<String>),
    /// Gives the current player this name.
    Rename(String),
    Clear(Whose),
    Restore(Whose),
    Erase(Erasure),
}

/// For the machine that the console is on.
#[derive(Clone)]
pub enum Errand {
    BackUp,
    AskForBackup,
    ReadBackup(PathBuf),
    ImportTheDroppedBackup,
    AskForGame,
    OpenWorkbench,
    Diagnose,
    SaveReport,
    About,
    TestSound,
    /// Turns the picture by so many quarters.
    Turn(usize),
    KeepRotation,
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

impl Named {
    /// What accepting the name does.
    pub fn action(self, name: String) -> Action {
        match self {
            Self::NewPlayer => ProfileAction::AddPlayer(name).into(),
            Self::Player => ProfileAction::Rename(name).into(),
            Self::Hero => GameAction::GiveName(name).into(),
        }
    }
}

impl Guarded {
    /// What passing the gate does.
    pub fn action(self) -> Action {
        match self {
            Self::Clearing(whose) => ProfileAction::Clear(whose).into(),
            Self::Erasing => MenuKind::Erase.into(),
            Self::GrownUps => MenuKind::GrownUps.into(),
            Self::Menu => Route::WholeMenu.into(),
            Self::Renaming => MenuKind::Name(Named::Player, String::new()).into(),
            Self::Switching(player) => ProfileAction::Switch(player).into(),
            Self::Beginning(player) => ProfileAction::Begin(player).into(),
            Self::Visiting(player) => ProfileAction::Visit(player).into(),
            Self::Importing => Errand::AskForBackup.into(),
            Self::ImportingTheDropped => Errand::ImportTheDroppedBackup.into(),
            Self::Waking => ProfileAction::EndSleep.into(),
        }
    }
}

impl From<Route> for Action {
    fn from(route: Route) -> Self {
        Self::Go(route)
    }
}

impl From<MenuKind> for Action {
    fn from(kind: MenuKind) -> Self {
        Self::Go(Route::Menu(kind))
    }
}

impl From<GameAction> for Action {
    fn from(action: GameAction) -> Self {
        Self::Game(action)
    }
}

impl From<ProfileAction> for Action {
    fn from(action: ProfileAction) -> Self {
        Self::Profile(action)
    }
}

impl From<Errand> for Action {
    fn from(errand: Errand) -> Self {
        Self::Upkeep(errand)
    }
}
