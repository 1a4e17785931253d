//! Changes the players, their settings and their saves, as the menus ask.

use std::time::Duration;

use super::Profiles;
use crate::base::{LISTENERS_LEAST_VOLUME, Layer, Settings, StoredTimer};
use crate::console::action::ProfileAction;
use crate::console::gate::Guarded;
use crate::console::output::Output;
use crate::console::route::Route;
use crate::console::setting::Setting;
use crate::saves::Request;

impl Profiles {
    pub fn perform(&mut self, action: ProfileAction, now: Duration, output: &mut Output) -> Option<Route> {
        match action {
            ProfileAction::Set(setting, value) => self.set(setting, value, output),
            ProfileAction::Choose(setting, value) => {
                self.set(setting, value, output);
                return Some(Route::Close);
            }
            ProfileAction::SetRule(player, setting, value) => {
                self.change_settings(|settings| setting.write(settings, player.as_deref(), value));
                // A double tap must not take the rule back.
                output.transition.guard(now);
            }
            ProfileAction::ChangeVolume(step) => self.change_volume(step, now, output),
            ProfileAction::SetLanguage(locale) => {
                self.change_settings(|settings| settings.language = Some(locale.language().to_string()));
                return Some(Route::Close);
            }
            ProfileAction::SetCode(code) => self.set_code(code, output),
            ProfileAction::SetSleepTimer(minutes) => {
                let timer = StoredTimer { id: self.saves.new_id() as u32, seconds_left: u32::from(minutes) * 60 };
                self.change_settings(|settings| settings.sleep_timer = (minutes > 0).then_some(timer));
                return Some(Route::Close);
            }
            ProfileAction::EndSleep => self.change_settings(|settings| settings.sleep_timer = None),
            ProfileAction::ToggleHidden(player, game) => {
                self.change_settings(|settings| settings.toggle_hidden(player.as_deref(), &game));
                // A double tap must not show the game again.
                output.transition.guard(now);
            }
            ProfileAction::AskToSwitch(player) if self.may_see_more(player.as_deref()) => {
                return Some(Route::Gate(Guarded::Switching(player)));
            }
            ProfileAction::AskToBegin(player) if self.may_see_more(player.as_deref()) => {
                return Some(Route::Gate(Guarded::Beginning(player)));
            }
            ProfileAction::AskToSwitch(player) | ProfileAction::Switch(player) => return Some(self.switch_to(player)),
            ProfileAction::AskToBegin(player) | ProfileAction::Begin(player) => return Some(self.begin_as(player)),
            ProfileAction::Visit(player) => {
                self.visit_as(player);
                return Some(Route::Reopen);
            }
            ProfileAction::AddPlayer(name) if self.settings().is_taken(&name) => self.refuse_name(&name, output),
            ProfileAction::AddPlayer(name) => return self.perform(ProfileAction::AskToSwitch(Some(name)), now, output),
            ProfileAction::Rename(name) => return self.rename(name, output),
            ProfileAction::Clear(whose) => _ = self.saves.send(Request::Clear(whose)),
            ProfileAction::Restore(whose) => _ = self.saves.send(Request::Restore(whose)),
            ProfileAction::Erase(erasure) => {
                self.saves.send(Request::Erase(erasure));
                return Some(Route::Close);
            }
        }
        None
    }

    pub(super) fn switch_to(&mut self, player: Option<String>) -> Route {
        self.household.switch_to(player, &mut self.saves);
        Route::Reopen
    }

    fn begin_as(&mut self, player: Option<String>) -> Route {
        let is_another_player = player.as_deref() != self.player();
        if is_another_player {
            self.switch_to(player);
        }
        Route::Begin { is_another_player }
    }

    /// Gives the current player, with their saves and settings, a name that nobody else has.
    fn rename(&mut self, new: String, output: &mut Output) -> Option<Route> {
        let old = self.player().map(str::to_owned);
        if old.as_ref() == Some(&new) {
            return Some(Route::Reopen);
        }
        let is_own_name = old.is_some() && self.settings().namesake(&new) == old.as_ref();
        if self.settings().is_taken(&new) && !is_own_name {
            self.refuse_name(&new, output);
        } else {
            self.saves.send(Request::Rename { old, new });
        }
        None
    }

    fn refuse_name(&self, name: &str, output: &mut Output) {
        output.notices.replace(self.locale(), |locale| locale.format("players-name-taken", &[("name", &name)]));
    }

    fn set(&mut self, setting: Setting, value: u16, output: &mut Output) {
        let player = self.player().map(str::to_owned);
        self.change_settings(|settings| setting.write(settings, player.as_deref(), value));
        match setting {
            Setting::NarrationVolume => output.chime(Layer::Narration),
            Setting::SoundVolume | Setting::Volume | Setting::VolumeLimit => output.chime(Layer::Cue),
            // Someone who cannot see the screen could not find a silent voice to turn it up.
            Setting::SelfVoicing if value != 0 => {
                if self.settings().narration_volume == 0 {
                    self.set(Setting::NarrationVolume, Settings::default().narration_volume, output);
                }
                if self.settings().volume == 0 {
                    self.set(Setting::Volume, Settings::default().volume, output);
                }
            }
            _ => {}
        }
    }

    fn change_volume(&mut self, step: i16, now: Duration, output: &mut Output) {
        let limit = self.settings().volume_limit;
        let least = if self.personal().listener { LISTENERS_LEAST_VOLUME } else { 0 };
        let volume = self.settings().limited_volume().saturating_add_signed(step).max(least).min(limit.min(100));
        let id = if step > 0 && volume == limit { "volume-loudest" } else { "volume-changed" };
        self.set(Setting::Volume, volume, output);
        output.notices.replace(self.locale(), |locale| locale.format(id, &[("percent", &volume)]));
        output.notices.shorten(now);
    }

    fn set_code(&mut self, code: Option<String>, output: &mut Output) {
        // A code is set by its last digit, so this notice is the only sight of all four.
        output.notices.replace(self.locale(), |locale| match &code {
            Some(code) => locale.format("code-changed", &[("code", &code)]),
            None => locale.text("code-removed").to_owned(),
        });
        self.change_settings(|settings| settings.code = code);
    }
}
