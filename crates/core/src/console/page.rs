//! The scene on the screen, and how far the player has read and rolled.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use dm_story::Scene;
use dm_story::scene::{Challenge, SceneOption, Throw, Typing};

use super::action::Action;
use super::context::Context;
use super::finale::Finale;
use super::output::Playback;
use super::throwing::Throwing;
use crate::base::Asset;
use crate::cartridge::{Cartridge, MediaKind};
use crate::view::{Body, Measure, PagePart, PageView, Popup, RollView, SLOTS, Screenful, Skin, TextEffects};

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
    /// These three are for a page that is read aloud.
    Pause,
    GoOn,
    Again,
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
    own_ids: Vec<&'static str>,
    title: Arc<str>,
    usual_length: usize,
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
    /// A control has been pressed, so every screenful has the options.
    pub keeps_its_options: bool,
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
    /// The buttons are live on every screenful, since the voice turns those.
    is_by_ear: bool,
    /// `None` unless the page is read aloud.
    pub playback: Option<Playback>,
    /// Whether the prose is left out of the reading.
    pub is_heard: bool,
    /// The option that a bedtime story is about to take.
    pub taking: Option<usize>,
}

pub(super) struct Adjustment {
    pub new_lines: String,
}

impl Page {
    pub fn new(mut scene: Scene, finale: Option<Finale>, cartridge: &Cartridge, turn: u64) -> Self {
        let picture = cartridge.find(&scene.media.picture, MediaKind::Picture);
        let own_options = finale.as_ref().map_or(&[][..], |finale| &finale.options);
        scene.options.extend(own_options.iter().map(|own| own.option.clone()));
        let own_ids = own_options.iter().map(|own| own.id).collect();
        Self {
            part: if scene.is_ending() && picture.is_some() { PagePart::Picture } else { PagePart::Text },
            picture,
            video: cartridge.find(&scene.media.video, MediaKind::Video),
            scene: Arc::new(scene),
            own_ids,
            title: cartridge.story.title().into(),
            usual_length: cartridge.usual_length,
            turn,
            screens: Vec::new(),
            text_screen: 0,
            place: 0,
            option_page: 0,
            adjustment: None,
            keeps_its_options: false,
            text_effects: None,
            typing: None,
            typing_since: None,
            throwing: None,
            told_throw: None,
            finale,
            is_by_ear: false,
            playback: None,
            is_heard: false,
            taking: None,
        }
    }

    /// Works out how the page is typed and corrupted. Until a screenful is shown again, it is as it will stay.
    pub fn retype(&mut self, cartridge: &Cartridge, context: &Context) {
        let pace = context.settings().pace(cartridge.story.look().pace.as_ref()).map(Arc::new);
        self.text_effects = (!context.wants_plain_text()).then_some(TextEffects { pace, seed: self.turn as u32 });
        let effects = self.text_effects.as_ref().filter(|_| context.capabilities.motion);
        self.typing = effects.map(|effects| Typing::new(&self.scene.prose, effects.pace.as_deref(), effects.seed));
        self.typing_since = None;
        self.is_by_ear = context.is_by_ear();
    }

    /// Shows the screenful that holds this share of the text, or else the last.
    pub fn follow_the_voice(&mut self, progress: Option<f32>) {
        if self.is_by_ear && self.screens.len() > 1 && self.adjustment.is_none() {
            let place =
                progress.map_or(usize::MAX, |share| (self.scene.text().chars().count() as f32 * share) as usize);
            self.text_screen = self.screens.iter().rposition(|screen| screen.start <= place).unwrap_or(0);
        }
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
        self.keeps_its_options = true;
        self.taking = None;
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

    /// Breaks the text into screenfuls if it is new. Only then is it known where the typing of this one ends.
    pub fn measure(&mut self, skin: &Skin, context: &Context, measure: &mut dyn Measure) {
        if self.screens.is_empty() {
            let view = PageView { part: PagePart::Text, ..self.view(Arc::default(), context) };
            self.screens = measure.screens(skin, &Body::Page(view));
            let has_the_place = |screen: &Screenful| self.place > 0 && screen.start <= self.place;
            self.text_screen = self.screens.iter().rposition(has_the_place).unwrap_or(0);
        }
        if self.typing_time(context.now).is_none() {
            self.typing_since = None;
        }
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

    /// Goes back a screenful, which is not typed again.
    pub fn read_back(&mut self) {
        match self.part {
            _ if self.throwing.is_some() || self.is_by_ear => {}
            PagePart::Card => self.part = PagePart::Text,
            _ if self.option_page > 0 => self.option_page -= 1,
            _ if self.text_screen == 0 => {}
            _ => {
                self.text_screen -= 1;
                self.typing_since = None;
            }
        }
    }

    /// Turns to the three options among which this one is.
    pub fn show_option(&mut self, option: usize) {
        self.option_page = (option / SLOTS).min(self.option_pages().saturating_sub(1));
    }

    /// What an option does, if it is one that the console has added after the story's.
    pub fn added_option(&self, option: usize) -> Option<Action> {
        let added = &self.finale.as_ref()?.options;
        Some(added.get(option.checked_sub(self.scene.options.len() - added.len())?)?.action.clone())
    }

    /// The story's own options that are open, and do not start it again.
    pub fn ways_on(&self) -> impl Iterator<Item = usize> {
        let own = &self.scene.options[..self.scene.options.len().saturating_sub(self.own_ids.len())];
        (0..own.len()).filter(|&at| own[at].enabled && !own[at].restarts)
    }

    pub fn show_more_options(&mut self) {
        self.option_page = (self.option_page + 1) % self.option_pages();
    }

    pub fn action(&self) -> PageAction {
        match self.scene.options.len() {
            _ if self.throwing.is_some() => PageAction::DismissResult,
            _ if self.has_more_text() && !self.is_by_ear => PageAction::MoreText,
            _ if self.part != PagePart::Card && self.finale.is_some() => PageAction::ShowClosingCard,
            _ if self.scene.challenge.is_some() => PageAction::Roll,
            1 if !self.scene.options[0].restarts => PageAction::Continue,
            options if options > SLOTS => PageAction::MoreOptions,
            _ => match self.playback {
                Some(Playback::Playing) => PageAction::Pause,
                Some(Playback::Paused) => PageAction::GoOn,
                Some(Playback::Over) => PageAction::Again,
                None => PageAction::Menu,
            },
        }
    }

    fn has_more_text(&self) -> bool {
        self.part == PagePart::Picture || (self.part == PagePart::Text && self.text_screen + 1 < self.screens.len())
    }

    /// True on a full-screen page with one way on, where every button is Action.
    pub fn takes_any_button(&self) -> bool {
        self.scene.full_screen.is_some() && matches!(&self.scene.options[..], [only] if !only.restarts)
    }

    pub fn is_typing(&self) -> bool {
        self.typing_since.is_some()
    }

    /// Finishes a throw or typing, and says whether there was one.
    pub fn skip_animation(&mut self) -> bool {
        self.throwing.as_mut().is_some_and(Throwing::skip) | self.typing_since.take().is_some()
    }

    pub fn view(&self, changes: Arc<[Popup]>, context: &Context) -> PageView {
        let typing_time = self.typing_time(context.now);
        PageView {
            scene: self.scene.clone(),
            own_ids: self.own_ids.clone(),
            title: self.title.clone(),
            usual_length: self.usual_length,
            turn: self.turn,
            changes,
            text_effects: self.text_effects.clone(),
            picture: self.picture.clone(),
            video: self.video.clone().filter(|_| context.animates()),
            text_screen: self.text_screen,
            keeps_its_options: self.keeps_its_options,
            moment: self.typing.as_ref().map(|typing| typing.at(typing_time.unwrap_or(Duration::MAX))),
            is_typing: typing_time.is_some(),
            option_page: self.option_page,
            spoken_option: None,
            show_chance: context.settings().show_chance,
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
