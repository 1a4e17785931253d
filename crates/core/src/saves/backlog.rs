//! The steps and settings that are yet to be written. While the storage fails, they are kept here and tried again.

use std::io;

use super::runs::spare_runs;
use super::{Step, Store};
use crate::base::{Settings, SettingsChange};

#[derive(Clone, Default)]
pub(super) struct Backlog {
    /// The last step of each session, oldest first.
    steps: Vec<Step>,
    changes: Vec<SettingsChange>,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.changes.is_empty()
    }

    /// Adds a step in place of its session's last. As on a disk, only a game's newest runs and its furthest are kept.
    pub fn add_step(&mut self, step: Step) {
        self.steps.retain(|earlier| earlier.record.session != step.record.session);
        let runs = self.steps.iter().enumerate().rev().filter(|(_, earlier)| is_same_save(earlier, &step));
        if let Some(spare) = spare_runs(runs.map(|(index, run)| (index, run.record.steps)).collect()).next() {
            self.steps.remove(spare);
        }
        self.steps.push(step);
    }

    pub fn add_changes(&mut self, changes: Vec<SettingsChange>) {
        self.changes.extend(changes);
    }

    pub fn apply_changes(&self, mut settings: Settings) -> Settings {
        for change in &self.changes {
            change.apply_to(&mut settings);
        }
        settings
    }
}

impl Store {
    /// Writes as much of the backlog as it can. `written` is called once the last of it would outlive the process.
    pub(super) fn write_backlog(&mut self, written: &dyn Fn()) -> io::Result<()> {
        let Backlog { steps, changes } = std::mem::take(&mut self.backlog);
        let mut outcome = Ok(());
        let mut left = steps.len() + usize::from(!changes.is_empty());
        for step in steps {
            left -= 1;
            // A game's runs are written in order, so that an older one never takes a newer one's place.
            let is_held_up = self.backlog.steps.iter().any(|earlier| is_same_save(earlier, &step));
            let result = (!is_held_up).then(|| self.put(step.clone(), if left == 0 { written } else { &|| () }));
            if !matches!(result, Some(Ok(()))) {
                self.backlog.steps.push(step);
            }
            outcome = outcome.and(result.unwrap_or(Ok(())));
        }
        if !changes.is_empty() {
            let before = self.read_settings().0;
            let after = Backlog { steps: Vec::new(), changes }.apply_changes(before.clone());
            let result = self.write_settings(&after, written);
            if result.is_err() {
                self.backlog.changes.push(SettingsChange { before, after });
            }
            outcome = outcome.and(result);
        }
        outcome
    }

    /// Does `work` in memory, on the store as it will be once the backlog is written.
    pub(super) fn dry_run<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let backlog = self.backlog.clone();
        let outcome = self.rehearse(|store| {
            // No write to memory fails.
            let _ = store.write_backlog(&|| ());
            work(store)
        });
        self.backlog = backlog;
        outcome
    }
}

fn is_same_save(one: &Step, other: &Step) -> bool {
    one.record.player == other.record.player && one.record.is_of(&other.record.game)
}
