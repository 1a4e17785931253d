//! Which menus there are.

use super::{
    Gate, Menu, MenuContext, Named, Question, Setting, backups, confirm, doctor, game, grown_ups, languages, library,
    main_menu, naming, opening, players, settings,
};
use crate::base::{BackupFile, Diagnosis};
use crate::console::activity::Activity;
use crate::view::Screen;

#[derive(Clone, PartialEq)]
pub enum MenuKind {
    Library,
    /// The games in one folder of a stick.
    Folder(String),
    Main,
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
    HideFromWhom,
    /// Of this player. `None` is the guest.
    HiddenGames(Option<String>),
    Doctor(Vec<Diagnosis>),
    Backups(Vec<BackupFile>),
}

impl MenuKind {
    pub(super) fn build(&self, context: &MenuContext) -> Menu {
        let (session, opening) = match context.activity {
            Activity::Idle => (None, None),
            Activity::Opening(opening) => (None, Some(&**opening)),
            Activity::Playing(session) => (Some(&**session), None),
        };
        let locale = context.locale();
        match self {
            Self::Library => library::menu(context),
            Self::Folder(folder) => library::folder_menu(context, folder),
            Self::Main => main_menu::menu(context),
            Self::ContinueOrStartOver => opening.map(|it| opening::continue_menu(context, it)).unwrap_or_default(),
            Self::TryAgainOrStartOver => opening.map(|it| opening::try_again_menu(locale, it)).unwrap_or_default(),
            Self::Warnings => opening.map(|it| opening::warnings_menu(locale, it)).unwrap_or_default(),
            Self::NamePrompt => opening.map(|it| opening::name_prompt_menu(context, it)).unwrap_or_default(),
            Self::Inventory => session.map(|it| game::inventory_menu(locale, it)).unwrap_or_default(),
            Self::History => session.map(|it| game::history_menu(locale, it)).unwrap_or_default(),
            Self::WholeStory => session.map(|it| game::whole_story_menu(locale, it)).unwrap_or_default(),
            Self::Endings => session.map(|it| game::endings_menu(context, it)).unwrap_or_default(),
            Self::EarlierRuns => game::earlier_runs_menu(context),
            Self::Settings => settings::menu(context),
            Self::Choose(setting) => setting.menu(context.services),
            Self::Language { is_first_start } => languages::menu(context, *is_first_start),
            Self::Players => players::menu(context),
            Self::WhoIsPlaying => players::who_is_playing_menu(context),
            Self::Name(named, name) => naming::menu(context, *named, name),
            Self::Confirm(question) => confirm::menu(context, question),
            Self::Gate(gate) => gate.menu(locale),
            Self::GrownUps => grown_ups::menu(context),
            Self::Erase => grown_ups::erase_menu(context),
            Self::SleepTimer => grown_ups::sleep_timer_menu(locale),
            Self::HideFromWhom => grown_ups::hide_from_whom_menu(context),
            Self::HiddenGames(player) => grown_ups::hidden_games_menu(context, player.as_deref()),
            Self::Doctor(diagnoses) => doctor::menu(locale, diagnoses),
            Self::Backups(files) => backups::menu(locale, files),
        }
    }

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
            Self::Library | Self::Folder(_) => Screen::Library,
            Self::Warnings => Screen::Warnings,
            Self::Main => Screen::Menu,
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
            Self::GrownUps | Self::Erase | Self::SleepTimer | Self::HideFromWhom | Self::HiddenGames(_) => {
                Screen::GrownUps
            }
            Self::Doctor(_) => Screen::Doctor,
        }
    }
}
