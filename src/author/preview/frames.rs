//! Draws each page on the same console and renderer that play it.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use dm_core::base::{Button, Size};
use dm_core::cartridge::{Cartridge, HostAssets, Listing};
use dm_core::view::{Body, PagePart};
use dm_core::{PageAction, Setup};
use tracing::subscriber::{NoSubscriber, with_default};

use super::names;
use crate::author::ProgressLine;
use crate::driver::drive;
use crate::executor::{Facilities, Start};
use crate::hal::mock::Mock;

pub const MOST_SCREENS: usize = 12;
/// Limits the threads, because each holds a whole console and its pictures in memory.
const MOST_THREADS: usize = 4;

/// The console that the pages are drawn on.
pub struct PreviewConsole {
    pub size: Size,
    pub host_assets: Arc<HostAssets>,
}

/// Draws every page, and returns the file names of each page's screens.
pub fn draw(
    cartridge: &Arc<Cartridge>,
    console: &PreviewConsole,
    stems: &[String],
    folder: &Path,
    progress_line: &ProgressLine,
) -> Result<Vec<Vec<String>>> {
    let ids = cartridge.story.page_ids();
    let drawn = &AtomicUsize::new(0);
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let pages: Vec<_> = ids.iter().zip(stems).collect();
    thread::scope(|scope| {
        let draw_one = move |&(id, stem): &(&String, &String)| {
            drawn.fetch_add(1, Ordering::Relaxed);
            // Logging is off, because each console would repeat the game's faults, which the index already lists.
            with_default(NoSubscriber::new(), || draw_page(cartridge, console, id, stem, folder))
        };
        let shares = pages.chunks(pages.len().div_ceil(threads).max(1));
        let workers: Vec<_> =
            shares.map(|share| scope.spawn(move || share.iter().map(draw_one).collect::<Result<Vec<_>>>())).collect();
        while !workers.iter().all(|worker| worker.is_finished()) {
            progress_line.say(|| format!("Drawing page {} of {}", drawn.load(Ordering::Relaxed), ids.len()));
            thread::sleep(Duration::from_millis(20));
        }
        let shares =
            workers.into_iter().map(|worker| worker.join().map_err(|_| anyhow!("a page could not be drawn"))?);
        Ok(shares.collect::<Result<Vec<_>>>()?.concat())
    })
}

fn draw_page(
    cartridge: &Arc<Cartridge>,
    console: &PreviewConsole,
    id: &str,
    stem: &str,
    folder: &Path,
) -> Result<Vec<String>> {
    let game = Some(Listing::loaded(String::new(), Ok(cartridge.clone())));
    let setup = Setup {
        game,
        skips_opening: true,
        first_page: Some(id.to_owned()),
        host_assets: console.host_assets.clone(),
        ..Setup::default()
    };
    let facilities = Facilities { has_system_fonts: true, ..Facilities::default() };
    let mut driver = drive(Mock::new(console.size), Start { setup, facilities, ..Start::default() });
    // A page's own file shows its text, so an ending's picture is passed over.
    if matches!(driver.core().view().body, Body::Page(page) if page.part == PagePart::Picture) {
        driver.tap(Button::Action);
    }
    let mut files = Vec::new();
    loop {
        let file = names::frame(stem, files.len());
        let path = folder.join(&file);
        path.parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .with_context(|| format!("{} cannot be made", path.display()))?;
        crate::files::save_png(&driver.rig.hardware.frame, &path)?;
        files.push(file);
        if files.len() == MOST_SCREENS || !driver.core().viewer().page_action().is_some_and(PageAction::reads_on) {
            return Ok(files);
        }
        driver.tap(Button::Action);
    }
}
