//! Saves and settings: what is kept, how a game finds its own, and how two sets of saves become one.
//!
//! A host gives a [`Storage`] to a [`Store`], and passes the console's [`Request`]s to it, off the loop.

pub mod archive;
mod catalogue;
mod clearing;
mod fingerprint;
mod key;
mod merging;
mod messages;
mod record;
mod runs;
mod settings_file;
mod slot;
mod storage;
mod store;

pub use catalogue::Catalogue;
pub use clearing::{Clearing, Whose};
pub use key::GameKey;
pub use messages::{Answer, Caveat, Opened, Reply, Request, Stored};
pub use record::{Record, SessionId, Summary};
pub use settings_file::SettingsFault;
pub use storage::{Generation, Lock, Memory, Storage};
pub use store::Store;
