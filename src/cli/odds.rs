use std::path::PathBuf;

use anyhow::Result;
use dm_author::odds::OddsReport;

use super::studying::{Studying, print};
use crate::author::odds::{json, text};
use crate::author::{Colors, ProgressLine};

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
    let subject = args.studying.open(&args.game, &args.studying.host_assets()?);
    let progress_line = ProgressLine::start();
    let progress = |progress| progress_line.note(progress);
    let (cartridge, mut study) = subject.study_for_odds(args.studying.effort(&progress))?;
    let report = study.report(Vec::new());
    let odds = study.odds();
    progress_line.clear();
    let odds_report = OddsReport { story: &cartridge.story, map: study.map(), odds: &odds, report: &report };
    print(&if args.json {
        json::line(&subject, &odds_report)? + "\n"
    } else {
        text::of(&odds_report, Colors::for_stdout())
    })
}
