//! Which menus there are.

use super::{
    Gate, Menu, MenuContext, Question, Setting, backups, confirm, doctor, game, library, main_menu, opening, players,
    settings,
};
use crate::base::{BackupFile, Diagnosis};
use crate::console::activity::Activity;
use crate::view::{Bar, Screen};

#[derive(Clone, PartialEq)]
pub enum MenuKind {
    Library,
    /// The games in one folder of a stick.
    Folder(String),
    Main,
    ContinueOrStartOver,
    Warnings,
    /// The story asks what to call the player.
    NamePrompt,
    Inventory,
    History,
    Endings,
    /// The runs that others have replaced.
    EarlierRuns,
    Settings,
    Choose(Setting),
    Players,
    /// A name, as far as it has been spelt.
    Name(Named, String),
    Confirm(Question),
    Gate(Gate),
    Doctor(Vec<Diagnosis>),
    Backups(Vec<BackupFile>),
}

/// Whose name is being spelt.
#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    NewPlayer,
    /// The player's, in one story.
    Hero,
}

impl MenuKind {
    pub(super) fn build(&self, context: &MenuContext) -> Menu {
        let (session, opening) = match context.activity {
            Activity::Idle => (None, None),
            Activity::Opening(opening) => (None, Some(&**opening)),
            Activity::Playing(session) => (Some(&**session), None),
        };
        match self {
            Self::Library => library::menu(context),
            Self::Folder(folder) => library::folder_menu(context, folder),
            Self::Main => main_menu::menu(context),
            Self::ContinueOrStartOver => opening.map(|it| opening::continue_menu(context, it)).unwrap_or_default(),
            Self::Warnings => opening.map(opening::warnings_menu).unwrap_or_default(),
            Self::NamePrompt => opening.map(|it| opening::name_prompt_menu(context, it)).unwrap_or_default(),
            Self::Inventory => session.map(game::inventory_menu).unwrap_or_default(),
            Self::History => session.map(game::history_menu).unwrap_or_default(),
            Self::Endings => session.map(|it| game::endings_menu(context, it)).unwrap_or_default(),
            Self::EarlierRuns => game::earlier_runs_menu(context),
            Self::Settings => settings::menu(context),
            Self::Choose(setting) => setting.menu(&context.services.settings),
            Self::Players => players::menu(context),
            Self::Name(named, name) => players::name_menu(context, *named, name),
            Self::Confirm(question) => confirm::menu(context, question),
            Self::Gate(gate) => gate.menu(),
            Self::Doctor(diagnoses) => doctor::menu(diagnoses),
            Self::Backups(files) => backups::menu(files),
        }
    }

    /// Whether it is asked on the way into a game, so that going back leads to the library.
    pub fn opens_a_game(&self) -> bool {
        matches!(self, Self::ContinueOrStartOver | Self::Warnings | Self::NamePrompt)
    }

    pub fn screen(&self) -> Screen {
        match self {
            Self::Library | Self::Folder(_) => Screen::Library,
            Self::Warnings => Screen::Warnings,
            Self::Main => Screen::Menu,
            Self::ContinueOrStartOver => Screen::Resume,
            Self::Inventory => Screen::Inventory,
            Self::History => Screen::History,
            Self::Endings => Screen::Endings,
            Self::EarlierRuns => Screen::EarlierRuns,
            Self::Settings | Self::Choose(_) | Self::Backups(_) => Screen::Settings,
            Self::Players => Screen::Players,
            Self::Name(..) | Self::NamePrompt => Screen::Name,
            Self::Confirm(_) => Screen::Confirm,
            Self::Gate(_) => Screen::Gate,
            Self::Doctor(_) => Screen::Doctor,
        }
    }

    pub fn bar(&self) -> Bar {
        let (hints, action) = match self {
            Self::Library => (["Up", "Play", "Down"], "Menu"),
            Self::Folder(_) => (["Up", "Play", "Down"], "Back"),
            kind if kind.opens_a_game() => (["Up", "Select", "Down"], "Library"),
            Self::Name(_, typed) | Self::Gate(Gate { typed, .. }) => {
                (["Before", "Select", "Next"], if typed.is_empty() { "Back" } else { "Delete" })
            }
            _ => (["Up", "Select", "Down"], "Back"),
        };
        Bar {
            hints: hints.map(Some),
            action: action.to_owned(),
            opens_the_menu: *self == Self::Library,
            ..Bar::default()
        }
    }
}
