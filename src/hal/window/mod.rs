//! The console in a desktop window. The window runs on the main thread, and the console's loop on another.

mod app;

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use dm_core::Event;
use dm_core::base::{Canvas, LightLevels, Region, Size, SoundCommand};
use winit::event_loop::{EventLoop, EventLoopProxy};

use self::app::App;
use super::speaker::{Output, Speaker};
use super::{Hardware, Inbox};

/// What the loop leaves for the window to show.
struct Showing {
    frame: Canvas,
    is_frame_new: bool,
    lights: LightLevels,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Showing>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Showing> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A message from the console's loop to the window.
enum Signal {
    Frame,
    Lights,
    Stopped,
}

pub struct Window {
    size: Size,
    inbox: Inbox,
    shared: Shared,
    signals: EventLoopProxy<Signal>,
    speaker: Speaker,
}

/// Opens the window, and returns when it is closed and `play` has returned.
pub fn show(size: Size, play: impl FnOnce(Window) + Send + 'static) -> Result<()> {
    let no_display = |_| anyhow!("there is no desktop to open a window on; `dm-console play` needs only a terminal");
    let event_loop = EventLoop::with_user_event().build().map_err(no_display)?;
    let showing = Showing { frame: Canvas::new(size), is_frame_new: true, lights: LightLevels::default() };
    let inbox = Inbox::default();
    let shared = Shared(Arc::new(Mutex::new(showing)));
    let events = inbox.sender();
    let mut app = App::new(size, shared.clone(), inbox.sender());
    let window =
        Window { size, inbox, shared, signals: event_loop.create_proxy(), speaker: Speaker::start(Output::Default) };
    let player = thread::Builder::new().name("console".into()).spawn(move || play(window))?;
    let outcome = event_loop.run_app(&mut app);
    let _ = events.send(Event::Quit);
    player.join().map_err(|_| anyhow!("the console stopped on a fault of its own"))?;
    outcome?;
    app.into_result()
}

impl Hardware for Window {
    fn display_size(&self) -> Size {
        self.size
    }

    fn now(&self) -> Duration {
        self.inbox.now()
    }

    fn events(&self) -> Sender<Event> {
        self.inbox.sender()
    }

    fn wait(&mut self, deadline: Option<Duration>) -> Option<Event> {
        self.inbox.wait(deadline)
    }

    fn present(&mut self, frame: &Canvas, changed: Region) {
        let mut showing = self.shared.lock();
        showing.frame.copy_from(frame, changed);
        showing.is_frame_new = true;
        let _ = self.signals.send_event(Signal::Frame);
    }

    fn set_lights(&mut self, levels: LightLevels) {
        self.shared.lock().lights = levels;
        let _ = self.signals.send_event(Signal::Lights);
    }

    fn play(&mut self, command: SoundCommand) {
        self.speaker.play(command);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.signals.send_event(Signal::Stopped);
    }
}
