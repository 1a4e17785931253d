use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::playing::data_dir_or_own;
use super::studying::print;
use crate::helpers::speech::piper;
use crate::helpers::speech::voices::{self, Installation};
use crate::printable::inert;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// The folder for Piper and its voices
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Install Piper, fetch these voices, and print their licences
    Install {
        /// As https://rhasspy.github.io/piper-samples names them
        #[arg(value_name = "NAME", default_value = voices::USUAL_VOICE)]
        names: Vec<String>,
    },
}

pub fn run(args: Args) -> Result<()> {
    if let Some(Action::Install { names }) = args.action {
        let folder = data_dir_or_own(args.data_dir)?;
        voices::install(&folder, &names)?;
        let remedy = format!("to install afresh, delete the folders piper and voices in {}", folder.display());
        piper::try_voices(&Installation::find(&[folder]), &names).map_err(|error| anyhow!("{error:#}; {remedy}"))?;
        return print(
            "Piper has spoken a word, so all is ready for reading aloud, and for `dm-console narrate GAME`.\n",
        );
    }
    let Installation { python, voices } = Installation::find(&voices::folders(args.data_dir.as_deref()));
    let line = |voice: &voices::Voice| {
        inert(&format!("{} ({}): {}", voice.name, voice.language, voice.model.display())) + "\n"
    };
    let advice = match (python, voices.is_empty()) {
        (None, _) => "Piper is not installed, so espeak-ng reads aloud. `dm-console voices install` installs it.\n",
        (_, true) => "Piper has no voice, so espeak-ng reads aloud. `dm-console voices install NAME` fetches one.\n",
        _ => "",
    };
    print(&(voices.iter().map(line).collect::<String>() + advice))
}
