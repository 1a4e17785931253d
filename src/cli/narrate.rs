use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use dm_core::base::Language;
use dm_core::saves::Store;

use super::playing::{Playing, data_dir_or_own};
use super::studying::print;
use crate::author::Subject;
use crate::author::narrate::{Script, State};
use crate::files::Disk;
use crate::helpers::speech::voices::{self, Installation, USUAL_VOICE, Voice};
use crate::printable::inert;

#[derive(clap::Args)]
pub struct Args {
    /// The game, whose audio folder gets the recordings
    game: PathBuf,
    /// One of those that `dm-console voices` lists; left out, one in the game's language
    #[arg(long, value_name = "NAME")]
    voice: Option<String>,
    /// Print the words of each page and option, and the name of its file, for a person to record, and write nothing
    #[arg(long, conflicts_with = "voice")]
    script: bool,
    /// The folder for Piper, its voices and the console's settings
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let playing = Playing::default();
    let subject = Subject::open(&args.game, &playing.host_assets(&playing.config()?), None);
    let script = Script::of(&subject, args.voice.as_deref())?;
    if args.script {
        return print(&script.to_string());
    }
    let mut report = "No page needed narrating.\n".to_owned();
    if let Some(due) = script.count(State::Due) {
        let folder = subject.folder().context("only a game in a folder can be narrated; unpack it first")?;
        let installation = Installation::find(&voices::folders(args.data_dir.as_deref()));
        let consoles =
            || Store::new(Box::new(Disk::new(data_dir_or_own(args.data_dir).ok()?))).load().settings.language();
        let language = script.language(consoles);
        let is_a_guess = !script.names_its_language() && !language.is_english() && args.voice.is_none();
        let voice = pick_voice(&installation, args.voice.as_deref(), &language).map_err(|lack| {
            let advice = r#"The game names no language, so that is a guess. If it is wrong, put a line such as "language": "en" beside its title"#;
            if is_a_guess { anyhow!("{lack}. {advice}") } else { lack }
        })?;
        let python =
            installation.python.as_deref().context("Piper is not installed: run `dm-console voices install`")?;
        script.record(folder, python, voice)?;
        report = format!("Narrated {due} with the synthetic voice {}.\n", inert(&voice.name));
        if language.code() != voice.language.code() {
            report += &format!(
                "That voice's language is {}, and the game's is {language}, so it will be hard to understand.\n\
                 To replace the recordings, run this again with another --voice.\n",
                voice.language
            );
        }
    }
    print(&(report + &script.remarks()))
}

fn pick_voice<'a>(installation: &'a Installation, name: Option<&str>, language: &Language) -> Result<&'a Voice> {
    let found = match name {
        Some(name) => installation.voices.iter().find(|voice| voice.name == name),
        None => installation.voices_for(language).first().copied(),
    };
    let lack = if installation.python.is_none() { "Piper is not installed" } else { "no voice for it is installed" };
    match (found, name) {
        (Some(voice), _) => Ok(voice),
        (None, Some(name)) if name.matches('-').count() != 2 => {
            bail!("{name} is not the whole name of a voice, as {USUAL_VOICE} is; `dm-console voices` lists yours")
        }
        (None, Some(name)) if installation.python.is_some() => {
            bail!("the voice {name} is not installed: run `dm-console voices install {name}`")
        }
        (None, Some(name)) => bail!("{lack}: run `dm-console voices install {name}`"),
        (None, None) if language.is_english() => {
            bail!("the game is in English, and {lack}: run `dm-console voices install {USUAL_VOICE}`")
        }
        (None, None) => bail!(
            "the game's language is {language}, and {lack}: pick a voice at https://rhasspy.github.io/piper-samples, and \
             run `dm-console voices install NAME`; or record the pages yourself, from --script"
        ),
    }
}
