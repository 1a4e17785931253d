//! The flags of every command that plays, and the start of a console from them.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use dm_core::cartridge::{HostAssets, Listing};
use dm_core::saves::Store;
use dm_core::{Mounting, Setup};

use crate::config::Config;
use crate::executor::{Facilities, Start};
use crate::files::{self, Disk, bundled};
use crate::helpers::ffmpeg;
use crate::helpers::speech::{Synthesizer, voices};

#[derive(clap::Args, Default)]
pub struct Playing {
    /// The folder for saves and settings
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// A TOML file of the owner's settings
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Makes the dice of a new game repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Playing {
    pub fn config(&self) -> Result<Config> {
        Config::load(self.config.as_deref())
    }

    /// Keeps saves in the user's own data folder, unless another is named.
    pub fn with_saves(mut self) -> Result<Self> {
        self.data_dir = Some(data_dir_or_own(self.data_dir)?);
        Ok(self)
    }

    pub fn host_assets(&self, config: &Config) -> Arc<HostAssets> {
        let from_environment = std::env::var_os("DUNGEON_MASTRON_ASSETS").filter(|folder| !folder.is_empty());
        let assets_dir = from_environment.map(PathBuf::from).or_else(|| config.assets_dir.clone());
        Arc::new(files::host_assets(config.rules(), assets_dir.as_deref(), self.data_dir.as_deref()))
    }

    /// A console that opens `game`, if one is named. A game that will not load is left for the caller to report.
    pub fn start(&self, config: &Config, game: Option<&Path>) -> Start {
        let host_assets = self.host_assets(config);
        let mut store = self.data_dir.clone().map(|folder| Store::new(Box::new(Disk::new(folder))));
        let setup = Setup {
            stored: store.as_mut().map(Store::load).unwrap_or_default(),
            bundled: bundled::listings(&host_assets),
            game: game.map(|game| files::named(game, &host_assets)),
            seed: self.seed.unwrap_or_else(random_number),
            nonce: random_number(),
            locale: config.locale().unwrap_or_default(),
            host_assets,
            ..Setup::default()
        };
        let facilities = Facilities {
            video_decoder: Some(ffmpeg::PROGRAM.into()),
            synthesizer: Some(Synthesizer::new(voices::folders(self.data_dir.as_deref()), config.speech)),
            has_system_fonts: true,
        };
        Start { setup, store, facilities, ..Start::default() }
    }

    /// A console as it is at power-on: it asks what the config leaves open, and offers the game that was interrupted.
    pub fn power_on(&self, config: &Config, game: Option<&Path>, mounting: Mounting) -> Start {
        let mut start = self.start(config, game);
        start.setup.asks_language = config.locale().is_none();
        start.setup.mounting = Some(mounting);
        start.setup.resumes_last_game = true;
        start
    }
}

/// The folder that was named, else `dm-console` in the user's own data folder.
pub fn data_dir_or_own(named: Option<PathBuf>) -> Result<PathBuf> {
    let own = || Some(dirs::data_dir()?.join("dm-console"));
    named.or_else(own).context("there is no home folder for saves; give --data-dir")
}

/// From the system's randomness, which the standard hasher is seeded with.
pub fn random_number() -> u64 {
    RandomState::new().hash_one(())
}

/// The games in `folder`, if it was refused as one game because it holds several.
pub fn several_games(start: &Start, folder: &Path) -> Option<Vec<Listing>> {
    require_game(start).err()?;
    let mut found = Vec::new();
    files::search(folder, &start.setup.host_assets, &mut |listing| found.push(listing));
    Some(found).filter(|found| found.len() > 1)
}

/// Fails with the fault of the game that was named, if it will not load.
pub fn require_game(start: &Start) -> Result<()> {
    match &start.setup.game {
        Some(Listing { game: Err(fault), .. }) => Err(fault.clone().into()),
        _ => Ok(()),
    }
}
