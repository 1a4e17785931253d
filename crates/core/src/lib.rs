//! The whole console as one value, [`Core`], which has no files, threads, clocks or processes.
//!
//! This crate is internal to dm-console, and its API changes freely. `dm-story` is the one to build on.
//!
//! A host hands the core each [`Event`] with the time, carries out every [`Effect`] that it then polls, and wakes it
//! at the next timeout. Whatever is slow is a [`Job`], which the host answers later by its id.
//!
//! ```
//! use std::time::Duration;
//! use dm_core::base::{Button, Size};
//! use dm_core::view::Screen;
//! use dm_core::{Core, Effect, Event, Setup};
//!
//! let mut core = Core::new(Setup::default(), Size::STOCK, Duration::ZERO);
//! core.handle_event(Event::Pressed(Button::Action), Duration::from_millis(500));
//! core.handle_event(Event::Released(Button::Action), Duration::from_millis(600));
//! let effects: Vec<_> = std::iter::from_fn(|| core.poll_effect()).collect();
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Present(_))));
//! assert_eq!((core.view().screen, core.frame().size()), (Screen::Menu, Size::STOCK));
//! assert!(core.poll_timeout().is_some(), "the menu is fading in");
//! ```

pub mod base;
pub mod cartridge;
mod console;
pub mod driver;
mod main_loop;
pub mod media;
mod messages;
pub mod render;
pub mod saves;
mod setup;
#[cfg(test)]
mod tests;
pub mod view;
pub mod wording;

pub use base::JobId;
pub use console::{PageAction, Viewer};
pub use main_loop::Core;
pub use messages::{ELEMENT_TIME_LIMIT, Effect, Event, Finger, Job, JobResult, LatestFrame, StoreProgress};
pub use setup::{Mounting, Setup};

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
