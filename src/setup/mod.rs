//! Takes a stock console over from its desktop and player, and gives it back.
//!
//! It only edits files, which take effect at the next boot. Each step can be repeated and undone by itself, so a run
//! that was cut short is mended by another in either direction.

mod art;
mod boot;
mod files;
mod launchers;
mod stock_player;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::Result;

/// A callback that receives a sentence about each change as it is made.
pub type Report<'a> = &'a mut dyn FnMut(String);

/// The file system of a console.
pub struct System {
    root: PathBuf,
}

impl System {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// Makes dm-console start at boot. The stock player is disabled last, so a failure always leaves a working player.
    pub fn take_over(&self, report: Report<'_>) -> Result<()> {
        boot::check_installed(self)?;
        let launchers = launchers::find(self);
        art::keep(self, launchers.iter().flat_map(|launcher| &launcher.scripts), report)?;
        boot::enable_service(self, report)?;
        boot::skip_desktop(self, report)?;
        launchers.iter().try_for_each(|launcher| launcher.switch_off(self, report))
    }

    /// Undoes `take_over`. The saves and the copy of the art are kept.
    pub fn give_back(&self, report: Report<'_>) -> Result<()> {
        launchers::switch_all_on(self, report)?;
        boot::restore_desktop(self, report)?;
        boot::disable_service(self, report)
    }

    /// Maps an absolute path on the console to its place under `root`.
    fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.root.join(path.as_ref().strip_prefix("/").unwrap_or(path.as_ref()))
    }

    fn homes(&self) -> Vec<PathBuf> {
        files::list(&self.path("/home")).into_iter().chain([self.path("/root")]).collect()
    }
}
