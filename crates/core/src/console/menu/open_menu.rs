//! A menu that is open, and what the buttons do in it.

use std::sync::Arc;

use dm_story::scene::LightColor;

use super::naming::{self, KeyTree};
use super::{Menu, MenuContext, Revision};
use crate::base::{Button, Locale};
use crate::console::action::{Action, Edit, GameAction};
use crate::console::route::{MenuKind, Named, Route};
use crate::view::{Bar, List, ListShape, ListView, SLOTS, Speller};

pub struct OpenMenu {
    pub kind: MenuKind,
    pub list: Arc<List>,
    pub cursor: usize,
    /// See [`ListView::scroll`].
    pub scroll: Option<i32>,
    /// Where the cursor started.
    first: usize,
    actions: Vec<Action>,
    on_action: Option<(String, Action)>,
    /// The buttons that have narrowed a speller's keys down so far, counted from 0.
    narrowing: Vec<usize>,
    /// What its rows were last built from.
    source: Option<(MenuKind, Revision)>,
}

impl OpenMenu {
    /// It has no rows until it follows a context.
    pub fn new(kind: MenuKind) -> Self {
        Self {
            kind,
            list: Arc::default(),
            cursor: 0,
            scroll: None,
            first: 0,
            actions: Vec::new(),
            on_action: None,
            narrowing: Vec::new(),
            source: None,
        }
    }

    pub(in crate::console) fn follow(&mut self, context: &MenuContext) {
        let revision = context.revision();
        if !self.source.as_ref().is_some_and(|(kind, own)| *kind == self.kind && *own == revision) {
            self.show(context.build(&self.kind).unwrap_or_default());
            self.source = Some((self.kind.clone(), revision));
        }
    }

    pub(super) fn show(&mut self, Menu { list, actions, first, on_action, .. }: Menu) {
        let cursor = if self.cursor == self.first { first } else { self.cursor_in(&list) };
        self.first = first;
        self.cursor = cursor.min(actions.len().saturating_sub(1));
        self.list = Arc::new(list);
        self.actions = actions;
        self.on_action = on_action;
    }

    /// Moves the cursor or narrows the keys down, or else gives what the console must do.
    pub fn tap(&mut self, button: Button) -> Option<Action> {
        let rows = self.actions.len().max(1);
        match (button.slot(), &self.list.shape) {
            (None, _) if self.narrowing.pop().is_some() => {}
            (None, ListShape::Covers) => {
                self.cursor = Some((self.cursor / SLOTS + 1) * SLOTS).filter(|&next| next < rows).unwrap_or(0)
            }
            (Some(slot), ListShape::Covers) => return self.select(self.cursor / SLOTS * SLOTS + slot),
            (None, _) => return self.take(self.on_action.clone().map_or(Route::Back.into(), |(_, action)| action)),
            (Some(slot), ListShape::Question(_)) => return self.select(slot),
            (Some(slot), ListShape::Speller) => match self.keys().after(&self.narrowing)?.after(&[slot])? {
                KeyTree::Row(row) => return self.select(*row),
                _ => self.narrowing.push(slot),
            },
            (Some(0), _) => self.move_to((self.cursor + rows - 1) % rows),
            (Some(1), _) if self.actions.is_empty() => return Some(Route::Back.into()),
            (Some(1), _) => return self.select(self.cursor),
            (Some(_), _) => self.move_to((self.cursor + 1) % rows),
        }
        None
    }

    pub fn would_choose(&self, button: Button) -> bool {
        match self.list.shape {
            ListShape::Question(_) | ListShape::Covers => button != Button::Action,
            ListShape::Speller => false,
            _ => button == Button::Two,
        }
    }

    pub fn move_to(&mut self, row: usize) {
        self.cursor = row.min(self.actions.len().saturating_sub(1));
        self.scroll = None;
    }

    pub fn select(&mut self, row: usize) -> Option<Action> {
        let action = self.actions.get(row)?.clone();
        self.cursor = row;
        self.take(action)
    }

    /// Takes a letter or Backspace from a keyboard. A story's question for a name takes the first letter too.
    pub fn take_key(&mut self, edit: Edit) -> Option<Action> {
        match (&self.kind, edit) {
            (_, Edit::Type(letter)) if !letter.is_alphabetic() && !matches!(letter, '-' | '\'') => None,
            (MenuKind::NamePrompt, Edit::Type(_)) => {
                let mut name = String::new();
                naming::edit(&mut name, edit);
                Some(MenuKind::Name(Named::Hero, name).into())
            }
            (MenuKind::Name(..), _) => self.take(Action::Edit(edit)),
            (MenuKind::Letters(_), Edit::Type(letter)) => {
                self.select(self.list.rows.iter().position(|row| row.label == letter.to_uppercase().to_string())?)
            }
            _ => None,
        }
    }

    /// Takes all that has been typed so far. An answer is judged as soon as it has all its digits.
    pub fn retype(&mut self, text: &str) -> Option<Action> {
        match &mut self.kind {
            MenuKind::Name(_, name) => {
                *name = text.chars().filter(|c| !c.is_control()).take(naming::LONGEST_NAME).collect();
                None
            }
            MenuKind::Gate(gate) => {
                gate.typed.clear();
                text.chars().filter(char::is_ascii_digit).find_map(|digit| gate.type_digit(digit)).map(Action::Judge)
            }
            _ => None,
        }
    }

    /// Takes a whole name or answer from a keyboard.
    pub fn take_line(&self, text: String) -> Option<Action> {
        Some(match &self.kind {
            // Every row but the last is a name, and the first is the usual one.
            MenuKind::NamePrompt if text.is_empty() && self.actions.len() > 1 => self.actions[0].clone(),
            MenuKind::NamePrompt => GameAction::GiveName(text).into(),
            MenuKind::Name(..) | MenuKind::Gate(_) if text.is_empty() => Route::Back.into(),
            MenuKind::Name(named, _) => named.action(text),
            MenuKind::Gate(gate) => Action::Judge(gate.answer(&text)),
            _ => return None,
        })
    }

    pub fn view(&self, locale: Locale) -> ListView {
        let speller = || {
            let groups = self.keys().after(&self.narrowing)?.groups(&self.list, locale);
            Some(Speller { groups, action_row: self.action_label().map(|_| naming::DONE) })
        };
        let speller = (self.list.shape == ListShape::Speller).then(speller).flatten();
        ListView {
            list: self.list.clone(),
            cursor: self.cursor,
            scroll: self.scroll,
            speller,
            idle_picture: None,
            spoken_option: None,
        }
    }

    pub fn bar(&self, locale: Locale, has_buttons: bool) -> Bar {
        let is_on_a_game = matches!(self.actions.get(self.cursor), Some(Action::Go(Route::Launch(_))));
        let hints = match (&self.kind, &self.list.shape) {
            (_, shape) if !shape.has_cursor() || !has_buttons => None,
            (MenuKind::Library | MenuKind::Folder(_), _) if is_on_a_game => {
                Some([locale.text("bar-up"), locale.text("bar-play"), locale.text("bar-down")])
            }
            (_, ListShape::Keys) => {
                Some([locale.text("bar-before"), locale.text("bar-select"), locale.text("bar-next")])
            }
            _ => Some([locale.text("bar-up"), locale.text("bar-select"), locale.text("bar-down")]),
        };
        let is_for_a_listener = self.kind == MenuKind::ForAListener || self.list.shape == ListShape::Covers;
        let asks_with_no_menu = self.kind.opens_a_game() && self.action_label() != Some(locale.text("menu"));
        let pinned = self.list.rows.iter().enumerate().filter(|(_, row)| row.is_pinned);
        Bar {
            aside: is_for_a_listener.then(|| locale.text("bar-hold-for-grown-ups")),
            aside_opens_the_menu: is_for_a_listener,
            hints: hints.map(|hints| hints.map(Some)).unwrap_or_default(),
            action: self.action_label().unwrap_or(locale.text("back")).to_owned(),
            opens_the_menu: self.kind == MenuKind::Library && !is_for_a_listener,
            has_a_menu_button: self.kind == MenuKind::Library || asks_with_no_menu || is_for_a_listener,
            pinned: pinned.map(|(at, row)| (at, row.label.clone())).collect(),
            ..Bar::default()
        }
    }

    /// The colour that the doctor's cursor is on.
    pub fn light_under_test(&self) -> Option<LightColor> {
        if let Action::TestLights(color) = self.actions.get(self.cursor)? { Some(*color) } else { None }
    }

    fn keys(&self) -> KeyTree {
        match self.kind {
            MenuKind::Letters(_) => KeyTree::nested((0..self.actions.len()).map(KeyTree::Row).collect()),
            _ => KeyTree::of(&self.list),
        }
    }

    /// Makes an edit itself, and passes any other action on.
    fn take(&mut self, action: Action) -> Option<Action> {
        let Action::Edit(edit) = action else { return Some(action) };
        self.narrowing.clear();
        match (&mut self.kind, edit) {
            (MenuKind::Gate(gate), Edit::Type(digit)) => return gate.type_digit(digit).map(Action::Judge),
            (MenuKind::Gate(gate), _) => _ = gate.typed.pop(),
            (MenuKind::Name(_, name), _) => naming::edit(name, edit),
            _ => {}
        }
        None
    }

    /// The cursor stays on its row while others come and go, as games do while a stick is read.
    fn cursor_in(&self, new: &List) -> usize {
        let Some(own) = self.list.rows.get(self.cursor) else { return self.cursor };
        let found = match &own.id {
            Some(id) => new.rows.iter().position(|row| row.id.as_ref() == Some(id)),
            None => (0..new.rows.len())
                .filter(|&at| new.rows[at].label == own.label)
                .min_by_key(|at| at.abs_diff(self.cursor)),
        };
        found.unwrap_or(self.cursor)
    }

    /// `None` where Action goes back.
    fn action_label(&self) -> Option<&str> {
        Some(&self.on_action.as_ref().filter(|_| self.narrowing.is_empty())?.0)
    }
}
