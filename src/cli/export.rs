use std::path::PathBuf;

use anyhow::Result;
use dm_author::export::{Contents, Export, Game, Packaging};
use dm_author::publish::Publication;
use dm_core::wording::count;

use super::studying::{Studying, print, warn_before_publishing};
use crate::author::DiskHost;
use crate::author::export::{self, PLAYER, packaging_of};
use crate::files::bundled;
use crate::printable::inert;

#[derive(clap::Args)]
pub struct Args {
    /// The game to export
    #[arg(required_unless_present_any = ["console", "workbench"])]
    game: Option<PathBuf>,
    /// One file if it ends in .html or .htm, a zip for .zip, and otherwise a folder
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
    let host_assets = args.studying.host_assets()?;
    let host = DiskHost::start();
    let (contents, paths) = match args.game.clone() {
        Some(game) => (Contents::Game, vec![game]),
        None if args.workbench => (Contents::Workbench, Vec::new()),
        None => (Contents::Console, bundled::names().map(|name| format!("{}{name}", bundled::PREFIX).into()).collect()),
    };
    let subjects: Vec<_> = paths.iter().map(|path| args.studying.open(path, &host_assets)).collect();
    let progress = |progress| host.progress_line.note(progress);
    let mut games = Vec::new();
    for subject in &subjects {
        let (cartridge, study) = subject.study(args.studying.effort(&progress))?;
        subject.ensure_outside(&args.out, study.map())?;
        let publication = Publication::of(cartridge, &subject.files, study.map(), &host)?;
        games.push(Game::new(publication, study.map(), &host));
        host.progress_line.clear();
        // The bundled games are checked by the tests.
        if contents == Contents::Game {
            warn_before_publishing(subject, &study);
        }
    }
    let packaging = packaging_of(&args.out);
    let url = args.url.as_deref();
    if url.is_some() && packaging == Packaging::OneFile {
        tracing::warn!("--url is not used: only a zip or a folder has a cover for links to show");
    }
    let export = Export { host: &host, player: PLAYER, games, host_assets: &host_assets, contents, url };
    let exported = export.finish(packaging)?;
    for warning in &exported.warnings {
        tracing::warn!("{}", inert(warning));
    }
    let files = count(exported.files.len(), "file");
    let megabytes = exported.files.values().map(Vec::len).sum::<usize>() as f64 / 1e6;
    export::write(&args.out, exported.files)?;
    print(&format!(
        "Wrote {} ({files}, {megabytes:.1} MB). {}\n",
        inert(&args.out.to_string_lossy()),
        advice(packaging)
    ))
}

fn advice(packaging: Packaging) -> &'static str {
    match packaging {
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
