use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result};
use dm_core::cartridge::Listings;
use dm_story::limits::NAME_CHARACTERS;

use super::playing::{Playing, require_game, several_games};
use crate::terminal::{self, Frontend, FullScreen, Lines};
use dm_core::base::is_printable;

#[derive(clap::Args)]
pub struct Args {
    /// The game to open, or a folder of games to pick from; with none, the bundled games
    game: Option<PathBuf>,
    /// Print lines and read numbers, for screen readers and pipes
    #[arg(long)]
    plain: bool,
    /// Play with this player's saves; a new name makes a new player
    #[arg(long, value_name = "NAME", value_parser = player_name)]
    player: Option<String>,
    #[command(flatten)]
    playing: Playing,
}

pub fn run(args: Args) -> Result<()> {
    let playing = args.playing.with_saves()?;
    let mut start = playing.start(&playing.config()?, args.game.as_deref());
    if let Some(found) = args.game.as_ref().and_then(|folder| several_games(&start, folder)) {
        start.setup.game = None;
        start.setup.bundled = Listings::new(|| found);
    }
    require_game(&start)?;
    start.setup.player = args.player.map(|name| start.setup.stored.settings.player_called(&name));

    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    let is_attended = io::stdin().is_terminal();
    let is_watched = io::stdout().is_terminal();
    let mut frontend: Box<dyn Frontend> = if args.plain || is_dumb || !is_attended || !is_watched {
        Box::new(Lines::new(io::stdin().lock(), io::stdout().lock(), is_attended))
    } else {
        Box::new(FullScreen::open().context("the terminal cannot be set up; try --plain")?)
    };
    Ok(terminal::play(frontend.as_mut(), start)?)
}

fn player_name(name: &str) -> Result<String, String> {
    let name = name.trim();
    let is_sound = (1..=NAME_CHARACTERS).contains(&name.chars().count()) && name.chars().all(is_printable);
    is_sound
        .then(|| name.to_owned())
        .ok_or_else(|| format!("a name has from 1 to {NAME_CHARACTERS} printable characters"))
}
