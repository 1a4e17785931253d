//! Joins settings key by key: with another program's changes, and with a backup's.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Personal, Settings, StoredTimer};

/// The keys whose lists are sets, so that each of their elements is added or removed by itself.
const SETS: [&str; 3] = ["players", "hidden_games", "chosen_games"];

/// What one program has changed.
#[derive(Clone)]
pub struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

impl SettingsChange {
    /// Makes the same change to settings that another program may have changed too.
    pub fn apply_to(&self, settings: &mut Settings) {
        let sleep_timer = self.sleep_timer_after(settings.sleep_timer);
        *settings = Settings { sleep_timer, ..with_changes(settings, &self.before, &self.after) };
    }

    /// Time that passes in one program must not undo what a grown-up has done to the timer in another.
    fn sleep_timer_after(&self, stored: Option<StoredTimer>) -> Option<StoredTimer> {
        match (self.before.sleep_timer, self.after.sleep_timer) {
            (None, None) => stored,
            (Some(before), Some(after)) if before.id == after.id => {
                let is_further =
                    |stored: &StoredTimer| stored.id == after.id && after.seconds_left < stored.seconds_left;
                stored.map(|stored| if is_further(&stored) { after } else { stored })
            }
            (_, after) => after,
        }
    }
}

impl Settings {
    /// Takes each of a backup's settings that has not been changed here, but loosens no rule. The code, the sleep timer
    /// and the screen's rotation belong to this console, and so does the choice of who is playing.
    pub fn with_backup(&self, backup: &Self) -> Self {
        let mut joined = Self {
            code: self.code.clone(),
            sleep_timer: self.sleep_timer,
            rotation: self.rotation,
            volume_limit: self.volume_limit.min(backup.volume_limit),
            player: self.player.clone(),
            players: self.players.clone(),
            personal: self.personal.clone(),
            hidden_keys: backup.hidden_keys.clone().into_iter().chain(self.hidden_keys.clone()).collect(),
            ..with_changes(backup, &Self::default(), self)
        };
        joined.guest.keep_the_rules_of(&self.guest);
        for name in &backup.players {
            let theirs = backup.of(Some(name)).clone();
            let (name, mut personal) = match self.namesake(name) {
                Some(own) => (own, with_changes(&theirs, &Personal::default(), joined.of(Some(own)))),
                None => (name, theirs),
            };
            // Someone who is new here starts with the guest's rules, as any new player does.
            personal.keep_the_rules_of(self.of(Some(name)));
            joined.personal.insert(name.clone(), personal);
            joined.list_player(name);
        }
        joined
    }
}

impl Personal {
    /// Makes sure that no game is shown which `strict` keeps away.
    fn keep_the_rules_of(&mut self, strict: &Self) {
        self.hides_warnings |= strict.hides_warnings;
        self.hidden_games.extend(strict.hidden_games.iter().cloned());
        if strict.only_chosen_games || !strict.hidden_games.is_empty() {
            self.only_chosen_games = strict.only_chosen_games;
            self.chosen_games.clone_from(&strict.chosen_games);
        }
    }
}

/// Applies to `own` what changed from `before` to `after`. It compares serialised keys, so a new setting needs no code.
fn with_changes<T: Clone + Serialize + DeserializeOwned>(own: &T, before: &T, after: &T) -> T {
    let mut changed = json!(own);
    apply_changes("", &mut changed, &json!(before), &json!(after));
    serde_json::from_value(changed).unwrap_or_else(|_| own.clone())
}

fn apply_changes(key: &str, own: &mut Value, old: &Value, new: &Value) {
    match (own, new) {
        (Value::Object(own), Value::Object(new)) => {
            own.retain(|key, _| new.contains_key(key) || old.get(key).is_none());
            for (key, value) in new.iter().filter(|(key, value)| old[key] != **value) {
                apply_changes(key, own.entry(key).or_insert(Value::Null), &old[key], value);
            }
        }
        (Value::Array(own), Value::Array(new)) if SETS.contains(&key) => {
            let old = old.as_array().map_or(&[][..], Vec::as_slice);
            own.retain(|element| new.contains(element) || !old.contains(element));
            let added: Vec<_> =
                new.iter().filter(|element| !old.contains(element) && !own.contains(element)).cloned().collect();
            own.extend(added);
        }
        (own, _) => own.clone_from(new),
    }
}
