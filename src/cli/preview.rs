use std::path::PathBuf;

use anyhow::Result;

use super::studying::{Studying, print};
use crate::author::Meter;
use crate::author::preview::{self, Stage};
use crate::geometry::Size;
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
    let (stage, meter) = (Stage { size: args.size, surroundings: args.studying.surroundings()? }, Meter::start());
    let (subject, progress) = (args.studying.open(&args.game, &stage.surroundings), |progress| meter.note(progress));
    let index = preview::write(&subject, &stage, &args.out, args.studying.effort(&progress), &meter)?;
    meter.clear();
    print(&format!("Open {} in a browser.\n", inert(&index.to_string_lossy())))
}
