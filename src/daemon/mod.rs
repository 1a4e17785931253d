//! The one loop, which joins the console to the hardware, the disk and the cartridge. Nothing slow runs on it.

mod keeper;
mod media;
mod workers;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use self::keeper::Keeper;
use self::media::Media;
use self::workers::Workers;
use crate::cartridge::{self, Cartridge, Dress, Listing, PictureRequest, Surroundings};
use crate::console::{Command, Console, Input, Setup};
use crate::event::Event;
use crate::hal::{Hardware, LightLevels};
use crate::render::{Canvas, Renderer};
use crate::saves::{Progress, Storage};
use crate::view::View;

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
    pub storage: Option<Box<dyn Storage>>,
    /// The program that decodes videos. With none, they are left as stills.
    pub video_decoder: Option<PathBuf>,
}

pub struct Daemon<H> {
    pub hardware: H,
    pub console: Console,
    renderer: Renderer,
    media: Media,
    keeper: Keeper,
    workers: Workers,
    surroundings: Arc<Surroundings>,
    /// What is on the display; `None` when it must be drawn again whatever the view is.
    shown: Option<View>,
    is_clipped: bool,
    is_at_rest: bool,
    lights: Option<LightLevels>,
}

impl<H: Hardware> Daemon<H> {
    pub fn new(hardware: H, start: Start) -> Self {
        let mut renderer = Renderer::new(hardware.display_size());
        let mut daemon = Self {
            console: Console::new(start.setup, hardware.now(), &mut renderer),
            media: Media::new(start.video_decoder),
            keeper: Keeper::new(start.storage, hardware.events()),
            workers: Workers::new(hardware.events()),
            surroundings: start.surroundings,
            hardware,
            renderer,
            shown: None,
            is_clipped: false,
            is_at_rest: false,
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
        let input = match self.hardware.wait(deadline) {
            Some(Event::Quit) => return ControlFlow::Break(()),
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
        self.tell(input);
        self.catch_up();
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
        self.is_clipped
    }

    /// Paints the whole display again, from nothing.
    #[cfg(test)]
    pub fn draw_afresh(&mut self) {
        self.forget_the_display();
        self.draw();
    }

    fn forget_the_display(&mut self) {
        (self.renderer, self.shown) = (Renderer::new(self.hardware.display_size()), None);
    }

    fn deadline(&self) -> Option<Duration> {
        let deadlines = [self.console.deadline(), self.keeper.deadline(), self.media.deadline(self.hardware.now())];
        deadlines.into_iter().flatten().min()
    }

    fn tell(&mut self, input: Input) {
        self.console.handle(input, self.hardware.now(), &mut self.renderer);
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
        self.shown.take_if(|_| changes_the_picture);
        Input::Tick
    }

    /// Does what the console asks, and then shows what it shows.
    fn catch_up(&mut self) {
        let mut is_powering_off = false;
        loop {
            let commands = self.console.take_commands();
            let had_commands = !commands.is_empty();
            for command in commands {
                is_powering_off |= matches!(command, Command::PowerOff);
                self.obey(command);
            }
            match self.keeper.news(self.hardware.now()) {
                Some(news) => self.tell(news),
                None if had_commands => {}
                None => break,
            }
        }
        // A page is shown only once a killed process could no longer lose it.
        if !self.keeper.holds_the_screen() {
            self.draw();
        }
        self.log_rest();
        self.media.load_more(&self.workers, self.hardware.now());
        let lights = self.console.light_levels();
        if self.lights.replace(lights) != Some(lights) {
            self.hardware.set_lights(lights);
        }
        if let Some(appliance) = self.hardware.appliance().filter(|_| is_powering_off) {
            appliance.power_off();
        }
    }

    /// Each time that things come to rest, for a script that works a real window or console.
    fn log_rest(&mut self) {
        let is_at_rest =
            self.console.is_settled() && !self.console.is_a_button_down() && self.keeper.deadline().is_none();
        if is_at_rest && !self.is_at_rest {
            tracing::debug!(screen = ?self.console.screen(), page = self.console.scene().map(|scene| &scene.id), "at rest");
        }
        self.is_at_rest = is_at_rest;
    }

    fn obey(&mut self, command: Command) {
        match (command, self.hardware.appliance()) {
            (Command::Sound(sound), _) => self.hardware.play(sound),
            (Command::Store(change), _) => self.keeper.store(change, self.hardware.now()),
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
                self.forget_the_display();
                self.console.resized(&mut self.renderer);
            }
            // The power goes after the farewell has been drawn.
            (Command::PowerOff, _) | (Command::Diagnose | Command::Rotate(_), None) => {}
        }
    }

    fn search(&mut self, stick: PathBuf) {
        let (root, surroundings) = (stick.clone(), self.surroundings.clone());
        let search = move || cartridge::search(&root, &surroundings);
        self.workers.start(search, move |games| Finished::Searched(stick, games.unwrap_or_default()));
    }

    fn draw(&mut self) {
        let view = self.console.view();
        if self.shown.as_ref() == Some(&view) {
            return;
        }
        let layout = self.renderer.lay_out(&view, &self.media);
        let changed = self.renderer.paint(layout.marks, view.motion.fade);
        if !changed.is_empty() {
            self.hardware.present(self.renderer.frame(), changed);
        }
        let (size, upcoming) = (self.hardware.display_size(), self.console.upcoming_pictures());
        self.media.want(layout.pictures, upcoming, size, layout.video, self.hardware.events());
        (self.shown, self.is_clipped) = (Some(view), layout.is_clipped);
    }
}
