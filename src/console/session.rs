//! One game being played: its scene, and how far the player has read and rolled.

use std::sync::Arc;
use std::time::Duration;

use dm_story::scene::Throw;
use dm_story::{Playthrough, Scene};

use crate::cartridge::{Asset, Cartridge, Dress, Kind};
use crate::saves::GameKey;
use crate::settings::Settings;
use crate::view::{PageView, RollView, SLOTS};

const TUMBLE: Duration = Duration::from_millis(900);

/// What Action does on a page: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageAction {
    DismissResult,
    MoreText,
    Roll,
    Continue,
    MoreOptions,
    Menu,
}

pub(super) struct Session {
    pub cartridge: Arc<Cartridge>,
    pub dress: Arc<Dress>,
    /// While a throw shows, this is already on the page after it.
    pub play: Playthrough,
    pub key: Arc<GameKey>,
    pub save_file: String,
    pub page: Page,
    /// Counts page turns, to tell a page from the same page again.
    pub turns: u64,
}

/// The scene on the screen.
pub(super) struct Page {
    pub scene: Arc<Scene>,
    picture: Option<Asset>,
    video: Option<Asset>,
    /// The text of each screenful; empty until it is measured.
    pub screens: Vec<String>,
    pub text_screen: usize,
    pub option_page: usize,
    pub typing_since: Option<Duration>,
    pub throwing: Option<Throwing>,
}

pub(super) struct Throwing {
    pub throw: Arc<Throw>,
    since: Duration,
    is_hurried: bool,
    pub is_revealed: bool,
}

impl Page {
    pub fn new(scene: Scene, cartridge: &Cartridge) -> Self {
        Self {
            picture: cartridge.find(&scene.media.picture, Kind::Picture),
            video: cartridge.find(&scene.media.video, Kind::Video),
            scene: Arc::new(scene),
            screens: Vec::new(),
            text_screen: 0,
            option_page: 0,
            typing_since: None,
            throwing: None,
        }
    }

    pub fn screen_text(&self) -> &str {
        self.screens.get(self.text_screen).map_or("", String::as_str)
    }

    pub fn option_pages(&self) -> usize {
        self.scene.options.len().div_ceil(SLOTS)
    }

    /// How many characters show, while some are still to be typed.
    pub fn typed(&self, now: Duration, settings: &Settings) -> Option<usize> {
        let typed = (now.saturating_sub(self.typing_since?).as_secs_f32() * f32::from(settings.typewriter)) as usize;
        Some(typed).filter(|&typed| settings.typewriter > 0 && typed < self.screen_text().chars().count())
    }

    pub fn show_text_screen(&mut self, screen: usize, now: Duration, settings: &Settings) {
        self.text_screen = screen;
        let is_typed = settings.typewriter > 0 && !settings.reduced_motion && !settings.self_voicing;
        self.typing_since = is_typed.then_some(now);
    }

    pub fn view(&self, now: Duration, settings: &Settings) -> PageView {
        PageView {
            scene: self.scene.clone(),
            picture: self.picture.clone(),
            video: self.video.clone().filter(|_| !settings.reduced_motion),
            text_screen: self.text_screen,
            typed: self.typed(now, settings),
            option_page: self.option_page,
            show_chance: settings.show_chance,
            roll: match &self.throwing {
                None => RollView::NotThrown,
                Some(throwing) if throwing.is_revealed => RollView::Revealed(throwing.throw.clone()),
                Some(_) => RollView::Tumbling,
            },
        }
    }
}

impl Throwing {
    pub fn new(throw: Throw, now: Duration, settings: &Settings) -> Self {
        Self { throw: Arc::new(throw), since: now, is_hurried: settings.reduced_motion, is_revealed: false }
    }

    /// From 0 to 1, when the die has come to rest.
    pub fn tumble(&self, now: Duration) -> f32 {
        if self.is_hurried { 1.0 } else { now.saturating_sub(self.since).div_duration_f32(TUMBLE).min(1.0) }
    }
}

impl Session {
    pub fn action(&self) -> PageAction {
        let page = &self.page;
        match page.scene.options.len() {
            _ if page.throwing.is_some() => PageAction::DismissResult,
            _ if page.text_screen + 1 < page.screens.len() => PageAction::MoreText,
            _ if page.scene.challenge.is_some() => PageAction::Roll,
            1 => PageAction::Continue,
            options if options > SLOTS => PageAction::MoreOptions,
            _ => PageAction::Menu,
        }
    }

    /// True on a full-screen page with one way on, where every button is Action.
    pub fn takes_any_button(&self) -> bool {
        self.page.scene.full_screen.is_some() && self.page.scene.options.len() == 1
    }

    /// Finishes a tumble or typing, and says whether there was one.
    pub fn hurry(&mut self) -> bool {
        let tumbling = self.page.throwing.as_mut().filter(|throwing| !throwing.is_revealed);
        tumbling.map(|throwing| throwing.is_hurried = true).is_some() | self.page.typing_since.take().is_some()
    }
}
