//! Checks the game that a command names, and presents the findings as text or as JSON.

mod excerpt;
pub mod json;
pub mod text;

use dm_author::check::report_of;
use dm_story::check::{Effort, Report};
use dm_story::{LoadError, Story};

use super::{DiskHost, Subject};

pub fn report(subject: &Subject, effort: Effort, host: &DiskHost) -> Report {
    let fault = match subject.study(effort) {
        Ok((cartridge, study)) => return report_of(cartridge, &study, host),
        Err(fault) => fault,
    };
    // Load the story again to get a fault whose path is relative to the game's folder, as this one's is not.
    let files = &subject.files;
    let file = subject.story_file.as_deref();
    let error = match file.map(|file| (file, Story::load(files, file, subject.rules))) {
        Some((_, Err(error))) => error,
        Some((file, Ok(_))) => LoadError::Broken(dm_story::Fault::in_file(file, fault.cause)),
        None => LoadError::Broken(fault),
    };
    Report::of_refusal(files, file.unwrap_or_default(), error)
}
