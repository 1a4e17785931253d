//! Makes an archive of a store, and merges one in.

use std::io;

use super::archive::{Archive, Merged};
use super::{SAVES_FOLDER, Storage, Store};
use crate::base::Settings;

impl Store {
    /// Makes an archive, and names the files that are left out because they are damaged or from a later release.
    pub fn export(&mut self) -> (Archive, Vec<String>) {
        let has_to_undo = self.has_an_unfinished_transaction();
        let _lock = self.storage.lock(!has_to_undo);
        if has_to_undo {
            self.undo_unfinished_transaction();
        }
        self.archive()
    }

    pub(super) fn archive(&mut self) -> (Archive, Vec<String>) {
        self.scan();
        let (files, records): (Vec<_>, _) = self.all_records().unzip();
        let left_out = self.storage.list(SAVES_FOLDER).into_iter().filter(|file| !files.contains(file)).collect();
        if self.read_settings().1.is_some() {
            tracing::warn!("settings.json cannot be read in full, so the backup may lack some settings");
        }
        // Anyone may make a backup, so it must not give the code away.
        let settings = Settings { code: None, sleep_timer: None, ..self.settings_with_every_player() };
        (Archive { settings, records }, left_out)
    }

    pub(super) fn merge_archive(&mut self, Archive { settings: backup, mut records }: Archive) -> io::Result<Merged> {
        let own = self.settings_with_every_player();
        let mut joined = own.with_backup(&backup);
        // Until anyone has played here, the console goes on with whoever played last in the backup.
        if self.catalogue.records.is_empty() && own.players.is_empty() {
            joined.player = backup.player.filter(|name| joined.players.contains(name));
        }
        records.retain(|record| self.is_in_scope(record));
        for name in records.iter_mut().filter_map(|record| record.player.as_mut()) {
            *name = own.namesake(name).unwrap_or(name).clone();
        }
        if joined != own {
            self.write_settings(&joined, &|| ())?;
        }
        self.merge(records)
    }

    fn settings_with_every_player(&self) -> Settings {
        let mut settings = self.read_settings().0;
        self.catalogue.list_players_in(&mut settings);
        settings
    }
}
