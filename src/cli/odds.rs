use std::path::PathBuf;

use anyhow::Result;

use super::studying::{Studying, print};
use crate::author::odds::{Outlook, json, text};
use crate::author::{Ink, Meter};

#[derive(clap::Args)]
pub struct Args {
    /// The game to weigh
    game: PathBuf,
    /// Print a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    studying: Studying,
}

pub fn run(args: Args) -> Result<()> {
    let (subject, meter) = (args.studying.open(&args.game, &args.studying.surroundings()?), Meter::start());
    let progress = |progress| meter.note(progress);
    let (cartridge, mut study) = subject.study(args.studying.effort(&progress))?;
    let odds = study.odds();
    meter.clear();
    let outlook = Outlook { story: &cartridge.story, map: study.map(), odds: &odds };
    print(&if args.json { json::line(&outlook)? + "\n" } else { text::of(&outlook, Ink::for_stdout()) })
}
