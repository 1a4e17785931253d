//! Takes records in from elsewhere. Endings are united, the further run wins, and the other run is set aside.

use std::io;

use super::{Catalogue, Record, Store};
use crate::base::Kinship;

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
        let before = self.catalogue.clone();
        let mut merged = Merged::default();
        for record in &records {
            if record.set_aside {
                self.set_aside(record.clone())?;
                continue;
            }
            let counterpart = self.counterpart(record, is_migrated(record));
            let is_here = counterpart.as_ref().is_some_and(|(_, own)| own.run == record.run);
            let rival = self.further_edition(&before, record).filter(|_| !is_here);
            *match rival.or(counterpart) {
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

    /// The run that was current `before`, if it is another edition's and has got at least as far as this record's.
    fn further_edition(&self, before: &Catalogue, record: &Record) -> Option<(String, Record)> {
        let current = before.candidates(record.player.as_deref(), &record.game).into_iter().next()?;
        let stored = self.read::<Record>(&current.file).usable()?;
        (current.kinship == Kinship::SimilarProse && stored.steps >= record.steps).then_some((current.file, stored))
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

    /// Merges two records of one game into `file`, and says whether anything had to be written.
    fn unite(&mut self, file: &str, stored: &Record, incoming: &Record) -> io::Result<bool> {
        let incoming_wins = incoming.steps > stored.steps;
        let mut winner = stored.clone();
        let mut loser = incoming.clone();
        if incoming_wins {
            std::mem::swap(&mut winner, &mut loser);
            if winner.session == loser.session {
                winner.disown();
            }
        }
        let game = if stored.game.is_of_version_1() { &incoming.game } else { &stored.game };
        winner.game = game.clone();
        if loser.game.is_of_version_1() {
            loser.game = game.clone();
        }
        winner.endings.extend(loser.endings.iter().cloned());
        let is_set_aside = winner.run != loser.run && self.set_aside(loser)?;
        let is_changed = incoming_wins || winner.endings != stored.endings || *game != stored.game;
        if is_changed {
            self.write_record(file, &mut winner, &|| ())?;
        }
        Ok(is_changed || is_set_aside)
    }
}
