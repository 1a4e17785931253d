//! Steps through a story: choices, throws, and the page turns that follow.

use std::time::Duration;

use dm_story::scene::{LightColor, Status};
use dm_story::{StepError, Turn};

use super::menu::MenuKind;
use super::session::{Page, Throwing};
use super::{Console, PageAction, Stage};
use crate::cartridge::{Cue, Kind};
use crate::event::Button;
use crate::sound::{Layer, Sound, SoundCommand};
use crate::view::SLOTS;

impl Console {
    pub(super) fn act_on_page(&mut self, button: Button) {
        let Stage::Playing(session) = &mut self.stage else { return };
        let action = session.action();
        let page = &mut session.page;
        match (action, button.slot()) {
            (PageAction::DismissResult, _) => {
                let before = page.throwing.as_ref().map(|throwing| throwing.throw.status.clone());
                self.turn_page(before.as_ref());
            }
            (_, Some(slot)) => {
                let option = page.option_page * SLOTS + slot;
                self.choose(option);
            }
            (PageAction::MoreText, None) => {
                page.show_text_screen(page.text_screen + 1, self.now);
                self.change_screen();
            }
            (PageAction::Roll, None) => self.throw(),
            (PageAction::Continue, None) => self.choose(0),
            (PageAction::MoreOptions, None) => page.option_page = (page.option_page + 1) % page.option_pages(),
            (PageAction::Menu, None) => self.open_menu(MenuKind::Main),
        }
    }

    /// A locked option, or a button with none, does nothing.
    fn choose(&mut self, option: usize) {
        let Stage::Playing(session) = &mut self.stage else { return };
        let turn = match session.play.choose(option) {
            Ok(Turn::Adjusted) => {
                session.page.adjust(session.play.scene());
                return session.retype(&self.settings);
            }
            Ok(turn) => turn,
            Err(refusal @ StepError::NoSuchFace { .. }) => return self.refused_throw = Some(refusal),
            Err(_) => return,
        };
        if turn == Turn::Restarted {
            self.saves.start_over(&mut session.target);
        }
        let before = session.page.scene.clone();
        self.turn_page((turn == Turn::Onward).then_some(&before.status));
        self.store_run();
    }

    /// The throw is decided and stored now, and revealed when the die comes to rest.
    fn throw(&mut self) {
        let Stage::Playing(session) = &mut self.stage else { return };
        match session.play.roll() {
            Ok(throw) => session.page.throwing = Some(Throwing::new(throw, self.now, &self.settings)),
            Err(refusal) => return self.refused_throw = Some(refusal),
        }
        self.store_run();
        self.cue(Cue::Throw);
    }

    pub(super) fn reveal_throw_when_ready(&mut self) {
        let (now, is_stored) = (self.now, self.is_stored);
        let Stage::Playing(session) = &mut self.stage else { return };
        let Some(throwing) = &mut session.page.throwing else { return };
        if throwing.is_revealed || throwing.tumble(now) < 1.0 || !is_stored {
            return;
        }
        throwing.is_revealed = true;
        let (throw, scene) = (throwing.throw.clone(), session.page.scene.clone());
        self.announce_changes(&scene.status, &throw.status, now);
        self.lamp.flash(if throw.success { LightColor::Green } else { LightColor::Orange }, now);
        self.cue(if throw.success { Cue::Hit } else { Cue::Miss });
    }

    /// Shows the playthrough's scene, with pop-ups for what has changed since `before`.
    pub(super) fn turn_page(&mut self, before: Option<&Status>) {
        let Stage::Playing(session) = &mut self.stage else { return };
        session.page = Page::new(session.play.scene(), &session.cartridge);
        session.turns += 1;
        session.retype(&self.settings);
        session.page.show_text_screen(0, self.now);
        let (scene, cartridge) = (session.page.scene.clone(), session.cartridge.clone());
        self.change_screen();
        self.lamp.stop_flash();
        self.popups.clear();
        if let Some(before) = before {
            self.announce_changes(before, &scene.status, self.fade_end().unwrap_or(self.now));
        }
        for (layer, candidates) in [(Layer::Narration, &scene.media.narration), (Layer::Effect, &scene.media.effect)] {
            let clip = cartridge.find(candidates, Kind::Sound);
            self.sound(clip.map_or(SoundCommand::Stop(layer), |clip| SoundCommand::Start(Sound::once(layer, clip))));
        }
        self.set_background(cartridge.soundtrack.background(&scene));
    }

    /// Leaves the game, which is already saved.
    pub(super) fn put_game_away(&mut self) {
        if !matches!(std::mem::replace(&mut self.stage, Stage::Idle), Stage::Idle) {
            [Layer::Narration, Layer::Effect].into_iter().for_each(|layer| self.sound(SoundCommand::Stop(layer)));
            self.set_background(None);
        }
        self.popups.clear();
        self.lamp.stop_flash();
    }

    fn set_background(&mut self, sound: Option<Sound>) {
        let looped = sound.as_ref().filter(|sound| sound.looped).map(|sound| sound.clip.clone());
        if looped.is_none() || looped != self.music {
            self.sound(sound.map_or(SoundCommand::Stop(Layer::Background), SoundCommand::Start));
        }
        self.music = looped;
    }

    fn cue(&mut self, cue: Cue) {
        if let Some(sound) = self.cartridge().and_then(|cartridge| cartridge.soundtrack.cue(cue)) {
            self.sound(SoundCommand::Start(sound));
        }
    }

    fn announce_changes(&mut self, before: &Status, after: &Status, from: Duration) {
        let duration_ms = self.dress().look.popup.duration_ms;
        self.popups.announce(before, after, from, duration_ms);
    }
}
