//! The list of players, and each one's own settings.

use dm_story::search::fold_name;

use super::{GUEST, Personal, Settings};

impl Settings {
    /// Whether a player has exactly this name.
    pub fn is_listed(&self, name: &str) -> bool {
        self.players.iter().any(|known| known == name)
    }

    /// Adds someone new, who starts with the guest's settings.
    pub fn add_player(&mut self, name: &str) {
        if !self.is_listed(name) {
            self.personal.remove(name);
            self.list_player(name);
        }
    }

    /// Lists a player whose saves are here, with any settings that are still kept under their name.
    pub fn list_player(&mut self, name: &str) {
        if !self.is_listed(name) {
            self.players.push(name.to_owned());
        }
        self.of_mut(Some(name));
    }

    pub fn remove_player(&mut self, name: &str) {
        self.players.retain(|player| player != name);
        self.personal.remove(name);
        self.player.take_if(|player| player == name);
    }

    /// Renames a player and makes them the current one. They keep their place in the list, and their own settings. If
    /// `old` is the guest, a new player is listed and the guest stays.
    pub fn rename_player(&mut self, old: Option<&str>, new: &str) {
        self.personal.insert(new.to_owned(), self.of(old).clone());
        if let Some(old) = old {
            self.personal.remove(old);
        }
        match self.players.iter_mut().find(|name| Some(name.as_str()) == old) {
            Some(name) => new.clone_into(name),
            None => self.list_player(new),
        }
        self.player = Some(new.to_owned());
    }

    /// A player's own settings. `None` is the guest.
    pub fn of(&self, player: Option<&str>) -> &Personal {
        player.and_then(|name| self.personal.get(name)).unwrap_or(&self.guest)
    }

    pub fn of_mut(&mut self, player: Option<&str>) -> &mut Personal {
        match player {
            Some(name) => self.personal.entry(name.to_owned()).or_insert_with(|| self.guest.clone()),
            None => &mut self.guest,
        }
    }

    /// The listed player who has this name, in any case and however its accents are encoded.
    pub fn namesake(&self, name: &str) -> Option<&String> {
        let folded = fold_name(name);
        let exact = self.players.iter().find(|known| *known == name);
        exact.or_else(|| self.players.iter().find(|known| fold_name(known) == folded))
    }

    /// Resolves a typed name to a known player, to the guest (`None`), or else to a new player.
    pub fn player_called(&self, name: &str) -> Option<String> {
        let is_it = |other: &str| fold_name(other) == fold_name(name);
        let is_the_guest = is_it(GUEST) || self.locale().is_some_and(|locale| is_it(locale.text("guest")));
        self.namesake(name).cloned().or_else(|| (!is_the_guest).then(|| name.to_owned()))
    }

    /// Whether a player, or the guest, already goes by this name.
    pub fn is_taken(&self, name: &str) -> bool {
        self.player_called(name).is_none_or(|known| self.players.contains(&known))
    }
}
