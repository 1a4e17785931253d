//! Hands each answer from a job or from the store to the part that asked for it.

use super::Console;
use super::activity::Activity;
use crate::messages::{JobId, JobResult};
use crate::saves::{Answer, Reply};
use crate::wording;

impl Console {
    pub(super) fn job_finished(&mut self, job: JobId, result: JobResult) {
        match (&mut self.activity, result) {
            (_, result) if self.library.is_searching(job) => self.games_found(job, result),
            (_, result) if self.library.is_loading(job) => self.game_loaded(result),
            (_, result) if self.upkeep_jobs.contains(&job) => {
                self.upkeep_jobs.retain(|awaited| *awaited != job);
                self.upkeep_finished(result);
            }
            (_, JobResult::Speech(clip)) => self.voice.play(job, clip, &mut self.services.outbox),
            (Activity::Playing(session), result) if session.elements.has(job) => {
                let face = if let JobResult::Element(face) = result { face } else { Err("it has crashed".to_owned()) };
                session.element_answered(job, face, &mut self.services);
            }
            (activity, result) => {
                if activity.game_mut().is_some_and(|game| game.take_theme(job, result)) {
                    self.forget_measurements();
                }
            }
        }
    }

    pub(super) fn store_replied(&mut self, number: u64, reply: Reply) {
        let services = &mut self.services;
        match services.saves.receive(number, reply) {
            (Answer::Refused, failure) => {
                // A player whose saves could not be renamed must still be able to get at them.
                services.saves.catalogue().players().flatten().for_each(|name| services.settings.add_player(name));
                let cause =
                    |locale| failure.as_ref().map(|error| wording::disk_fault(locale, error)).unwrap_or_default();
                services.notify_now(|locale| locale.format("saves-unchanged", &[("cause", &cause(locale))]))
            }
            (Answer::Cleared(whose), _) => services.notify_now(|locale| wording::cleared(locale, &whose)),
            (Answer::Restored(whose, players), _) => {
                players.iter().for_each(|name| services.settings.add_player(name));
                services.store_settings();
                services.notify_now(|locale| wording::restored(locale, &whose));
            }
            (Answer::Exported(zip), _) => self.hand_over_backup(zip),
            (Answer::Imported(merged, settings), _) => {
                services.adopt_settings(*settings);
                services.notify_now(|locale| {
                    locale.format("backup-loaded", &[("outcome", &wording::merged(locale, &merged))])
                });
                self.reopen(None);
            }
            (answer, failure) => {
                if let (Answer::Opened(opened), Activity::Opening(opening)) = (answer, &mut self.activity) {
                    opening.take_save(number, *opened, &self.launcher, services);
                }
                failure.inspect(|error| services.report_storage_failure(|locale| wording::disk_fault(locale, error)));
            }
        }
        self.panels.outdate_menus();
    }
}
