use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::playing::{Playing, require_game, several_games};
use crate::cartridge::{Listing, Listings};
use crate::terminal::{Face, Lines, Player, Screen};

#[derive(clap::Args)]
pub struct Args {
    /// The game to open, or a folder of games to pick from; with none, the bundled games
    game: Option<PathBuf>,
    /// Print lines and read numbers, for screen readers and pipes
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    playing: Playing,
}

pub fn run(args: Args) -> Result<()> {
    let playing = args.playing.with_saves()?;
    let mut start = playing.start(&playing.config()?, args.game.as_deref());
    if let Some(found) = args.game.as_ref().and_then(|folder| several_games(&start, folder)) {
        (start.setup.game, start.setup.bundled) = (None, Listings::new(|| found));
    }
    require_game(&start)?;
    if let Some(Listing { game: Ok(cartridge), .. }) = &start.setup.game {
        cartridge.story.warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
    }

    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    let (is_attended, is_watched) = (io::stdin().is_terminal(), io::stdout().is_terminal());
    let mut face: Box<dyn Face> = if args.plain || is_dumb || !is_attended || !is_watched {
        Box::new(Lines::new(io::stdin().lock(), io::stdout().lock(), is_attended))
    } else {
        Box::new(Screen::open().context("the terminal cannot be set up; try --plain")?)
    };
    Ok(Player::play(face.as_mut(), start.setup, start.store)?)
}
