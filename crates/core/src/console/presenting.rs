//! Describes the console: as a view, as a light, aloud, and by name for scripts.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use dm_story::scene::{Light, LightColor, LightPattern, Status, Throw};
use dm_story::{Scene, Story};

use super::activity::Activity;
use super::lights::calmed;
use super::menu::{MenuKind, OpenMenu};
use super::panels::{Panel, Purpose};
use super::session::Session;
use super::speech_text::ScriptWriter;
use super::{Console, PageAction, bars, prefetch};
use crate::base::{Asset, Language, LightLevels};
use crate::cartridge::Cover;
use crate::media::ThemeAssets;
use crate::messages::Effect;
use crate::view::{Body, Framing, ListView, Measure, Motion, PagePart, PageView, Screen, Skin, View};

/// The look of the firmware's own screens. Theme assets are compared by identity, so there is only one.
static OWN_THEME: LazyLock<Arc<ThemeAssets>> = LazyLock::new(Arc::default);

/// The library shows the owner's picture once it has been left alone for this long.
const IDLE_PICTURE_AFTER: Duration = Duration::from_secs(20);

impl Console {
    pub fn view(&self) -> View {
        let services = &self.services;
        let locale = self.services.locale();
        let cover = |cover| (Body::Cover(cover), bars::of_a_cover(locale));
        let (body, mut bar) = match (self.panels.top(), &self.activity) {
            (Some(Panel::Menu(menu)), _) => {
                let idle_picture = self.idle_picture().filter(|(_, due)| services.now >= *due).map(|(it, _)| it);
                (Body::List(ListView { idle_picture, ..menu.view(locale) }), menu.bar(locale))
            }
            (Some(Panel::Reader(reader)), _) => (reader.body(), bars::of_a_reader(locale, reader)),
            (Some(Panel::Splash { picture, .. }), _) => cover(Cover { picture: Some(picture.clone()), ..own_cover() }),
            (None, Activity::Opening(opening)) => cover(Cover::of(&opening.game.cartridge)),
            (None, Activity::Playing(session)) => {
                (Body::Page(session.page.view(session.popups.all(), services)), bars::of_a_page(locale, &session.page))
            }
            (None, Activity::Idle) => cover(own_cover()),
        };
        bar.pressed = self.buttons.down();
        let guest = || (!services.settings().players.is_empty()).then(|| locale.text("guest").to_owned());
        let player = services.player().map(str::to_owned).or_else(guest);
        View { screen: self.screen(), player, skin: self.skin(), body, bar, motion: self.motion() }
    }

    /// The view after the button in this slot. It must never be shown, since it may give a throw away.
    pub(crate) fn view_after(&self, slot: usize) -> Option<View> {
        let page = prefetch::page_after(self.visible_session()?, slot)?;
        Some(View { body: Body::Page(page.view(Arc::default(), &self.services)), ..self.view() })
    }

    /// The owner's picture, if the library is showing with no cartridge in, and when it takes the place of the covers.
    pub(super) fn idle_picture(&self) -> Option<(Asset, Duration)> {
        self.panels.top_menu().filter(|menu| menu.kind == MenuKind::Library && !self.library.has_cartridge())?;
        Some((self.services.host_assets.idle_picture()?, self.services.left_alone_at(IDLE_PICTURE_AFTER)))
    }

    pub(crate) fn upcoming_pictures(&self) -> Vec<(Asset, Framing)> {
        prefetch::upcoming_pictures(&self.activity)
    }

    /// For a host that must fetch them over a network.
    pub fn upcoming_sounds(&self) -> Vec<Asset> {
        self.activity
            .session()
            .map(|session| prefetch::upcoming_sounds(session, &self.services.language()))
            .unwrap_or_default()
    }

    pub fn screen(&self) -> Screen {
        match (self.panels.top(), self.activity.session()) {
            (Some(Panel::Menu(menu)), _) => menu.kind.screen(),
            (Some(Panel::Reader(reader)), _) => match reader.purpose {
                Purpose::Reading | Purpose::Waiting | Purpose::News => Screen::Text,
                Purpose::Fault => Screen::Fault,
                Purpose::Rotation => Screen::Rotation,
                Purpose::Farewell => Screen::Farewell,
                Purpose::Sleep => Screen::Sleep,
            },
            (None, Some(session)) if session.page.throwing.is_some() => Screen::Result,
            (None, Some(session)) if session.page.scene.full_screen.is_some() => Screen::Special,
            (None, Some(_)) => Screen::Page,
            (Some(Panel::Splash { .. }), _) | (None, None) => Screen::Logo,
        }
    }

    pub fn story(&self) -> Option<&Story> {
        Some(&self.activity.game()?.cartridge.story)
    }

    /// The game's scene, even when a panel covers it.
    pub fn scene(&self) -> Option<&Scene> {
        Some(&self.activity.session()?.page.scene)
    }

    /// The stats and items as the player has been told them.
    pub fn status(&self) -> Option<&Status> {
        self.activity.session().map(Session::status)
    }

    /// The throw that is tumbling or showing, or that the page tells of.
    pub fn current_throw(&self) -> Option<&Arc<Throw>> {
        let page = &self.activity.session()?.page;
        page.throwing.as_ref().map(|throwing| &throwing.throw).or(page.told_throw.as_ref().map(|(_, throw)| throw))
    }

    /// What Action does, if a page is showing.
    pub fn page_action(&self) -> Option<PageAction> {
        self.visible_session().map(|session| session.page.action())
    }

    /// The steady light, which shows after any flash.
    pub fn light(&self) -> Light {
        let under_test = self.panels.top_menu().and_then(OpenMenu::light_under_test);
        let light = match (&self.activity, under_test) {
            (_, Some(color)) => Light::solid(color),
            _ if self.panels.has(Purpose::Sleep) => Light::new(LightPattern::Off, LightColor::Blue),
            (Activity::Opening(_), None) => Light::solid(LightColor::Green),
            (Activity::Playing(session), None) => session.light(),
            (Activity::Idle, None) => Light::solid(LightColor::Blue),
        };
        // Red would invite a roll, but under a panel Action goes back.
        let misleads = light.color == LightColor::Red && !self.panels.is_empty() && under_test.is_none();
        calmed(if misleads { Light::solid(LightColor::Blue) } else { light }, self.services.settings())
    }

    pub(crate) fn light_levels(&self) -> LightLevels {
        self.services.lights.levels(self.services.settings(), self.services.is_dimmed(), self.services.now)
    }

    pub(super) fn speak(&mut self) {
        let services = &self.services;
        if !services.personal().self_voicing || services.host.is_terminal() {
            return self.voice.forget();
        }
        if self.visible_session().is_some_and(|session| session.elements.are_awaited()) {
            return;
        }
        let script = self.script_writer().script(self.panels.top(), &self.activity, &self.view().bar);
        self.voice.read(script, self.is_a_button_down(), &mut self.services.outbox);
    }

    /// Names what may be said next, once after each thing that is said.
    pub(crate) fn prepare_speech(&mut self) {
        if self.voice.take_has_spoken() {
            let upcoming = self.script_writer().upcoming(self.panels.top(), &self.activity);
            self.services.outbox.push(Effect::PrepareSpeech(upcoming));
        }
    }

    fn script_writer(&self) -> ScriptWriter<'_> {
        ScriptWriter { services: &self.services, locale: self.services.locale(), game_language: self.language() }
    }

    /// That of the open game, or else the console's.
    fn language(&self) -> Language {
        self.activity.game().map_or_else(|| self.services.language(), |game| self.services.language_of(&game.cartridge))
    }

    pub(crate) fn forget_measurements(&mut self) {
        if let Some(session) = self.activity.session_mut() {
            session.page.forget_measurements();
        }
        self.panels.forget_measurements();
    }

    /// Breaks any text that is new into screenfuls.
    pub(super) fn measure_text(&mut self, measure: &mut dyn Measure) {
        let skin = self.skin();
        if let Some(page) = self.activity.session_mut().map(|session| &mut session.page) {
            if page.screens.is_empty() {
                let view = PageView { part: PagePart::Text, ..page.view(Arc::default(), &self.services) };
                page.reflow(measure.screens(&skin, &Body::Page(view)));
            }
            page.stop_finished_typing(self.services.now);
        }
        if let Some(Panel::Reader(reader)) = self.panels.top_mut()
            && reader.screens.is_empty()
        {
            reader.text_screen = 0;
            reader.screens = measure.screens(&skin, &reader.body());
        }
    }

    fn skin(&self) -> Skin {
        let settings = self.services.personal();
        let theme_assets = self.activity.game().map_or(&*OWN_THEME, |game| &game.theme_assets);
        Skin {
            theme_assets: theme_assets.clone(),
            text_scale: settings.text_scale(),
            high_contrast: settings.high_contrast,
            locale: self.services.locale(),
            language: self.language(),
            fonts: self.activity.game().map_or(&self.library.fonts, |game| &game.fonts).clone(),
        }
    }

    fn motion(&self) -> Motion {
        let services = &self.services;
        let session = self.visible_session();
        let throwing = session.and_then(|session| session.page.throwing.as_ref());
        let popups = session.and_then(|session| session.popups.showing(services.now));
        Motion {
            fade: services.fade(),
            tumble: throwing.and_then(|throwing| throwing.tumble(services.now)),
            count: throwing.and_then(|throwing| throwing.count(services.now)),
            health: session
                .and_then(|session| session.popups.moving_health(services.now))
                .filter(|_| services.animates()),
            most_health: session.map_or(0, |session| session.most_health),
            popups: popups.map(|(popups, _)| popups.to_vec()).unwrap_or_default(),
            popup_progress: popups.map(|(_, progress)| progress).filter(|_| services.animates()),
            notice: services.notices.current().map(str::to_owned),
            unsaved_mark: services.is_saving_broken.then(|| services.locale().text("not-saved")),
            is_dimmed: services.is_dimmed(),
        }
    }
}

fn own_cover() -> Cover {
    Cover { title: "dm-console".to_owned(), ..Cover::default() }
}
