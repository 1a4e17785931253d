//! Saves and settings: what is kept, how a game finds its own, and how two sets of saves become one.
//!
//! A host gives a [`Storage`] to a [`Store`], and passes the console's [`Request`]s to it, off the loop.

pub mod archive;
mod backlog;
mod backups;
mod catalogue;
mod clearing;
mod merging;
mod messages;
mod record;
mod renaming;
mod runs;
mod settings_file;
mod slot;
mod storage;
mod store;
mod transaction;

pub use catalogue::Catalogue;
pub use clearing::{Erasure, Whose};
pub use messages::{Answer, Caveat, Opened, Refusal, Reply, Request, Step, Stored};
pub use record::{Record, RunMark, SessionId, Summary};
pub use settings_file::SettingsFault;
pub use storage::{Generation, Lock, Memory, Storage};
pub use store::Store;

const SAVES_FOLDER: &str = "saves";
