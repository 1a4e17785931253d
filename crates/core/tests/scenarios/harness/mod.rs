//! A console on files, saves and devices that are all in memory.

mod files;
mod home;
mod host;
mod steps;

pub use dm_core::driver::{Pace, Report, Rig};

pub use self::files::{MemoryReader, bundled, bundled_names};
pub use self::home::Home;
pub use self::host::Driver;
pub use self::steps::*;

pub trait Hearing {
    /// All that was spoken, as one text.
    fn said(&self) -> String;
}

impl Hearing for Report {
    fn said(&self) -> String {
        self.spoken.join(" ")
    }
}
