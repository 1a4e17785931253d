//! Lists that the buttons move through: up, select and down, and Action for back.
//!
//! Each menu is built by a function of a [`MenuContext`], and changes nothing. Its rows give [`MenuAction`]s.

mod action;
mod backups;
mod confirm;
mod doctor;
mod game;
mod gate;
mod kind;
mod library;
mod main_menu;
mod opening;
mod players;
mod settings;

use std::sync::Arc;

use dm_story::look::MenuWords;
use dm_story::scene::LightColor;

use super::activity::Activity;
use super::library::Library;
use super::services::Services;
use crate::base::Button;
use crate::cartridge::Cartridge;
use crate::view::{List, ListShape, Row};

pub(super) use self::action::MenuAction;
pub(super) use self::confirm::Question;
pub(super) use self::gate::Gate;
pub(super) use self::kind::{MenuKind, Named};
pub(super) use self::settings::Setting;

/// All that a menu is built from.
pub(super) struct MenuContext<'a> {
    pub activity: &'a Activity,
    pub library: &'a Library,
    pub services: &'a Services,
}

impl<'a> MenuContext<'a> {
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

pub(super) struct OpenMenu {
    pub kind: MenuKind,
    pub list: Arc<List>,
    pub cursor: usize,
    actions: Vec<MenuAction>,
    state: BuildState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BuildState {
    New,
    Built,
    Outdated,
}

impl OpenMenu {
    /// It has no rows until it is built.
    pub fn new(kind: MenuKind) -> Self {
        Self { kind, list: Arc::default(), cursor: 0, actions: Vec::new(), state: BuildState::New }
    }

    pub fn outdate(&mut self) {
        if self.state == BuildState::Built {
            self.state = BuildState::Outdated;
        }
    }

    pub fn build_if_outdated(&mut self, context: &MenuContext) {
        if self.state != BuildState::Built {
            let Menu { list, actions, first } = self.kind.build(context);
            let cursor = if self.state == BuildState::New { first } else { self.cursor };
            self.cursor = cursor.min(actions.len().saturating_sub(1));
            (self.list, self.actions, self.state) = (Arc::new(list), actions, BuildState::Built);
        }
    }

    /// Moves the cursor or deletes a character, or else gives what the console must do.
    pub fn tap(&mut self, button: Button) -> Option<MenuAction> {
        let rows = self.actions.len().max(1);
        match (button, &mut self.kind) {
            (Button::One, _) => self.cursor = (self.cursor + rows - 1) % rows,
            (Button::Three, _) => self.cursor = (self.cursor + 1) % rows,
            (Button::Two, _) => return self.select(self.cursor).or(Some(MenuAction::Back)),
            (Button::Action, MenuKind::Name(_, typed) | MenuKind::Gate(Gate { typed, .. })) if !typed.is_empty() => {
                typed.pop();
                self.outdate();
            }
            (Button::Action, _) => return Some(MenuAction::Back),
        }
        None
    }

    pub fn select(&mut self, row: usize) -> Option<MenuAction> {
        self.actions.get(row).cloned().inspect(|_| self.cursor = row)
    }

    /// Gives what the console must do, if that completes an answer.
    pub fn type_character(&mut self, character: char) -> Option<MenuAction> {
        self.outdate();
        match &mut self.kind {
            MenuKind::Gate(gate) => return gate.type_digit(character),
            MenuKind::Name(_, name) => players::type_letter(name, character),
            _ => {}
        }
        None
    }

    /// The colour that the doctor's cursor is on.
    pub fn light_under_test(&self) -> Option<LightColor> {
        if let MenuAction::TestLights(color) = self.actions.get(self.cursor)? { Some(*color) } else { None }
    }
}
