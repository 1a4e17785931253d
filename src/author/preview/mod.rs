//! Every page as the console draws it, and a web page that shows them with the map, the findings and the odds.

mod frames;
mod names;
mod page;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use dm_author::check;
use dm_author::odds::OddsReport;
use dm_story::check::Effort;

pub use self::frames::PreviewConsole;
use super::{DiskHost, Subject};

/// This tag is in every index, so that a preview can tell its own folder from one that holds the author's pictures.
const SIGNATURE: &str = r#"<meta name="generator" content="dm-console preview">"#;

/// Writes the preview into `folder`, and returns the path of its index.
pub fn write(
    subject: &Subject,
    console: &PreviewConsole,
    folder: &Path,
    effort: Effort,
    host: &DiskHost,
) -> Result<PathBuf> {
    let (cartridge, mut study) = subject.study_for_odds(effort)?;
    subject.ensure_outside(folder, study.map())?;
    let index = folder.join("index.html");
    let stems = names::stems(cartridge.story.page_ids());
    let is_earlier_preview = index.is_file() && fs::read_to_string(&index).is_ok_and(|index| index.contains(SIGNATURE));
    let frames = stems.iter().flat_map(|stem| (0..frames::MOST_SCREENS).map(|screen| names::frame(stem, screen)));
    // A preview makes only plain files. Writing through a link would change a file elsewhere, and a FIFO would hang.
    let is_foreign = |path: &PathBuf| path.symlink_metadata().is_ok_and(|file| !file.is_file() || !is_earlier_preview);
    if let Some(taken) = frames.map(|frame| folder.join(frame)).chain([index.clone()]).find(is_foreign) {
        bail!("{} is not from a preview, and would be lost; give --out another folder", taken.display());
    }
    let save = |text: &str| fs::write(&index, text).with_context(|| format!("{} cannot be written", index.display()));
    fs::create_dir_all(folder).with_context(|| format!("{} cannot be made", folder.display()))?;
    save(&format!("<!doctype html>{SIGNATURE}<p>This preview was not finished."))?;

    let report = check::report_of(cartridge, &study, host);
    let odds = study.odds();
    let frames = frames::draw(cartridge, console, &stems, folder, &host.progress_line)?;
    let odds_report = OddsReport { story: &cartridge.story, map: study.map(), odds: &odds, report: &report };
    save(&page::Index { subject, odds_report: &odds_report, frames: &frames, size: console.size }.to_string())?;
    Ok(index)
}
