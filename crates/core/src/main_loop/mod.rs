//! The order in which things happen: a step is saved, its page is painted meanwhile, and only then is it shown and heard.

mod media_jobs;
mod presenter;
mod save_tracker;

use std::collections::VecDeque;
use std::time::Duration;

use self::presenter::Presenter;
use self::save_tracker::SaveTracker;
use crate::base::{Canvas, LightLevels, Rect, Size};
use crate::console::{Console, Viewer};
use crate::messages::{Effect, Event, Job, JobResult, StoreProgress};
use crate::setup::Setup;
use crate::view::{Screen, Target, View};

/// When a slow save has kept a page from the screen for this long, a press is meant for the page that still shows.
const IMPATIENT_AFTER: Duration = Duration::from_millis(150);
/// A page that its save has kept back for longer than this counts as new from when it is shown.
const NOTICEABLY_LATE: Duration = Duration::from_millis(50);

/// The console, its renderer and its media cache. See the [crate's documentation](crate) for how to drive it.
pub struct Core {
    console: Console,
    presenter: Presenter,
    saves: SaveTracker,
    now: Duration,
    ready: VecDeque<Effect>,
    /// Effects that must not come before their page, or that take long enough to be worth doing after it.
    after_the_frame: Vec<Effect>,
    chores: Chores,
    /// Set while a painted page waits for its save.
    held_since: Option<Duration>,
    lights: Option<LightLevels>,
    is_quitting: bool,
    resting_on: Option<Screen>,
}

/// Work that is left until the host has taken every effect before it.
#[derive(Default)]
struct Chores {
    show: bool,
    follow_the_frame: bool,
    prewarm: bool,
}

impl Core {
    /// The size counts for nothing where the host has no display.
    pub fn new(setup: Setup, display: Size, now: Duration) -> Self {
        let mut presenter = Presenter::new(setup.capabilities.display.then_some(display));
        let mut core = Self {
            console: Console::new(setup, now, &mut presenter),
            presenter,
            saves: SaveTracker::default(),
            now,
            ready: VecDeque::new(),
            after_the_frame: Vec::new(),
            chores: Chores::default(),
            held_since: None,
            lights: None,
            is_quitting: false,
            resting_on: None,
        };
        core.collect_effects();
        core
    }

    /// Afterwards, call [`poll_effect`](Self::poll_effect) until it has nothing more.
    pub fn handle_event(&mut self, event: Event, now: Duration) {
        self.now = now;
        self.chores.prewarm = matches!(event, Event::Timeout);
        let is_impatient = self.held_since.is_some_and(|since| now > since + IMPATIENT_AFTER);
        let event = match event {
            // The page is painted and waits only for this, so nothing comes between it and the display.
            Event::Store(number, progress @ StoreProgress::Written) => {
                self.saves.note(number, &progress, now);
                return self.chores.show = true;
            }
            Event::Store(number, progress) => {
                self.saves.note(number, &progress, now);
                Event::Store(number, progress)
            }
            Event::Quit => {
                self.is_quitting = true;
                Event::Timeout
            }
            _ if self.is_quitting => Event::Timeout,
            _ if is_impatient && event.starts_a_press() => Event::Timeout,
            Event::Reconnected => {
                self.presenter.forget_failures();
                Event::Timeout
            }
            Event::Finished(job, result) if self.presenter.awaits(job) => {
                self.presenter.finish(job, result);
                Event::Timeout
            }
            Event::Finished(job, result) if self.presenter.awaits_fonts(job) => {
                if self.presenter.add_fonts(result) {
                    self.console.forget_measurements();
                }
                Event::Timeout
            }
            Event::Resized(size) => {
                self.presenter.resize(size);
                Event::Resized(size)
            }
            event => event,
        };
        let changes_nothing = matches!(
            event,
            Event::Timeout | Event::Store(..) | Event::Finished(_, JobResult::Speech(_) | JobResult::Heard)
        );
        let screen = self.viewer().screen();
        self.console.handle(event, now, &mut self.presenter);
        self.collect_effects();
        if !changes_nothing || self.viewer().screen() != screen {
            self.presenter.forget_prewarming();
        }
    }

    /// Carry each effect out before polling the next: a page is painted only here, once its save is under way.
    pub fn poll_effect(&mut self) -> Option<Effect> {
        if self.ready.is_empty() && std::mem::take(&mut self.chores.show) {
            self.show();
        }
        if self.ready.is_empty() && std::mem::take(&mut self.chores.follow_the_frame) {
            self.follow_the_frame();
        }
        if self.ready.is_empty() && std::mem::take(&mut self.chores.prewarm) {
            self.presenter.prewarm(self.console.viewer());
        }
        let can_exit = self.ready.is_empty() && self.saves.deadline().is_none();
        self.ready.pop_front().or_else(|| (can_exit && std::mem::take(&mut self.is_quitting)).then_some(Effect::Exit))
    }

    /// When to send [`Event::Timeout`], unless another event comes first.
    pub fn poll_timeout(&self) -> Option<Duration> {
        let deadlines = [self.console.deadline(), self.saves.deadline(), self.presenter.deadline(self.now)];
        deadlines.into_iter().flatten().min()
    }

    pub fn view(&self) -> View {
        self.viewer().view()
    }

    pub fn frame(&self) -> &Canvas {
        self.presenter.frame()
    }

    /// The parts of the frame that can be tapped or clicked.
    pub fn targets(&self) -> &[(Rect, Target)] {
        self.presenter.targets()
    }

    /// For scripts and tests that look past the view.
    pub fn viewer(&self) -> Viewer<'_> {
        self.console.viewer()
    }

    /// Whether a job or the store has yet to change what is shown or saved.
    pub fn is_waiting(&self) -> bool {
        self.console.awaits_a_job() || self.lacks_a_picture() || self.presenter.is_finding_fonts() || self.is_saving()
    }

    pub fn is_saving(&self) -> bool {
        self.saves.deadline().is_some()
    }

    pub fn lacks_a_picture(&self) -> bool {
        self.presenter.lacks_a_picture()
    }

    /// Whether any text in the frame left its box or lies over other text.
    pub fn is_clipped(&self) -> bool {
        self.presenter.is_clipped()
    }

    /// Whether any text in the frame ends in an ellipsis, or breaks inside a word.
    pub fn is_cramped(&self) -> bool {
        self.presenter.is_cramped()
    }

    /// Why the last throw could not be made, which only a loaded face can cause.
    pub fn take_refused_throw(&mut self) -> Option<dm_story::StepError> {
        self.console.take_refused_throw()
    }

    /// Takes the faces of [`Setup::loaded_faces`] that have not been thrown, for the console that follows this one.
    pub fn unload_dice(&mut self) -> Vec<u32> {
        self.console.unload_dice()
    }

    /// Takes what the console asks for, and tells it when the store has caught up.
    fn collect_effects(&mut self) {
        loop {
            for effect in self.console.take_effects() {
                match &effect {
                    Effect::Store(number, request) => self.saves.note_request(*number, request, self.now),
                    Effect::Sound(_) | Effect::Start(_, Job::Speak(..)) | Effect::Cancel(_) | Effect::PowerOff => {
                        self.after_the_frame.push(effect);
                        continue;
                    }
                    _ => {}
                }
                self.ready.push_back(effect);
            }
            let Some(news) = self.saves.poll(self.now) else { break };
            self.console.stop_waiting_for_the_store(news, &mut self.presenter);
        }
        self.chores.show = true;
    }

    /// A page is painted while it is being saved, and shown only once a killed process could no longer lose it.
    fn show(&mut self) {
        if self.viewer().holds_the_frame() {
            return;
        }
        if self.viewer().is_skipping_an_opening() {
            self.presenter.want_upcoming_pictures(self.console.viewer());
            return self.chores.follow_the_frame = true;
        }
        self.presenter.paint(self.console.viewer());
        if !self.saves.holds_the_frame() {
            self.ready.extend(self.presenter.take_unshown().map(Effect::Present));
        }
        self.chores.follow_the_frame = self.presenter.is_shown();
        if self.presenter.is_shown() {
            if self.held_since.take().is_some_and(|since| self.now > since + NOTICEABLY_LATE) {
                self.console.note_shown_late(self.now);
            }
        } else {
            self.held_since.get_or_insert(self.now);
        }
        self.log_rest();
    }

    /// It waits until the host has taken the frame, since freeing an old picture takes a while.
    fn follow_the_frame(&mut self) {
        self.presenter.start_media(self.console.outbox(), self.now);
        self.console.prepare_speech();
        let lights = self.viewer().light_levels();
        self.ready.extend(self.after_the_frame.drain(..).chain(self.console.take_effects()));
        self.ready.extend((self.lights.replace(lights) != Some(lights)).then_some(Effect::SetLights(lights)));
    }

    /// Logs each time that things come to rest, for a script that works a real window or console.
    fn log_rest(&mut self) {
        let viewer = self.console.viewer();
        let is_at_rest = viewer.is_settled() && !viewer.is_a_button_down() && !self.is_saving();
        let resting_on = (is_at_rest && !viewer.awaits_elements()).then(|| viewer.screen());
        let has_come_to_rest = resting_on.is_some() && resting_on != self.resting_on;
        if has_come_to_rest && tracing::enabled!(tracing::Level::DEBUG) {
            let (rows, cursor) = viewer.row_ids().unzip();
            let page = viewer.scene().map(|scene| &scene.id);
            tracing::debug!(screen = ?viewer.screen(), rows, cursor, page, "at rest");
        }
        self.resting_on = resting_on;
    }
}
