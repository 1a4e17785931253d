use std::path::{Path, PathBuf};

use anyhow::Result;
use dm_author::export::{Contents, Export, Game};
use dm_core::wording::count;

use super::studying::{Studying, print, warn_of_errors};
use crate::author::DiskHost;
use crate::author::export::{PLAYER, Packaging};
use crate::files::bundled;
use crate::printable::inert;

#[derive(clap::Args)]
pub struct Args {
    /// The game to export
    #[arg(required_unless_present_any = ["console", "workbench"])]
    game: Option<PathBuf>,
    /// One file if it ends in .html, a zip for .zip, and otherwise a folder
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Export the whole console, with the bundled games, in place of one game
    #[arg(long, conflicts_with = "game")]
    console: bool,
    /// Export the workbench alone, in which a game is checked, tried and packed
    #[arg(long, conflicts_with_all = ["game", "console"])]
    workbench: bool,
    /// The address that the page will have, so that a link to it can show the cover
    #[arg(long, value_name = "URL", value_parser = whole_address)]
    url: Option<String>,
    #[command(flatten)]
    studying: Studying,
}

pub fn run(args: Args) -> Result<()> {
    let (host_assets, host) = (args.studying.host_assets()?, DiskHost::start());
    let (contents, paths) = match args.game.clone() {
        Some(game) => (Contents::Game, vec![game]),
        None if args.workbench => (Contents::Workbench, Vec::new()),
        None => (Contents::Console, bundled::names().map(|name| format!("{}{name}", bundled::PREFIX).into()).collect()),
    };
    let subjects: Vec<_> = paths.iter().map(|path| args.studying.open(path, &host_assets)).collect();
    let (progress, mut games) = (|progress| host.progress_line.note(progress), Vec::new());
    for subject in &subjects {
        let (cartridge, study) = subject.study(args.studying.effort(&progress))?;
        host.progress_line.clear();
        // The bundled games are checked by the tests.
        if contents == Contents::Game {
            warn_of_errors(subject, &study);
        }
        let game = Game::gather(cartridge, &subject.files, study.map(), host_assets.rules)?;
        game.warnings(&host).iter().for_each(|warning| tracing::warn!("{warning}"));
        games.push(game);
    }
    let (packaging, url) = (Packaging::of(&args.out), args.url.as_deref());
    if url.is_some() && packaging == Packaging::OneFile {
        tracing::warn!("--url is not used: only a zip or a folder has a cover for links to show");
    }
    let export = Export { host: &host, player: PLAYER, games, host_assets: &host_assets, contents, url };
    let written = packaging.write(&args.out, &export)?;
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
