//! `dm-console run`: the console on real hardware.

use std::path::PathBuf;

use anyhow::Result;
use dm_core::Mounting;
use dm_core::base::Rotation;

use super::playing::Playing;
use crate::executor::Executor;
use crate::hal::Appliance;
use crate::hal::config::installed_config;
use crate::hal::pi::custom::Parts;
use crate::hal::pi::{Pi, about};

#[derive(clap::Args)]
pub struct Args {
    /// A game to open at once; with none, the library
    game: Option<PathBuf>,
    #[command(flatten)]
    playing: Playing,
}

pub fn run(args: Args, parts: Parts) -> Result<()> {
    let mut playing = args.playing.with_saves()?;
    playing.config = playing.config.or_else(installed_config);
    let config = playing.config()?;
    let pi = Pi::open(&config.hardware, parts, playing.data_dir.clone().unwrap_or_default())?;
    let guess = Mounting::Guessed(Rotation::guess(pi.panel_size()));
    let mut start =
        playing.power_on(&config, args.game.as_deref(), config.rotation.map_or(guess, Mounting::Configured));
    start.setup.news = about::news();
    Executor::new(pi, start).run();
    Ok(())
}
