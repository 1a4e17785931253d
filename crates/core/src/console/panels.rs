//! The console's own screens, which stack over the game.

use std::time::Duration;

use super::gate::Gate;
use super::menu::OpenMenu;
use super::reader::Reader;
use super::route::{MenuKind, Purpose, Text};
use crate::base::Asset;

pub(super) enum Panel {
    Menu(Box<OpenMenu>),
    Reader(Reader),
    /// The owner's picture, at power-on.
    Splash {
        picture: Asset,
        until: Duration,
    },
}

impl Panel {
    pub fn menu(kind: MenuKind) -> Self {
        Self::Menu(Box::new(OpenMenu::new(kind)))
    }

    pub fn text(text: Text) -> Self {
        Self::Reader(Reader::new(text))
    }

    pub fn is_for(&self, purpose: Purpose) -> bool {
        matches!(self, Self::Reader(reader) if reader.purpose == purpose)
    }

    /// A game that starts by itself, as one on a stick does, must not take these away.
    pub fn stays_until_answered(&self) -> bool {
        match self {
            Self::Menu(menu) => {
                matches!(menu.kind, MenuKind::WhoIsPlaying | MenuKind::Language { is_first_start: true })
            }
            Self::Reader(reader) => matches!(reader.purpose, Purpose::Rotation | Purpose::News | Purpose::Sleep),
            Self::Splash { .. } => false,
        }
    }
}

/// The open panels. The last is the one that shows.
#[derive(Default)]
pub(super) struct Panels(Vec<Panel>);

impl Panels {
    pub fn top(&self) -> Option<&Panel> {
        self.0.last()
    }

    pub fn top_mut(&mut self) -> Option<&mut Panel> {
        self.0.last_mut()
    }

    pub fn top_menu(&self) -> Option<&OpenMenu> {
        if let Panel::Menu(menu) = self.top()? { Some(menu) } else { None }
    }

    pub fn top_menu_mut(&mut self) -> Option<&mut OpenMenu> {
        if let Panel::Menu(menu) = self.top_mut()? { Some(menu) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Whether a panel is open that must be answered before any other can show.
    pub fn awaits_an_answer(&self) -> bool {
        self.0.iter().any(Panel::stays_until_answered)
    }

    pub fn has(&self, purpose: Purpose) -> bool {
        self.0.iter().any(|panel| panel.is_for(purpose))
    }

    pub fn has_menu(&self, kind: &MenuKind) -> bool {
        self.0.iter().any(|panel| matches!(panel, Panel::Menu(menu) if menu.kind == *kind))
    }

    /// It opens under a splash, and under any panel that stays until it is answered.
    pub fn open(&mut self, panel: Panel) {
        let covers = |panel: &Panel| panel.stays_until_answered() || matches!(panel, Panel::Splash { .. });
        self.0.insert(self.0.iter().position(covers).unwrap_or(self.0.len()), panel);
    }

    pub fn open_on_top(&mut self, panel: Panel) {
        self.0.push(panel);
    }

    /// Opens a menu, or returns to it if it is already open under others.
    pub fn open_menu(&mut self, kind: MenuKind) {
        match self.0.iter().position(|panel| matches!(panel, Panel::Menu(menu) if menu.kind == kind)) {
            Some(at) => self.0.truncate(at + 1),
            None => self.open(Panel::menu(kind)),
        }
    }

    /// A gate takes the place of the question or the gate that led to it, and covers even the screen for sleep.
    pub fn open_gate(&mut self, gate: Gate) {
        if self.top_menu().is_some_and(|menu| matches!(menu.kind, MenuKind::Confirm(_) | MenuKind::Gate(_))) {
            self.close_top();
        }
        self.open_on_top(Panel::menu(MenuKind::Gate(gate)));
    }

    /// Puts this text in the place of an open one with the same purpose.
    pub fn replace(&mut self, text: Text) {
        if let Some(panel) = self.0.iter_mut().find(|panel| panel.is_for(text.purpose)) {
            *panel = Panel::text(text);
        }
    }

    pub fn close_top(&mut self) {
        self.0.pop();
    }

    pub fn close_all(&mut self) {
        self.0.retain(Panel::stays_until_answered);
    }

    pub fn close_all_for(&mut self, purpose: Purpose) {
        self.0.retain(|panel| !panel.is_for(purpose));
    }

    pub fn close_gates(&mut self) {
        self.0.retain(|panel| !matches!(panel, Panel::Menu(menu) if matches!(menu.kind, MenuKind::Gate(_))));
    }

    /// When the splash that shows is over.
    pub fn splash_until(&self) -> Option<Duration> {
        if let Panel::Splash { until, .. } = self.top()? { Some(*until) } else { None }
    }

    pub fn forget_measurements(&mut self) {
        for panel in &mut self.0 {
            if let Panel::Reader(reader) = panel {
                reader.screens.clear();
            }
        }
    }
}
