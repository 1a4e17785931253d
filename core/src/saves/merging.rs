//! Takes records in from elsewhere. Endings are united, the further run wins, and the other run is set aside.

use std::io;

use super::{Record, Store};

/// What a merge did, in numbers of saves.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub added: usize,
    pub changed: usize,
    pub unchanged: usize,
}

impl Store {
    pub(super) fn merge(&mut self, mut records: Vec<Record>) -> io::Result<Merged> {
        self.scan();
        records.sort_by_key(|record| record.sequence);
        let is_migrated = |old: &Record| {
            let mut newer = records.iter().filter(|new| !new.game.is_of_version_1() && new.player == old.player);
            old.game.is_of_version_1() && newer.any(|new| old.game.has_the_pages_of(&new.game))
        };
        let mut merged = Merged::default();
        for record in &records {
            if record.set_aside {
                self.set_aside(record.clone())?;
                continue;
            }
            *match self.counterpart(record, is_migrated(record)) {
                Some((file, stored)) if self.unite(&file, &stored, record)? => &mut merged.changed,
                Some(_) => &mut merged.unchanged,
                None => {
                    self.write_record(&self.free_file(record), &mut record.clone(), &|| ())?;
                    &mut merged.added
                }
            } += 1;
        }
        Ok(merged)
    }

    /// Nothing is erased until it is stored under the new name, so a power cut leaves each save under one or both.
    pub(super) fn rename(&mut self, old: Option<&str>, new: &str) -> io::Result<()> {
        let (files, mut records): (Vec<_>, Vec<_>) =
            self.all_records().filter(|(_, record)| record.player.as_deref() == old).unzip();
        records.iter_mut().for_each(|record| record.player = Some(new.to_owned()));
        self.merge(records)?;
        files.iter().try_for_each(|file| self.erase_record(file))
    }

    /// The stored record of the same player and game. A save of version 1 that comes with its own migrated copy is
    /// out of date, so it must not meet that copy.
    fn counterpart(&self, record: &Record, is_migrated: bool) -> Option<(String, Record)> {
        let player = record.player.as_deref();
        if !record.game.is_of_version_1() {
            return self.own_record(player, &record.game).or_else(|| self.with_same_pages(record, true));
        }
        let migrated_here = if is_migrated { None } else { self.with_same_pages(record, false) };
        migrated_here.or_else(|| self.with_same_pages(record, true))
    }

    fn with_same_pages(&self, record: &Record, of_version_1: bool) -> Option<(String, Record)> {
        let stored = self.catalogue.of_player(record.player.as_deref()).filter(|(_, stored)| !stored.set_aside);
        let mut alike = stored.filter(|(_, stored)| {
            stored.game.is_of_version_1() == of_version_1 && stored.game.has_the_pages_of(&record.game)
        });
        alike.find_map(|(file, _)| Some((file.to_owned(), self.read(file).usable()?)))
    }

    /// Says whether anything had to be written.
    fn unite(&mut self, file: &str, stored: &Record, incoming: &Record) -> io::Result<bool> {
        let incoming_wins = incoming.progress() > stored.progress();
        let (mut winner, mut loser) = (stored.clone(), incoming.clone());
        if incoming_wins {
            std::mem::swap(&mut winner, &mut loser);
        }
        let game = if stored.game.is_of_version_1() { &incoming.game } else { &stored.game };
        (winner.game, loser.game) = (game.clone(), game.clone());
        winner.endings.extend(loser.endings.iter().cloned());
        let is_set_aside = winner.run != loser.run && self.set_aside(loser)?;
        let is_changed = incoming_wins || winner.endings != stored.endings || *game != stored.game;
        if is_changed {
            self.write_record(file, &mut winner, &|| ())?;
        }
        Ok(is_changed || is_set_aside)
    }
}
