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

#[expect(clippy::disallowed_methods, reason = "the frames are for a person to look at")]
pub fn keep_frame(driver: &Driver, name: &str) {
    if let Some(folder) = std::env::var_os("DM_FRAMES") {
        dm_core::media::to_image(&driver.rig.frame).save(std::path::PathBuf::from(folder).join(name)).unwrap();
    }
}
