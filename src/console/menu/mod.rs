//! Lists that the buttons move through: up, select and down, and Action for back.

mod deeds;
mod doctor;
mod game;
mod gate;
mod library;
mod opening;
mod players;
mod settings;

use std::sync::Arc;

use dm_story::scene::LightColor;
pub(super) use settings::Setting;

use self::deeds::Deed;
use super::panel::Panel;
use super::{Console, Screen};
use crate::event::Button;
use crate::hal::Diagnosis;
use crate::saves::Whose;
use crate::view::{List, ListShape, Row};

#[derive(Clone, PartialEq)]
pub(super) enum MenuKind {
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
    Settings,
    Choose(Setting),
    Players,
    /// A name, as far as it has been spelt.
    Name(Named, String),
    Confirm(Question),
    Gate(gate::Gate),
    /// The runs that Start over has replaced.
    EarlierRuns,
    Doctor(Vec<Diagnosis>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Named {
    NewPlayer,
    /// The player, in one story.
    Hero,
}

/// What is asked twice.
#[derive(Clone, PartialEq)]
pub(super) enum Question {
    StartOver,
    Clear(Whose),
    PowerOff,
}

impl MenuKind {
    /// Asked on the way into a game, so that going back leads to the library.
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
            Self::Settings | Self::Choose(_) => Screen::Settings,
            Self::Players => Screen::Players,
            Self::Name(..) | Self::NamePrompt => Screen::Name,
            Self::Confirm(_) => Screen::Confirm,
            Self::Gate(_) => Screen::Gate,
            Self::EarlierRuns => Screen::EarlierRuns,
            Self::Doctor(_) => Screen::Doctor,
        }
    }
}

/// A menu as it is built: rows, and what selecting each does.
#[derive(Default)]
struct Menu {
    list: List,
    deeds: Vec<Deed>,
    /// Where the cursor starts.
    first: usize,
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

    /// Adds a row, and returns it for any further detail.
    fn add(&mut self, label: impl Into<String>, deed: Deed) -> &mut Row {
        self.list.rows.push(Row { label: label.into(), is_inert: matches!(deed, Deed::Nothing), ..Row::default() });
        self.deeds.push(deed);
        &mut self.list.rows[self.deeds.len() - 1]
    }
}

pub(super) struct OpenMenu {
    pub kind: MenuKind,
    pub list: Arc<List>,
    pub cursor: usize,
    deeds: Vec<Deed>,
}

impl Console {
    /// Opens a menu, or returns to it if it is already open under others.
    pub(super) fn open_menu(&mut self, kind: MenuKind) {
        match self.panels.iter().position(|panel| matches!(panel, Panel::Menu(menu) if menu.kind == kind)) {
            Some(at) => {
                self.panels.truncate(at + 1);
                self.rebuild_menus();
                self.change_screen();
            }
            None => self.open_panel(self.menu_panel(kind, None)),
        }
    }

    pub(super) fn menu_panel(&self, kind: MenuKind, cursor: Option<usize>) -> Panel {
        let Menu { list, deeds, first } = match &kind {
            MenuKind::Library => self.library_menu(),
            MenuKind::Folder(folder) => self.folder_menu(folder),
            MenuKind::Warnings => self.warnings_menu(),
            MenuKind::NamePrompt => self.name_prompt_menu(),
            MenuKind::Main => self.main_menu(),
            MenuKind::ContinueOrStartOver => self.continue_menu(),
            MenuKind::Inventory => self.inventory_menu(),
            MenuKind::History => self.history_menu(),
            MenuKind::Endings => self.endings_menu(),
            MenuKind::Settings => self.settings_menu(),
            MenuKind::Choose(setting) => setting.menu(&self.settings),
            MenuKind::Players => self.players_menu(),
            MenuKind::Name(named, name) => {
                players::name_menu(*named, name, self.story_word(|words| &words.accept_name, "Done"))
            }
            MenuKind::Confirm(question) => question.menu(),
            MenuKind::Gate(gate) => gate.menu(),
            MenuKind::EarlierRuns => self.earlier_runs_menu(),
            MenuKind::Doctor(diagnoses) => doctor::menu(diagnoses),
        };
        let cursor = cursor.unwrap_or(first).min(deeds.len().saturating_sub(1));
        Panel::Menu(OpenMenu { kind, list: Arc::new(list), cursor, deeds })
    }

    /// Brings every open menu up to date with the games, the saves and the settings.
    pub(super) fn rebuild_menus(&mut self) {
        for at in 0..self.panels.len() {
            if let Panel::Menu(menu) = &self.panels[at] {
                self.panels[at] = self.menu_panel(menu.kind.clone(), Some(menu.cursor));
            }
        }
    }

    pub(super) fn is_in_a_list(&self) -> bool {
        matches!(self.panels.last(), Some(Panel::Menu(_)))
    }

    /// The colour that the doctor's cursor is on.
    pub(super) fn lamp_test(&self) -> Option<LightColor> {
        let Some(Panel::Menu(menu)) = self.panels.last() else { return None };
        match menu.deeds.get(menu.cursor)? {
            Deed::TestLights(color) => Some(*color),
            _ => None,
        }
    }

    pub(super) fn act_on_menu(&mut self, button: Button) {
        let Some(Panel::Menu(menu)) = self.panels.last_mut() else { return };
        let rows = menu.deeds.len().max(1);
        match (button, &mut menu.kind) {
            (Button::One, _) => menu.cursor = (menu.cursor + rows - 1) % rows,
            (Button::Three, _) => menu.cursor = (menu.cursor + 1) % rows,
            (Button::Two, _) => {
                let deed = menu.deeds.get(menu.cursor).cloned();
                self.perform(deed.unwrap_or(Deed::Back));
            }
            (Button::Action, MenuKind::Name(_, name) | MenuKind::Gate(gate::Gate { typed: name, .. }))
                if !name.is_empty() =>
            {
                name.pop();
                self.rebuild_menus();
            }
            (Button::Action, _) => self.go_back(),
        }
    }
}
