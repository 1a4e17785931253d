//! Hands each answer from a job or from the store to the part that asked for it.

use super::Console;
use super::activity::Activity;
use crate::base::{Settings, SoundCommand};
use crate::messages::{JobId, JobResult};
use crate::saves::{Answer, Reply, Whose};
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

    pub(super) fn store_replied(&mut self, number: u64, Reply { answer, failure, catalogue, settings }: Reply) {
        let services = &mut self.services;
        let before = services.settings().clone();
        let player = services.player().map(str::to_owned);
        services.saves.receive(number, catalogue);
        services.household.receive(number, settings, &services.saves);
        match failure {
            Some(error) => services.report_storage_failure(|locale| wording::disk_fault(locale, &error)),
            None => services.is_saving_broken = false,
        }
        if self.services.player() != player.as_deref() {
            self.reopen(None);
        }
        self.take_answer(number, answer, &before);
        if *self.services.settings() != before {
            self.follow_settings(&before);
        }
        self.panels.outdate_menus();
    }

    fn take_answer(&mut self, number: u64, answer: Answer, before: &Settings) {
        let services = &mut self.services;
        match answer {
            Answer::Done => {}
            Answer::Opened(opened) => {
                if let Activity::Opening(opening) = &mut self.activity {
                    opening.take_save(number, *opened, &self.launcher, services);
                }
            }
            Answer::Refused(refusal) => services.notify_now(|locale| wording::refusal(locale, &refusal)),
            Answer::Renamed(name) => self.switch_player(Some(name)),
            Answer::Cleared(whose) => {
                services.notify_now(|locale| wording::cleared(locale, &whose));
                if whose == Whose::Everybody { self.reopen(None) } else { self.switch_player(None) }
            }
            Answer::Restored(whose) => {
                services.notify_now(|locale| wording::restored(locale, &whose));
                self.reopen(None);
            }
            Answer::Erased => services.notify_now(|locale| locale.text("erased")),
            Answer::Exported(zip) => self.hand_over_backup(zip),
            Answer::Imported(merged) => {
                services.notify_now(|locale| {
                    locale.format("backup-loaded", &[("outcome", &wording::merged(locale, &merged))])
                });
                // A console that nobody has played on goes on with the backup's player.
                let player = services.settings().player.clone();
                if player == before.player { self.reopen(None) } else { self.switch_player(player) }
            }
        }
    }

    /// Takes up settings that a backup or another program has changed.
    fn follow_settings(&mut self, before: &Settings) {
        let services = &mut self.services;
        let now = services.settings();
        let player = services.player();
        let has_new_language = now.language != before.language;
        let has_new_look = has_new_language || now.of(player) != before.of(player);
        if now.code != before.code {
            self.panels.close_gates();
        }
        if now.volumes() != before.volumes() {
            services.outbox.sound(SoundCommand::SetVolumes(services.settings().volumes()));
        }
        if let Some(session) = self.activity.session_mut().filter(|_| has_new_language) {
            session.reword(services);
        }
        if has_new_look {
            self.forget_measurements();
        }
        if self.is_open_game_hidden() {
            self.show_library();
            self.services.notify_now(|locale| locale.text("library-hidden"));
        }
    }
}
