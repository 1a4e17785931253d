//! The ways in which a draft begins or changes: from a sample, from files, or from a chat model's answer.

use anyhow::{Context, Result, anyhow, ensure};
use dm_author::publish::is_named_like_a_credit;
use dm_core::cartridge::{FileReader, Files, MediaKind, Tree, has_archive_name, list_zip};
use dm_core::wording::count;
use dm_story::authoring::{Draft, Format, Taken};
use dm_story::search::{find_games, fold_name};
use dm_story::{Rules, Starter};

use super::give;
use super::protocol::Answer;
use crate::files::{self, NamedFile, PageReader};

/// A draft is kept in memory, and in the browser's storage.
const MOST_MIB: u64 = 512;

pub fn format_named(name: &str) -> Result<Format> {
    Format::all().find(|format| format.name() == name).context("there is no such format")
}

pub fn sample(format: &str, id: &str) -> Result<Answer> {
    let starter = Starter::all().find(|starter| starter.format_name() == format).context("there is no such format")?;
    let files = starter.files(Some("A Sample"), id);
    let main_file = files.first().map(|(path, _)| (*path).to_owned()).unwrap_or_default();
    let files = files.into_iter().map(|(path, text)| (path.to_owned(), text)).collect();
    Ok(Answer::Draft {
        draft: Draft { main_file, files }.into(),
        said: "This is a sample. Change anything.".to_owned(),
    })
}

/// Takes the first game among the files, or in the zip. Its media, and any text that cannot be edited, are given as files.
pub fn open(dropped: &[NamedFile]) -> Result<Answer> {
    let all = match dropped {
        [zip] if has_archive_name(&zip.name) => {
            let asset = zip.asset();
            let path = asset.path().context("it cannot be read")?;
            list_zip(path, &mut PageReader.open(path)?).map_err(|cause| anyhow!("{}: {cause}", zip.name))?
        }
        _ => files::folder(dropped),
    };
    let all = Files::<PageReader>::of(all);
    let mut games = find_games(&all, Rules::default()).filter(|game| !game.main_file.is_empty());
    let game = games.next().context("there is no game in what you opened")?;
    let files = Files::<PageReader>::of(all.folder.files_under(&game.folder));
    let draft = Draft::read(&files, &game.main_file);
    let is_needed = |name: &str| {
        MediaKind::of(&fold_name(name)).is_some()
            || Draft::is_text(name)
            || is_named_like_a_credit(name)
            || name.contains('/')
    };
    let others = files.folder.under("").map(|(_, file)| file);
    let others: Vec<_> =
        others.filter(|file| !draft.files.contains_key(file.name()) && is_needed(file.name())).collect();
    let bytes: u64 = others.iter().filter_map(|file| PageReader::size(file).ok()).sum();
    ensure!(bytes <= MOST_MIB << 20, "the game has more than {MOST_MIB} MiB of files, which is the limit");
    for file in others {
        give(file.name(), &PageReader.read(file, usize::MAX).map_err(|error| anyhow!("{}: {error}", file.name()))?);
    }
    let more =
        if games.next().is_some() { " There are more games there; open one's own folder to work on it." } else { "" };
    Ok(Answer::Draft {
        said: format!("Opened a copy of the game. Your own files stay as they are.{more}"),
        draft: draft.into(),
    })
}

pub fn take_answer(mut draft: Draft, answer: &str) -> Result<Answer> {
    let said = match draft.take_answer(answer)? {
        Taken::Game => "The answer is now the whole game.".to_owned(),
        Taken::Pages(pages) => {
            format!("Took {} from the answer. The rest of the game is as it was.", count(pages, "page"))
        }
        Taken::Files(files) => {
            format!("Took {} from the answer. The rest of the game is as it was.", count(files, "file"))
        }
    };
    Ok(Answer::Draft { draft: draft.into(), said })
}
