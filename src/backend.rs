//! A console with a display, lights or buttons of your own. `docs/backends.md` has the steps.
//!
//! A [`Backend`] is the stock console until you replace a part of it. Sticks, sound, saves and the rest stay as they are.
//!
//! ```no_run
//! use std::io;
//! use std::process::ExitCode;
//!
//! use dm_console::backend::{Backend, Levels, Lights};
//!
//! struct Lantern;
//!
//! impl Lights for Lantern {
//!     fn set(&mut self, levels: Levels) -> io::Result<()> {
//!         std::fs::write("/sys/class/leds/lantern/brightness", format!("{:.0}", levels.orange * 255.0))
//!     }
//! }
//!
//! fn main() -> ExitCode {
//!     Backend::stock().with_lights(|| Ok(Lantern)).main()
//! }
//! ```

use std::io;
use std::process::ExitCode;

pub use dm_core::base::Button;

use crate::cli;
use crate::hal::pi::custom::Parts;
pub use crate::hal::pi::custom::{Buttons, Display, Levels, Lights};

/// The parts that the command `run` uses. No other command opens them.
#[must_use]
pub struct Backend(Parts);

impl Backend {
    /// The display, lights and buttons that the config file describes.
    pub fn stock() -> Self {
        Self(Parts::default())
    }

    /// Uses the display that `open` gives. If that fails, the console does not start.
    pub fn with_display<D: Display + 'static>(mut self, open: impl FnOnce() -> io::Result<D> + 'static) -> Self {
        self.0.display = Some(Box::new(|| Ok(Box::new(open()?))));
        self
    }

    /// Uses the lights that `open` gives, and leaves the stock lights' pins alone. If it fails, games play without lights.
    pub fn with_lights<L: Lights + 'static>(mut self, open: impl FnOnce() -> io::Result<L> + 'static) -> Self {
        self.0.lights = Some(Box::new(|| Ok(Box::new(open()?))));
        self
    }

    /// Runs `listen` on a thread of its own, where it may wait for presses for ever, and leaves the stock buttons' pins
    /// alone. Keyboards and gamepads still work.
    pub fn with_buttons(mut self, listen: impl FnOnce(Buttons) -> io::Result<()> + Send + 'static) -> Self {
        self.0.buttons = Some(Box::new(listen));
        self
    }

    /// The whole program, with every command. Call it first thing in your own `main`, and return what it returns: the
    /// console starts copies of the program for a game's scripts, and talks to them on their standard input and output.
    pub fn main(self) -> ExitCode {
        cli::main(self.0)
    }
}
