//! A menu that is open, and what the buttons do in it.

use std::sync::Arc;

use dm_story::scene::LightColor;

use super::naming::{self, KeyTree};
use super::{Edit, Menu, MenuAction, MenuContext, MenuKind};
use crate::base::{Button, Locale};
use crate::view::{Bar, List, ListShape, ListView, Speller};

pub struct OpenMenu {
    pub kind: MenuKind,
    pub list: Arc<List>,
    pub cursor: usize,
    pub(super) actions: Vec<MenuAction>,
    pub(super) on_action: Option<(String, Box<MenuAction>)>,
    /// The buttons that have narrowed a speller's keys down so far, counted from 0.
    pub(super) narrowing: Vec<usize>,
    pub(super) state: BuildState,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum BuildState {
    #[default]
    New,
    Built,
    Outdated,
}

impl OpenMenu {
    /// It has no rows until it is built.
    pub fn new(kind: MenuKind) -> Self {
        Self {
            kind,
            list: Default::default(),
            cursor: Default::default(),
            actions: Default::default(),
            on_action: Default::default(),
            narrowing: Default::default(),
            state: Default::default(),
        }
    }

    pub fn outdate(&mut self) {
        if self.state == BuildState::Built {
            self.state = BuildState::Outdated;
        }
    }

    pub(in crate::console) fn build_if_outdated(&mut self, context: &MenuContext) {
        if self.state != BuildState::Built {
            let Menu { list, actions, first, on_action } = self.kind.build(context);
            let cursor = if self.state == BuildState::New { first } else { self.cursor + self.rows_inserted(&list) };
            self.cursor = cursor.min(actions.len().saturating_sub(1));
            self.list = Arc::new(list);
            self.actions = actions;
            self.on_action = on_action;
            self.state = BuildState::Built;
        }
    }

    /// Moves the cursor or narrows the keys down, or else gives what the console must do.
    pub fn tap(&mut self, button: Button) -> Option<MenuAction> {
        let rows = self.actions.len().max(1);
        match (button.slot(), &self.list.shape) {
            (None, _) if self.narrowing.pop().is_some() => {}
            (None, _) => return Some(self.on_action.clone().map_or(MenuAction::Back, |(_, action)| *action)),
            (Some(slot), ListShape::Question(_)) => return self.select(slot),
            (Some(slot), ListShape::Speller) => match KeyTree::of(&self.list).after(&self.narrowing)?.after(&[slot])? {
                KeyTree::Row(row) => return self.select(*row),
                _ => self.narrowing.push(slot),
            },
            (Some(0), _) => self.cursor = (self.cursor + rows - 1) % rows,
            (Some(1), _) => return self.select(self.cursor).or(Some(MenuAction::Back)),
            (Some(_), _) => self.cursor = (self.cursor + 1) % rows,
        }
        None
    }

    pub fn would_choose(&self, button: Button) -> bool {
        match self.list.shape {
            ListShape::Question(_) => button != Button::Action,
            ListShape::Speller => false,
            _ => button == Button::Two,
        }
    }

    pub fn select(&mut self, row: usize) -> Option<MenuAction> {
        self.actions.get(row).cloned().inspect(|_| self.cursor = row)
    }

    /// Gives what the console must do, if that completes an answer.
    pub fn edit(&mut self, edit: Edit) -> Option<MenuAction> {
        self.outdate();
        self.narrowing.clear();
        match (&mut self.kind, edit) {
            (MenuKind::Gate(gate), Edit::Type(digit)) => return gate.type_digit(digit),
            (MenuKind::Gate(gate), _) => _ = gate.typed.pop(),
            (MenuKind::Name(_, name), _) => naming::edit(name, edit),
            _ => {}
        }
        None
    }

    pub fn view(&self, locale: Locale) -> ListView {
        let speller = || {
            let groups = KeyTree::of(&self.list).after(&self.narrowing)?.groups(&self.list, locale);
            Some(Speller { groups, action_row: self.action_label().map(|_| naming::DONE) })
        };
        let speller = (self.list.shape == ListShape::Speller).then(speller).flatten();
        ListView { list: self.list.clone(), cursor: self.cursor, speller, idle_picture: None }
    }

    pub fn bar(&self, locale: Locale) -> Bar {
        let hints = match (&self.kind, &self.list.shape) {
            (_, shape) if !shape.has_cursor() => None,
            (MenuKind::Library | MenuKind::Folder(_), _) => {
                Some([locale.text("bar-up"), locale.text("bar-play"), locale.text("bar-down")])
            }
            (_, ListShape::Keys) => {
                Some([locale.text("bar-before"), locale.text("bar-select"), locale.text("bar-next")])
            }
            _ => Some([locale.text("bar-up"), locale.text("bar-select"), locale.text("bar-down")]),
        };
        Bar {
            hints: hints.map(|hints| hints.map(Some)).unwrap_or_default(),
            action: self.action_label().unwrap_or(locale.text("back")).to_owned(),
            opens_the_menu: self.kind == MenuKind::Library,
            ..Bar::default()
        }
    }

    /// The colour that the doctor's cursor is on.
    pub fn light_under_test(&self) -> Option<LightColor> {
        if let MenuAction::TestLights(color) = self.actions.get(self.cursor)? { Some(*color) } else { None }
    }

    /// How many games have come in above the cursor, while a stick is read. A cursor at the top stays there.
    fn rows_inserted(&self, new: &List) -> usize {
        let lists_games = matches!(self.kind, MenuKind::Library | MenuKind::Folder(_) | MenuKind::HiddenGames(_));
        let Some(own) = self.list.rows.get(self.cursor).filter(|_| lists_games && self.cursor > 0) else { return 0 };
        new.rows.iter().skip(self.cursor).position(|row| row.label == own.label).unwrap_or(0)
    }

    /// `None` where Action goes back.
    fn action_label(&self) -> Option<&str> {
        Some(&self.on_action.as_ref().filter(|_| self.narrowing.is_empty())?.0)
    }
}
