use std::path::{Path, PathBuf};

use anyhow::Result;
use dm_core::wording::count;
use dm_story::check::Severity;

use super::studying::{Studying, print};
use crate::author::export::{Export, Game, Packaging, Player};
use crate::author::{ProgressLine, check};
use crate::files::bundled;
use crate::printable::{inert, shell_word};

#[derive(clap::Args)]
pub struct Args {
    /// The game to export
    #[arg(required_unless_present = "console")]
    game: Option<PathBuf>,
    /// One file if it ends in .html, a zip for .zip, and otherwise a folder
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Export the whole console, with the bundled games, in place of one game
    #[arg(long, conflicts_with = "game")]
    console: bool,
    /// The address that the page will have, so that a link to it can show the cover
    #[arg(long, value_name = "URL", value_parser = whole_address)]
    url: Option<String>,
    #[command(flatten)]
    studying: Studying,
}

pub fn run(args: Args) -> Result<()> {
    let (player, host_assets, progress_line) =
        (Player::built_in()?, args.studying.host_assets()?, ProgressLine::start());
    let bundled = || bundled::names().map(|name| format!("{}{name}", bundled::PREFIX).into()).collect();
    let paths: Vec<PathBuf> = args.game.clone().map_or_else(bundled, |game| vec![game]);
    let subjects: Vec<_> = paths.iter().map(|path| args.studying.open(path, &host_assets)).collect();
    let (progress, mut games) = (|progress| progress_line.note(progress), Vec::new());
    for subject in &subjects {
        let (cartridge, study) = subject.study(args.studying.effort(&progress))?;
        // The bundled games are checked by the tests.
        if !args.console {
            let errors = check::report_of(cartridge, &study, &progress_line).count(Severity::Error);
            progress_line.clear();
            if errors > 0 {
                let (errors, game) = (count(errors, "error"), shell_word(&subject.game));
                tracing::warn!(
                    "the game has {errors}, which players may meet: see them with `dm-console check {game}`"
                );
            }
        }
        games.push(Game::gather(cartridge, study.map(), host_assets.rules)?);
    }
    progress_line.clear();
    let export =
        Export { player, games, host_assets: &host_assets, is_the_console: args.console, url: args.url.as_deref() };
    if args.url.is_some() && Packaging::of(&args.out) == Packaging::OneFile {
        tracing::warn!("--url is not used: only a zip or a folder has a cover for links to show");
    }
    let written = export.write(&args.out)?;
    let (path, megabytes) = (inert(&args.out.to_string_lossy()), written.bytes as f64 / 1e6);
    print(&format!("Wrote {path} ({}, {megabytes:.1} MB). {}\n", count(written.files, "file"), advice(&args.out)))
}

fn advice(out: &Path) -> &'static str {
    match Packaging::of(out) {
        Packaging::OneFile => "Open it in a browser, or send it to a friend.",
        Packaging::Zip => "Upload it to itch.io as an HTML game, or unpack it on a web server.",
        Packaging::Folder => {
            "Copy it to a web server. To play from a disk instead, export to a name that ends in .html."
        }
    }
}

fn whole_address(url: &str) -> Result<String, &'static str> {
    let is_whole = url.starts_with("https://") || url.starts_with("http://");
    is_whole.then(|| url.to_owned()).ok_or("it must start with https:// or http://")
}
