//! Lists that the buttons move through, and questions that they answer.
//!
//! Each menu is built by a function of a [`MenuContext`], and changes nothing. Its rows give [`MenuAction`]s.

mod action;
mod backups;
mod confirm;
mod doctor;
mod game;
mod gate;
mod grown_ups;
mod kind;
mod languages;
mod library;
mod main_menu;
mod naming;
mod open_menu;
mod opening;
mod players;
mod settings;

use dm_story::look::MenuWords;

use super::activity::Activity;
use super::library::Library;
use super::services::Services;
use crate::base::Locale;
use crate::cartridge::Cartridge;
use crate::view::{List, ListShape, Row};

pub(super) use self::action::{Edit, MenuAction};
pub(super) use self::confirm::Question;
pub(super) use self::gate::{Gate, Guarded};
pub(super) use self::kind::MenuKind;
pub(super) use self::naming::Named;
pub(super) use self::open_menu::OpenMenu;
pub(super) use self::settings::Setting;

/// All that a menu is built from.
pub(super) struct MenuContext<'a> {
    pub activity: &'a Activity,
    pub library: &'a Library,
    pub services: &'a Services,
}

impl<'a> MenuContext<'a> {
    fn locale(&self) -> Locale {
        self.services.locale()
    }

    fn cartridge(&self) -> Option<&'a Cartridge> {
        Some(&self.activity.game()?.cartridge)
    }

    /// What the open story calls something in a menu, else the `usual` words.
    fn story_word(&self, own: fn(&MenuWords) -> &Option<String>, usual: &'a str) -> &'a str {
        self.cartridge().and_then(|cartridge| own(&cartridge.story.look().words).as_deref()).unwrap_or(usual)
    }

    /// Scripts pick a terminal's rows by number, and it has always had some of them in another order.
    fn is_terminal(&self) -> bool {
        self.services.host.is_terminal()
    }
}

/// A menu as it is built: rows, and what selecting each does.
#[derive(Default)]
struct Menu {
    list: List,
    actions: Vec<MenuAction>,
    /// Where the cursor starts.
    first: usize,
    /// What the bar calls Action and what it does, unless it goes back.
    on_action: Option<(String, Box<MenuAction>)>,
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

    fn acting(self, label: impl Into<String>, action: MenuAction) -> Self {
        Self { on_action: Some((label.into(), Box::new(action))), ..self }
    }

    /// Adds a row, and returns it for any further detail.
    fn add(&mut self, label: impl Into<String>, action: MenuAction) -> &mut Row {
        self.list.rows.push(Row {
            label: label.into(),
            is_inert: matches!(action, MenuAction::Nothing),
            ..Row::default()
        });
        self.actions.push(action);
        &mut self.list.rows[self.actions.len() - 1]
    }
}
