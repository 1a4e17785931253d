//! A folder with a game and saves in it, and consoles on mock hardware that play from it.

#[path = "../../crates/core/tests/scenarios/harness/steps.rs"]
mod steps;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;

use dm_core::base::{Rotation, Settings, Size};
pub use dm_core::driver::Report;
use dm_core::saves::Store;
use dm_core::{Mounting, Setup};
use serde_json::Value;
use tempfile::TempDir;

pub use self::steps::*;
pub use crate::driver::{Driver, drive};
use crate::executor::Start;
use crate::files::{self, Disk, bundled};
use crate::hal::mock::Mock;
use crate::hal::mock_appliance::MockAppliance;

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with_game(game: &Value) -> Self {
        let home = Self::new();
        home.write("game/game.json", game.to_string());
        home
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(relative);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    pub fn picture(&self, relative: &str, size: (u32, u32), rgba: [u8; 4]) {
        self.write(relative, png(size, rgba));
    }

    pub fn zip(&self, relative: &str, files: &[(&str, &[u8])]) {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for (name, contents) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            std::io::Write::write_all(&mut zip, contents).unwrap();
        }
        self.write(relative, zip.finish().unwrap().into_inner());
    }

    pub fn settle_on(&self, adjust: impl FnOnce(&mut Settings)) {
        let mut settings = Settings::default();
        adjust(&mut settings);
        self.write("data/settings.json", serde_json::to_vec(&settings).unwrap());
    }

    /// Opens `game`, or with none the library.
    pub fn start(&self, game: Option<&str>) -> Start {
        let data = self.path("data");
        let host_assets = Arc::new(files::host_assets(Default::default(), None, Some(&data)));
        let mut store = Store::new(Box::new(Disk::new(data)));
        let setup = Setup {
            stored: store.load(),
            nonce: RandomState::new().hash_one(()),
            bundled: if game.is_none() { bundled::listings(&host_assets) } else { Default::default() },
            game: game.map(|game| files::named(&self.path(game), &host_assets)),
            host_assets,
            ..Setup::default()
        };
        Start { setup, store: Some(store), ..Start::default() }
    }

    /// On the game's page, as `replay` opens it.
    pub fn play(&self) -> Driver {
        self.play_with(SMALL, |_| {})
    }

    pub fn play_with(&self, size: Size, adjust: impl FnOnce(&mut Start)) -> Driver {
        let mut start = self.start(Some("game"));
        start.setup.skips_opening = true;
        adjust(&mut start);
        drive(Mock::new(size), start)
    }

    pub fn play_rolling(&self, faces: &[u32]) -> Driver {
        self.play_with(SMALL, |start| start.setup.loaded_faces = faces.to_vec())
    }

    /// A real console, which takes sticks.
    pub fn appliance(&self) -> Driver {
        let mut start = self.start(None);
        start.setup.mounting = Some(Mounting::Configured(Rotation::None));
        drive(Mock::of(MockAppliance::new(SMALL)), start)
    }
}
