use std::path::PathBuf;

use anyhow::Result;
use dm_core::base::Size;

use super::studying::{Studying, print};
use crate::author::DiskHost;
use crate::author::preview::{self, PreviewConsole};
use crate::printable::inert;

#[derive(clap::Args)]
pub struct Args {
    /// The game to draw
    game: PathBuf,
    /// The folder for the pictures and index.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The size of the display
    #[arg(long, value_name = "WxH", default_value = "720x1280")]
    size: Size,
    #[command(flatten)]
    studying: Studying,
}

pub fn run(args: Args) -> Result<()> {
    let console = PreviewConsole { size: args.size, host_assets: args.studying.host_assets()? };
    let host = DiskHost::start();
    let subject = args.studying.open(&args.game, &console.host_assets);
    let progress = |progress| host.progress_line.note(progress);
    let index = preview::write(&subject, &console, &args.out, args.studying.effort(&progress), &host)?;
    host.progress_line.clear();
    print(&format!("Open {} in a browser.\n", inert(&index.to_string_lossy())))
}
