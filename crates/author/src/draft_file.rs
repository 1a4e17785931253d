//! The one file in which an author keeps a draft, and how that or any other game becomes a draft again.
//!
//! It is a zip of the draft's files as they are, with a label that names the main one. So it opens even if the game in it
//! does not load, and after it has been unpacked.

use anyhow::{Context, Result, anyhow};
use dm_core::base::Asset;
use dm_core::cartridge::{FileReader, Files, Folder, MediaKind, Tree, split_path};
use dm_story::authoring::Draft;
use dm_story::search::{find_games, fold_name, is_litter};
use dm_story::{Rules, Source};

use crate::publish::is_named_like_a_credit;
use crate::{FileSet, zip};

const LABEL: &str = "about-this-draft.txt";
const EXPLANATION: &str = "This is a draft from the dm-console workbench. Drop it there to go on with it.\n\
    It has your notes and your own files, so keep it to yourself.\n\n";
const MAIN_FILE_IS: &str = "Main file: ";

pub struct Opened {
    pub draft: Draft,
    /// The draft's media, and any text that cannot be edited.
    pub other_files: Vec<Asset>,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    DraftFile,
    OnlyGame,
    FirstOfSeveralGames,
}

pub fn write<R: FileReader>(files: &Files<R>, main_file: &str) -> Result<Vec<u8>> {
    let mut all = FileSet::new();
    for path in files.list() {
        let bytes = files.read(&path, usize::MAX).map_err(|error| anyhow!("{path} cannot be read: {error}"))?;
        all.insert(path, bytes);
    }
    all.insert(LABEL.to_owned(), format!("{EXPLANATION}{MAIN_FILE_IS}{main_file}\n").into_bytes());
    zip(&all, "")
}

/// Takes the draft among the files, or else the first game.
pub fn open<R: FileReader>(all: Folder) -> Result<Opened> {
    let all = Files::<R>::of(all);
    let (folder, main_file, origin, owns_its_folder) = match labelled(&all) {
        Some((folder, main_file)) => (folder, main_file, Origin::DraftFile, true),
        None => {
            let mut games = find_games(&all, Rules::default()).filter(|game| !game.main_file.is_empty());
            let game = games.next().context("there is no game in what you opened")?;
            let origin = if games.next().is_some() { Origin::FirstOfSeveralGames } else { Origin::OnlyGame };
            (game.folder, game.main_file, origin, game.owns_its_folder)
        }
    };
    let files = Files::<R>::of(all.folder.files_under(&folder));
    let mut draft = Draft::read(&files, &main_file);
    let is_for_a_game = |name: &str| {
        MediaKind::of(&fold_name(name)).is_some()
            || Draft::is_text(name)
            || is_named_like_a_credit(name)
            || name.contains('/')
    };
    let is_kept = |name: &String| (owns_its_folder || is_for_a_game(name)) && !name.split('/').any(is_litter);
    let others = files.list().into_iter().filter(|name| !draft.files.contains_key(name)).filter(is_kept);
    let other_files = others.filter_map(|name| files.folder.exact(&name).cloned()).collect();
    draft.files.remove(LABEL);
    Ok(Opened { draft, other_files, origin })
}

/// The folder that has the outermost label, and the main file that it names.
fn labelled(files: &dyn Source) -> Option<(String, String)> {
    let path = files.list().into_iter().filter(|path| split_path(path).1 == LABEL).min_by_key(String::len)?;
    let label = String::from_utf8(files.read(&path, 4096).ok()?).ok()?;
    let main_file = label.lines().find_map(|line| line.strip_prefix(MAIN_FILE_IS))?;
    Some((split_path(&path).0.to_owned(), main_file.to_owned()))
}
