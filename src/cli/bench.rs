use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

use super::playing::{Playing, require_game};
use crate::bench::{idle, picture, soak, stick, turns};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    playing: Playing,
    #[command(subcommand)]
    bench: Bench,
}

#[derive(clap::Subcommand)]
enum Bench {
    /// Time page turns and animations
    Turns {
        game: PathBuf,
        #[arg(long)]
        turns: usize,
        #[arg(long)]
        reading_ms: u64,
    },
    /// Measure the processor's use on the first page
    Idle {
        game: PathBuf,
        #[arg(long)]
        seconds: u64,
    },
    /// Time the loading of a page's picture
    Picture {
        file: PathBuf,
        #[arg(long)]
        times: usize,
    },
    /// Time the library while this folder arrives as a stick
    Stick { stick: PathBuf },
    /// Press buttons at random, while these folders come and go as sticks
    Soak {
        #[arg(required = true)]
        sticks: Vec<PathBuf>,
        #[arg(long)]
        presses: usize,
    },
}

pub fn run(mut args: Args) -> Result<()> {
    args.playing.seed.get_or_insert(0);
    let config = args.playing.config()?;
    let on_first_page = |game: PathBuf| {
        let mut start = args.playing.start(&config, Some(&game));
        start.setup.skips_opening = true;
        require_game(&start).map(|()| start)
    };
    let figures = match args.bench {
        Bench::Turns { game, turns, reading_ms } => {
            serde_json::to_string(&turns::measure(on_first_page(game)?, turns, Duration::from_millis(reading_ms))?)
        }
        Bench::Idle { game, seconds } => {
            serde_json::to_string(&idle::measure(on_first_page(game)?, Duration::from_secs(seconds)))
        }
        Bench::Picture { file, times } => serde_json::to_string(&picture::measure(file, times)?),
        Bench::Stick { stick } => serde_json::to_string(&stick::measure(args.playing.start(&config, None), stick)?),
        Bench::Soak { sticks, presses } => {
            let data_dir = args.playing.data_dir.clone().context("a soak needs --data-dir")?;
            serde_json::to_string(&soak::run(args.playing.start(&config, None), data_dir, sticks, presses)?)
        }
    };
    println!("{}", figures?);
    Ok(())
}
