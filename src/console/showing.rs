//! Describes the screen: as a view for the renderer, and by name for scripts.

use std::sync::Arc;

use dm_story::Scene;
use dm_story::scene::{Status, Throw};

use super::menu::MenuKind;
use super::panel::{Panel, Purpose, Reader};
use super::session::Session;
use super::timers::FADE;
use super::{Console, PageAction, Screen, Stage};
use crate::cartridge::{Asset, Dress};
use crate::view::{Bar, Body, CoverView, ListView, Measure, Motion, ReaderView, Skin, View};

impl Console {
    pub fn view(&self) -> View {
        let (body, mut bar) = match (self.panels.last(), &self.stage) {
            (Some(Panel::Menu(menu)), _) => {
                (Body::List(ListView { list: menu.list.clone(), cursor: menu.cursor }), self.menu_bar(menu))
            }
            (Some(Panel::Reader(reader)), _) => (reader_body(reader), reader_bar(reader)),
            (Some(Panel::Splash { picture, .. }), _) => cover("dm-console", Some(picture.clone())),
            (None, Stage::Opening(opening)) => {
                cover(opening.cartridge.story.title(), opening.cartridge.logo().filter(|_| !self.skips_opening))
            }
            (None, Stage::Playing(session)) => {
                (Body::Page(session.page.view(self.now, &self.settings)), page_bar(session))
            }
            (None, Stage::Idle) => cover("dm-console", None),
        };
        bar.pressed = self.held.as_ref().map(|held| held.button);
        View { skin: self.skin(), body, bar, motion: self.motion() }
    }

    pub fn screen(&self) -> Screen {
        match (self.panels.last(), self.session()) {
            (Some(Panel::Menu(menu)), _) => menu.kind.screen(),
            (Some(Panel::Reader(reader)), _) => match reader.purpose {
                Purpose::Reading => Screen::Text,
                Purpose::Fault => Screen::Fault,
                Purpose::Rotation => Screen::Rotation,
                Purpose::Farewell => Screen::Farewell,
            },
            (None, Some(session)) if session.page.throwing.is_some() => Screen::Result,
            (None, Some(session)) if session.page.scene.full_screen.is_some() => Screen::Special,
            (None, Some(_)) => Screen::Page,
            (Some(Panel::Splash { .. }), _) | (None, None) => Screen::Logo,
        }
    }

    #[cfg(feature = "trials")]
    pub fn story(&self) -> Option<&dm_story::Story> {
        Some(&self.cartridge()?.story)
    }

    /// The game's scene, even when a panel covers it.
    pub fn scene(&self) -> Option<&Scene> {
        Some(&self.session()?.page.scene)
    }

    /// The stats and items as the player has been told them.
    pub fn status(&self) -> Option<&Status> {
        let revealed = self.session()?.page.throwing.as_ref().filter(|throwing| throwing.is_revealed);
        Some(revealed.map_or(&self.scene()?.status, |throwing| &throwing.throw.status))
    }

    /// The throw that is tumbling or showing.
    pub fn current_throw(&self) -> Option<&Arc<Throw>> {
        Some(&self.session()?.page.throwing.as_ref()?.throw)
    }

    /// What Action does, if a page is showing.
    pub fn page_action(&self) -> Option<PageAction> {
        self.visible_session().map(Session::action)
    }

    pub(super) fn dress(&self) -> &Arc<Dress> {
        match &self.stage {
            Stage::Idle => &self.house_dress,
            Stage::Opening(opening) => &opening.dress,
            Stage::Playing(session) => &session.dress,
        }
    }

    pub(super) fn forget_measurements(&mut self) {
        if let Some(session) = self.session_mut() {
            session.page.screens.clear();
        }
        for panel in &mut self.panels {
            if let Panel::Reader(reader) = panel {
                reader.screens.clear();
            }
        }
    }

    pub(super) fn measure_text(&mut self, measure: &mut dyn Measure) {
        let skin = self.skin();
        if let Stage::Playing(session) = &mut self.stage
            && session.page.screens.is_empty()
        {
            let page = &mut session.page;
            page.reflow(measure.screens(&skin, &Body::Page(page.view(self.now, &self.settings))));
        }
        if let Some(Panel::Reader(reader)) = self.panels.last_mut()
            && reader.screens.is_empty()
        {
            reader.text_screen = 0;
            reader.screens = measure.screens(&skin, &reader_body(reader));
        }
    }

    fn skin(&self) -> Skin {
        let (text_scale, high_contrast) = (self.settings.text_scale(), self.settings.high_contrast);
        Skin { dress: self.dress().clone(), text_scale, high_contrast }
    }

    fn motion(&self) -> Motion {
        let session = self.visible_session();
        let tumbling =
            session.and_then(|session| session.page.throwing.as_ref()).filter(|throwing| !throwing.is_revealed);
        let popups = session.and(self.popups.showing(self.now));
        Motion {
            fade: self.fade_since.map(|since| self.now.saturating_sub(since).div_duration_f32(FADE)),
            tumble: tumbling.map(|throwing| throwing.tumble(self.now)),
            popups: popups.map(|(popups, _)| popups.to_vec()).unwrap_or_default(),
            popup_progress: popups.map(|(_, progress)| progress).filter(|_| !self.settings.reduced_motion),
            notice: self.notices.current().map(str::to_owned),
            is_dimmed: self.is_dimmed(),
        }
    }

    fn menu_bar(&self, menu: &super::menu::OpenMenu) -> Bar {
        let (hints, action) = match &menu.kind {
            MenuKind::Library => (["Up", "Play", "Down"], "Menu"),
            MenuKind::Folder(_) => (["Up", "Play", "Down"], "Back"),
            kind if kind.opens_a_game() => (["Up", "Select", "Down"], "Library"),
            MenuKind::Name(_, name) if name.is_empty() => (["Before", "Select", "Next"], "Back"),
            MenuKind::Name(..) => (["Before", "Select", "Next"], "Delete"),
            MenuKind::Gate(gate) => {
                (["Before", "Select", "Next"], if gate.typed.is_empty() { "Back" } else { "Delete" })
            }
            _ => (["Up", "Select", "Down"], "Back"),
        };
        Bar { hints: hints.map(Some), action: action.to_owned(), ..Bar::default() }
    }
}

fn cover(title: &str, picture: Option<Asset>) -> (Body, Bar) {
    let bar = Bar { action: "Begin".to_owned(), aside: Some("Any button"), ..Bar::default() };
    (Body::Cover(CoverView { title: title.to_owned(), picture }), bar)
}

fn reader_body(reader: &Reader) -> Body {
    Body::Reader(ReaderView { document: reader.document.clone(), text_screen: reader.text_screen })
}

fn reader_bar(reader: &Reader) -> Bar {
    if reader.purpose == Purpose::Rotation {
        return Bar { hints: [None, Some("This way up"), None], action: "Turn".to_owned(), ..Bar::default() };
    }
    let (earlier, later) = (reader.text_screen > 0, reader.text_screen + 1 < reader.screens.len());
    Bar { hints: [earlier.then_some("Up"), None, later.then_some("Down")], action: "Back".to_owned(), ..Bar::default() }
}

fn page_bar(session: &Session) -> Bar {
    let action = session.action();
    let label = match (action, &session.page.scene.challenge) {
        _ if session.page.typing_since.is_some() => "Show all",
        (PageAction::Roll, Some(challenge)) => &challenge.prompt,
        (PageAction::MoreText, _) => "More",
        (PageAction::MoreOptions, _) => "More options",
        (PageAction::Menu, _) => "Menu",
        _ => "Continue",
    };
    let aside = match action {
        _ if session.page.typing_since.is_some() => Some("Any button"),
        PageAction::Menu => None,
        PageAction::DismissResult => Some("Any button"),
        _ if session.takes_any_button() => Some("Any button · hold for menu"),
        _ => Some("Hold for menu"),
    };
    Bar { action: label.to_owned(), aside, asks_for_roll: action == PageAction::Roll, ..Bar::default() }
}
