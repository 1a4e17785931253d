//! Opens and stores runs. A run that another takes the place of is set aside, and never simply written over.

use std::io;
use std::sync::Arc;

use super::key::Kinship;
use super::slot::{Contents, Flaw};
use super::store::file_names;
use super::{Caveat, GameKey, Opened, Record, SessionId, Store, Summary};

/// Of one player's runs of one game, so many of the newest are kept aside, and the one that got furthest.
const NEWEST_SET_ASIDE: usize = 3;

impl Store {
    /// The record is given even if a copy of it could not be written.
    pub(super) fn open(
        &mut self,
        player: Option<String>,
        game: Arc<GameKey>,
        bring_back: Option<SessionId>,
    ) -> (Opened, io::Result<()>) {
        self.scan();
        let player = player.as_deref();
        let mut outcome = bring_back.map_or(Ok(()), |session| self.bring_back(player, &game, session));
        for candidate in self.catalogue.candidates(player, &game) {
            let (mut record, damage): (Record, _) = match self.read(&candidate.file) {
                Contents::Whole(record) => (record, None),
                Contents::Recovered(record) => {
                    tracing::warn!("{} is damaged; the copy before it is used", candidate.file);
                    (record, Some(Caveat::PreviousCopyUsed))
                }
                Contents::Empty | Contents::Unusable(_) => continue,
            };
            // The game that wrote it may still want it, so it is adopted by copying.
            if !matches!(candidate.kinship, Kinship::Own(_)) {
                record.game = game.clone();
                outcome = outcome.and(self.write_record(&self.free_file(&record), &mut record, &|| ()));
            }
            let is_doubtful = matches!(candidate.kinship, Kinship::SimilarPages | Kinship::SimilarProse(_));
            return (
                Opened { record: Some(record), caveat: damage.or(is_doubtful.then_some(Caveat::Adopted)) },
                outcome,
            );
        }
        (Opened { record: None, caveat: self.unusable_save(player, &game) }, outcome)
    }

    pub(super) fn put(&mut self, mut record: Record, continues: Option<u64>, written: &dyn Fn()) -> io::Result<()> {
        if let Some((file, stored)) = self.last_written_by(&record) {
            record.endings.extend(stored.endings.iter().cloned());
            return self.write_record(&file, &mut record, written);
        }
        let (player, game) = (record.player.clone(), record.game.clone());
        let own = self.own_record(player.as_deref(), &game).or_else(|| {
            self.scan();
            self.own_record(player.as_deref(), &game)
        });
        let Some((file, stored)) = own else {
            return self.write_record(&self.free_file(&record), &mut record, written);
        };
        self.catalogue.records.insert(file.clone(), Arc::new(stored.summary()));
        record.endings.extend(stored.endings.iter().cloned());
        if stored.session != record.session && Some(stored.sequence) != continues && self.set_aside(stored)? {
            self.thin_out(player.as_deref(), &game)?;
        }
        self.write_record(&file, &mut record, written)
    }

    /// Keeps a run that is under way in a file of its own, and says whether it had to.
    pub(super) fn set_aside(&mut self, mut record: Record) -> io::Result<bool> {
        let file = format!("{}-aside-{:016x}.json", record.game.file_stem(record.player.as_deref()), record.session.0);
        let is_kept = match self.read::<Summary>(&file) {
            Contents::Whole(kept) | Contents::Recovered(kept) => kept.steps >= record.steps,
            Contents::Unusable(Flaw::Later) => true,
            Contents::Empty | Contents::Unusable(_) => false,
        };
        if !record.underway || is_kept {
            return Ok(false);
        }
        record.set_aside = true;
        self.write_record(&file, &mut record, &|| ()).map(|()| true)
    }

    /// The file that this record's session wrote last, unless another has written it since.
    fn last_written_by(&self, record: &Record) -> Option<(String, Arc<Summary>)> {
        let is_it = |stored: &Summary| {
            stored.session == record.session
                && !stored.set_aside
                && matches!(stored.game.kinship(&record.game), Some(Kinship::Own(_)))
        };
        let (file, known) = self.catalogue.records.iter().find(|(_, stored)| is_it(stored))?;
        // A page waits for this, so the file is read only if it may have changed.
        if self.storage.is_as_last_synced(file) {
            return Some((file.clone(), known.clone()));
        }
        Some((file.clone(), Arc::new(self.read(file).usable().filter(is_it)?)))
    }

    /// Swaps a run that was set aside with the current one. Each is in some file at every instant.
    fn bring_back(&mut self, player: Option<&str>, game: &Arc<GameKey>, session: SessionId) -> io::Result<()> {
        let runs = self.catalogue.set_aside(player, game);
        let aside_file = runs.iter().find(|(_, run)| run.session == session).map(|(file, _)| (*file).to_owned());
        let Some((aside_file, mut record)) =
            aside_file.and_then(|file| Some((file.clone(), self.read::<Record>(&file).usable()?)))
        else {
            return Ok(());
        };
        (record.game, record.set_aside) = (game.clone(), false);
        let file = match self.own_record(player, game) {
            Some((file, mut current)) => {
                record.endings.extend(current.endings.iter().cloned());
                // Under the same id it would take the file that is about to be erased.
                current.session.0 ^= u64::from(current.session == session);
                self.set_aside(current)?;
                file
            }
            None => self.free_file(&record),
        };
        self.write_record(&file, &mut record, &|| ())?;
        self.erase_record(&aside_file)
    }

    /// However often a child starts over, the run that got furthest stays.
    fn thin_out(&mut self, player: Option<&str>, game: &GameKey) -> io::Result<()> {
        let runs = self.catalogue.set_aside(player, game);
        let furthest = runs.iter().max_by_key(|(_, run)| run.steps).map(|(file, _)| *file);
        let older = runs.iter().skip(NEWEST_SET_ASIDE).map(|(file, _)| *file);
        let spare: Vec<_> = older.filter(|&file| Some(file) != furthest).map(str::to_owned).collect();
        spare.iter().try_for_each(|file| self.erase_record(file))
    }

    /// A file that cannot be read is known to be this game's only by its name.
    fn unusable_save(&self, player: Option<&str>, game: &GameKey) -> Option<Caveat> {
        for file in file_names(player, game) {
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
