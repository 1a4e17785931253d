//! The games that a grown-up has hidden from each player.

use std::sync::Arc;

use super::Settings;
use crate::base::GameKey;

impl Settings {
    /// Whether a game is hidden from a player. It stays hidden through its author's edits.
    pub fn hides(&self, player: Option<&str>, game: &GameKey) -> bool {
        self.of(player).hidden_games.iter().any(|name| self.means(name, game))
    }

    pub fn toggle_hidden(&mut self, player: Option<&str>, game: &Arc<GameKey>) {
        let mut hidden = self.of(player).hidden_games.clone();
        if self.hides(player, game) {
            hidden.retain(|name| !self.means(name, game));
        } else {
            hidden.insert(game.name());
            self.hidden_keys.insert(game.name(), game.clone());
        }
        self.of_mut(player).hidden_games = hidden;
    }

    /// Whether `player` is shown any game that is hidden from `other`.
    pub fn may_see_more(&self, player: Option<&str>, other: Option<&str>) -> bool {
        !self.of(other).hidden_games.is_subset(&self.of(player).hidden_games)
    }

    fn means(&self, name: &str, game: &GameKey) -> bool {
        game.answers_to(name) || self.hidden_keys.get(name).is_some_and(|hidden| hidden.resembles(game))
    }
}
