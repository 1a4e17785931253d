//! One game being played: choices, throws, and the page turns and sounds that follow from them.

use std::sync::Arc;
use std::time::Duration;

use dm_story::elements::Face;
use dm_story::scene::{LightColor, Status};
use dm_story::{Playthrough, StepError, Turn};

use super::PageAction;
use super::activity::OpenGame;
use super::elements::{Asked, ElementJobs};
use super::page::{Page, Throwing};
use super::popups::Popups;
use super::save_client::SaveTarget;
use super::services::Services;
use crate::base::{Asset, Layer, Sound, SoundCommand};
use crate::cartridge::{Cartridge, Cue, MediaKind};
use crate::messages::{JobId, Outbox};
use crate::view::SLOTS;
use crate::wording;

pub(super) struct Session {
    pub game: OpenGame,
    /// While a throw shows, this is already on the page after it.
    pub play: Playthrough,
    pub page: Page,
    pub elements: ElementJobs,
    pub popups: Popups,
    /// Why the last throw could not be made, which only a loaded face can cause.
    pub refused_throw: Option<StepError>,
    target: SaveTarget,
    /// The background loop that is playing.
    music: Option<Asset>,
}

impl Session {
    pub fn new(game: OpenGame, play: Playthrough, target: SaveTarget, services: &mut Services) -> Self {
        let (page, (elements, popups)) = (Page::new(Default::default(), &game.cartridge, 0), Default::default());
        let mut session = Self { game, play, page, elements, popups, refused_throw: None, target, music: None };
        session.turn_page(None, services);
        session
    }

    /// Does what Action does here, unless that is to open the menu.
    pub fn act(&mut self, services: &mut Services) {
        match self.page.action() {
            PageAction::DismissResult | PageAction::Roll | PageAction::Continue => self.pick(0, services),
            PageAction::MoreText => {
                self.page.show_text_screen(self.page.text_screen + 1, services.now);
                services.change_screen();
            }
            PageAction::MoreOptions => self.page.show_more_options(),
            PageAction::Menu => {}
        }
    }

    /// Takes the option on one of the three choice buttons. None of them rolls, but each dismisses a result.
    pub fn press_choice(&mut self, slot: usize, services: &mut Services) {
        if self.page.throwing.is_some() || self.page.scene.challenge.is_none() {
            self.pick(self.page.option_page * SLOTS + slot, services);
        }
    }

    /// Dismisses the result, rolls, or takes this option, whichever the page offers.
    pub fn pick(&mut self, option: usize, services: &mut Services) {
        match &self.page.throwing {
            Some(throwing) if !throwing.is_revealed => {}
            Some(throwing) => self.turn_page(Some(&throwing.throw.clone().status), services),
            None if self.page.scene.challenge.is_some() => self.throw(services),
            None => self.choose(option, services),
        }
    }

    /// The throw is revealed once the die has come to rest and a power cut could no longer take it back.
    pub fn reveal_throw_when_ready(&mut self, services: &mut Services) {
        let is_ready = |throwing: &&mut Throwing| !throwing.is_revealed && throwing.tumble(services.now) >= 1.0;
        let Some(throwing) = self.page.throwing.as_mut().filter(is_ready).filter(|_| services.saves.is_safe()) else {
            return;
        };
        throwing.is_revealed = true;
        let throw = throwing.throw.clone();
        self.popups.announce(&self.game, &self.page.scene.status, &throw.status, services.now);
        services.lights.flash(if throw.success { LightColor::Green } else { LightColor::Orange }, services.now);
        self.cue(if throw.success { Cue::Hit } else { Cue::Miss }, services);
    }

    pub fn element_answered(&mut self, job: JobId, face: Result<Face, String>, services: &mut Services) {
        let is_untouched = self.page.text_screen == 0 && self.page.adjustment.is_none();
        match self.elements.answer(job, face, &mut self.play) {
            Some(Asked::Start) if is_untouched => self.lay_page(self.page.turn, services),
            Some(_) => self.adjust_page(services),
            None => {}
        }
    }

    pub fn undo(&mut self, services: &mut Services) {
        self.play.undo();
        self.turn_page(None, services);
        services.saves.put(&mut self.target, &self.play);
    }

    pub fn start_over(&mut self, services: &mut Services) {
        self.play.restart();
        self.turn_page(None, services);
        self.store_as_a_new_run(services);
    }

    /// The store sets the run before it aside.
    pub fn store_as_a_new_run(&mut self, services: &mut Services) {
        services.saves.start_over(&mut self.target);
        services.saves.put(&mut self.target, &self.play);
    }

    /// Takes up the author's edits without losing the player's place.
    pub fn reload(&mut self, cartridge: Arc<Cartridge>, services: &mut Services) {
        let (play, resumed) = Playthrough::resume(&cartridge.story, &self.play.save());
        wording::resumed(resumed).inspect(|notice| services.notices.post(notice));
        self.play = play;
        self.target.follow_edits(cartridge.key.clone());
        self.game.reload(cartridge, services);
        self.turn_page(None, services);
    }

    /// Shows and plays the page from its start, with its elements as they are.
    pub fn read_again(&mut self, services: &mut Services) {
        self.lay_page(self.page.turn + 1, services);
        services.change_screen();
        services.lights.stop_flash();
        self.popups.clear();
        let (scene, cartridge) = (&self.page.scene, &self.game.cartridge);
        for (layer, candidates) in [(Layer::Narration, &scene.media.narration), (Layer::Effect, &scene.media.effect)] {
            let clip = cartridge.find(candidates, MediaKind::Sound);
            services
                .outbox
                .sound(clip.map_or(SoundCommand::Stop(layer), |clip| SoundCommand::Start(Sound::once(layer, clip))));
        }
        self.set_background(cartridge.soundtrack.background(scene), &mut services.outbox);
    }

    /// Stops all that the game has running. It is already saved.
    pub fn close(mut self, services: &mut Services) {
        [Layer::Narration, Layer::Effect]
            .into_iter()
            .for_each(|layer| services.outbox.sound(SoundCommand::Stop(layer)));
        self.set_background(None, &mut services.outbox);
        self.elements.stop(&mut services.outbox);
        services.lights.stop_flash();
    }

    /// The stats and items as the player has been told them.
    pub fn status(&self) -> &Status {
        let revealed = self.page.throwing.as_ref().filter(|throwing| throwing.is_revealed);
        revealed.map_or(&self.page.scene.status, |throwing| &throwing.throw.status)
    }

    pub fn is_animating(&self, now: Duration) -> bool {
        let is_tumbling = self.page.throwing.as_ref().is_some_and(|throwing| throwing.tumble(now) < 1.0);
        is_tumbling || self.page.is_typing() || self.popups.are_pending(now)
    }

    /// A locked option, or a button with none, does nothing.
    fn choose(&mut self, option: usize, services: &mut Services) {
        if self.elements.press(option, &mut self.play, services) {
            return self.adjust_page(services);
        }
        let before = self.page.scene.clone();
        match self.play.choose(option) {
            Ok(Turn::Restarted) => {
                self.turn_page(None, services);
                self.store_as_a_new_run(services);
            }
            Ok(turn) => {
                self.turn_page((turn == Turn::Onward).then_some(&before.status), services);
                services.saves.put(&mut self.target, &self.play);
            }
            Err(refusal @ StepError::NoSuchFace { .. }) => self.refused_throw = Some(refusal),
            Err(_) => {}
        }
    }

    /// The throw is decided and stored now, and revealed later.
    fn throw(&mut self, services: &mut Services) {
        match self.play.roll() {
            Ok(throw) => self.page.throwing = Some(Throwing::new(throw, services)),
            Err(refusal) => return self.refused_throw = Some(refusal),
        }
        services.saves.put(&mut self.target, &self.play);
        self.cue(Cue::Throw, services);
    }

    /// Shows the scene that a step has led to, with pop-ups for what has changed since `before`.
    fn turn_page(&mut self, before: Option<&Status>, services: &mut Services) {
        self.elements.restart(&mut self.play, services);
        self.read_again(services);
        if let Some(before) = before {
            self.popups.announce(
                &self.game,
                before,
                &self.page.scene.status,
                services.fade_end().unwrap_or(services.now),
            );
        }
    }

    fn lay_page(&mut self, turn: u64, services: &Services) {
        self.page = Page::new(self.play.scene(), &self.game.cartridge, turn);
        self.page.retype(&self.game.cartridge, services);
        self.page.show_text_screen(0, services.now);
    }

    fn adjust_page(&mut self, services: &Services) {
        self.page.adjust(self.play.scene());
        self.page.retype(&self.game.cartridge, services);
    }

    fn set_background(&mut self, sound: Option<Sound>, outbox: &mut Outbox) {
        let looped = sound.as_ref().filter(|sound| sound.looped).map(|sound| sound.clip.clone());
        if looped.is_none() || looped != self.music {
            outbox.sound(sound.map_or(SoundCommand::Stop(Layer::Background), SoundCommand::Start));
        }
        self.music = looped;
    }

    fn cue(&self, cue: Cue, services: &mut Services) {
        if let Some(sound) = self.game.cartridge.soundtrack.cue(cue) {
            services.outbox.sound(SoundCommand::Start(sound));
        }
    }
}
