//! Finds Piper and its voices, and installs them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use dm_core::base::Language;
use serde::Deserialize;

pub const USUAL_VOICE: &str = "en_US-ljspeech-medium";
const INSTALLER: &str = include_str!("install_piper.py");
/// The system's folders for Piper and its voices: a card's boot partition, which any computer can write to, and the
/// folder in which the card image has Piper.
const SHARED_FOLDERS: [&str; 2] = ["/boot/firmware", "/usr/local/lib/dm-console"];
const PYTHON_IN_A_FOLDER: &str = if cfg!(windows) { "piper/Scripts/python.exe" } else { "piper/bin/python" };

pub struct Installation {
    /// The Python that has Piper installed.
    pub python: Option<PathBuf>,
    pub voices: Vec<Voice>,
}

pub struct Voice {
    pub name: String,
    pub model: PathBuf,
    pub language: Language,
}

/// The part of a voice's `.onnx.json` that names its language. A voice trained at home has only espeak's name for it.
#[derive(Deserialize)]
struct VoiceConfig {
    language: Option<Tag>,
    espeak: Option<Tag>,
}

#[derive(Deserialize)]
struct Tag {
    #[serde(alias = "voice")]
    code: String,
}

/// The folders that may hold `piper/` and `voices/`, in the order in which they are searched.
pub fn folders(data_dir: Option<&Path>) -> Vec<PathBuf> {
    let own = dirs::data_dir().map(|folder| folder.join("dm-console")).filter(|own| Some(own.as_path()) != data_dir);
    data_dir.map(Path::to_owned).into_iter().chain(own).chain(SHARED_FOLDERS.map(PathBuf::from)).collect()
}

/// Installs Piper and the named voices in `folder`, printing the progress and each voice's licence.
pub fn install(folder: &Path, names: &[String]) -> Result<()> {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let status = Command::new(python).args(["-I", "-X", "utf8", "-c", INSTALLER]).arg(folder).args(names).status();
    let status = status.with_context(|| format!("Piper needs Python 3.9 or later, but {python} cannot be started"))?;
    ensure!(status.success(), "the installation is not complete");
    Ok(())
}

impl Installation {
    pub fn find(folders: &[PathBuf]) -> Self {
        Self {
            python: folders.iter().map(|folder| folder.join(PYTHON_IN_A_FOLDER)).find(|python| python.exists()),
            voices: folders.iter().flat_map(|folder| voices_in(&folder.join("voices"))).collect(),
        }
    }

    /// The voices for a language, best first: by the region that was asked for, then by speed, then the owner's own.
    pub fn voices_for(&self, language: &Language) -> Vec<&Voice> {
        let mut voices: Vec<_> = self.voices.iter().filter(|voice| voice.language.code() == language.code()).collect();
        let is_foreign = |voice: &Voice| language.region().is_some() && voice.language.region() != language.region();
        voices.sort_by_key(|voice| (is_foreign(voice), voice.name.ends_with("-high")));
        voices
    }
}

fn voices_in(folder: &Path) -> Vec<Voice> {
    let mut files: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    files.sort();
    let voice = |model: PathBuf| {
        let name = model.file_name()?.to_str()?.strip_suffix(".onnx").filter(|name| !name.starts_with('.'))?.to_owned();
        let language =
            language_of(&model).inspect_err(|error| tracing::warn!("the voice {name:?} is left out: {error:#}"));
        Some(Voice { language: language.ok()?, name, model })
    };
    files.into_iter().filter_map(voice).collect()
}

fn language_of(model: &Path) -> Result<Language> {
    let file = model.with_added_extension("json");
    let read = || -> Result<Language> {
        let VoiceConfig { language, espeak } = serde_json::from_slice(&fs::read(&file)?)?;
        language.or(espeak).and_then(|tag| Language::parse(&tag.code)).context("it names no language")
    };
    read().with_context(|| file.display().to_string())
}
