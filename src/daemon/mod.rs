//! The one loop, which joins the console to the hardware, the disk and the cartridge. It never blocks on their files.

mod drawing;
mod keeper;
mod media;
mod workers;

use std::ops::{ControlFlow, Range};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use self::drawing::Drawing;
use self::keeper::Keeper;
use self::media::Media;
use self::workers::Workers;
use crate::cartridge::{self, Cartridge, Dress, Listing, PictureRequest, Surroundings};
use crate::console::{Command, Console, Input, Screen, Setup};
use crate::event::Event;
use crate::hal::{Hardware, LightLevels};
use crate::render::Canvas;
use crate::saves::{Progress, Store};
use crate::sound::SoundCommand;
use crate::view::SLOTS;

/// Between rehearsals, for a press to get in.
const BREATHER: Duration = Duration::from_millis(2);
/// When a slow save has kept a page from the screen for this long, a press is meant for the page that still shows.
const IMPATIENT_AFTER: Duration = Duration::from_millis(150);

/// The results of work done off the loop.
pub enum Finished {
    Searched(PathBuf, Vec<Listing>),
    Dressed(Arc<Cartridge>, Box<Dress>),
    Picture(PictureRequest, Option<Canvas>),
    VideoFrame,
    Storing(Progress),
    /// The author has saved the game that is being watched.
    Reloaded(Listing),
}

/// All that a daemon starts from.
#[derive(Default)]
pub struct Start {
    pub setup: Setup,
    pub surroundings: Arc<Surroundings>,
    /// With none, nothing is written.
    pub store: Option<Store>,
    /// The program that decodes videos. With none, they are left as stills.
    pub video_decoder: Option<PathBuf>,
}

pub struct Daemon<H> {
    pub hardware: H,
    pub console: Console,
    drawing: Drawing,
    media: Media,
    keeper: Keeper,
    workers: Workers,
    surroundings: Arc<Surroundings>,
    /// Those that wait for their page to be shown.
    sounds: Vec<SoundCommand>,
    /// Of the buttons whose pages have not been made ready since the last press.
    unrehearsed: Range<usize>,
    /// While a page waits for its save.
    held_since: Option<Duration>,
    is_powering_off: bool,
    resting_on: Option<Screen>,
    lights: Option<LightLevels>,
}

impl<H: Hardware> Daemon<H> {
    pub fn new(hardware: H, start: Start) -> Self {
        let mut drawing = Drawing::new(hardware.display_size());
        let mut daemon = Self {
            console: Console::new(start.setup, hardware.now(), &mut drawing.renderer),
            media: Media::new(start.video_decoder, hardware.events()),
            keeper: Keeper::new(start.store, hardware.events()),
            workers: Workers::new(hardware.events()),
            surroundings: start.surroundings,
            hardware,
            drawing,
            sounds: Vec::new(),
            unrehearsed: 0..SLOTS,
            held_since: None,
            is_powering_off: false,
            resting_on: None,
            lights: None,
        };
        daemon.catch_up();
        daemon
    }

    pub fn run(mut self) {
        while self.turn().is_continue() {}
        // What has been played must reach the disk, and a dead disk must not keep the program alive.
        while let Some(deadline) = self.keeper.deadline().filter(|&deadline| self.hardware.now() < deadline) {
            if let Some(Event::Finished(Finished::Storing(progress))) = self.hardware.wait(Some(deadline)) {
                self.keeper.note(progress, self.hardware.now());
            }
        }
        self.hardware.set_lights(LightLevels::default());
    }

    /// Waits for one event or deadline, and answers it.
    pub fn turn(&mut self) -> ControlFlow<()> {
        let deadline = self.deadline();
        let event = self.hardware.wait(deadline);
        let is_free = event.is_none();
        let input = match event {
            Some(Event::Quit) => return ControlFlow::Break(()),
            Some(Event::Pressed(_))
                if self.held_since.is_some_and(|since| self.hardware.now() > since + IMPATIENT_AFTER) =>
            {
                Input::Tick
            }
            Some(Event::Pressed(button)) => Input::Pressed(button),
            Some(Event::Released(button)) => Input::Released(button),
            Some(Event::StickInserted(stick)) => {
                self.search(stick.clone());
                Input::StickInserted(stick)
            }
            Some(Event::StickRemoved(stick)) => Input::StickRemoved(stick),
            Some(Event::Finished(finished)) => self.take_in(finished),
            None => Input::Tick,
        };
        let (is_tick, screen) = (matches!(input, Input::Tick), self.console.screen());
        self.tell(input);
        if !is_tick || self.console.screen() != screen {
            self.unrehearsed = 0..SLOTS;
        }
        self.catch_up();
        if is_free
            && self.can_rehearse()
            && let Some(view) = self.unrehearsed.next().and_then(|slot| self.console.foreseen(slot))
        {
            self.drawing.renderer.rehearse(&view);
        }
        ControlFlow::Continue(())
    }

    /// Whether work off the loop has yet to change what is shown or stored.
    pub fn is_waiting(&self) -> bool {
        self.workers.are_busy() || self.media.is_missing_any() || self.keeper.deadline().is_some()
    }

    #[cfg(feature = "trials")]
    pub fn lacks_a_picture(&self) -> bool {
        self.media.is_missing_any()
    }

    /// Whether any text on the display left its box or lies over other text.
    pub fn is_clipped(&self) -> bool {
        self.drawing.is_clipped
    }

    /// Paints the whole display again, from nothing.
    #[cfg(test)]
    pub fn draw_afresh(&mut self) {
        self.drawing = Drawing::new(self.hardware.display_size());
        self.catch_up();
    }

    fn deadline(&self) -> Option<Duration> {
        let now = self.hardware.now();
        // Nothing is started while a page waits for its save, so nothing is due.
        let media = self.media.deadline().filter(|_| self.drawing.is_shown());
        let rehearsal = self.can_rehearse().then_some(now + BREATHER);
        let deadlines = [self.console.deadline(), self.keeper.deadline(), media, rehearsal];
        deadlines.into_iter().flatten().min()
    }

    fn can_rehearse(&self) -> bool {
        !self.unrehearsed.is_empty() && self.drawing.is_still()
    }

    fn tell(&mut self, input: Input) {
        self.console.handle(input, self.hardware.now(), &mut self.drawing.renderer);
    }

    fn take_in(&mut self, finished: Finished) -> Input {
        self.workers.note(&finished);
        let changes_the_picture = match finished {
            Finished::Searched(stick, games) => return Input::StickSearched(stick, games),
            Finished::Dressed(cartridge, dress) => return Input::Dressed(cartridge, dress),
            Finished::Reloaded(listing) => return Input::Reloaded(listing),
            Finished::Storing(progress) => {
                self.keeper.note(progress, self.hardware.now());
                false
            }
            Finished::Picture(request, picture) => self.media.take_picture(request, picture),
            Finished::VideoFrame => self.media.take_video_frame(),
        };
        if changes_the_picture {
            self.drawing.outdate();
        }
        Input::Tick
    }

    /// Does what the console asks, and then shows what it shows.
    fn catch_up(&mut self) {
        loop {
            let commands = self.console.take_commands();
            let had_commands = !commands.is_empty();
            for command in commands {
                self.obey(command);
            }
            match self.keeper.news(self.hardware.now()) {
                Some(news) => self.tell(news),
                None if had_commands => {}
                None => break,
            }
        }
        self.show();
        self.log_rest();
    }

    /// A page is painted while it is being saved, and shown only once a killed process could no longer lose it.
    fn show(&mut self) {
        if self.drawing.paint(self.console.view(), &mut self.media) {
            self.media.want_next(self.console.upcoming_pictures(), self.hardware.display_size());
        }
        if !self.keeper.holds_the_screen() {
            self.drawing.show(&mut self.hardware);
        }
        if self.drawing.is_shown() {
            self.held_since = None;
            self.follow_the_frame();
        } else {
            self.held_since.get_or_insert(self.hardware.now());
        }
    }

    /// What must not come before its page, or takes long enough to be worth doing after it.
    fn follow_the_frame(&mut self) {
        self.sounds.drain(..).for_each(|sound| self.hardware.play(sound));
        self.media.load_more(&self.workers, self.hardware.now());
        let lights = self.console.light_levels();
        if self.lights.replace(lights) != Some(lights) {
            self.hardware.set_lights(lights);
        }
        if let Some(appliance) = self.hardware.appliance().filter(|_| std::mem::take(&mut self.is_powering_off)) {
            appliance.power_off();
        }
    }

    /// Each time that things come to rest, for a script that works a real window or console.
    fn log_rest(&mut self) {
        let is_at_rest =
            self.console.is_settled() && !self.console.is_a_button_down() && self.keeper.deadline().is_none();
        let resting_on = is_at_rest.then(|| self.console.screen());
        if is_at_rest && resting_on != self.resting_on {
            tracing::debug!(screen = ?self.console.screen(), page = self.console.scene().map(|scene| &scene.id), "at rest");
        }
        self.resting_on = resting_on;
    }

    fn obey(&mut self, command: Command) {
        match (command, self.hardware.appliance()) {
            (Command::Sound(sound), _) => self.sounds.push(sound),
            (Command::Store(number, request), _) => self.keeper.store(number, request, self.hardware.now()),
            (Command::LoadDress(cartridge), _) => {
                let own = cartridge.clone();
                self.workers.start(
                    move || Dress::load(&own),
                    move |dress| {
                        let dress = Box::new(dress.unwrap_or_else(|| Dress::bare(&cartridge)));
                        Finished::Dressed(cartridge, dress)
                    },
                );
            }
            (Command::Diagnose, Some(appliance)) => {
                let diagnoses = appliance.diagnose();
                self.tell(Input::Diagnosed(diagnoses));
            }
            (Command::Rotate(rotation), Some(appliance)) => {
                appliance.set_rotation(rotation);
                self.drawing = Drawing::new(self.hardware.display_size());
                self.console.resized(&mut self.drawing.renderer);
            }
            (Command::PowerOff, _) => self.is_powering_off = true,
            (Command::Diagnose | Command::Rotate(_), None) => {}
        }
    }

    fn search(&mut self, stick: PathBuf) {
        let (root, surroundings) = (stick.clone(), self.surroundings.clone());
        let search = move || cartridge::search(&root, &surroundings);
        self.workers.start(search, move |games| Finished::Searched(stick, games.unwrap_or_default()));
    }
}
