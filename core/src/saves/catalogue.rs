//! What is in the store, without any of the runs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::key::Kinship;
use super::{Clearing, GameKey, Summary};

#[derive(Clone, Default)]
pub struct Catalogue {
    /// By file name.
    pub(super) records: BTreeMap<String, Arc<Summary>>,
    /// What was last cleared, while it can be brought back.
    pub cleared: Option<Clearing>,
}

/// A record that a game has some claim to.
pub(super) struct Candidate {
    pub file: String,
    pub kinship: Kinship,
    summary: Arc<Summary>,
}

impl Catalogue {
    /// The record that this player would open this game with.
    pub fn find(&self, player: Option<&str>, game: &GameKey) -> Option<Arc<Summary>> {
        self.candidates(player, game).into_iter().next().map(|candidate| candidate.summary)
    }

    /// This player's runs of this game that others have replaced, newest first, each with its file.
    pub fn set_aside(&self, player: Option<&str>, game: &GameKey) -> Vec<(&str, &Summary)> {
        let is_own = |summary: &Summary| matches!(summary.game.kinship(game), Some(Kinship::Own(_)));
        let mut runs: Vec<_> = self.of_player(player).filter(|(_, run)| run.set_aside && is_own(run)).collect();
        runs.sort_by_key(|(_, run)| Reverse(run.sequence));
        runs.into_iter().map(|(file, run)| (file, run.as_ref())).collect()
    }

    /// The player of each record. `None` is the guest.
    pub fn players(&self) -> impl Iterator<Item = Option<&str>> {
        self.records.values().map(|record| record.player.as_deref())
    }

    /// The sequence number of the run that was played last.
    pub fn last_played(&self) -> Option<u64> {
        self.records.values().filter(|record| !record.set_aside).map(|record| record.sequence).max()
    }

    /// The best claim first. Another edition's record is of use only if it holds something.
    pub(super) fn candidates(&self, player: Option<&str>, game: &GameKey) -> Vec<Candidate> {
        let candidate = |(file, summary): (&str, &Arc<Summary>)| {
            let kinship = match summary.game.kinship(game)? {
                own @ Kinship::Own(_) => own,
                _ if !summary.underway && summary.endings.is_empty() => return None,
                // If the game that migrated it were this one, its own record would come first.
                Kinship::SamePages if self.is_migrated(summary) => Kinship::SimilarPages,
                kinship => kinship,
            };
            Some(Candidate { file: file.to_owned(), kinship, summary: summary.clone() })
        };
        let current = self.of_player(player).filter(|(_, summary)| !summary.set_aside);
        let mut candidates: Vec<_> = current.filter_map(candidate).collect();
        candidates.sort_by_key(|candidate| Reverse((candidate.kinship, candidate.summary.sequence)));
        candidates
    }

    pub(super) fn next_sequence(&self) -> u64 {
        self.records.values().map(|record| record.sequence).max().unwrap_or(0).saturating_add(1)
    }

    fn is_migrated(&self, old: &Summary) -> bool {
        let mut records = self.of_player(old.player.as_deref());
        records.any(|(_, new)| !new.game.is_of_version_1() && old.game.has_the_pages_of(&new.game))
    }

    pub(super) fn of_player(&self, player: Option<&str>) -> impl Iterator<Item = (&str, &Arc<Summary>)> {
        let records = self.records.iter().map(|(file, summary)| (file.as_str(), summary));
        let player = player.map(str::to_owned);
        records.filter(move |(_, summary)| summary.player == player)
    }
}
