//! The game that an authoring command works on. Its files are available even when it does not load.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use dm_author::used_files;
use dm_core::cartridge::{Cartridge, HostAssets};
use dm_story::check::{Effort, Map, Route, Step, Study};
use dm_story::elements::Engine;
use dm_story::search::fold_name;
use dm_story::{Fault, LoadError, Rules, Source, Story};

use crate::files::{self, Files, NamedGame};
use crate::helpers::elements::BlockingEngine;
use crate::printable::shell_word;

pub struct Subject {
    /// The game's path, as it was given on the command line.
    pub game: PathBuf,
    pub cartridge: Result<Arc<Cartridge>, Fault>,
    pub files: Files,
    /// The name of the game's main file within `files`, if it has one.
    pub story_file: Option<String>,
    pub rules: Rules,
    /// The folder of the game's files, as the user would write it.
    folder: PathBuf,
    /// The config file, which a `replay` command must be given too.
    config: Option<PathBuf>,
}

impl Subject {
    pub fn open(game: &Path, host_assets: &Arc<HostAssets>, config: Option<&Path>) -> Self {
        let NamedGame { game: cartridge, main_file } = files::open(game, host_assets);
        let folder = main_file.as_deref().and_then(Path::parent).unwrap_or(game).to_owned();
        let (files, story_file) = match (&cartridge, &main_file) {
            (Ok(cartridge), _) => (Files::of(cartridge.files.clone()), Some(cartridge.story_file.clone())),
            (Err(_), Some(file)) => (
                Files::of(files::files_under(&folder)),
                file.file_name().map(|name| name.to_string_lossy().into_owned()),
            ),
            (Err(_), None) => (Files::default(), None),
        };
        let game = game.to_owned();
        let config = config.map(Path::to_owned);
        Self { game, cartridge, files, story_file, rules: host_assets.rules, folder, config }
    }

    /// Prepares an analysis that runs none of the game's code.
    pub fn study<'a>(&self, effort: Effort<'a>) -> Result<(&Arc<Cartridge>, Study<'a>), Fault> {
        let cartridge = self.cartridge.as_ref().map_err(Fault::clone)?;
        Ok((cartridge, Study::new(&cartridge.story, &self.files, &cartridge.story_file, effort)))
    }

    /// Prepares an analysis whose odds come from running the game's interactive elements with random input.
    pub fn study_for_odds<'a>(&self, effort: Effort<'a>) -> Result<(&Arc<Cartridge>, Study<'a>), Fault> {
        let cartridge = self.cartridge.as_ref().map_err(Fault::clone)?;
        let source = WithEngine(&self.files, BlockingEngine::default());
        let story = Story::load(&source, &cartridge.story_file, self.rules).map_err(LoadError::into_fault)?;
        Ok((cartridge, Study::new(&story, &self.files, &cartridge.story_file, effort)))
    }

    /// The folder of the game's files, unless they are in a zip or in this program.
    pub fn folder(&self) -> Option<&Path> {
        self.files.folder.under("").any(|(_, file)| file.path().is_some()).then_some(&self.folder)
    }

    /// Refuses an output that would replace the game, or become a part of it.
    pub fn ensure_outside(&self, out: &Path, map: &Map) -> Result<()> {
        let target = real_path(out);
        let holds_the_game =
            real_path(&self.game) == target || (self.folder().is_some() && real_path(&self.folder) == target);
        ensure!(!holds_the_game, "{} holds the game itself; give --out another place", out.display());
        let (Ok(cartridge), Some(folder)) = (&self.cartridge, self.folder()) else { return Ok(()) };
        let folder = real_path(folder);
        let Some(top) = target.strip_prefix(&folder).ok().and_then(|inner| inner.iter().next()) else { return Ok(()) };
        // A story that is named by its file may lie among other things, so only the subfolders that it reads are its own.
        let is_its_own =
            self.game.is_dir() || used_files::folders(cartridge, map).contains(&fold_name(&top.to_string_lossy()));
        ensure!(
            !is_its_own,
            "{} is inside the game, and would become a part of it; give --out a place outside {}",
            out.display(),
            folder.display()
        );
        Ok(())
    }

    /// The path of one of the game's files, as the user would write it.
    pub fn path_of(&self, file: &str) -> String {
        if self.story_file.is_some() { self.folder.join(file).to_string_lossy().into_owned() } else { file.to_owned() }
    }

    /// The command that plays a route.
    pub fn replay(&self, route: &Route) -> String {
        let mut words = vec!["dm-console replay".to_owned(), shell_word(&self.game)];
        words.extend(self.config.iter().map(|config| format!("--config {}", shell_word(config))));
        let faces: Vec<_> = route.faces.iter().map(u32::to_string).collect();
        words.extend((!faces.is_empty()).then(|| format!("--rolls {}", faces.join(","))));
        words.extend(route.steps.iter().map(|step| match step {
            Step::Choose(option) => format!("pick:{}", option + 1),
            Step::Roll => "roll".to_owned(),
        }));
        words.join(" ")
    }
}

/// The path from the root with every link followed, even if its last parts do not exist yet.
fn real_path(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::env::current_dir().unwrap_or_default().join(path).components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    real
}

struct WithEngine<'a>(&'a Files, BlockingEngine);

impl Source for WithEngine<'_> {
    fn list(&self) -> Vec<String> {
        self.0.list()
    }

    fn read(&self, path: &str, limit: usize) -> std::io::Result<Vec<u8>> {
        self.0.read(path, limit)
    }

    fn element_engine(&self) -> Option<Arc<dyn Engine>> {
        Some(Arc::new(self.1.clone()))
    }
}
