//! Opens and stores runs. A run that another takes the place of is set aside, and never simply written over.

use std::cmp::Reverse;
use std::io;
use std::sync::Arc;

use super::slot::{Contents, Flaw};
use super::store::file_names;
use super::{Caveat, Opened, Record, Step, Store, Summary};
use crate::base::{GameKey, Kinship};

/// Of one player's runs of one edition of a game, so many of the newest are kept aside, and as many of the furthest.
const KEPT_ASIDE: usize = 3;

/// The runs that need not be kept, given each with its steps, newest first.
pub(super) fn spare_runs<T>(runs: Vec<(T, u64)>) -> impl Iterator<Item = T> {
    let mut by_steps: Vec<_> = runs.into_iter().enumerate().collect();
    by_steps.sort_by_key(|(_, (_, steps))| Reverse(*steps));
    by_steps.into_iter().skip(KEPT_ASIDE).filter(|(age, _)| *age >= KEPT_ASIDE).map(|(_, (run, _))| run)
}

impl Store {
    pub(super) fn open(
        &mut self,
        player: Option<&str>,
        game: &Arc<GameKey>,
        bring_back: Option<&str>,
    ) -> io::Result<Opened> {
        if let Some(file) = bring_back {
            self.bring_back(player, game, file)?;
        }
        for candidate in self.catalogue.candidates(player, game) {
            let (record, damage): (Record, _) = match self.read(&candidate.file) {
                Contents::Whole(record) => (record, None),
                Contents::Recovered(record) => {
                    tracing::warn!("{} is damaged; the copy before it is used", candidate.file);
                    (record, Some(Caveat::PreviousCopyUsed))
                }
                Contents::Empty | Contents::Unusable(_) => continue,
            };
            if candidate.kinship == Kinship::Own {
                return Ok(Opened { record: Some(record), caveat: damage });
            }
            match self.own_record(player, game) {
                Some((_, own)) if own.run == record.run && own.endings.is_superset(&record.endings) => continue,
                None if record.steps == 0 && record.endings.is_empty() => continue,
                _ => {}
            }
            let is_a_migration =
                candidate.kinship == Kinship::SamePages && !self.catalogue.is_migrated(&candidate.summary);
            // The edition that wrote the save may still want it, so it is adopted by copying.
            let record = self.make_current(record, game)?;
            return Ok(Opened {
                record: Some(record),
                caveat: damage.or((!is_a_migration).then_some(Caveat::Adopted)),
            });
        }
        let is_rewritten = self.catalogue.earlier_runs(player, game).iter().any(|(_, run)| !run.set_aside);
        Ok(Opened {
            record: None,
            caveat: self.unusable_save(player, game).or(is_rewritten.then_some(Caveat::Rewritten)),
        })
    }

    pub(super) fn put(&mut self, Step { mut record, continues }: Step, written: &dyn Fn()) -> io::Result<()> {
        if let Some((file, stored)) = self.last_written_by(&record) {
            record.endings.extend(stored.endings.iter().cloned());
            return self.write_record(&file, &mut record, written);
        }
        let player = record.player.clone();
        let game = record.game.clone();
        let own = self.own_record(player.as_deref(), &game).or_else(|| {
            self.scan();
            self.own_record(player.as_deref(), &game)
        });
        let Some((file, stored)) = own else {
            return self.write_record(&self.free_file(&record), &mut record, written);
        };
        self.catalogue.records.insert(file.clone(), Arc::new(stored.summary()));
        record.endings.extend(stored.endings.iter().cloned());
        if stored.session != record.session && Some(stored.mark()) != continues && self.set_aside(stored)? {
            self.thin_out(player.as_deref(), &game)?;
        }
        self.write_record(&file, &mut record, written)
    }

    /// Keeps a run in a file of its own, and says whether it had to.
    pub(super) fn set_aside(&mut self, mut record: Record) -> io::Result<bool> {
        if record.steps == 0 {
            return Ok(false);
        }
        let stem = format!("{}-aside-{:016x}", record.file_stem(), record.session.0);
        // One session may have had two runs, if its player went back after a backup was made.
        for file in file_names(stem) {
            match self.read::<Record>(&file) {
                Contents::Whole(kept) | Contents::Recovered(kept) if kept.run == record.run => break,
                Contents::Empty => {
                    record.set_aside = true;
                    return self.write_record(&file, &mut record, &|| ()).map(|()| true);
                }
                _ => {}
            }
        }
        Ok(false)
    }

    /// Writes a run as this edition's current one, and sets aside any that it replaces.
    fn make_current(&mut self, mut record: Record, game: &Arc<GameKey>) -> io::Result<Record> {
        record.game = game.clone();
        record.set_aside = false;
        let player = record.player.clone();
        for candidate in self.catalogue.candidates(player.as_deref(), game) {
            record.endings.extend(candidate.summary.endings.iter().cloned());
        }
        let file = match self.own_record(player.as_deref(), game) {
            Some((file, current)) if current.run == record.run => file,
            Some((file, current)) => {
                if current.session == record.session {
                    record.disown();
                }
                self.set_aside(current)?;
                file
            }
            None => self.free_file(&record),
        };
        self.write_record(&file, &mut record, &|| ())?;
        Ok(record)
    }

    /// The file that this record's session wrote last, unless another has written it since.
    fn last_written_by(&self, record: &Record) -> Option<(String, Arc<Summary>)> {
        let is_it = |stored: &Summary| {
            (stored.session, &stored.player, stored.set_aside) == (record.session, &record.player, false)
                && stored.game.kinship(&record.game) == Some(Kinship::Own)
        };
        let (file, _) = self.catalogue.records.iter().find(|(_, stored)| is_it(stored))?;
        Some((file.clone(), Arc::new(self.read(file).usable().filter(is_it)?)))
    }

    /// Swaps an earlier run with the current one. Each is in some file at every instant.
    fn bring_back(&mut self, player: Option<&str>, game: &Arc<GameKey>, file: &str) -> io::Result<()> {
        let is_listed = self.catalogue.earlier_runs(player, game).iter().any(|(own, _)| *own == file);
        let Some(record) = self.read::<Record>(file).usable().filter(|_| is_listed) else { return Ok(()) };
        // Another edition's file stays, for that edition.
        let is_spare = record.set_aside && record.game.kinship(game) == Some(Kinship::Own);
        self.make_current(record, game)?;
        if is_spare { self.erase_record(file) } else { Ok(()) }
    }

    /// Erases spare set-aside runs. However often a child starts over, those that got furthest stay.
    fn thin_out(&mut self, player: Option<&str>, game: &GameKey) -> io::Result<()> {
        // Another program may have brought the furthest back.
        self.scan();
        let is_own = |run: &Summary| run.set_aside && run.game.kinship(game) == Some(Kinship::Own);
        let mut runs: Vec<_> = self.catalogue.of_player(player).filter(|(_, run)| is_own(run)).collect();
        runs.sort_by_key(|(_, run)| Reverse(run.sequence));
        let spare: Vec<_> =
            spare_runs(runs.iter().map(|(file, run)| (file.to_string(), run.steps)).collect()).collect();
        spare.iter().try_for_each(|file| self.erase_record(file))
    }

    /// Says why this game's save cannot be used, if so. An unreadable file is matched to the game by its name.
    fn unusable_save(&self, player: Option<&str>, game: &Arc<GameKey>) -> Option<Caveat> {
        for file in file_names(Record::new(player.map(str::to_owned), game.clone()).file_stem()) {
            match self.read::<Record>(&file) {
                Contents::Empty => break,
                Contents::Unusable(Flaw::Later) => return Some(Caveat::FromALaterRelease),
                Contents::Unusable(Flaw::Damaged(cause)) => {
                    tracing::warn!("{file}: {cause:?}; the file is left as it is");
                    return Some(Caveat::Unreadable);
                }
                Contents::Whole(_) | Contents::Recovered(_) => {}
            }
        }
        None
    }
}
