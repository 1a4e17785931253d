//! The state machine: an event and the time go in; what to show, light, play and save, and the next deadline, come
//! out. It does not know which format a story has, nor anything of pixels.
//!
//! [`Console`] only joins its parts, each of which owns its state. `input.rs` routes the player's input to them,
//! and `replies.rs` the host's answers. `navigation.rs` moves between games, `menu_actions.rs` does what rows ask, and
//! `presenting.rs` describes the result.

mod activity;
mod bars;
mod buttons;
mod elements;
mod finale;
mod household;
mod illustration;
mod input;
mod launcher;
mod library;
mod lights;
mod menu;
mod menu_actions;
mod navigation;
mod notices;
mod opening;
mod page;
mod panels;
mod players;
mod popups;
mod prefetch;
mod presenting;
mod replies;
mod save_client;
mod services;
mod session;
mod sleep;
mod speech_text;
mod taps;
mod throwing;
mod upkeep;
mod voice;

use std::time::Duration;

use dm_story::StepError;

use self::activity::{Activity, OpenGame};
use self::buttons::Buttons;
use self::launcher::Launcher;
use self::library::Library;
use self::menu::{Guarded, MenuAction, MenuContext, MenuKind, OpenMenu};
use self::panels::{Panel, Panels};
use self::services::Services;
use self::session::Session;
use self::taps::Taps;
use self::voice::Voice;
use crate::base::Settings;
use crate::messages::{Effect, Event, JobId, Outbox, StoreProgress};
use crate::saves::Request;
use crate::setup::{Host, Mounting, Setup};
use crate::view::Measure;
use crate::wording;

pub use self::page::PageAction;

const FRAME: Duration = Duration::from_millis(16);

/// Why there is no more to wait for from the store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StoreState {
    CaughtUp,
    Stalled,
}

pub struct Console {
    activity: Activity,
    panels: Panels,
    library: Library,
    launcher: Launcher,
    buttons: Buttons,
    taps: Taps,
    voice: Voice,
    services: Services,
    upkeep_jobs: Vec<JobId>,
}

impl Console {
    pub(crate) fn new(mut setup: Setup, now: Duration, measure: &mut dyn Measure) -> Self {
        let asks_which_way_is_up =
            matches!(setup.host, Host::Appliance(Mounting::Guessed(_))) && setup.stored.settings.rotation.is_none();
        let is_unused =
            setup.stored.settings == Settings::default() && setup.stored.catalogue.players().next().is_none();
        let asks_language = setup.asks_language && is_unused && setup.game.is_none();
        let is_player_named = setup.player.is_some() || setup.skips_opening || setup.host.is_terminal();
        let mut console = Self {
            activity: Activity::Idle,
            panels: Panels::default(),
            launcher: Launcher::new(&setup),
            services: Services::new(&mut setup, now),
            library: Library::new(setup.game.clone(), setup.bundled),
            buttons: Buttons::default(),
            taps: Taps::default(),
            voice: Voice::default(),
            upkeep_jobs: Vec::new(),
        };
        let Services { household, saves, .. } = &mut console.services;
        let guarded_player = setup.player.take_if(|player| household.may_see_more(player.as_deref()));
        if let Some(player) = setup.player {
            household.visit_as(player, saves);
        }
        let asks_who_is_playing = !is_player_named && console.services.everyone().len() > 1;
        let game = setup.game.or_else(|| console.interrupted_game().filter(|_| !asks_who_is_playing));
        let game = game.filter(|_| guarded_player.is_none());
        if game.as_ref().is_none_or(|listing| listing.game.is_err() || console.services.hides(listing)) {
            console.show_library();
        }
        let splash = setup.host_assets.splash().filter(|_| !setup.host.is_terminal());
        match (game, splash) {
            (Some(listing), _) => console.launch(&listing),
            (None, Some(picture)) => console.panels.open(Panel::splash(picture, now), &mut console.services),
            (None, None) => {}
        }
        if asks_who_is_playing {
            console.open_menu(MenuKind::WhoIsPlaying);
        }
        if let Some(player) = guarded_player {
            console.perform(MenuAction::OpenGate(Guarded::Visiting(player)));
        }
        let locale = console.services.locale();
        // The last of them is asked first.
        let panels = [
            setup.news.as_ref().map(|news| Panel::news(locale, news)),
            asks_which_way_is_up.then(|| Panel::rotation(locale)),
            asks_language.then(|| Panel::Menu(OpenMenu::new(MenuKind::Language { is_first_start: true }))),
        ];
        for panel in panels.into_iter().flatten() {
            console.panels.open_on_top(panel, &mut console.services);
        }
        // There is nothing to fade from.
        console.services.cut_to_the_screen();
        console.catch_up(measure);
        console
    }

    pub(crate) fn handle(&mut self, event: Event, now: Duration, measure: &mut dyn Measure) {
        self.services.now = now;
        match event {
            Event::Pressed(button) => self.press(button),
            Event::Released(button) => self.release(button),
            Event::PointerDown { x, y } => self.touch((x, y), measure.target_at(x, y)),
            Event::PointerUp => {
                if let Some(button) = self.buttons.down() {
                    self.release(button);
                }
            }
            Event::Picked(index) => self.pick(index),
            Event::Typed(text) => self.take_typed(&text),
            Event::Letter(letter) => self.take_letter(letter),
            Event::Erase => self.erase_letter(),
            Event::Back => self.go_back(),
            Event::BackupChosen { name, zip } => self.import_saves(&name, Ok(&zip)),
            Event::Notice(words) => self.services.notify_now(|_| words.as_str()),
            Event::Warning(warning) => self.services.notify(|locale| wording::host_warning(locale, warning)),
            Event::StoreChanged => _ = self.services.saves.send(Request::Refresh),
            Event::NoticeRead => self.services.notices.dismiss(),
            Event::StickInserted(stick) => self.stick_inserted(stick),
            Event::StickRemoved(stick) => self.stick_removed(&stick),
            Event::Reloaded(listing) => self.reloaded(listing),
            Event::ErrorsFound(errors) => {
                self.panels.open(Panel::errors(self.services.locale(), &errors), &mut self.services)
            }
            Event::Jumped(jump) => self.jump(jump),
            Event::Resized(_) => self.forget_measurements(),
            Event::Finished(job, result) => self.job_finished(job, result),
            Event::Store(number, StoreProgress::Done(reply)) => self.store_replied(number, *reply),
            Event::Store(_, StoreProgress::Written) | Event::Timeout | Event::Quit => {}
        }
        self.catch_up(measure);
    }

    /// A throw may now be revealed, and a game whose save has not come starts afresh.
    pub(crate) fn stop_waiting_for_the_store(&mut self, state: StoreState, measure: &mut dyn Measure) {
        self.services.saves.stop_waiting();
        if state == StoreState::Stalled {
            self.services.report_storage_failure(|locale| locale.text("disk-silent").to_owned());
        }
        if let Activity::Opening(opening) = &mut self.activity {
            opening.go_without_the_save(&self.launcher, &mut self.services);
        }
        self.catch_up(measure);
    }

    /// Requests to the store come first, so that they are under way soonest.
    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        let requests = self.services.saves.take_requests().into_iter();
        requests.map(|(number, request)| Effect::Store(number, request)).chain(self.services.outbox.take()).collect()
    }

    pub(crate) fn outbox(&mut self) -> &mut Outbox {
        &mut self.services.outbox
    }

    pub(crate) fn take_refused_throw(&mut self) -> Option<StepError> {
        self.activity.session_mut()?.refused_throw.take()
    }

    /// When the console next needs to know the time. It is always later than the last event.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let services = &self.services;
        let now = self.services.now;
        let activity = match &self.activity {
            Activity::Opening(opening) if self.panels.is_empty() => Some(opening.deadline()),
            Activity::Playing(session) => session.elements.frame_held_until(),
            _ => None,
        };
        let deadlines = [
            self.is_animating().then_some(now + FRAME),
            activity,
            self.panels.deadline(),
            self.buttons.deadline(),
            services.lights.deadline(services.settings(), now).filter(|_| !services.host.is_terminal()),
            services.notices.deadline(),
            services.dims_at(),
            services.too_soon_until(),
            self.sleep_deadline(),
            self.idle_picture().map(|(_, due)| due),
        ];
        deadlines.into_iter().flatten().filter(|&deadline| deadline > now).min()
    }

    /// Whether dice, typing, fades, flashes and pop-ups have all come to rest, and a press may choose.
    pub fn is_settled(&self) -> bool {
        !self.is_animating() && !self.services.lights.is_flashing() && self.services.too_soon_until().is_none()
    }

    /// A page that has waited for its save has only now reached the display.
    pub(crate) fn note_shown_late(&mut self, now: Duration) {
        self.services.now = now;
        self.services.note_new_sight();
    }

    pub(crate) fn is_fading(&self) -> bool {
        self.services.fade_end().is_some()
    }

    pub fn is_a_button_down(&self) -> bool {
        self.buttons.down().is_some()
    }

    pub(crate) fn awaits_a_job(&self) -> bool {
        let awaits_a_theme = self.activity.game().is_some_and(OpenGame::awaits_its_theme);
        awaits_a_theme || self.awaits_elements() || self.library.awaits_a_job() || !self.upkeep_jobs.is_empty()
    }

    pub(crate) fn awaits_elements(&self) -> bool {
        self.activity.session().is_some_and(|session| session.elements.are_awaited())
    }

    /// Elements usually answer within a moment, so their page waits that long before it shows without them.
    pub fn holds_the_frame(&self) -> bool {
        let until = self.visible_session().and_then(|session| session.elements.frame_held_until());
        until.is_some_and(|until| self.services.now < until)
    }

    /// Whether a game that is to open on its page is still waiting for its theme or its save. Nothing is shown for that.
    pub(crate) fn is_skipping_an_opening(&self) -> bool {
        self.launcher.skips_opening && self.panels.is_empty() && matches!(self.activity, Activity::Opening(_))
    }

    /// The session, unless a panel covers it.
    fn visible_session(&self) -> Option<&Session> {
        self.activity.session().filter(|_| self.panels.is_empty())
    }

    fn is_animating(&self) -> bool {
        let page_moves = self.activity.session().is_some_and(|session| session.is_animating(self.services.now));
        page_moves || self.is_fading()
    }

    /// Does all that follows from an event, or from the time that has passed.
    fn catch_up(&mut self, measure: &mut dyn Measure) {
        self.follow_screen_changes();
        self.services.advance();
        if let Some(gesture) = self.buttons.poll(self.services.now) {
            self.perform_gesture(gesture);
        }
        self.panels.advance(&mut self.services);
        self.advance_the_opening();
        if let Some(session) = self.activity.session_mut() {
            session.advance_the_throw(&mut self.services);
        }
        self.advance_the_sleep_timer();
        self.services.advance();
        self.follow_screen_changes();
        self.measure_text(measure);
        self.services.lights.show(self.light(), self.services.now);
        self.speak();
    }

    fn follow_screen_changes(&mut self) {
        if self.services.take_screen_change() {
            self.buttons.cancel_release();
        }
        self.panels.build_menus(&MenuContext {
            activity: &self.activity,
            library: &self.library,
            services: &self.services,
        });
    }
}
