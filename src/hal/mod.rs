//! The console's hardware behind one trait, with a backend for each kind of machine.

mod inbox;
pub mod mock;
#[cfg(target_os = "linux")]
pub mod pi;
pub mod speaker;
#[cfg(feature = "window")]
pub mod window;

use std::sync::mpsc::Sender;
use std::time::Duration;

use dm_story::scene::LightColor;
pub use inbox::Inbox;

use crate::event::Event;
use crate::geometry::{Rect, Rotation, Size};
use crate::render::Canvas;
use crate::sound::SoundCommand;

/// What the loop needs of a machine. No method may block for long but `wait`, and none fails: a backend logs a
/// device's fault, and the game goes on without that device.
pub trait Hardware {
    /// The display as the player sees it, after any rotation.
    fn display_size(&self) -> Size;

    /// The time since the start.
    fn now(&self) -> Duration;

    /// The channel that `wait` reads, for other threads to post to.
    fn events(&self) -> Sender<Event>;

    /// Sleeps until an event comes, or until `deadline` on the clock of `now`. It may return early with nothing.
    fn wait(&mut self, deadline: Option<Duration>) -> Option<Event>;

    /// Shows a frame of `display_size`, which differs from the last one only within `changed`.
    fn present(&mut self, frame: &Canvas, changed: Rect);

    fn set_lights(&mut self, levels: LightLevels);

    fn play(&mut self, command: SoundCommand);

    /// The controls that only a real console has.
    fn appliance(&mut self) -> Option<&mut dyn Appliance> {
        None
    }
}

/// A console that owns its screen and its power.
pub trait Appliance {
    /// The panel's own size, before any rotation.
    fn panel_size(&self) -> Size;

    /// Takes effect from the next frame, which is presented whole.
    fn set_rotation(&mut self, rotation: Rotation);

    /// What is known of each part, without waiting on any of them.
    fn diagnose(&mut self) -> Vec<Diagnosis>;

    /// Asks the system to shut down.
    fn power_off(&mut self);
}

/// The state of one part of a console.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// Such as "Lights".
    pub part: &'static str,
    /// What was found, in a sentence.
    pub finding: String,
    /// How to mend it; `None` when nothing is wrong.
    pub remedy: Option<String>,
}

/// How bright each colour should look, from 0 to 1. Gamma is the backend's concern.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LightLevels([f32; 4]);

impl LightLevels {
    pub fn only(color: LightColor, level: f32) -> Self {
        Self(LightColor::ALL.map(|each| if each == color { level } else { 0.0 }))
    }

    pub fn of(self, color: LightColor) -> f32 {
        self.0[color as usize]
    }
}
