//! Takes in what the store replies.

use super::Profiles;
use crate::base::Locale;
use crate::console::output::Notices;
use crate::console::route::Route;
use crate::saves::{Answer, Reply, Whose};
use crate::wording;

impl Profiles {
    /// Takes the reply to the request with this number. Another part may be waiting for its answer, which is given back.
    pub fn receive(&mut self, number: u64, reply: Reply, notices: &mut Notices) -> (Option<Route>, Answer) {
        let Reply { answer, failure, catalogue, settings } = reply;
        let player = self.player().map(str::to_owned);
        let stored_player = self.settings().player.clone();
        self.saves.receive(number, catalogue);
        self.household.receive(number, settings, &self.saves);
        match failure {
            Some(error) => self.report_failure(notices, |locale| wording::disk_fault(locale, &error)),
            None => self.is_saving_broken = false,
        }
        // Another program may have renamed or removed the player.
        let has_another_player = self.player() != player.as_deref();
        let route = self.take_answer(&answer, stored_player, notices);
        (route.or(has_another_player.then_some(Route::Reopen)), answer)
    }

    /// Says so each time that saving starts to fail. Play goes on, and the store keeps trying.
    pub fn report_failure(&mut self, notices: &mut Notices, cause: impl Fn(Locale) -> String) {
        if !self.is_saving_broken {
            notices.post(self.locale(), |locale| locale.format("save-failed", &[("cause", &cause(locale))]));
        }
        self.is_saving_broken = true;
    }

    /// `stored_player` is whom the settings named before the reply.
    fn take_answer(&mut self, answer: &Answer, stored_player: Option<String>, notices: &mut Notices) -> Option<Route> {
        let locale = self.locale();
        match answer {
            Answer::Done | Answer::Opened(_) | Answer::Exported(_) => None,
            Answer::Refused(refusal) => {
                notices.replace(locale, |locale| wording::refusal(locale, refusal));
                None
            }
            Answer::Erased => {
                notices.replace(locale, |locale| locale.text("erased"));
                None
            }
            Answer::Renamed(name) => Some(self.switch_to(Some(name.clone()))),
            Answer::Cleared(whose) => {
                notices.replace(locale, |locale| wording::cleared(locale, whose));
                Some(if *whose == Whose::Everybody { Route::Reopen } else { self.switch_to(None) })
            }
            Answer::Restored(whose) => {
                notices.replace(locale, |locale| wording::restored(locale, whose));
                Some(Route::Reopen)
            }
            Answer::Imported(merged) => {
                let words = |locale| wording::merged(locale, merged);
                notices.replace(locale, |locale| locale.format("backup-loaded", &[("outcome", &words(locale))]));
                // A console that nobody has played on goes on with the backup's player.
                let player = self.settings().player.clone();
                Some(if player == stored_player { Route::Reopen } else { self.switch_to(player) })
            }
        }
    }
}
