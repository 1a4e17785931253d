//! The scene on the screen, and how far the player has read and rolled.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use dm_story::Scene;
use dm_story::scene::{Throw, Typing};

use super::services::Services;
use crate::base::Asset;
use crate::cartridge::{Cartridge, MediaKind};
use crate::view::{PageView, Popup, RollView, SLOTS, Screenful, TextEffects};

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

pub(super) struct Page {
    pub scene: Arc<Scene>,
    title: Arc<str>,
    /// Counts page turns, to tell a page from the same page again.
    pub turn: u64,
    picture: Option<Asset>,
    video: Option<Asset>,
    /// Empty until it is measured.
    pub screens: Vec<Screenful>,
    pub text_screen: usize,
    pub option_page: usize,
    /// What the last press of a control on this page changed in its text.
    pub adjustment: Option<Adjustment>,
    text_effects: Option<TextEffects>,
    /// `None` for plain text.
    typing: Option<Typing>,
    /// When this screenful began, until it has been typed.
    typing_since: Option<Duration>,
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
    is_skipped: bool,
    pub is_revealed: bool,
}

impl Page {
    pub fn new(scene: Scene, cartridge: &Cartridge, turn: u64) -> Self {
        Self {
            picture: cartridge.find(&scene.media.picture, MediaKind::Picture),
            video: cartridge.find(&scene.media.video, MediaKind::Video),
            scene: Arc::new(scene),
            title: cartridge.story.title().into(),
            turn,
            screens: Vec::new(),
            text_screen: 0,
            option_page: 0,
            adjustment: None,
            text_effects: None,
            typing: None,
            typing_since: None,
            throwing: None,
        }
    }

    /// Works out how the page is typed and corrupted. Until a screenful is shown again, it is as it will stay.
    pub fn retype(&mut self, cartridge: &Cartridge, services: &Services) {
        let pace = services.settings.pace(cartridge.story.look().pace.as_ref()).map(Arc::new);
        self.text_effects =
            (!services.settings.wants_plain_text()).then_some(TextEffects { pace, seed: self.turn as u32 });
        let effects = self.text_effects.as_ref().filter(|_| !services.host.is_terminal());
        self.typing = effects.map(|effects| Typing::new(&self.scene.prose, effects.pace.as_deref(), effects.seed));
        self.typing_since = None;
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

    pub fn show_text_screen(&mut self, screen: usize, now: Duration) {
        (self.text_screen, self.typing_since, self.adjustment) = (screen, Some(now), None);
    }

    pub fn show_more_options(&mut self) {
        self.option_page = (self.option_page + 1) % self.option_pages();
    }

    pub fn action(&self) -> PageAction {
        match self.scene.options.len() {
            _ if self.throwing.is_some() => PageAction::DismissResult,
            _ if self.text_screen + 1 < self.screens.len() => PageAction::MoreText,
            _ if self.scene.challenge.is_some() => PageAction::Roll,
            1 => PageAction::Continue,
            options if options > SLOTS => PageAction::MoreOptions,
            _ => PageAction::Menu,
        }
    }

    /// True on a full-screen page with one way on, where every button is Action.
    pub fn takes_any_button(&self) -> bool {
        self.scene.full_screen.is_some() && self.scene.options.len() == 1
    }

    pub fn is_typing(&self) -> bool {
        self.typing_since.is_some()
    }

    /// Call this once the page is measured, since only then is it known where a screenful ends.
    pub fn stop_finished_typing(&mut self, now: Duration) {
        if self.typing_time(now).is_none() {
            self.typing_since = None;
        }
    }

    /// Finishes a tumble or typing, and says whether there was one.
    pub fn skip_animation(&mut self) -> bool {
        let tumbling = self.throwing.as_mut().filter(|throwing| !throwing.is_revealed);
        tumbling.map(|throwing| throwing.is_skipped = true).is_some() | self.typing_since.take().is_some()
    }

    pub fn view(&self, changes: Arc<[Popup]>, services: &Services) -> PageView {
        let typing_time = self.typing_time(services.now);
        PageView {
            scene: self.scene.clone(),
            title: self.title.clone(),
            turn: self.turn,
            changes,
            text_effects: self.text_effects.clone(),
            picture: self.picture.clone(),
            video: self.video.clone().filter(|_| services.animates()),
            text_screen: self.text_screen,
            moment: self.typing.as_ref().map(|typing| typing.at(typing_time.unwrap_or(Duration::MAX))),
            is_typing: typing_time.is_some(),
            option_page: self.option_page,
            show_chance: services.settings.show_chance,
            roll: match &self.throwing {
                None => RollView::NotThrown,
                Some(throwing) if throwing.is_revealed => RollView::Revealed(throwing.throw.clone()),
                Some(_) => RollView::Tumbling,
            },
        }
    }

    fn option_pages(&self) -> usize {
        self.scene.options.len().div_ceil(SLOTS)
    }

    /// How far into the page's typing it is, until this screenful has been typed.
    fn typing_time(&self, now: Duration) -> Option<Duration> {
        let (typing, elapsed) = (self.typing.as_ref()?, now.saturating_sub(self.typing_since?));
        let start_of = |screen: usize| self.screens.get(screen).map(|screen| typing.time_of(screen.start));
        let time = start_of(self.text_screen).filter(|_| self.text_screen > 0).unwrap_or_default() + elapsed;
        (time < start_of(self.text_screen + 1).unwrap_or(typing.end())).then_some(time)
    }
}

impl Throwing {
    pub fn new(throw: Throw, services: &Services) -> Self {
        Self { throw: Arc::new(throw), since: services.now, is_skipped: !services.animates(), is_revealed: false }
    }

    /// How far the tumble has got, from 0 to 1, when the die has come to rest.
    pub fn tumble(&self, now: Duration) -> f32 {
        if self.is_skipped { 1.0 } else { now.saturating_sub(self.since).div_duration_f32(TUMBLE).min(1.0) }
    }
}
