//! The players, their settings and the grown-ups' rules. Every change goes through here, and is stored at once.

use super::save_client::SaveClient;
use crate::base::{Settings, SettingsChange};
use crate::saves::Request;

pub struct Household {
    /// As they are stored, with this program's latest changes and the system's wishes.
    settings: Settings,
    /// Whose saves are in use here. Another program on the same saves may have another player.
    player: Option<String>,
    /// The changes that the store has not yet answered for, each with the number of its request.
    unanswered: Vec<(u64, SettingsChange)>,
    /// It is never stored, and it counts until the player turns the setting off.
    system_reduces_motion: bool,
}

impl Household {
    pub fn new(stored: Settings, system_reduces_motion: bool, saves: &SaveClient) -> Self {
        let player = stored.player.clone();
        let mut household =
            Self { settings: Settings::default(), player, unanswered: Vec::new(), system_reduces_motion };
        household.take_up(stored, saves);
        household
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// `None` is the guest.
    pub fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    pub fn change(&mut self, saves: &mut SaveClient, edit: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        edit(&mut self.settings);
        self.system_reduces_motion &= self.settings.reduced_motion;
        if self.settings != before {
            let change = SettingsChange { before, after: self.settings.clone() };
            let all = self.unanswered.iter().map(|(_, earlier)| earlier).chain([&change]).cloned().collect();
            self.unanswered.push((saves.send(Request::Settings(all)), change));
        }
    }

    /// A name that is not yet known makes a new player.
    pub fn switch_to(&mut self, player: Option<String>, saves: &mut SaveClient) {
        self.change(saves, |settings| {
            if let Some(name) = &player {
                settings.add_player(name);
            }
            settings.player.clone_from(&player);
        });
        self.player = player;
    }

    /// Like [`Self::switch_to`], but the next start has the stored player again.
    pub fn visit_as(&mut self, player: Option<String>, saves: &mut SaveClient) {
        if let Some(name) = &player {
            self.change(saves, |settings| settings.add_player(name));
        }
        self.player = player;
    }

    /// Whether that player, who may be new, is shown any game that is hidden from the one who is playing.
    pub fn may_see_more(&self, player: Option<&str>) -> bool {
        let listed = player.filter(|name| self.settings.is_listed(name));
        self.settings.may_see_more(listed, self.player())
    }

    /// Takes the settings from the reply to the request with this number. Another program may have changed them.
    pub fn receive(&mut self, number: u64, mut stored: Settings, saves: &SaveClient) {
        self.unanswered.retain(|(own, _)| *own > number);
        for (_, change) in &self.unanswered {
            change.apply_to(&mut stored);
        }
        let is_gone = |name: &&String| !stored.personal.contains_key(*name);
        if let Some(name) = self.player.as_ref().filter(is_gone).cloned() {
            if saves.catalogue().players().any(|player| player == Some(&name)) {
                // They have played on since they were renamed or removed elsewhere, and their rules still hold.
                stored.personal.insert(name.clone(), self.settings.of(Some(&name)).clone());
            } else {
                self.player.clone_from(&stored.player);
            }
        }
        self.take_up(stored, saves);
    }

    fn take_up(&mut self, mut stored: Settings, saves: &SaveClient) {
        saves.catalogue().list_players_in(&mut stored);
        if let Some(name) = &self.player {
            stored.list_player(name);
        }
        stored.reduced_motion |= self.system_reduces_motion;
        self.settings = stored;
    }
}
