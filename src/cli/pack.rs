use std::path::PathBuf;

use anyhow::Result;
use dm_author::publish::Publication;
use dm_core::wording::count;

use super::studying::{Studying, print, warn_before_publishing};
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
    let subject = args.studying.open(&args.game, &args.studying.host_assets()?);
    let host = DiskHost::start();
    let progress = |progress| host.progress_line.note(progress);
    let (cartridge, study) = subject.study(args.studying.effort(&progress))?;
    subject.ensure_outside(&args.out, study.map())?;
    pack::ensure_free(&args.out)?;
    let packed = Publication::of(cartridge, &subject.files, study.map(), &host)?;
    host.progress_line.clear();
    warn_before_publishing(&subject, &study);
    for warning in &packed.warnings {
        tracing::warn!("{}", inert(warning));
    }
    pack::write(&args.out, &packed)?;

    let megabytes = (packed.files.values().map(Vec::len).sum::<usize>() as f64 / 1e6).max(0.1);
    let path = inert(&args.out.to_string_lossy());
    let files = count(packed.files.len(), "file");
    let mut text = format!("Wrote {path} ({files}, {megabytes:.1} MB).\n");
    if study.map().has_stock_console {
        text += "For the original console, the files themselves must be at the top of the stick, with no folder or zip round them.\n";
    }
    let differences = packed.differences.iter().map(|difference| format!("  - {}\n", wrapped(difference, 4)));
    print(&format!("{text}{}\n{}", packed.verdict(), differences.collect::<String>()))
}
