//! What every part of the console may use: the time, the settings, and the ways to save, sound and say things.

use std::sync::Arc;
use std::time::Duration;

use super::household::Household;
use super::lights::Lights;
use super::notices::Notices;
use super::save_client::SaveClient;
use super::sleep::SleepTimer;
use crate::base::{GameKey, Language, Layer, Locale, Personal, Rotation, Settings, Sound, SoundCommand};
use crate::cartridge::{Cartridge, HostAssets, Listing};
use crate::messages::{Effect, Outbox};
use crate::saves::{Stored, Summary};
use crate::setup::{Host, Mounting, Setup};
use crate::wording;

const FADE: Duration = Duration::from_millis(180);
/// Nobody has seen a new screen in less than this, so a press that would choose on it is half of a double press.
const TOO_SOON: Duration = Duration::from_millis(250);

pub(super) struct Services {
    pub now: Duration,
    pub host: Host,
    pub host_assets: Arc<HostAssets>,
    pub household: Household,
    pub saves: SaveClient,
    pub outbox: Outbox,
    pub notices: Notices,
    pub lights: Lights,
    pub sleep_timer: SleepTimer,
    /// Whether a step or a setting could not be written, and still is not.
    pub is_saving_broken: bool,
    default_locale: Locale,
    last_activity: Duration,
    fade_since: Option<Duration>,
    too_soon_until: Duration,
    has_screen_changed: bool,
}

impl Services {
    pub fn new(setup: &mut Setup, now: Duration) -> Self {
        let Stored { settings, settings_fault, catalogue } = std::mem::take(&mut setup.stored);
        let saves = SaveClient::new(catalogue, setup.nonce);
        let household = Household::new(settings, setup.prefers_reduced_motion, &saves);
        let mut services = Self {
            now,
            host: setup.host,
            host_assets: setup.host_assets.clone(),
            household,
            saves,
            outbox: Outbox::default(),
            notices: Notices::default(),
            lights: Lights::default(),
            sleep_timer: SleepTimer::default(),
            is_saving_broken: false,
            default_locale: setup.locale,
            last_activity: now,
            fade_since: None,
            too_soon_until: now,
            has_screen_changed: false,
        };
        services.outbox.sound(SoundCommand::SetVolumes(services.settings().volumes()));
        if let Some(mounted) = setup.host.rotation() {
            services.rotate(services.settings().rotation.unwrap_or(mounted));
        }
        if let Some(fault) = settings_fault {
            services.notify(|locale| wording::settings_fault(locale, fault));
        }
        services
    }

    pub fn settings(&self) -> &Settings {
        self.household.settings()
    }

    /// Whose saves are in use. `None` is the guest.
    pub fn player(&self) -> Option<&str> {
        self.household.player()
    }

    pub fn change_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        self.household.change(&mut self.saves, edit);
    }

    pub fn locale(&self) -> Locale {
        self.settings().locale().unwrap_or(self.default_locale)
    }

    /// The console's language, which may be one that it has no words in.
    pub fn language(&self) -> Language {
        self.settings().language().unwrap_or_else(|| self.default_locale.language().clone())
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
        self.saves.summary(self.player(), game)
    }

    /// The current player's own settings.
    pub fn personal(&self) -> &Personal {
        self.settings().of(self.player())
    }

    /// Whether prose is shown whole and uncorrupted.
    pub fn wants_plain_text(&self) -> bool {
        self.settings().reduced_motion || self.personal().self_voicing
    }

    /// Whether this game is there, and a grown-up has hidden it from the current player.
    pub fn hides(&self, listing: &Listing) -> bool {
        listing.game.as_ref().is_ok_and(|game| self.settings().hides(self.player(), &game.key))
    }

    /// Everyone who plays here. The guest counts only if they have a save, or were the last to play.
    pub fn everyone(&self) -> Vec<Option<String>> {
        let has_guest = self.player().is_none() || self.saves.catalogue().players().any(|player| player.is_none());
        has_guest.then_some(None).into_iter().chain(self.settings().players.iter().cloned().map(Some)).collect()
    }

    /// Says so each time that saving starts to fail. Play goes on, and the store keeps trying.
    pub fn report_storage_failure(&mut self, cause: impl Fn(Locale) -> String) {
        if !std::mem::replace(&mut self.is_saving_broken, true) {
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
        !self.settings().reduced_motion && !self.host.is_terminal()
    }

    /// Starts a cross-fade, and notes that a button which is down no longer means what it did.
    pub fn change_screen(&mut self) {
        self.fade_since = self.animates().then_some(self.now);
        self.has_screen_changed = true;
        self.note_new_sight();
    }

    /// What the player could choose from has only now come into sight. A terminal's answers are typed, and never too soon.
    pub fn note_new_sight(&mut self) {
        if !self.host.is_terminal() {
            self.too_soon_until = self.now + TOO_SOON;
        }
    }

    /// When a press may choose again, if it may not yet.
    pub fn too_soon_until(&self) -> Option<Duration> {
        Some(self.too_soon_until).filter(|until| self.now < *until)
    }

    pub fn take_screen_change(&mut self) -> bool {
        std::mem::take(&mut self.has_screen_changed)
    }

    /// For a screen that no press has led to. It needs no fade, and no press on it is half of a double press.
    pub fn cut_to_the_screen(&mut self) {
        self.too_soon_until = self.now;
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
        let minutes = self.settings().dim_after_minutes;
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
