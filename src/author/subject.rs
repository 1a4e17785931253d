//! The game that a tool is given, with its files even when it does not load.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use dm_story::check::{Effort, Route, Step, Study};
use dm_story::{Fault, Rules};

use crate::cartridge::{self, Cartridge, Folder, Opened, Surroundings};
use crate::printable::shell_word;

pub struct Subject {
    /// As it was named on the command line.
    pub game: PathBuf,
    pub cartridge: Result<Arc<Cartridge>, Fault>,
    pub files: Arc<Folder>,
    /// Its main file among them, if it has one.
    pub story_file: Option<String>,
    pub rules: Rules,
    /// The folder of its files, as the user would write it.
    folder: PathBuf,
    /// The owner's settings, which a replay needs too.
    config: Option<PathBuf>,
}

impl Subject {
    pub fn open(game: &Path, surroundings: &Arc<Surroundings>, config: Option<&Path>) -> Self {
        let Opened { game: cartridge, main_file } = cartridge::open(game, surroundings);
        let folder = main_file.as_deref().and_then(Path::parent).unwrap_or(game).to_owned();
        let (files, story_file) = match (&cartridge, &main_file) {
            (Ok(cartridge), _) => (cartridge.files.clone(), Some(cartridge.story_file.clone())),
            (Err(_), Some(file)) => (
                Arc::new(Folder::scan(&folder.join("."))),
                file.file_name().map(|name| name.to_string_lossy().into_owned()),
            ),
            (Err(_), None) => (Arc::default(), None),
        };
        let (game, config) = (game.to_owned(), config.map(Path::to_owned));
        Self { game, cartridge, files, story_file, rules: surroundings.rules, folder, config }
    }

    pub fn study<'a>(&self, effort: Effort<'a>) -> Result<(&Arc<Cartridge>, Study<'a>), Fault> {
        let cartridge = self.cartridge.as_ref().map_err(Fault::clone)?;
        Ok((cartridge, Study::new(&cartridge.story, self.files.as_ref(), &cartridge.story_file, effort)))
    }

    /// One of its files, as the user would write it.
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
