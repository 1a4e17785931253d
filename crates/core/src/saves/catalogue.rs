//! What is in the store, without any of the runs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Summary, Whose};
use crate::base::{GameKey, Kinship, Settings};

#[derive(Clone, Default)]
pub struct Catalogue {
    /// Whether the store may touch only one game's saves.
    pub is_of_one_game: bool,
    /// By file name.
    pub(super) records: BTreeMap<String, Arc<Summary>>,
    /// Whose saves each clearing holds, with its file. The oldest comes first.
    pub(super) clearings: Vec<(String, Whose)>,
}

/// A record that a game has some claim to.
pub(super) struct Candidate {
    pub file: String,
    pub kinship: Kinship,
    pub summary: Arc<Summary>,
}

impl Catalogue {
    /// The record that this player would open this game with.
    pub fn find(&self, player: Option<&str>, game: &GameKey) -> Option<Arc<Summary>> {
        self.candidates(player, game).into_iter().next().map(|candidate| candidate.summary)
    }

    /// This player's runs of any edition of this game but the current one, newest first, each with its file.
    pub fn earlier_runs(&self, player: Option<&str>, game: &GameKey) -> Vec<(&str, &Summary)> {
        let current = self.find(player, game);
        let is_current = |run: &Summary| current.as_ref().is_some_and(|current| current.mark() == run.mark());
        let is_earlier = |run: &Summary| run.steps > 0 && !is_current(run) && run.is_of(game);
        let mut runs: Vec<_> = self.of_player(player).filter(|(_, run)| is_earlier(run)).collect();
        runs.sort_by_key(|(_, run)| Reverse(run.sequence));
        // An edition that was only opened holds a copy of another's run.
        let mut seen = Vec::new();
        runs.retain(|(_, run)| {
            let is_a_copy = seen.contains(&run.mark());
            seen.push(run.mark());
            !is_a_copy
        });
        runs.into_iter().map(|(file, run)| (file, run.as_ref())).collect()
    }

    /// The player of each record. `None` is the guest.
    pub fn players(&self) -> impl Iterator<Item = Option<&str>> {
        self.records.values().map(|record| record.player.as_deref())
    }

    /// Players keep their saves even if the settings, and their names with them, are lost.
    pub fn list_players_in(&self, settings: &mut Settings) {
        for name in self.players().flatten() {
            settings.list_player(name);
        }
    }

    /// One edition of each game that has a save.
    pub fn games(&self) -> Vec<&Arc<GameKey>> {
        let mut games: Vec<&Arc<GameKey>> = Vec::new();
        for record in self.records.values() {
            if !games.iter().any(|game| record.is_of(game)) {
                games.push(&record.game);
            }
        }
        games
    }

    pub fn has_runs_set_aside(&self) -> bool {
        self.records.values().any(|record| record.set_aside)
    }

    /// What can be brought back, the latest first.
    pub fn cleared(&self) -> Vec<&Whose> {
        let mut all = Vec::new();
        for (_, whose) in self.clearings.iter().rev() {
            if !all.contains(&whose) {
                all.push(whose);
            }
        }
        all
    }

    /// The sequence number of the run that was played last.
    pub fn last_played(&self) -> Option<u64> {
        self.records.values().filter(|record| !record.set_aside).map(|record| record.sequence).max()
    }

    /// The best claim first: of the editions that can share a save, that is the one which was played last.
    pub(super) fn candidates(&self, player: Option<&str>, game: &GameKey) -> Vec<Candidate> {
        let candidate = |(file, summary): (&str, &Arc<Summary>)| {
            Some(Candidate { file: file.to_owned(), kinship: summary.game.kinship(game)?, summary: summary.clone() })
        };
        let current = self.of_player(player).filter(|(_, summary)| !summary.set_aside);
        let mut candidates: Vec<_> = current.filter_map(candidate).collect();
        let has_its_own = candidates.iter().any(|candidate| candidate.kinship == Kinship::Own);
        let rank = |candidate: &Candidate| match candidate.kinship {
            // A save of version 1 is out of date once it has been migrated.
            Kinship::SamePages if !has_its_own && !self.is_migrated(&candidate.summary) => 2,
            Kinship::Own | Kinship::SimilarProse => 1,
            Kinship::SamePages | Kinship::SimilarPages => 0,
        };
        candidates.sort_by_cached_key(|candidate| Reverse((rank(candidate), candidate.summary.sequence)));
        candidates
    }

    pub(super) fn next_sequence(&self) -> u64 {
        self.records.values().map(|record| record.sequence).max().unwrap_or(0).saturating_add(1)
    }

    pub(super) fn is_migrated(&self, old: &Summary) -> bool {
        let mut records = self.of_player(old.player.as_deref());
        records.any(|(_, new)| !new.game.is_of_version_1() && old.game.has_the_pages_of(&new.game))
    }

    pub(super) fn of_player(&self, player: Option<&str>) -> impl Iterator<Item = (&str, &Arc<Summary>)> {
        let records = self.records.iter().map(|(file, summary)| (file.as_str(), summary));
        let player = player.map(str::to_owned);
        records.filter(move |(_, summary)| summary.player == player)
    }
}
