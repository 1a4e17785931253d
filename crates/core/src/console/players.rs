//! Changes who is playing, and adds and renames players.

use super::Console;
use super::activity::Activity;
use super::menu::{Guarded, MenuAction};
use crate::saves::Request;

impl Console {
    /// Goes ahead at once, unless that player may see more than this one.
    pub(super) fn become_player(&mut self, player: Option<String>, way: fn(Option<String>) -> Guarded) {
        if self.services.household.may_see_more(player.as_deref()) {
            self.perform(MenuAction::OpenGate(way(player)));
        } else {
            self.do_guarded(way(player));
        }
    }

    pub(super) fn add_player(&mut self, name: String) {
        if self.services.settings().is_taken(&name) {
            return self.say_that_it_is_taken(&name);
        }
        self.become_player(Some(name), Guarded::Switching);
    }

    pub(super) fn switch_player(&mut self, player: Option<String>) {
        self.services.household.switch_to(player, &mut self.services.saves);
        self.reopen(None);
    }

    /// Takes the answer to the question that is asked at the start, and goes on with that player's interrupted game.
    pub(super) fn begin_as(&mut self, player: Option<String>) {
        self.panels.close_top(&mut self.services);
        if player.as_deref() != self.services.player() {
            self.switch_player(player);
        }
        if let Some(game) = self.interrupted_game().filter(|_| matches!(self.activity, Activity::Idle)) {
            self.launch(&game);
        }
    }

    /// Gives the current player, with their saves and settings, a name that nobody else has.
    pub(super) fn rename_player(&mut self, new: String) {
        let old = self.services.player().map(str::to_owned);
        let settings = self.services.settings();
        if old.as_ref() == Some(&new) {
            self.reopen(None);
        } else if settings.is_taken(&new) && (old.is_none() || settings.namesake(&new) != old.as_ref()) {
            self.say_that_it_is_taken(&new);
        } else {
            self.services.saves.send(Request::Rename { old, new });
        }
    }

    fn say_that_it_is_taken(&mut self, name: &str) {
        self.services.notify_now(|locale| locale.format("players-name-taken", &[("name", &name)]));
    }
}
