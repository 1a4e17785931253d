//! The firmware's own screens, which stack over the game.

use std::sync::Arc;
use std::time::Duration;

use dm_story::Fault;
use dm_story::scene::{Block, Style};

use super::menu::{MenuKind, OpenMenu};
use super::{Command, Console, Stage};
use crate::cartridge::Asset;
use crate::event::Button;
use crate::view::{Document, Screenful};

const SPLASH: Duration = Duration::from_millis(1500);

pub(super) enum Panel {
    Menu(OpenMenu),
    Reader(Reader),
    /// The owner's picture, at power-on.
    Splash {
        picture: Asset,
        until: Duration,
    },
}

pub(super) struct Reader {
    pub purpose: Purpose,
    pub document: Arc<Document>,
    /// Empty until it is measured.
    pub screens: Vec<Screenful>,
    pub text_screen: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Reading,
    Fault,
    /// Asks which way is up.
    Rotation,
    /// The last screen before the power goes.
    Farewell,
}

impl Panel {
    pub fn reader(purpose: Purpose, title: &str, prose: Vec<Block>) -> Self {
        let document = Arc::new(Document { title: title.to_owned(), prose, points_up: purpose == Purpose::Rotation });
        Self::Reader(Reader { purpose, document, screens: Vec::new(), text_screen: 0 })
    }

    pub fn fault(fault: &Fault) -> Self {
        let place = fault.place.map(|place| format!("\nLine {}, column {}", place.line, place.column));
        let mut letters = fault.cause.chars();
        let cause: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        let prose = vec![
            Block::styled(format!("{}{}", fault.file, place.unwrap_or_default()), Style::default().bold()),
            Block::plain(format!("{cause}.")),
        ];
        Self::reader(Purpose::Fault, "This game will not load", prose)
    }

    pub fn rotation() -> Self {
        let help = "Press Action until the arrow points up, then press 2.";
        Self::reader(Purpose::Rotation, "Which way is up?", vec![Block::plain(help)])
    }

    pub fn splash(picture: Asset, now: Duration) -> Self {
        Self::Splash { picture, until: now + SPLASH }
    }

    pub fn deadline(&self) -> Option<Duration> {
        match self {
            Self::Splash { until, .. } => Some(*until),
            _ => None,
        }
    }

    fn is_rotation(&self) -> bool {
        matches!(self, Self::Reader(reader) if reader.purpose == Purpose::Rotation)
    }
}

impl Console {
    /// A question about the screen stays on top until it is answered.
    pub(super) fn open_panel(&mut self, panel: Panel) {
        let at = self.panels.iter().position(Panel::is_rotation).unwrap_or(self.panels.len());
        self.panels.insert(at, panel);
        self.change_screen();
    }

    pub(super) fn close_panels(&mut self) {
        self.panels.retain(Panel::is_rotation);
        self.change_screen();
    }

    pub(super) fn go_back(&mut self) {
        match self.panels.last() {
            Some(Panel::Menu(menu)) if menu.kind.opens_a_game() => self.show_library(),
            _ if self.panels.len() == 1 && matches!(self.stage, Stage::Idle) => self.open_menu(MenuKind::Main),
            _ => {
                self.panels.pop();
                self.rebuild_menus();
                self.change_screen();
            }
        }
    }

    /// Says whether there was a splash to skip.
    pub(super) fn skip_splash(&mut self) -> bool {
        self.panels.pop_if(|panel| matches!(panel, Panel::Splash { .. })).inspect(|_| self.change_screen()).is_some()
    }

    pub(super) fn act_on_panel(&mut self, button: Button) {
        match self.panels.last_mut() {
            Some(Panel::Menu(_)) => self.act_on_menu(button),
            Some(Panel::Reader(reader)) if reader.purpose == Purpose::Rotation => self.act_on_rotation(button),
            Some(Panel::Reader(reader)) => match button {
                Button::One => reader.text_screen = reader.text_screen.saturating_sub(1),
                Button::Two | Button::Three if reader.text_screen + 1 < reader.screens.len() => reader.text_screen += 1,
                Button::Three => {}
                Button::Two | Button::Action => self.go_back(),
            },
            Some(Panel::Splash { .. }) | None => {}
        }
    }

    fn act_on_rotation(&mut self, button: Button) {
        let Some(rotation) = self.rotation else { return self.go_back() };
        if button == Button::Two {
            self.settings.rotation = Some(rotation);
            self.store_settings();
            return self.go_back();
        }
        let turned = rotation.turned(if button == Button::One { 3 } else { 1 });
        self.rotation = Some(turned);
        self.commands.push(Command::Rotate(turned));
    }
}
