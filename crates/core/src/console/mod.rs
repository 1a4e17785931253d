//! The state machine: an event and the time go in; what to show, light, play and save, and the next deadline, come
//! out. It does not know which format a story has, nor which host it is on, nor anything of pixels.
//!
//! [`Console`] only joins the parts. Input becomes an [`Action`], the part that the action is for returns a [`Route`],
//! and the navigator follows that. The [`Viewer`] describes the result. Every part may read the [`Context`], and writes
//! to the [`Output`]. `docs/contributing.md` lists the parts, in the order in which they may import one another.

mod action;
mod activity;
mod arrivals;
mod bars;
mod bedtime;
mod buttons;
mod context;
mod elements;
mod finale;
mod follower;
mod gate;
mod illustration;
mod input;
mod launcher;
mod library;
mod menu;
mod navigator;
mod open_game;
mod opening;
mod output;
mod page;
mod panels;
mod popups;
mod prefetch;
mod profiles;
mod reader;
mod route;
mod session;
mod setting;
mod sleep;
mod speaking;
mod speech_text;
mod start;
mod storyteller;
mod stroke;
mod taps;
mod throwing;
mod touch;
mod upkeep;
mod viewer;

use std::sync::Arc;
use std::time::Duration;

use dm_story::StepError;

use self::action::{Action, Edit, GameAction, ProfileAction};
use self::activity::Activity;
use self::arrivals::Arrivals;
use self::bedtime::Bedtime;
use self::buttons::Buttons;
use self::context::Context;
use self::follower::SettingsFollower;
use self::gate::Verdict;
use self::input::Input;
use self::menu::MenuContext;
use self::navigator::Navigator;
use self::open_game::OpenGame;
use self::output::Output;
pub use self::page::PageAction;
use self::panels::Panel;
use self::profiles::Profiles;
use self::route::{Purpose, Route, Text};
use self::sleep::SleepTimer;
use self::speaking::Scripts;
use self::storyteller::Storyteller;
use self::taps::Taps;
use self::touch::Touch;
use self::upkeep::{Upkeep, UpkeepState};
use self::viewer::OwnLook;
pub use self::viewer::Viewer;
use crate::base::{JobId, Settings};
use crate::messages::{Effect, Event, JobResult, Outbox, StoreProgress};
use crate::saves::{Answer, Reply, Request, Stored};
use crate::setup::Setup;
use crate::view::Measure;
use crate::wording;

const FRAME: Duration = Duration::from_millis(16);

/// Why there is no more to wait for from the store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StoreState {
    CaughtUp,
    Stalled,
}

pub(crate) struct Console {
    context: Context,
    output: Output,
    navigator: Navigator,
    buttons: Buttons,
    taps: Taps,
    touch: Touch,
    upkeep: UpkeepState,
    sleep_timer: SleepTimer,
    storyteller: Storyteller,
    follower: SettingsFollower,
    own_look: OwnLook,
}

impl Console {
    pub fn new(mut setup: Setup, now: Duration, measure: &mut dyn Measure) -> Self {
        let Stored { settings, settings_fault, catalogue } = std::mem::take(&mut setup.stored);
        let is_unused = settings == Settings::default() && catalogue.players().next().is_none();
        setup.asks_language &= is_unused && setup.game.is_none();
        let profiles = Profiles::new(settings, catalogue, &setup);
        let mut context =
            Context { now, last_activity: now, capabilities: setup.capabilities, profiles, bedtime: None };
        let mut output = Output::new(setup.capabilities.display, setup.host_assets.chime());
        if let Some(fault) = settings_fault {
            output.notices.post(context.locale(), |locale| wording::settings_fault(locale, fault));
        }
        // Any other host has a log in sight, and a preview's pictures must not have a notice over them.
        if let Some(folder) = setup.host_assets.missing_art_folder.as_ref().filter(|_| setup.capabilities.self_test) {
            output.notices.post(context.locale(), |locale| locale.format("art-missing", &[("folder", folder)]));
        }
        let own_look = OwnLook {
            theme_assets: Arc::default(),
            typography: Arc::new(setup.typography.clone()),
            idle_picture: setup.host_assets.idle_picture(),
        };
        let rotation = setup.mounting.map(|mounting| context.settings().rotation.unwrap_or(mounting.rotation()));
        let sticks = std::mem::take(&mut setup.sticks);
        let mut navigator = Navigator::new(&mut setup);
        start::open_the_first_screens(setup, &mut navigator, &mut context, &mut output);
        let mut console = Self {
            follower: SettingsFollower::new(&context, &mut output),
            context,
            output,
            navigator,
            buttons: Buttons::default(),
            taps: Taps::default(),
            touch: Touch::default(),
            upkeep: UpkeepState::default(),
            sleep_timer: SleepTimer::default(),
            storyteller: Storyteller::default(),
            own_look,
        };
        if let Some(rotation) = rotation {
            console.upkeep().rotate(rotation);
        }
        console.arrivals().start_with_sticks(sticks);
        console.catch_up(measure);
        console
    }

    pub fn handle(&mut self, event: Event, now: Duration, measure: &mut dyn Measure) {
        self.context.now = now;
        let action = match event {
            _ if event.starts_a_press() && self.viewer().is_starting() => None,
            Event::Pressed(button) => self.input().press(button),
            Event::Released(button) => self.input().release(button),
            Event::PointerDown { x, y } => self.input().point_at(x, y, measure.target_at(x, y)),
            Event::PointerUp => self.input().lift_the_pointer(),
            Event::Finger(finger) => {
                let (touch, input) = self.touch_and_input();
                touch.follow(finger, input, measure)
            }
            Event::Focused(row) => self.input().focus(row),
            Event::Typing(text) => self.input().retype(&text),
            Event::Leave => self.navigator.way_out(&self.context).map(Action::Go),
            Event::OpenMenu => self.input().open_the_menu(),
            Event::Picked(index) => self.input().pick(index),
            Event::Typed(text) => self.input().type_a_line(&text),
            Event::Letter(letter) => self.input().edit_a_name(Edit::Type(letter)),
            Event::Erase => self.input().edit_a_name(Edit::Delete),
            Event::Back => Some(Route::Back.into()),
            event => {
                self.hear_from_the_host(event);
                None
            }
        };
        self.perform(action);
        self.catch_up(measure);
    }

    /// A throw may now be revealed, and a game whose save has not come starts afresh.
    pub fn stop_waiting_for_the_store(&mut self, state: StoreState, measure: &mut dyn Measure) {
        let profiles = &mut self.context.profiles;
        profiles.saves.stop_waiting();
        if state == StoreState::Stalled {
            profiles.report_failure(&mut self.output.notices, |locale| locale.text("disk-silent").to_owned());
        }
        if let Activity::Opening(opening) = &mut self.navigator.activity {
            opening.go_without_the_save(&self.navigator.launcher, &mut self.context);
        }
        self.catch_up(measure);
    }

    pub fn viewer(&self) -> Viewer<'_> {
        let Self { navigator, context, output, own_look, .. } = self;
        Viewer { navigator, context, output, own_look, button_down: self.buttons.down() }
    }

    /// Requests to the store come first, so that they are under way soonest.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let requests = self.context.profiles.saves.take_requests().into_iter();
        requests.map(|(number, request)| Effect::Store(number, request)).chain(self.output.outbox.take()).collect()
    }

    pub fn outbox(&mut self) -> &mut Outbox {
        &mut self.output.outbox
    }

    pub fn take_refused_throw(&mut self) -> Option<StepError> {
        self.navigator.activity.session_mut()?.refused_throw.take()
    }

    pub fn unload_dice(&mut self) -> Vec<u32> {
        self.navigator.unload_dice()
    }

    /// When the console next needs to know the time. It is always later than the last event.
    pub fn deadline(&self) -> Option<Duration> {
        let Self { navigator, context, output, .. } = self;
        let now = context.now;
        let activity = match &navigator.activity {
            Activity::Opening(opening) if navigator.panels.is_empty() => Some(opening.deadline()),
            Activity::Playing(session) => session.elements.frame_held_until(),
            _ => None,
        };
        let deadlines = [
            (self.viewer().is_animating() || self.touch.is_gliding()).then_some(now + FRAME),
            self.viewer().idle_picture().map(|(_, due)| due),
            activity,
            navigator.panels.splash_until(),
            navigator.awaits_sticks_until,
            self.buttons.deadline(),
            self.sleep_timer.deadline(context),
            context.dims_at(),
            context.darkens_at(),
            context.bedtime.and_then(|bedtime| bedtime.deadline(now)),
            Storyteller::deadline(navigator, context, output),
            Storyteller::goes_on_at(navigator, context, output),
            output.voice.deadline(speaking::reminds(navigator, context)),
            output.lights.deadline(context.settings(), now).filter(|_| context.capabilities.lights),
            output.notices.deadline(),
            output.transition.too_soon_until(now),
        ];
        deadlines.into_iter().flatten().filter(|&deadline| deadline > now).min()
    }

    /// A page that has waited for its save has only now reached the display.
    pub fn note_shown_late(&mut self, now: Duration) {
        self.context.now = now;
        self.output.transition.guard(now);
    }

    pub fn awaits_a_job(&self) -> bool {
        self.navigator.activity.game().is_some_and(OpenGame::awaits_its_theme)
            || self.viewer().awaits_elements()
            || self.navigator.library.awaits_a_job()
            || !self.upkeep.jobs.is_empty()
    }

    pub fn forget_measurements(&mut self) {
        self.navigator.forget_measurements();
    }

    /// Names what may be said next, once after each change of that.
    pub fn prepare_speech(&mut self) {
        if let Some(mut coming) = self.output.voice.take_coming().filter(|_| self.context.reads_aloud()) {
            coming.extend(self.viewer().upcoming_speech());
            self.output.outbox.push(Effect::PrepareSpeech(coming));
        }
    }

    fn perform(&mut self, action: Option<Action>) {
        let route = match action {
            None | Some(Action::Nothing | Action::Edit(_) | Action::TestLights(_)) => None,
            Some(Action::Go(route)) => Some(route),
            Some(Action::Game(action)) => self.navigator.activity.perform(action, &self.context, &mut self.output),
            Some(Action::Profile(action)) => self.context.profiles.perform(action, self.context.now, &mut self.output),
            Some(Action::Upkeep(errand)) => self.upkeep().perform(errand),
            Some(Action::RemoveFiles(name)) => {
                self.arrivals().forget_files(name);
                Some(Route::Library)
            }
            Some(Action::BeginBedtime) => self.begin_bedtime(),
            Some(Action::EndBedtime) => {
                self.context.bedtime = None;
                Some(if self.navigator.activity.game().is_some() { Route::Page } else { Route::Library })
            }
            Some(Action::Judge(verdict)) => return self.leave_the_gate(verdict),
        };
        self.go(route);
    }

    fn go(&mut self, route: Option<Route>) {
        if let Some(route) = route {
            self.navigator.go(route, &mut self.context, &mut self.output);
        }
    }

    /// The story is told from the top of its page, or from the throw that is showing.
    fn begin_bedtime(&mut self) -> Option<Route> {
        self.context.bedtime = Some(Bedtime::new(self.context.settings().bedtime_minutes, self.context.now));
        self.storyteller = Storyteller::default();
        let session = self.navigator.activity.session_mut()?;
        session.has_kept_the_evening = false;
        if session.page.throwing.is_none() {
            session.perform(&GameAction::ReadAgain, &self.context, &mut self.output);
        }
        Some(Route::Page)
    }

    fn leave_the_gate(&mut self, verdict: Verdict) {
        self.go(Some(Route::Close));
        match verdict {
            Verdict::Passed(guarded) => self.perform(Some(guarded.action())),
            Verdict::Reset(guarded) => {
                self.perform(Some(ProfileAction::SetCode(None).into()));
                self.perform(Some(guarded.action()));
            }
            Verdict::NewCode(code) => self.perform(Some(ProfileAction::SetCode(Some(code)).into())),
            Verdict::Wrong => self.output.notices.post(self.context.locale(), |locale| locale.text("gate-wrong")),
        }
    }

    /// Takes any event that is not the player's input.
    fn hear_from_the_host(&mut self, event: Event) {
        let locale = self.context.locale();
        match event {
            Event::BackupChosen { name, zip } => {
                let route = self.upkeep().import_backup(&name, Ok(zip));
                self.go(route);
            }
            Event::BackupDropped { name, zip } => {
                let route = self.upkeep().offer_backup(name, &zip);
                self.go(route);
            }
            Event::FilesOpened(name, games) => self.arrivals().files_opened(name, games),
            Event::FilesRefused(cause) => {
                let words = locale.format("opened-refused", &[("cause", &cause)]);
                self.go(Some(Route::Text(Text::refusal(locale, &words))));
            }
            Event::Zoomed(fingertip) => self.context.capabilities.fingertip = Some(fingertip),
            Event::TypefaceLoaded(name, font) => {
                let mut typography = (*self.own_look.typography).clone();
                typography.typefaces.insert(name, font);
                self.own_look.typography = Arc::new(typography);
            }
            Event::Notice(words) => self.output.notices.replace(locale, |_| words.as_str()),
            Event::Warning(warning) => {
                self.output.notices.post(locale, |locale| wording::host_warning(locale, warning))
            }
            Event::NoticeRead => self.output.notices.dismiss(),
            Event::StoreChanged => _ = self.context.profiles.saves.send(Request::Refresh),
            Event::StickInserted(stick) => self.arrivals().stick_inserted(stick),
            Event::StickRemoved(stick) => self.arrivals().stick_removed(&stick),
            Event::Reloaded(listing) => self.arrivals().reloaded(listing),
            Event::Jumped(jump) => self.arrivals().jump(jump),
            Event::ErrorsFound(errors) => self.go(Some(Route::Text(Text::errors(locale, &errors)))),
            Event::Resized(_) => self.navigator.forget_measurements(),
            Event::Finished(job, result) => self.job_finished(job, result),
            Event::Store(number, StoreProgress::Done(reply)) => self.store_replied(number, *reply),
            _ => {}
        }
    }

    /// Hands the answer to the part that asked for it.
    fn job_finished(&mut self, job: JobId, result: JobResult) {
        match (&mut self.navigator.activity, result) {
            (_, result) if self.navigator.library.is_searching(job) => self.arrivals().games_found(job, result),
            (_, result) if self.navigator.library.is_loading(job) => self.arrivals().game_loaded(result),
            (_, result) if self.upkeep.jobs.contains(&job) => {
                self.go(Some(Route::Dismiss(Purpose::Waiting)));
                let route = self.upkeep().finish(job, result);
                self.go(route);
            }
            (_, result) if self.output.voice.awaits(job) => {
                self.output.voice.hear(job, &result, &mut self.output.outbox)
            }
            (Activity::Playing(session), result) if session.elements.has(job) => {
                let face = if let JobResult::Element(face) = result { face } else { Err("it has crashed".to_owned()) };
                session.element_answered(job, face, &self.context, &mut self.output);
            }
            (activity, result) => {
                if activity.game_mut().is_some_and(|game| game.take_theme(job, result)) {
                    self.navigator.forget_measurements();
                }
            }
        }
    }

    fn store_replied(&mut self, number: u64, reply: Reply) {
        let (route, answer) = self.context.profiles.receive(number, reply, &mut self.output.notices);
        self.go(route);
        match (answer, &mut self.navigator.activity) {
            (Answer::Opened(opened), Activity::Opening(opening)) => {
                opening.take_save(number, *opened, &self.navigator.launcher, &mut self.context);
            }
            (Answer::Exported(zip), _) => {
                let route = self.upkeep().hand_over_backup(zip);
                self.go(route);
            }
            _ => {}
        }
    }

    /// Does all that follows from an event, or from the time that has passed.
    fn catch_up(&mut self, measure: &mut dyn Measure) {
        self.save();
        self.follow_the_screen();
        let held = self.input().hold();
        self.perform(held);
        self.save();
        self.storyteller.advance(&mut self.navigator, &mut self.context, &mut self.output);
        self.follower.follow(&mut self.navigator, &mut self.context, &mut self.output);
        let has_just_started = self.arrivals().finish_starting();
        self.navigator.advance(&mut self.context, &mut self.output);
        // No screen has been shown that it could fade from.
        if has_just_started {
            self.output.transition.cut();
        }
        self.save();
        if let Some(session) = self.navigator.activity.session_mut() {
            session.advance_the_throw(&self.context, &mut self.output);
        }
        self.follow_the_sleep_timer();
        self.follow_the_screen();
        self.measure_text(measure);
        let light = self.viewer().light();
        self.output.lights.show(light, self.context.now);
        Scripts::of(self.viewer()).speak(&mut self.navigator, &self.context, &mut self.output);
    }

    fn save(&mut self) {
        if let Some(session) = self.navigator.activity.session_mut() {
            session.save(&mut self.context.profiles.saves);
        }
    }

    fn follow_the_screen(&mut self) {
        if self.output.transition.take_has_begun() {
            self.buttons.cancel_release();
            self.touch = Touch::default();
        }
        let (touch, input) = self.touch_and_input();
        touch.advance(input);
        self.output.transition.advance(self.context.now);
        if self.context.capabilities.display {
            self.output.notices.advance(self.context.now);
        }
        if let Some(menu) = self.navigator.panels.top_menu_mut() {
            menu.follow(&MenuContext {
                activity: &self.navigator.activity,
                library: &self.navigator.library,
                profiles: &self.context.profiles,
                capabilities: self.context.capabilities,
                is_listener: self.context.is_listener(),
                is_bedtime: self.context.bedtime.is_some(),
                alphabetical_order: self.own_look.typography.alphabetical_order,
                rotation: self.upkeep.rotation,
                minutes_until_sleep: self.sleep_timer.minutes_left(self.context.now),
            });
        }
    }

    fn follow_the_sleep_timer(&mut self) {
        self.sleep_timer.advance(self.navigator.activity.session().map(|session| &session.page), &mut self.context);
        match (self.sleep_timer.is_asleep(), self.navigator.panels.has(Purpose::Sleep)) {
            (true, false) => self.go(Some(Route::Sleep)),
            (false, true) => self.go(Some(Route::Wake)),
            _ => {}
        }
    }

    /// Breaks any text that is new into screenfuls.
    fn measure_text(&mut self, measure: &mut dyn Measure) {
        let skin = self.viewer().skin();
        if let Some(session) = self.navigator.activity.session_mut() {
            session.page.measure(&skin, &self.context, measure);
        }
        if let Some(Panel::Reader(reader)) = self.navigator.panels.top_mut() {
            reader.measure(&skin, measure);
        }
    }

    fn input(&mut self) -> Input<'_> {
        self.touch_and_input().1
    }

    fn touch_and_input(&mut self) -> (&mut Touch, Input<'_>) {
        let Self { buttons, taps, touch, navigator, context, output, .. } = self;
        (touch, Input { buttons, taps, navigator, context, output })
    }

    fn arrivals(&mut self) -> Arrivals<'_> {
        Arrivals { navigator: &mut self.navigator, context: &mut self.context, output: &mut self.output }
    }

    fn upkeep(&mut self) -> Upkeep<'_> {
        Upkeep {
            state: &mut self.upkeep,
            sticks: self.navigator.library.stick_roots(),
            is_on_a_page: self.navigator.visible_session().is_some(),
            context: &mut self.context,
            output: &mut self.output,
        }
    }
}
