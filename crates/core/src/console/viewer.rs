//! Describes the console, and changes nothing: as a view, as a light, aloud, and by name for scripts.

use std::sync::Arc;
use std::time::Duration;

use dm_story::scene::{Light, LightColor, LightPattern, Status, Throw};
use dm_story::{Scene, Story};

use super::activity::Activity;
use super::context::Context;
use super::menu::OpenMenu;
use super::navigator::Navigator;
use super::output::{Output, Script, calmed};
use super::page::PageAction;
use super::panels::Panel;
use super::route::{MenuKind, Purpose};
use super::session::Session;
use super::speech_text::SpeechWriter;
use super::{bars, prefetch};
use crate::base::{Asset, Button, Language, LightLevels, Utterance};
use crate::cartridge::Cover;
use crate::media::ThemeAssets;
use crate::media::typography::Typography;
use crate::view::{Body, Framing, ListView, Motion, PageView, Screen, Skin, View};

/// The library shows the owner's picture once it has been left alone for this long.
const IDLE_PICTURE_AFTER: Duration = Duration::from_secs(20);
/// The brightness of the screen and the lights when nobody has been at the console for a while, or it is time to rest.
const DIMMED: f32 = 0.3;
/// Their brightness at bedtime.
const NIGHT: f32 = 0.2;

/// How the console looks where no game says otherwise.
pub(super) struct OwnLook {
    pub theme_assets: Arc<ThemeAssets>,
    pub typography: Arc<Typography>,
    pub idle_picture: Option<Asset>,
}

#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub(super) navigator: &'a Navigator,
    pub(super) context: &'a Context,
    pub(super) output: &'a Output,
    pub(super) own_look: &'a OwnLook,
    pub(super) button_down: Option<Button>,
}

impl<'a> Viewer<'a> {
    pub fn view(self) -> View {
        let context = self.context;
        let locale = context.locale();
        let spoken_option = self.output.voice.spoken_option();
        let cover = |cover| (Body::Cover(cover), bars::of_a_cover(context));
        let (body, mut bar) = match (self.navigator.panels.top(), &self.navigator.activity) {
            (Some(Panel::Menu(menu)), _) => {
                let idle_picture = self.idle_picture().filter(|(_, due)| context.now >= *due).map(|(it, _)| it.clone());
                (
                    Body::List(ListView { idle_picture, spoken_option, ..menu.view(locale) }),
                    menu.bar(locale, context.capabilities.buttons),
                )
            }
            (Some(Panel::Reader(reader)), _) => (reader.body(), bars::of_a_reader(locale, reader)),
            (Some(Panel::Splash { picture, .. }), _) => cover(Cover { picture: Some(picture.clone()), ..own_cover() }),
            (None, Activity::Opening(opening)) => cover(Cover::of(&opening.game.cartridge)),
            (None, Activity::Playing(session)) => {
                let page = PageView { spoken_option, ..session.page.view(session.popups.all(), context) };
                (Body::Page(page), bars::of_a_page(context, &session.page))
            }
            (None, Activity::Idle) => cover(own_cover()),
        };
        bar.pressed = self.button_down;
        let guest = || (!context.settings().players.is_empty()).then(|| locale.text("guest").to_owned());
        let player = context.profiles.player().map(str::to_owned).or_else(guest);
        View { screen: self.screen(), player, skin: self.skin(), body, bar, motion: self.motion() }
    }

    pub fn screen(self) -> Screen {
        match (self.navigator.panels.top(), self.session()) {
            (Some(Panel::Menu(menu)), _) => menu.kind.screen(),
            (Some(Panel::Reader(reader)), _) => match reader.purpose {
                Purpose::Reading | Purpose::Waiting | Purpose::News => Screen::Text,
                Purpose::Fault => Screen::Fault,
                Purpose::Rotation => Screen::Rotation,
                Purpose::Farewell => Screen::Farewell,
                Purpose::Sleep | Purpose::Goodnight => Screen::Sleep,
            },
            (None, Some(session)) if session.page.throwing.is_some() => Screen::Result,
            (None, Some(session)) if session.page.scene.full_screen.is_some() => Screen::Special,
            (None, Some(_)) => Screen::Page,
            (Some(Panel::Splash { .. }), _) | (None, None) => Screen::Logo,
        }
    }

    pub fn story(self) -> Option<&'a Story> {
        Some(&self.navigator.activity.game()?.cartridge.story)
    }

    /// Whether a game was named at the start, and the player has since gone on to another.
    pub fn has_left_the_named_game(self) -> bool {
        let Navigator { library, activity, .. } = self.navigator;
        library.last_named().is_some_and(|named| match activity.game() {
            Some(game) => !game.is(named),
            None => library.has_just_left_another_than(named),
        })
    }

    /// The game's scene, even when a panel covers it.
    pub fn scene(self) -> Option<&'a Scene> {
        Some(&self.session()?.page.scene)
    }

    /// The stats and items as the player has been told them.
    pub fn status(self) -> Option<&'a Status> {
        self.session().map(Session::status)
    }

    /// The throw that is tumbling or showing, or that the page tells of.
    pub fn current_throw(self) -> Option<&'a Arc<Throw>> {
        let page = &self.session()?.page;
        page.throwing.as_ref().map(|throwing| &throwing.throw).or(page.told_throw.as_ref().map(|(_, throw)| throw))
    }

    /// What Action does, if a page is showing.
    pub fn page_action(self) -> Option<PageAction> {
        self.navigator.visible_session().map(|session| session.page.action())
    }

    /// The steady light, which shows after any flash.
    pub fn light(self) -> Light {
        let panels = &self.navigator.panels;
        let under_test = panels.top_menu().and_then(OpenMenu::light_under_test);
        let light = match (&self.navigator.activity, under_test) {
            (_, Some(color)) => Light::solid(color),
            _ if panels.has(Purpose::Sleep) || panels.has(Purpose::Goodnight) => {
                Light::new(LightPattern::Off, LightColor::Blue)
            }
            _ if self.context.bedtime.is_some() => Light::solid(LightColor::Orange),
            (Activity::Opening(_), None) => Light::solid(LightColor::Green),
            (Activity::Playing(session), None) => session.light(),
            (Activity::Idle, None) => Light::solid(LightColor::Blue),
        };
        // Red would invite a roll, but under a panel Action goes back.
        let misleads = light.color == LightColor::Red && !panels.is_empty() && under_test.is_none();
        calmed(if misleads { Light::solid(LightColor::Blue) } else { light }, self.context.settings())
    }

    /// For a host that must fetch them over a network.
    pub fn upcoming_sounds(self) -> Vec<Asset> {
        let language = self.context.profiles.language();
        let Some(session) = self.session() else { return Vec::new() };
        let options = prefetch::option_recordings(session).filter(|_| self.context.reads_aloud());
        options.chain(prefetch::upcoming_sounds(session, &language)).collect()
    }

    /// Whether dice, typing, fades, flashes and pop-ups have all come to rest, and a press may choose.
    pub fn is_settled(self) -> bool {
        let is_too_soon = self.output.transition.too_soon_until(self.context.now).is_some();
        !self.is_animating() && !self.output.lights.is_flashing() && !is_too_soon
    }

    /// Whether a recording or the voice is being heard.
    pub fn is_speaking(self) -> bool {
        self.output.voice.is_speaking()
    }

    /// Whether [`Event::Leave`](crate::Event::Leave) would close anything.
    pub fn has_a_way_out(self) -> bool {
        self.navigator.way_out(self.context).is_some()
    }

    pub fn is_a_button_down(self) -> bool {
        self.button_down.is_some()
    }

    /// Whether what the display has should stay a moment longer. Elements usually answer within a moment, so their
    /// page waits that long before it shows without them.
    pub fn holds_the_frame(self) -> bool {
        let until = self.navigator.visible_session().and_then(|session| session.elements.frame_held_until());
        self.is_starting() || until.is_some_and(|until| self.context.now < until)
    }

    /// The id of each row of the list that is showing, with `-` for a row that has none, and the cursor's place.
    pub(crate) fn row_ids(self) -> Option<(String, usize)> {
        let menu = self.navigator.panels.top_menu()?;
        let ids: Vec<_> = menu.list.rows.iter().map(|row| row.id.as_deref().unwrap_or("-")).collect();
        Some((ids.join(","), menu.cursor))
    }

    /// Whether the first screen is waiting for the sticks that were in at the start.
    pub(super) fn is_starting(self) -> bool {
        self.navigator.awaits_sticks_until.is_some()
    }

    /// The view after the button in this slot. It must never be shown, since it may give a throw away.
    pub(crate) fn view_after(self, slot: usize) -> Option<View> {
        let page = prefetch::page_after(self.navigator.visible_session()?, slot)?;
        Some(View { body: Body::Page(page.view(Arc::default(), self.context)), ..self.view() })
    }

    pub(crate) fn upcoming_pictures(self) -> Vec<(Asset, Framing)> {
        prefetch::upcoming_pictures(&self.navigator.activity)
    }

    pub(crate) fn light_levels(self) -> LightLevels {
        let context = self.context;
        let dimming = match context.bedtime {
            Some(bedtime) => NIGHT * bedtime.loudness(context.now),
            None if context.is_dimmed() => DIMMED,
            None => 1.0,
        };
        self.output.lights.levels(context.settings(), dimming, context.now)
    }

    pub(crate) fn is_fading(self) -> bool {
        self.output.transition.fade_end().is_some()
    }

    pub(crate) fn awaits_elements(self) -> bool {
        self.session().is_some_and(|session| session.elements.are_awaited())
    }

    /// Whether a game that is to open on its page is still waiting for its theme or its save. Nothing is shown for that.
    pub(crate) fn is_skipping_an_opening(self) -> bool {
        let Navigator { launcher, panels, activity, .. } = self.navigator;
        launcher.skips_opening && panels.is_empty() && matches!(activity, Activity::Opening(_))
    }

    pub(super) fn is_animating(self) -> bool {
        self.session().is_some_and(|session| session.is_animating(self.context.now)) || self.is_fading()
    }

    /// The owner's picture, if the library is showing with no cartridge in, and when it takes the place of the covers.
    pub(super) fn idle_picture(self) -> Option<(&'a Asset, Duration)> {
        let Navigator { panels, library, .. } = self.navigator;
        let is_idle = panels.top_menu()?.kind == MenuKind::Library && !library.has_cartridge();
        let picture = self.own_look.idle_picture.as_ref().filter(|_| is_idle)?;
        Some((picture, self.context.last_activity + IDLE_PICTURE_AFTER))
    }

    pub(super) fn script_of_its_own_screen(self) -> Script {
        self.speech_writer().own_screen(self.navigator.panels.top(), &self.navigator.activity, &self.view().bar)
    }

    pub(super) fn upcoming_speech(self) -> Vec<Utterance> {
        self.speech_writer().upcoming(self.navigator.panels.top(), &self.navigator.activity)
    }

    pub(super) fn skin(self) -> Skin {
        let personal = self.context.profiles.personal();
        let game = self.navigator.activity.game();
        Skin {
            theme_assets: game.map_or(&self.own_look.theme_assets, |game| &game.theme_assets).clone(),
            typography: self.own_look.typography.clone(),
            text_scale: personal.text_scale(),
            high_contrast: personal.high_contrast,
            fingertip: self.context.capabilities.fingertip,
            locale: self.context.locale(),
            language: self.language(),
            fonts: game.map_or(&self.navigator.library.fonts, |game| &game.fonts).clone(),
        }
    }

    fn session(self) -> Option<&'a Session> {
        self.navigator.activity.session()
    }

    pub(super) fn speech_writer(self) -> SpeechWriter<'a> {
        SpeechWriter { context: self.context, locale: self.context.locale(), game_language: self.language() }
    }

    /// That of the open game, or else the console's.
    fn language(self) -> Language {
        let profiles = &self.context.profiles;
        self.navigator.activity.game().map_or_else(|| profiles.language(), |game| profiles.language_of(&game.cartridge))
    }

    fn motion(self) -> Motion {
        let context = self.context;
        let session = self.navigator.visible_session();
        let throwing = session.and_then(|session| session.page.throwing.as_ref());
        let popups = session.and_then(|session| session.popups.showing(context.now));
        let health = session.and_then(|session| session.popups.moving_health(context.now));
        Motion {
            fade: self.output.transition.fade(context.now),
            tumble: throwing.and_then(|throwing| throwing.tumble(context.now)),
            count: throwing.and_then(|throwing| throwing.count(context.now)),
            health: health.filter(|_| context.animates()),
            most_health: session.map_or(0, |session| session.most_health),
            popups: popups.map(|(popups, _)| popups.to_vec()).unwrap_or_default(),
            popup_progress: popups.map(|(_, progress)| progress).filter(|_| context.animates()),
            notice: self.output.notices.current().map(str::to_owned),
            unsaved_mark: context.profiles.is_saving_broken.then(|| context.locale().text("not-saved")),
            darkness: 1.0 - self.brightness(),
        }
    }

    /// The screen's, from 0 to 1.
    fn brightness(self) -> f32 {
        let context = self.context;
        let is_dark = context.darkens_at().is_some_and(|darkens_at| context.now >= darkens_at);
        let most = match self.navigator.panels.top() {
            Some(panel) if panel.is_for(Purpose::Goodnight) => 0.0,
            Some(panel) if panel.is_for(Purpose::Sleep) => DIMMED,
            None if is_dark => 0.0,
            Some(_) if context.bedtime.is_some() => DIMMED,
            None if context.bedtime.is_some() => NIGHT,
            _ if context.is_dimmed() && !self.is_speaking() => DIMMED,
            _ => 1.0,
        };
        context.settings().screen_level().min(most)
    }
}

fn own_cover() -> Cover {
    Cover { title: "dm-console".to_owned(), ..Cover::default() }
}
