use std::path::PathBuf;

use anyhow::{Result, ensure};
use dm_author::check::passes;

use super::studying::{Studying, print};
use crate::author::check::{self, json, text};
use crate::author::{Colors, DiskHost};
use crate::printable::inert;

#[derive(clap::Args)]
pub struct Args {
    /// The games to check
    #[arg(required = true, value_name = "GAME")]
    games: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Print the readable report, as is the default
    #[arg(long, conflicts_with = "json")]
    pretty: bool,
    /// Show every finding in full, however often its rule is broken
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    studying: Studying,
}

pub fn run(args: Args) -> Result<()> {
    let host_assets = args.studying.host_assets()?;
    let host = DiskHost::start();
    let style = text::Style { colors: Colors::for_stdout(), is_strict: args.strict, shows_all: args.all };
    let mut failed = Vec::new();
    for (index, game) in args.games.iter().enumerate() {
        let subject = args.studying.open(game, &host_assets);
        let report =
            check::report(&subject, args.studying.effort(&|progress| host.progress_line.note(progress)), &host);
        host.progress_line.clear();
        let name = inert(&game.to_string_lossy());
        if args.json {
            print(&(json::line(&subject, &report, args.strict)? + "\n"))?;
        } else {
            let heading = if args.games.len() > 1 {
                format!("{}== {name}\n\n", if index > 0 { "\n" } else { "" })
            } else {
                String::new()
            };
            print(&(heading + &text::of(&subject, &report, style)))?;
        }
        failed.extend((!passes(&report, args.strict)).then_some(name));
    }
    ensure!(failed.is_empty(), "the check failed for {}", failed.join(", "));
    Ok(())
}
