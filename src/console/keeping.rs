//! Decides what is stored, and when.

use std::sync::Arc;

use super::{Console, Stage};
use crate::cartridge::Cartridge;
use crate::saves::{Answer, Reply, Request, Summary};
use crate::wording;

impl Console {
    /// The current player's record of a game.
    pub(super) fn record(&self, cartridge: &Cartridge) -> Option<Arc<Summary>> {
        self.saves.summary(self.settings.player.as_deref(), &cartridge.key)
    }

    pub(super) fn store_run(&mut self) {
        let Stage::Playing(session) = &mut self.stage else { return };
        self.saves.put(&mut session.target, &session.play);
        self.is_stored = false;
    }

    pub(super) fn store_settings(&mut self) {
        self.saves.send(Request::Settings(Box::new(self.settings.clone())));
    }

    pub(super) fn store_replied(&mut self, number: u64, reply: Reply) {
        match self.saves.receive(number, reply) {
            (Answer::Cleared | Answer::Restored(_), Some(reason)) => {
                self.notices.post(&wording::saves_unchanged(&reason))
            }
            (Answer::Cleared, None) => self.notices.post(wording::CLEARED),
            (Answer::Restored(players), None) => {
                players.iter().for_each(|name| self.settings.add_player(name));
                self.store_settings();
                self.notices.post(wording::RESTORED);
            }
            (answer, failure) => {
                if let Answer::Opened(opened) = answer {
                    self.take_save(Some(number), *opened);
                }
                failure.inspect(|reason| self.storage_failed(reason));
            }
        }
        self.rebuild_menus();
    }

    /// Says so once; play goes on, and each later change is still tried.
    pub(super) fn storage_failed(&mut self, reason: &str) {
        if !std::mem::replace(&mut self.has_reported_storage, true) {
            self.notices.post(&wording::storage_failure(reason));
        }
    }
}
