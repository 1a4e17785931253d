use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use dm_story::authoring::Format;

use super::studying::print;

#[derive(clap::Args)]
pub struct Args {
    /// What the game is about; without it, write that after the prompt
    idea: Vec<String>,
    /// The story format
    #[arg(long, default_value = "mastron", value_parser = PossibleValuesParser::new(Format::all().map(Format::name)))]
    format: String,
}

pub fn run(args: Args) -> Result<()> {
    let format = Format::all().find(|format| format.name() == args.format).context("there is no such format")?;
    print(&(format.prompt(&args.idea.join(" ")) + "\n"))
}
