use std::path::PathBuf;

use anyhow::Result;
use clap::builder::PossibleValuesParser;

use super::playing::random_number;
use super::studying::print;
use crate::author::starter;
use crate::printable::{inert, shell_word};

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder, whose name becomes the title
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The story format
    #[arg(long, default_value = "mastron", value_parser = PossibleValuesParser::new(starter::formats()))]
    format: String,
}

pub fn run(args: Args) -> Result<()> {
    starter::write(&args.format, &args.folder, random_number())?;
    let game = inert(&shell_word(&args.folder));
    print(&format!(
        "A small game is in {game}. Make it yours, and then:\n  dm-console mock {game} --watch\n  dm-console check {game}\n  dm-console odds {game}\n  dm-console export {game} --out game.html\n"
    ))
}
