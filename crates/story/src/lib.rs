//! A pure runtime for branching story games: no files, clocks, threads or system randomness.
//!
//! Load a [`Story`] through a [`Source`], start a [`Playthrough`], show its [`Scene`], and answer with a choice or a
//! throw of the dice. A scene looks the same whichever format the story was written in.
//! `examples/play.rs` is a whole player in a page. The modules `check` and `odds` need the feature `check`, which is on
//! by default.
//!
//! ```
//! use dm_story::{Dice, Playthrough, Story};
//!
//! let story = Story::from_json(r#"{"title": "The Door", "pages": {
//!     "start": {"text": "A door.", "choices": [{"text": "Open it", "target": "garden"}]},
//!     "garden": {"text": "Sunlight."}
//! }}"#)?;
//! let mut play = Playthrough::new(&story, Dice::seeded(0));
//! assert_eq!(play.scene().options[0].text, "Open it");
//! play.choose(0)?;
//! assert!(play.scene().is_ending());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The parsers and the rules keep a few facts that only a check reads.
#![cfg_attr(not(feature = "check"), allow(dead_code, unused_imports))]

#[cfg(feature = "check")]
#[doc(hidden)]
pub mod authoring;
#[cfg(feature = "check")]
pub mod check;
mod color;
mod dice;
pub mod elements;
#[cfg(feature = "check")]
mod explore;
mod fault;
mod findings;
mod format;
mod formats;
mod json;
pub mod limits;
pub mod look;
#[cfg(feature = "check")]
pub mod odds;
#[doc(hidden)]
pub mod phrasebook;
mod place;
mod playthrough;
mod route;
mod save;
pub mod scene;
pub mod search;
mod second_chance;
mod sorted;
mod source;
#[cfg(feature = "check")]
mod starter;
mod story;
mod table;
mod text;

pub use color::Color;
pub use dice::Dice;
pub use fault::{Fault, LoadError, StepError};
pub use place::Place;
pub use playthrough::{Playthrough, Resumed, Turn, Visit};
pub use route::{Route, Step};
pub use save::Save;
pub use scene::Scene;
pub use second_chance::SecondChance;
pub use source::{Source, text_of};
#[cfg(feature = "check")]
pub use starter::Starter;
pub use story::{Ending, Rules, Story};
