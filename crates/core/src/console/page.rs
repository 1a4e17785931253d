//! The scene on the screen, and how far the player has read and rolled.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use dm_story::Scene;
use dm_story::scene::{Challenge, SceneOption, Throw, Typing};

use super::finale::Finale;
use super::menu::MenuAction;
use super::services::Services;
use super::throwing::Throwing;
use crate::base::Asset;
use crate::cartridge::{Cartridge, MediaKind};
use crate::view::{PagePart, PageView, Popup, RollView, SLOTS, Screenful, TextEffects};

/// What Action does on a page: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageAction {
    DismissResult,
    MoreText,
    /// Goes from an ending's last words to its closing card. No other button does, so no run of presses restarts a game.
    ShowClosingCard,
    Roll,
    Continue,
    MoreOptions,
    Menu,
}

impl PageAction {
    /// Whether there is more of the page to see before its options or its roll.
    pub fn reads_on(self) -> bool {
        matches!(self, Self::MoreText | Self::ShowClosingCard)
    }
}

pub(super) struct Page {
    pub scene: Arc<Scene>,
    title: Arc<str>,
    /// Counts page turns, to tell a page from the same page again.
    pub turn: u64,
    pub picture: Option<Asset>,
    video: Option<Asset>,
    /// Empty until it is measured.
    pub screens: Vec<Screenful>,
    pub text_screen: usize,
    /// The character that must be on the screen once the text has been measured again.
    place: usize,
    pub option_page: usize,
    /// What the last press of a control on this page changed in its text.
    pub adjustment: Option<Adjustment>,
    text_effects: Option<TextEffects>,
    /// `None` for plain text.
    typing: Option<Typing>,
    /// When this screenful began, until it has been typed.
    typing_since: Option<Duration>,
    pub throwing: Option<Throwing>,
    /// The throw that led here, if this page's own text tells how it went.
    pub told_throw: Option<(Arc<Challenge>, Arc<Throw>)>,
    pub finale: Option<Finale>,
    pub part: PagePart,
}

pub(super) struct Adjustment {
    pub new_lines: String,
}

impl Page {
    pub fn new(mut scene: Scene, finale: Option<Finale>, cartridge: &Cartridge, turn: u64) -> Self {
        let picture = cartridge.find(&scene.media.picture, MediaKind::Picture);
        scene.options.extend(finale.iter().flat_map(|finale| &finale.options).map(|(option, _)| option.clone()));
        Self {
            part: if scene.is_ending() && picture.is_some() { PagePart::Picture } else { PagePart::Text },
            picture,
            video: cartridge.find(&scene.media.video, MediaKind::Video),
            scene: Arc::new(scene),
            title: cartridge.story.title().into(),
            turn,
            screens: Vec::new(),
            text_screen: 0,
            place: 0,
            option_page: 0,
            adjustment: None,
            text_effects: None,
            typing: None,
            typing_since: None,
            throwing: None,
            told_throw: None,
            finale,
        }
    }

    /// Works out how the page is typed and corrupted. Until a screenful is shown again, it is as it will stay.
    pub fn retype(&mut self, cartridge: &Cartridge, services: &Services) {
        let pace = services.settings().pace(cartridge.story.look().pace.as_ref()).map(Arc::new);
        self.text_effects = (!services.wants_plain_text()).then_some(TextEffects { pace, seed: self.turn as u32 });
        let effects = self.text_effects.as_ref().filter(|_| !services.host.is_terminal());
        self.typing = effects.map(|effects| Typing::new(&self.scene.prose, effects.pace.as_deref(), effects.seed));
        self.typing_since = None;
    }

    /// Takes the same page as a control has left it, keeping the player's place but showing what changed.
    pub fn adjust(&mut self, scene: Scene) {
        let old = self.scene.text();
        let new = scene.text();
        self.place = match self.screens.get(self.text_screen) {
            Some(screen) if old == new => screen.start,
            _ => old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count(),
        };
        let old_lines: HashSet<_> = old.lines().collect();
        let new_lines = new.lines().filter(|line| !old_lines.contains(line)).collect::<Vec<_>>().join("\n");
        let before = std::mem::replace(&mut self.scene, Arc::new(scene));
        self.adjustment = Some(Adjustment { new_lines });
        self.option_page = self.option_page.min(self.option_pages().saturating_sub(1));
        self.show_the_way_on(&before.options);
        self.screens.clear();
    }

    /// Once an element has locked all that is on the buttons, they turn to an option that it has just unlocked.
    fn show_the_way_on(&mut self, before: &[SceneOption]) {
        let options = &self.scene.options;
        if options.iter().skip(self.option_page * SLOTS).take(SLOTS).all(|option| !option.enabled) {
            // Controls come and go at the start of the list, so the two lists are compared from their ends.
            let mut pairs = options.iter().enumerate().rev().zip(before.iter().rev());
            let unlocked = pairs.find(|((_, now), before)| now.enabled && !before.enabled).map(|((at, _), _)| at);
            self.option_page = unlocked.map_or(self.option_page, |at| at / SLOTS);
        }
    }

    /// The text will break differently, so the reader's place is kept as a character and not as a screenful.
    pub fn forget_measurements(&mut self) {
        self.place = self.screens.get(self.text_screen).map_or(self.place, |screen| screen.start);
        self.screens.clear();
    }

    pub fn reflow(&mut self, screens: Vec<Screenful>) {
        self.text_screen = screens.iter().rposition(|screen| self.place > 0 && screen.start <= self.place).unwrap_or(0);
        self.screens = screens;
    }

    pub fn screen_text(&self) -> &str {
        self.screens.get(self.text_screen).map_or("", |screen| &screen.text)
    }

    pub fn show_text_screen(&mut self, screen: usize, now: Duration) {
        self.text_screen = screen;
        self.typing_since = Some(now);
        self.adjustment = None;
    }

    /// Goes from the picture to the text, to its next screenful, or from its last one to the closing card.
    pub fn read_on(&mut self, now: Duration) {
        match self.action() {
            PageAction::ShowClosingCard => self.part = PagePart::Card,
            _ if self.part == PagePart::Picture => {
                self.part = PagePart::Text;
                self.show_text_screen(0, now);
            }
            _ => self.show_text_screen(self.text_screen + 1, now),
        }
    }

    /// What an option does, if it is one that the console has added after the story's.
    pub fn added_option(&self, option: usize) -> Option<MenuAction> {
        let added = &self.finale.as_ref()?.options;
        Some(added.get(option.checked_sub(self.scene.options.len() - added.len())?)?.1.clone())
    }

    pub fn show_more_options(&mut self) {
        self.option_page = (self.option_page + 1) % self.option_pages();
    }

    pub fn action(&self) -> PageAction {
        match self.scene.options.len() {
            _ if self.throwing.is_some() => PageAction::DismissResult,
            _ if self.part == PagePart::Picture => PageAction::MoreText,
            _ if self.part == PagePart::Text && self.text_screen + 1 < self.screens.len() => PageAction::MoreText,
            _ if self.part == PagePart::Text && self.finale.is_some() => PageAction::ShowClosingCard,
            _ if self.scene.challenge.is_some() => PageAction::Roll,
            1 if !self.scene.options[0].restarts => PageAction::Continue,
            options if options > SLOTS => PageAction::MoreOptions,
            _ => PageAction::Menu,
        }
    }

    /// True on a full-screen page with one way on, where every button is Action.
    pub fn takes_any_button(&self) -> bool {
        self.scene.full_screen.is_some() && matches!(&self.scene.options[..], [only] if !only.restarts)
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

    /// Finishes a throw or typing, and says whether there was one.
    pub fn skip_animation(&mut self) -> bool {
        self.throwing.as_mut().is_some_and(Throwing::skip) | self.typing_since.take().is_some()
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
            show_chance: services.settings().show_chance,
            roll: self.throwing.as_ref().map_or(RollView::NotThrown, Throwing::view),
            told_throw: self.told_throw.clone(),
            closing_card: self.finale.as_ref().map(|finale| finale.card.clone()),
            part: self.part,
        }
    }

    fn option_pages(&self) -> usize {
        self.scene.options.len().div_ceil(SLOTS)
    }

    /// How far into the page's typing it is, until this screenful has been typed.
    fn typing_time(&self, now: Duration) -> Option<Duration> {
        let typing = self.typing.as_ref().filter(|_| self.part == PagePart::Text)?;
        let elapsed = now.saturating_sub(self.typing_since?);
        let start_of = |screen: usize| self.screens.get(screen).map(|screen| typing.time_of(screen.start));
        let time = start_of(self.text_screen).filter(|_| self.text_screen > 0).unwrap_or_default() + elapsed;
        (time < start_of(self.text_screen + 1).unwrap_or(typing.end())).then_some(time)
    }
}
