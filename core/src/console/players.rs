//! Changes who is playing, and adds, renames and removes players.

use super::Console;
use super::activity::Activity;
use crate::saves::{Request, Whose};

impl Console {
    /// A name that is not yet known makes a new player.
    pub(super) fn switch_player(&mut self, player: Option<String>) {
        let services = &mut self.services;
        player.iter().for_each(|name| services.settings.add_player(name));
        (services.settings.player, services.player) = (player.clone(), player);
        services.store_settings();
        self.reopen(None);
    }

    /// Takes the answer to the question that is asked at the start, and goes on with that player's interrupted game.
    pub(super) fn begin_as(&mut self, player: Option<String>) {
        self.panels.close_top(&mut self.services);
        if player != self.services.player {
            self.switch_player(player);
        }
        if let Some(game) = self.interrupted_game().filter(|_| matches!(self.activity, Activity::Idle)) {
            self.launch(&game);
        }
    }

    /// Gives the current player, with their saves and settings, a name that nobody else has.
    pub(super) fn rename_player(&mut self, new: String) {
        let (services, old) = (&self.services, self.services.player.clone());
        let is_taken = services
            .settings
            .player_called(&new)
            .is_none_or(|known| Some(&known) != old.as_ref() && services.settings.players.contains(&known));
        if is_taken {
            return self.services.notify_now(|locale| locale.format("players-name-taken", &[("name", &new)]));
        }
        if old.as_ref() != Some(&new) {
            self.services.settings.rename_player(old.as_deref(), &new);
            self.services.saves.send(Request::Rename { old, new: new.clone() });
        }
        self.switch_player(Some(new));
    }

    pub(super) fn clear(&mut self, whose: Whose) {
        self.services.saves.send(Request::Clear(whose.clone()));
        match whose {
            Whose::Everybody => self.reopen(None),
            Whose::Player(name) => {
                self.services.settings.remove_player(&name);
                self.switch_player(None);
            }
        }
    }
}
