//! What every part of the console may use: the time, the settings, and the ways to save, sound and say things.

use std::sync::Arc;
use std::time::Duration;

use super::lights::Lights;
use super::notices::Notices;
use super::save_client::SaveClient;
use super::sleep::SleepTimer;
use crate::base::{Language, Layer, Locale, Personal, Rotation, Settings, Sound, SoundCommand};
use crate::cartridge::{Cartridge, HostAssets, Listing};
use crate::messages::{Effect, Outbox};
use crate::saves::{GameKey, Request, Stored, Summary};
use crate::setup::{Host, Mounting, Setup};
use crate::wording;

const FADE: Duration = Duration::from_millis(180);

pub(super) struct Services {
    pub now: Duration,
    pub host: Host,
    pub host_assets: Arc<HostAssets>,
    pub settings: Settings,
    /// Whose saves are in use. This is the settings' player, unless a command named another for this run.
    pub player: Option<String>,
    pub saves: SaveClient,
    pub outbox: Outbox,
    pub notices: Notices,
    pub lights: Lights,
    pub sleep_timer: SleepTimer,
    default_locale: Locale,
    last_activity: Duration,
    fade_since: Option<Duration>,
    has_screen_changed: bool,
}

impl Services {
    pub fn new(setup: &mut Setup, now: Duration) -> Self {
        let Stored { mut settings, settings_fault, catalogue } = std::mem::take(&mut setup.stored);
        let player = setup.player.take().unwrap_or_else(|| settings.player.clone());
        player.iter().for_each(|name| settings.add_player(name));
        let mut services = Self {
            now,
            host: setup.host,
            host_assets: setup.host_assets.clone(),
            settings,
            player,
            saves: SaveClient::new(catalogue, setup.nonce),
            outbox: Outbox::default(),
            notices: Notices::default(),
            lights: Lights::default(),
            sleep_timer: SleepTimer::default(),
            default_locale: setup.locale,
            last_activity: now,
            fade_since: None,
            has_screen_changed: false,
        };
        services.outbox.sound(SoundCommand::SetVolumes(services.settings.volumes()));
        if let Some(mounted) = setup.host.rotation() {
            services.rotate(services.settings.rotation.unwrap_or(mounted));
        }
        settings_fault.inspect(|&fault| services.notify(|locale| wording::settings_fault(locale, fault)));
        services
    }

    pub fn locale(&self) -> Locale {
        self.settings.locale().unwrap_or(self.default_locale)
    }

    /// The console's language, which may be one that it has no words in.
    pub fn language(&self) -> Language {
        self.settings.language().unwrap_or_else(|| self.default_locale.language().clone())
    }

    pub fn language_of(&self, cartridge: &Cartridge) -> Language {
        cartridge.language.clone().unwrap_or_else(|| self.language())
    }

    /// Shows a notice after any that are waiting.
    pub fn notify<W: Into<String>>(&mut self, words: impl Fn(Locale) -> W) {
        self.notices.post(self.locale(), &|locale| words(locale).into());
    }

    /// For the outcome of what the player has just done, which makes any earlier notice out of date.
    pub fn notify_now<W: Into<String>>(&mut self, words: impl Fn(Locale) -> W) {
        self.notices = Notices::default();
        self.notify(words);
    }

    /// The current player's record of a game.
    pub fn record(&self, game: &GameKey) -> Option<Arc<Summary>> {
        self.saves.summary(self.player.as_deref(), game)
    }

    /// The current player's own settings.
    pub fn personal(&self) -> &Personal {
        self.settings.of(self.player.as_deref())
    }

    /// Whether prose is shown whole and uncorrupted.
    pub fn wants_plain_text(&self) -> bool {
        self.settings.reduced_motion || self.personal().self_voicing
    }

    /// Whether this game is there, and a grown-up has hidden it from the current player.
    pub fn hides(&self, listing: &Listing) -> bool {
        listing.game.as_ref().is_ok_and(|game| self.personal().hides(&game.name_for_hiding))
    }

    /// Everyone who plays here. The guest counts only if they have a save, or were the last to play.
    pub fn everyone(&self) -> Vec<Option<String>> {
        let has_guest = self.player.is_none() || self.saves.catalogue().players().any(|player| player.is_none());
        has_guest.then_some(None).into_iter().chain(self.settings.players.iter().cloned().map(Some)).collect()
    }

    pub fn store_settings(&mut self) {
        self.saves.send(Request::Settings(Box::new(self.settings.clone())));
    }

    pub fn adopt_settings(&mut self, settings: Settings) {
        (self.player, self.settings) = (settings.player.clone(), settings);
        self.outbox.sound(SoundCommand::SetVolumes(self.settings.volumes()));
        if let Some(rotation) = self.settings.rotation.filter(|&new| self.host.rotation().is_some_and(|old| old != new))
        {
            self.rotate(rotation);
        }
    }

    /// Says so only once. Play goes on, and each later change is still tried.
    pub fn report_storage_failure(&mut self, cause: impl Fn(Locale) -> String) {
        if self.saves.is_first_failure() {
            self.notify(|locale| locale.format("save-failed", &[("cause", &cause(locale))]));
        }
    }

    pub fn rotate(&mut self, rotation: Rotation) {
        self.host = Host::Appliance(Mounting::Configured(rotation));
        self.outbox.push(Effect::Rotate(rotation));
    }

    pub fn chime(&mut self, layer: Layer) {
        if let Some(clip) = self.host_assets.chime() {
            self.outbox.sound(SoundCommand::Start(Sound::once(layer, clip)));
        }
    }

    /// Whether the console may fade and tumble. A terminal does its own animating.
    pub fn animates(&self) -> bool {
        !self.settings.reduced_motion && !self.host.is_terminal()
    }

    /// Starts a cross-fade, and notes that a button which is down no longer means what it did.
    pub fn change_screen(&mut self) {
        (self.fade_since, self.has_screen_changed) = (self.animates().then_some(self.now), true);
    }

    pub fn take_screen_change(&mut self) -> bool {
        std::mem::take(&mut self.has_screen_changed)
    }

    pub fn cancel_fade(&mut self) {
        self.fade_since = None;
    }

    pub fn fade_end(&self) -> Option<Duration> {
        self.fade_since.map(|since| since + FADE)
    }

    /// How far the cross-fade has got, from 0 to 1.
    pub fn fade(&self) -> Option<f32> {
        self.fade_since.map(|since| self.now.saturating_sub(since).div_duration_f32(FADE))
    }

    /// Puts off the dimming of an idle screen.
    pub fn note_activity(&mut self) {
        self.last_activity = self.now;
    }

    /// When nobody will have been at the buttons for this long.
    pub fn left_alone_at(&self, after: Duration) -> Duration {
        self.last_activity + after
    }

    pub fn is_dimmed(&self) -> bool {
        self.dims_at().is_some_and(|dims_at| self.now >= dims_at)
    }

    pub fn dims_at(&self) -> Option<Duration> {
        let minutes = self.settings.dim_after_minutes;
        (minutes > 0).then(|| self.left_alone_at(Duration::from_mins(minutes.into())))
    }

    /// Ends the fade and the notice whose time is up.
    pub fn advance(&mut self) {
        let now = self.now;
        self.fade_since.take_if(|since| now >= *since + FADE);
        if !self.host.is_terminal() {
            self.notices.advance(now);
        }
    }
}
