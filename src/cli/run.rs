//! `dm-console run`: the console on real hardware.

use std::path::PathBuf;

use anyhow::Result;
use dm_core::Mounting;

use super::playing::Playing;
use crate::executor::Executor;
use crate::hal::Appliance;
use crate::hal::pi::{Pi, about, guess_rotation, installed_config};

#[derive(clap::Args)]
pub struct Args {
    /// A game to open at once; with none, the library
    game: Option<PathBuf>,
    #[command(flatten)]
    playing: Playing,
}

pub fn run(args: Args) -> Result<()> {
    let mut playing = args.playing.with_saves()?;
    playing.config = playing.config.or_else(installed_config);
    let config = playing.config()?;
    let pi = Pi::open(&config.hardware, playing.data_dir.clone().unwrap_or_default())?;
    let mut start = playing.start(&config, args.game.as_deref());
    let guess = guess_rotation(pi.panel_size());
    start.setup.news = about::news();
    start.setup.asks_language = config.locale().is_none();
    start.setup.mounting = Some(config.rotation.map_or(Mounting::Guessed(guess), Mounting::Configured));
    start.setup.resumes_last_game = true;
    Executor::new(pi, start).run();
    Ok(())
}
