//! Gives a player another name.

use std::io;

use super::{Record, Store, Summary};
use crate::base::Settings;

impl Store {
    /// Moves a player's saves and settings to a new name.
    pub(super) fn rename(&mut self, old: Option<&str>, new: &str) -> io::Result<()> {
        let (files, mut records): (Vec<_>, Vec<Record>) =
            self.all_records().filter(|(_, record)| record.player.as_deref() == old).unzip();
        for record in &mut records {
            record.player = Some(new.to_owned());
        }
        self.merge(records)?;
        self.rename_in_clearings(old, new)?;
        let before = self.read_settings().0;
        let mut settings = before.clone();
        settings.rename_player(old, new);
        if let Some(old) = old {
            self.keep_for_other_games(old, &before, &mut settings);
        }
        self.write_settings(&settings, &|| ())?;
        files.iter().try_for_each(|file| self.erase_record(file))
    }

    /// Keeps the settings of a name that one game's page gives up, as long as that name has saves in another game.
    pub(super) fn keep_for_other_games(&self, name: &str, before: &Settings, after: &mut Settings) {
        let is_theirs =
            |(_, record): (_, Summary)| record.player.as_deref() == Some(name) && !self.is_in_scope(&record);
        if self.scope.is_some() && self.summaries().any(is_theirs) {
            after.personal.insert(name.to_owned(), before.of(Some(name)).clone());
        }
    }
}
