//! Decides what is stored, and when.

use dm_story::Story;

use super::{Command, Console, Stage};
use crate::saves::{Change, Record, VERSION};

impl Console {
    /// The current player's record of a game.
    pub(super) fn record(&self, story: &Story) -> Option<&Record> {
        Some(self.records.find(self.settings.player.as_deref(), story)?.1)
    }

    pub(super) fn is_underway(&self, story: &Story) -> bool {
        self.record(story).is_some_and(|record| record.underway)
    }

    /// Stores the playthrough as it stands. An ending or a death closes the run.
    pub(super) fn store_run(&mut self) {
        let Stage::Playing(session) = &self.stage else { return };
        let scene = session.play.scene();
        let file = session.save_file.clone();
        let mut endings = self.records.get(&file).map(|record| record.endings.clone()).unwrap_or_default();
        endings.extend(scene.is_ending().then(|| scene.id.clone()));
        let is_open = !scene.closes_run();
        let record = Record {
            version: VERSION,
            player: self.settings.player.clone(),
            game: session.key.clone(),
            sequence: self.records.latest_sequence().saturating_add(1),
            endings,
            underway: is_open && session.play.has_history(),
            run: is_open.then(|| session.play.save()),
        };
        self.records.put(file.clone(), record.clone());
        self.store(Change::Record { file, record });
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
            self.notices.post(&format!("Your progress cannot be saved: {reason}. You can play on."));
        }
    }

    fn store(&mut self, change: Change) {
        self.is_stored = false;
        self.commands.push(Command::Store(change));
    }
}
