//! Lists that the buttons move through, and questions that they answer.
//!
//! Each menu is built by a function of a [`MenuContext`], and changes nothing. Its rows give [`Action`]s. Rows stand in
//! the order of how often they are wanted, and what destroys comes last.

mod backups;
mod confirm;
mod doctor;
mod game;
mod gate;
mod grown_ups;
mod languages;
mod library;
mod listener;
mod main_menu;
mod naming;
mod open_menu;
mod opening;
mod players;
mod settings;

use dm_story::look::MenuWords;

pub(super) use self::open_menu::OpenMenu;
use super::action::Action;
use super::activity::Activity;
use super::gate::Guarded;
use super::library::Library;
use super::profiles::Profiles;
use super::route::MenuKind;
use crate::base::{Capabilities, Locale, Rotation};
use crate::cartridge::Cartridge;
use crate::media::typography::AlphabeticalOrder;
use crate::view::{List, ListShape, Row};

/// All that a menu is built from.
pub(super) struct MenuContext<'a> {
    pub activity: &'a Activity,
    pub library: &'a Library,
    pub profiles: &'a Profiles,
    pub capabilities: Capabilities,
    pub is_listener: bool,
    pub is_bedtime: bool,
    pub alphabetical_order: AlphabeticalOrder,
    pub rotation: Option<Rotation>,
    pub minutes_until_sleep: Option<u64>,
}

/// Stands for a [`MenuContext`], and differs whenever that does. A library or a history is too long to build for each frame.
#[derive(PartialEq)]
struct Revision {
    /// The page's turn, and whether a throw shows.
    page: Option<(u64, bool)>,
    library: u64,
    saves: u64,
    is_saving_broken: bool,
    is_bedtime: bool,
    rotation: Option<Rotation>,
    minutes_until_sleep: Option<u64>,
}

impl<'a> MenuContext<'a> {
    fn revision(&self) -> Revision {
        Revision {
            page: self.activity.session().map(|session| (session.page.turn, session.page.throwing.is_some())),
            library: self.library.revision,
            saves: self.profiles.saves.revision(),
            is_saving_broken: self.profiles.is_saving_broken,
            is_bedtime: self.is_bedtime,
            rotation: self.rotation,
            minutes_until_sleep: self.minutes_until_sleep,
        }
    }

    fn locale(&self) -> Locale {
        self.profiles.locale()
    }

    fn cartridge(&self) -> Option<&'a Cartridge> {
        Some(&self.activity.game()?.cartridge)
    }

    /// Puts things in the order of their titles, in the console's language.
    fn sorted<T>(&self, things: Vec<T>, title: impl Fn(&T) -> &str) -> Vec<T> {
        let titles: Vec<_> = things.iter().map(|thing| from_its_first_letter(title(thing))).collect();
        let order = (self.alphabetical_order)(&self.profiles.language(), &titles);
        let mut things: Vec<_> = things.into_iter().map(Some).collect();
        order.into_iter().filter_map(|at| things.get_mut(at)?.take()).collect()
    }

    /// What the open story calls something in a menu, else the `usual` words.
    fn story_word(&self, own: fn(&MenuWords) -> &Option<String>, usual: &'a str) -> &'a str {
        self.cartridge().and_then(|cartridge| own(&cartridge.story.look().words).as_deref()).unwrap_or(usual)
    }

    /// `None` for a menu about a game that is no longer open.
    fn build(&self, kind: &MenuKind) -> Option<Menu> {
        let locale = self.locale();
        let session = self.activity.session();
        let opening = if let Activity::Opening(opening) = self.activity { Some(&**opening) } else { None };
        Some(match kind {
            MenuKind::Library if self.is_listener => listener::library_menu(self),
            MenuKind::Library => library::menu(self),
            MenuKind::Letters(folder) => library::letters_menu(self, folder.as_deref()),
            MenuKind::Opened => library::opened_menu(self),
            MenuKind::ForAListener => listener::menu(self),
            MenuKind::Folder(folder) => library::folder_menu(self, folder),
            MenuKind::Main => main_menu::menu(self),
            MenuKind::ContinueOrStartOver => opening::continue_menu(self, opening?),
            MenuKind::TryAgainOrStartOver => opening::try_again_menu(locale, opening?),
            MenuKind::Warnings => opening::warnings_menu(self, opening?),
            MenuKind::NamePrompt => opening::name_prompt_menu(self, opening?),
            MenuKind::Inventory => game::inventory_menu(locale, session?),
            MenuKind::History => game::history_menu(locale, session?),
            MenuKind::WholeStory => game::whole_story_menu(locale, session?),
            MenuKind::Endings => game::endings_menu(self, session?),
            MenuKind::EarlierRuns => game::earlier_runs_menu(self),
            MenuKind::Settings => settings::menu(self),
            MenuKind::Choose(setting) => settings::values_menu(self, *setting),
            MenuKind::Language { is_first_start } => languages::menu(locale, *is_first_start),
            MenuKind::Players => players::menu(self),
            MenuKind::WhoIsPlaying => players::who_is_playing_menu(self),
            MenuKind::Name(named, name) => naming::menu(self, *named, name),
            MenuKind::Confirm(question) => confirm::menu(self, question),
            MenuKind::Gate(gate) if gate.guards(&Guarded::Menu) => listener::gate_menu(self, gate),
            MenuKind::Gate(gate) => gate::menu(locale, self.capabilities, gate),
            MenuKind::GrownUps => grown_ups::menu(self),
            MenuKind::Erase => grown_ups::erase_menu(self),
            MenuKind::SleepTimer => grown_ups::sleep_timer_menu(locale),
            MenuKind::Listeners => grown_ups::listeners_menu(self),
            MenuKind::HideFromWhom => grown_ups::hide_from_whom_menu(self),
            MenuKind::HiddenGames(player) => grown_ups::hidden_games_menu(self, player.as_deref()),
            MenuKind::Doctor(diagnoses) => doctor::menu(locale, diagnoses),
            MenuKind::Backups(files) => backups::menu(locale, files),
        })
    }
}

/// A title without any quotation mark or emoji that it starts with.
fn from_its_first_letter(title: &str) -> &str {
    title.trim_start_matches(|c: char| !c.is_alphanumeric())
}

/// A menu as it is built: rows, and what selecting each does.
#[derive(Default)]
struct Menu {
    list: List,
    actions: Vec<Action>,
    /// Where the cursor starts.
    first: usize,
    /// What the bar calls Action and what it does, unless it goes back.
    on_action: Option<(String, Action)>,
    next_row_starts_a_group: bool,
}

impl Menu {
    fn titled(title: &str) -> Self {
        Self { list: List { title: title.to_owned(), ..List::default() }, ..Self::default() }
    }

    fn noted(mut self, note: impl Into<String>) -> Self {
        self.list.note = Some(note.into());
        self
    }

    fn shaped(mut self, shape: ListShape) -> Self {
        self.list.shape = shape;
        self
    }

    fn acting(self, label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self { on_action: Some((label.into(), action.into())), ..self }
    }

    fn start_on_the_next_row(&mut self) {
        self.first = self.actions.len();
    }

    fn start_a_group(&mut self) {
        self.next_row_starts_a_group = !self.actions.is_empty();
    }

    /// Adds a row for a game, a player or a page, and returns it for any further detail.
    fn add(&mut self, label: impl Into<String>, action: impl Into<Action>) -> &mut Row {
        let action = action.into();
        self.list.rows.push(Row {
            label: label.into(),
            is_inert: matches!(action, Action::Nothing),
            starts_a_group: std::mem::take(&mut self.next_row_starts_a_group),
            ..Row::default()
        });
        self.actions.push(action);
        &mut self.list.rows[self.actions.len() - 1]
    }

    /// Adds one of the console's own rows. Scripts name it by its id, so that must never change.
    fn add_own(&mut self, id: impl Into<String>, label: impl Into<String>, action: impl Into<Action>) -> &mut Row {
        let row = self.add(label, action);
        row.id = Some(id.into());
        row
    }
}
