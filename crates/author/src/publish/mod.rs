//! What is published of a game: its story written again without the author's notes, and clean copies of the media
//! that its pages use. `pack`, `export` and the workbench's downloads only write this out.

mod clean;
mod credits;
mod plan;

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use dm_core::base::Asset;
use dm_core::cartridge::{Cartridge, Folder};
use dm_story::authoring::Format;
use dm_story::check::{Map, NamedFile};
use dm_story::{LoadError, Source, Story};

pub(crate) use self::clean::{Job, clean};
pub use self::credits::is_named_like_a_credit;
pub use self::plan::Plan;
use crate::{FileSet, Host, used_files, zip};

/// The comment of a packed zip.
pub const SIGNATURE: &str = "dm-console pack";

pub struct Publication {
    pub files: FileSet,
    /// The paths of the files that hold the story's text.
    pub(crate) story_files: HashSet<String>,
    /// The paths of the files that hold credits and licences.
    pub(crate) credit_files: HashSet<String>,
    /// The published game, loaded again. Its folder has the names of the files, and none of their bytes.
    pub cartridge: Cartridge,
    /// Each file that is missing or left out, and each change that an error made necessary, as a sentence.
    pub warnings: Vec<String>,
    /// What the format's own players would still do otherwise, as sentences.
    pub differences: Vec<String>,
}

impl Publication {
    pub fn of(cartridge: &Cartridge, source: &dyn Source, map: &Map, host: &dyn Host) -> Result<Self> {
        let plan = Plan::of(cartridge, source, map)?;
        let mut warnings = missing_files(cartridge, map);
        let mut cleaned = Vec::new();
        for (job, result) in plan.jobs.iter().zip(clean_all(host, &plan.jobs)) {
            if let Err(cause) = &result {
                warnings.push(left_out(&job.file, cause));
            }
            cleaned.push(result.ok());
        }
        let extensions: Vec<_> = cleaned.iter().map(|file| Some(file.as_ref()?.extension)).collect();

        let assemble = |console_music| -> Result<Self> {
            let packed = plan.pack(&extensions, console_music)?;
            let story_files = packed.files.keys().cloned().collect();
            let mut files: FileSet = packed.files.into_iter().map(|(path, text)| (path, text.into())).collect();
            files.extend(
                packed.media.into_iter().filter_map(|(path, id)| Some((path, cleaned[id].as_ref()?.bytes.clone()))),
            );
            let (credits, credits_left_out) = credits::of(cartridge, source, &plan.jobs, &story_files);
            let credit_files = credits.keys().cloned().collect();
            files.extend(credits);
            Ok(Self {
                cartridge: reload(&files, packed.main_file, cartridge)?,
                files,
                story_files,
                credit_files,
                warnings: [warnings.clone(), credits_left_out, packed.changes].concat(),
                differences: packed.differences,
            })
        };
        // Whether the console's own music plays depends on which sounds a game has, and some may have been left behind.
        let has_console_music = cartridge.soundtrack.is_by_mood();
        let publication = assemble(None)?;
        if publication.cartridge.soundtrack.is_by_mood() == has_console_music {
            return Ok(publication);
        }
        drop(publication);
        assemble(Some(has_console_music))
    }

    pub fn to_zip(&self) -> Result<Vec<u8>> {
        zip(&self.files, SIGNATURE)
    }

    /// A sentence to go above the differences, or in their place.
    pub fn verdict(&self) -> String {
        let players = format!("the original {} players", Format::of(&self.cartridge.story).title());
        match self.differences.is_empty() {
            true => format!("Nothing in the game is known to play differently in {players}."),
            false => format!("This would still be different in {players}:"),
        }
    }
}

pub(crate) fn left_out(file: &Asset, cause: &anyhow::Error) -> String {
    format!("{} is left out: {}.", file.name(), cause.to_string().trim_end_matches('.'))
}

fn missing_files(cartridge: &Cartridge, map: &Map) -> Vec<String> {
    let mut seen = HashSet::new();
    let missing =
        map.files.iter().filter(|file| cartridge.find(&file.candidates, used_files::kind(file.kind)).is_none());
    let sentence = |file: &NamedFile| {
        format!("The {} \"{}\" is missing, so the game goes without it.", used_files::kind(file.kind).noun(), file.name)
    };
    missing.filter(|file| seen.insert(&file.name)).map(sentence).collect()
}

fn clean_all(host: &dyn Host, jobs: &[Job]) -> impl Iterator<Item = Result<clean::Cleaned>> {
    let results: Vec<_> = jobs.iter().map(|_| OnceLock::new()).collect();
    host.run_jobs(jobs.len(), &|host, index| {
        host.note_progress(&|| format!("Preparing pictures, videos and sounds: {index} of {}", jobs.len()));
        results[index].get_or_init(|| clean(host, &jobs[index]));
    });
    results.into_iter().map(|result| result.into_inner().expect("the host runs every job"))
}

fn reload(files: &FileSet, main_file: String, original: &Cartridge) -> Result<Cartridge> {
    let story = Story::load(files, &main_file, original.host_assets.rules).map_err(LoadError::into_fault)?;
    let mut folder = Folder::default();
    for path in files.keys() {
        folder.add(Asset::embedded(path.clone(), &[]));
    }
    Ok(Cartridge::new(story, Arc::new(folder), main_file, original.host_assets.clone()))
}
