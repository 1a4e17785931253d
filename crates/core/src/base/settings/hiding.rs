//! The games that a grown-up keeps from each player.

use std::sync::Arc;

use super::Settings;
use crate::base::GameKey;

impl Settings {
    /// Whether a game is kept from a player. It stays hidden, or chosen, through its author's edits.
    pub fn hides(&self, player: Option<&str>, game: &GameKey, has_warnings: bool) -> bool {
        let rules = self.of(player);
        if rules.hides_warnings && has_warnings {
            true
        } else if rules.only_chosen_games {
            !rules.chosen_games.iter().any(|name| self.allows(name, game))
        } else {
            rules.hidden_games.iter().any(|name| self.forbids(name, game))
        }
    }

    /// Hides a game or shows it, in whichever of the player's two lists is in force.
    pub fn toggle_hidden(&mut self, player: Option<&str>, game: &Arc<GameKey>) {
        let mut rules = self.of(player).clone();
        let is_of_chosen = rules.only_chosen_games;
        let list = if is_of_chosen { &mut rules.chosen_games } else { &mut rules.hidden_games };
        let listed = list.len();
        list.retain(|name| !if is_of_chosen { self.allows(name, game) } else { self.forbids(name, game) });
        if list.len() == listed {
            let name = if is_of_chosen { game.name_with_title() } else { game.name() };
            list.insert(name.clone());
            self.hidden_keys.insert(name, game.clone());
        }
        *self.of_mut(player) = rules;
    }

    /// Whether `player` may be shown any game that is kept from `other`.
    pub fn may_see_more(&self, player: Option<&str>, other: Option<&str>) -> bool {
        let own = self.of(player);
        let others = self.of(other);
        let has_more_listed = match (own.only_chosen_games, others.only_chosen_games) {
            (true, true) => !own.chosen_games.is_subset(&others.chosen_games),
            (true, false) => !own.chosen_games.is_empty() && !others.hidden_games.is_empty(),
            (false, true) => true,
            (false, false) => !others.hidden_games.is_subset(&own.hidden_games),
        };
        has_more_listed || (others.hides_warnings && !own.hides_warnings)
    }

    fn forbids(&self, name: &str, game: &GameKey) -> bool {
        game.answers_to(name) || self.hidden_keys.get(name).is_some_and(|hidden| hidden.resembles(game))
    }

    /// A name alone is not enough here, since two games from a chat model often have the same id.
    fn allows(&self, name: &str, game: &GameKey) -> bool {
        self.hidden_keys.get(name).is_some_and(|chosen| chosen.is_an_edition_of(game))
    }
}
