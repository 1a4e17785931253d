//! One game being played: its scene, and how far the player has read and rolled.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use dm_story::scene::{Throw, Typing};
use dm_story::{Playthrough, Scene};

use super::SaveTarget;
use crate::cartridge::{Asset, Cartridge, Dress, Kind};
use crate::settings::Settings;
use crate::view::{PageView, RollView, SLOTS, Screenful};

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
    pub target: SaveTarget,
    pub page: Page,
    /// Counts page turns, to tell a page from the same page again.
    pub turns: u64,
}

/// The scene on the screen.
pub(super) struct Page {
    pub scene: Arc<Scene>,
    picture: Option<Asset>,
    video: Option<Asset>,
    /// Empty until it is measured.
    pub screens: Vec<Screenful>,
    pub text_screen: usize,
    pub option_page: usize,
    /// What the last press of a control on this page changed in its text.
    pub adjustment: Option<Adjustment>,
    /// `None` for plain text.
    typing: Option<Typing>,
    /// When this screenful began, until it has been typed.
    pub typing_since: Option<Duration>,
    pub throwing: Option<Throwing>,
}

pub(super) struct Adjustment {
    /// The character to keep on the screen.
    position: usize,
    pub new_lines: String,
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
            adjustment: None,
            typing: None,
            typing_since: None,
            throwing: None,
        }
    }

    /// Takes the same page as a control has left it, keeping the player's place but showing what changed.
    pub fn adjust(&mut self, scene: Scene) {
        let (old, new) = (self.scene.text(), scene.text());
        let position = match self.screens.get(self.text_screen) {
            Some(screen) if old == new => screen.start,
            _ => old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count(),
        };
        let old_lines: HashSet<_> = old.lines().collect();
        let new_lines = new.lines().filter(|line| !old_lines.contains(line)).collect::<Vec<_>>().join("\n");
        (self.scene, self.adjustment) = (Arc::new(scene), Some(Adjustment { position, new_lines }));
        self.option_page = self.option_page.min(self.option_pages().saturating_sub(1));
        self.screens.clear();
    }

    /// When the text has reflowed, the only place sure to skip none of it is the start, unless a control reflowed it.
    pub fn reflow(&mut self, screens: Vec<Screenful>) {
        let position = self.adjustment.as_ref().map_or(0, |adjustment| adjustment.position);
        self.text_screen = screens.iter().rposition(|screen| position > 0 && screen.start <= position).unwrap_or(0);
        self.screens = screens;
    }

    pub fn screen_text(&self) -> &str {
        self.screens.get(self.text_screen).map_or("", |screen| &screen.text)
    }

    pub fn option_pages(&self) -> usize {
        self.scene.options.len().div_ceil(SLOTS)
    }

    /// How far into the page's typing it is, until this screenful has been typed.
    pub fn typing_time(&self, now: Duration) -> Option<Duration> {
        let (typing, elapsed) = (self.typing.as_ref()?, now.saturating_sub(self.typing_since?));
        let start_of = |screen: usize| self.screens.get(screen).map(|screen| typing.time_of(screen.start));
        let time = start_of(self.text_screen).filter(|_| self.text_screen > 0).unwrap_or_default() + elapsed;
        (time < start_of(self.text_screen + 1).unwrap_or(typing.end())).then_some(time)
    }

    pub fn show_text_screen(&mut self, screen: usize, now: Duration) {
        (self.text_screen, self.typing_since, self.adjustment) = (screen, Some(now), None);
    }

    pub fn view(&self, now: Duration, settings: &Settings) -> PageView {
        PageView {
            scene: self.scene.clone(),
            picture: self.picture.clone(),
            video: self.video.clone().filter(|_| !settings.reduced_motion),
            text_screen: self.text_screen,
            moment: self.typing.as_ref().map(|typing| typing.at(self.typing_time(now).unwrap_or(Duration::MAX))),
            is_typing: self.typing_time(now).is_some(),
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
    /// Works out how the page is typed and corrupted. Until a screenful is shown again, it is as it will stay.
    pub fn retype(&mut self, settings: &Settings) {
        let pace = settings.pace(self.cartridge.story.look().pace.as_ref());
        let typing = || Typing::new(&self.page.scene.prose, pace.as_ref(), self.turns as u32);
        (self.page.typing, self.page.typing_since) = ((!settings.wants_plain_text()).then(typing), None);
    }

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
