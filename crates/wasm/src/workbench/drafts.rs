//! The ways in which a draft begins or changes: from a sample, from files, or from a chat model's answer.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use dm_author::draft_file::{self, Origin};
use dm_author::places::{Moves, Places};
use dm_core::cartridge::{Cartridge, FileReader, Files, HostAssets, has_archive_name, list_zip};
use dm_story::Starter;
use dm_story::authoring::{Decision, Draft, Format, Loaded};

use super::give;
use super::protocol::{Answer, Review};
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
    Ok(Answer::Sample(Draft { main_file, files }.into()))
}

/// Takes the draft or the first game among the files, or in the zip. All but its text is given as files.
pub fn open(dropped: &[NamedFile]) -> Result<Answer> {
    let all = match dropped {
        [zip] if has_archive_name(&zip.name) => {
            let asset = zip.asset();
            let path = asset.path().context("it cannot be read")?;
            list_zip(path, &mut PageReader.open(path)?).map_err(|cause| anyhow!("{}: {cause}", zip.name))?
        }
        _ => files::folder(dropped),
    };
    let opened = draft_file::open::<PageReader>(all)?;
    let bytes: u64 = opened.other_files.iter().filter_map(|file| PageReader::size(file).ok()).sum();
    ensure!(bytes <= MOST_MIB << 20, "the game has more than {MOST_MIB} MiB of files, which is the limit");
    for file in &opened.other_files {
        give(file.name(), &PageReader.read(file, usize::MAX).map_err(|error| anyhow!("{}: {error}", file.name()))?);
    }
    Ok(Answer::Open {
        draft: opened.draft.into(),
        is_a_draft_file: opened.origin == Origin::DraftFile,
        has_more_games: opened.origin == Origin::FirstOfSeveralGames,
    })
}

pub fn keep(main_file: &str, files: &[NamedFile]) -> Result<Answer> {
    give("draft", &draft_file::write(&Files::<PageReader>::of(files::folder(files)), main_file)?);
    Ok(Answer::Keep(()))
}

/// The files in `media` are known only by their names.
pub fn review(
    draft: &Draft,
    media: Vec<String>,
    answer: &str,
    decision: Decision,
    host_assets: &Arc<HostAssets>,
) -> Result<Answer> {
    let mut review = draft.review(answer, decision).map_err(|fault| anyhow!(fault.cause))?;
    let mut moves = Moves::default();
    if let Some([before, after]) = review.games.as_ref().filter(|_| !media.is_empty()) {
        let media: Vec<_> = media.into_iter().map(|name| NamedFile { name, file: 0 }).collect();
        let folder = Arc::new(files::folder(&media));
        let cartridge = |game: &Loaded| {
            Cartridge::new(game.story.clone(), folder.clone(), draft.main_file.clone(), host_assets.clone())
        };
        let old_places = Places { cartridge: &cartridge(before), map: &before.map };
        let new_places = Places { cartridge: &cartridge(after), map: &after.map };
        moves = old_places.follow(new_places, &review.renamed, &mut review.draft);
    }
    Ok(Answer::Review(Box::new(Review::of(review, moves))))
}
