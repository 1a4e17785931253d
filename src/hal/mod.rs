//! The console's hardware behind one trait, with a backend for each kind of machine.

pub mod config;
pub mod headless;
mod inbox;
pub mod mock;
pub mod mock_appliance;
#[cfg(target_os = "linux")]
pub mod pi;
pub mod programs;
pub mod report;
pub mod room;
pub mod speaker;
pub mod update_news;
#[cfg(feature = "window")]
pub mod window;

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::Duration;

use dm_core::Event;
use dm_core::base::{
    Canvas, Capabilities, Diagnosis, Fact, LightLevels, Region, Rotation, Size, SoundCommand, Utterance,
};

use crate::files::backups::Addition;

pub use inbox::Inbox;

/// What the loop needs of a machine. No method may block for long but `wait`, and none fails: a backend logs a
/// device's fault, and the game goes on without that device.
pub trait Hardware {
    /// What this machine can do, which decides the console's menus and wording. It is asked once, at the start.
    fn capabilities(&self) -> Capabilities {
        Capabilities::PLAYER
    }

    /// The display as the player sees it, after any rotation.
    fn display_size(&self) -> Size;

    /// The time since the start.
    fn now(&self) -> Duration;

    /// The channel that `wait` reads, for other threads to post to.
    fn events(&self) -> Sender<Event>;

    /// Sleeps until an event comes, or until `deadline` on the clock of `now`. It may return early with nothing.
    fn wait(&mut self, deadline: Option<Duration>) -> Option<Event>;

    /// Shows a frame of `display_size`, which differs from the last one only within `changed`.
    fn present(&mut self, frame: &Canvas, changed: Region);

    fn set_lights(&mut self, levels: LightLevels);

    /// A sound that names a job must be answered on `events`, or the voice says no more.
    fn play(&mut self, command: SoundCommand);

    /// Is told what is about to be read aloud. The sound comes later, through `play`.
    fn note_speech(&mut self, _: Vec<Utterance>) {}

    /// The controls of a whole console, real or mock.
    fn appliance(&mut self) -> Option<&mut dyn Appliance> {
        None
    }
}

/// Adds a file to the stick at a folder, which may take long. It gives the file's name, or the cause of the failure.
pub type StickWriter = fn(&Path, Addition, &[u8]) -> Result<String, String>;

/// A console that controls its own display and power.
pub trait Appliance {
    /// The panel's own size, before any rotation.
    fn panel_size(&self) -> Size;

    /// Sets the rotation, which takes effect from the next frame. That frame is presented whole.
    fn set_rotation(&mut self, rotation: Rotation);

    /// The folders of the sticks that were in at the start, the newest last. Any later change comes as an event.
    fn sticks_at_the_start(&self) -> Vec<PathBuf>;

    /// Reports on each part. Only the sound card is waited for, and briefly.
    fn diagnose(&mut self) -> Vec<Diagnosis>;

    /// The lines of the About screen.
    fn describe(&self) -> Vec<Fact>;

    fn stick_writer(&self) -> StickWriter;

    /// Asks the system to shut down.
    fn power_off(&mut self);
}
