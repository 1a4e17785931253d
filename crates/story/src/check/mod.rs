//! Finds the faults in a story, and works out its odds, with the rules that play it.
//!
//! ```
//! use std::collections::BTreeMap;
//! use dm_story::check::{Effort, Severity, Study};
//! use dm_story::{Rules, Story};
//!
//! let game = r#"{"pages": {
//!     "start": {"choices": [{"text": "Unlock it", "target": "garden", "requires_item": "key"}]},
//!     "garden": {"add_item": "key"}
//! }}"#;
//! let files = BTreeMap::from([("game.json".to_owned(), game.into())]);
//! let story = Story::load(&files, "game.json", Rules::default())?;
//! let mut study = Study::new(&story, &files, "game.json", Effort::default());
//! let report = study.report(Vec::new());
//! assert_eq!((report.findings[0].rule, report.findings[0].severity), ("PLAYER_STRANDED", Severity::Error));
//! assert_eq!(study.odds().stuck, 1.0);
//! # Ok::<(), dm_story::LoadError>(())
//! ```

pub(crate) mod json;
pub(crate) mod links;
mod map;
mod play;
mod reach;
mod report;
mod study;
mod traps;
mod unreached;

pub use map::{Link, LinkKind, Map, MapPage, PageKind};
pub use report::Report;
pub use study::Study;

pub use crate::explore::{Effort, Progress};
pub use crate::findings::{FileKind, Finding, Mend, NamedFile, Severity, Site};
pub(crate) use crate::findings::{Fix, listed, mend, quoted, sentence, spelling};
pub use crate::route::{Route, Step};

/// What a format can tell of a story from its files alone.
#[derive(Default)]
pub(crate) struct Inspection {
    pub map: Map,
    pub findings: Vec<Finding>,
}
