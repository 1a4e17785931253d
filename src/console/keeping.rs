//! Decides what is stored, and when.

use dm_story::Story;

use super::{Command, Console, Stage};
use crate::saves::{Change, Record};
use crate::wording;

impl Console {
    /// The current player's record of a game.
    pub(super) fn record(&self, story: &Story) -> Option<&Record> {
        self.records.of(self.settings.player.as_deref(), story)
    }

    pub(super) fn is_underway(&self, story: &Story) -> bool {
        self.record(story).is_some_and(|record| record.underway)
    }

    pub(super) fn store_run(&mut self) {
        let Stage::Playing(session) = &self.stage else { return };
        let change = self.records.note_run(&session.place, &session.play);
        self.store(change);
    }

    pub(super) fn store_settings(&mut self) {
        self.store(Change::Settings(self.settings.clone()));
    }

    pub(super) fn erase_records(&mut self, is_doomed: impl Fn(&Record) -> bool) {
        for file in self.records.remove(is_doomed) {
            self.store(Change::EraseRecord { file });
        }
    }

    /// Says so once; play goes on, and each later change is still tried.
    pub(super) fn storage_failed(&mut self, reason: &str) {
        if !std::mem::replace(&mut self.has_reported_storage, true) {
            self.notices.post(&wording::storage_failure(reason));
        }
    }

    fn store(&mut self, change: Change) {
        self.is_stored = false;
        self.commands.push(Command::Store(change));
    }
}
