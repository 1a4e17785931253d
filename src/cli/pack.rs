use std::path::PathBuf;

use anyhow::Result;
use dm_author::pack::Plan;
use dm_core::wording::count;

use super::studying::{Studying, print, warn_of_errors};
use crate::author::{DiskHost, pack, wrapped};
use crate::printable::inert;

#[derive(clap::Args)]
pub struct Args {
    /// The game to pack
    game: PathBuf,
    /// A zip if it ends in .zip, and otherwise a new or empty folder
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[command(flatten)]
    studying: Studying,
}

pub fn run(args: Args) -> Result<()> {
    let (subject, host) = (args.studying.open(&args.game, &args.studying.host_assets()?), DiskHost::start());
    let progress = |progress| host.progress_line.note(progress);
    let (cartridge, study) = subject.study(args.studying.effort(&progress))?;
    pack::ensure_free(&args.out, &args.game)?;
    let packed = Plan::of(cartridge, &subject.files, study.map())?.carry_out(&host)?;
    host.progress_line.clear();
    warn_of_errors(&subject, &study);
    pack::write(&args.out, &packed.files)?;

    let megabytes = (packed.files.values().map(Vec::len).sum::<usize>() as f64 / 1e6).max(0.1);
    let (path, files) = (inert(&args.out.to_string_lossy()), count(packed.files.len(), "file"));
    let mut text = format!("Wrote {path} ({files}, {megabytes:.1} MB).\n");
    if study.map().has_stock_console {
        text += "For the original console, the files themselves must be at the top of the stick, with no folder or zip round them.\n";
    }
    let differences = packed.differences.iter().map(|difference| format!("  - {}\n", wrapped(difference, 4)));
    print(&format!("{text}{}\n{}", packed.verdict, differences.collect::<String>()))
}
