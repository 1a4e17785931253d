//! The flags of every command that studies a game.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use dm_core::cartridge::HostAssets;
use dm_core::wording::count;
use dm_story::check::{Effort, Progress, Severity, Study};

use super::playing::Playing;
use crate::author::Subject;
use crate::memory;
use crate::printable::shell_word;

#[derive(clap::Args)]
pub struct Studying {
    /// The most states to walk; past it, odds are simulated and some things go unproved
    #[arg(long, value_name = "N", default_value_t = Effort::default().states)]
    states: usize,
    #[command(flatten)]
    playing: Playing,
}

impl Studying {
    pub fn host_assets(&self) -> Result<Arc<HostAssets>> {
        Ok(self.playing.host_assets(&self.playing.config()?))
    }

    pub fn open(&self, game: &Path, host_assets: &Arc<HostAssets>) -> Subject {
        Subject::open(game, host_assets, self.playing.config.as_deref())
    }

    pub fn effort<'a>(&self, progress: &'a dyn Fn(Progress)) -> Effort<'a> {
        let mut effort = Effort::default();
        effort.states = self.states;
        effort.seed = self.playing.seed.unwrap_or(0);
        effort.progress = progress;
        effort.memory = memory::allowance().and_then(|bytes| bytes.try_into().ok()).unwrap_or(usize::MAX);
        effort
    }
}

/// Publishing goes on in spite of errors, and keeps unknown keys, but the author should know of both.
pub fn warn_before_publishing(subject: &Subject, study: &Study) {
    let report = study.report(Vec::new());
    let check = format!("dm-console check {}", shell_word(&subject.game));
    if let errors @ 1.. = report.count(Severity::Error) {
        tracing::warn!("the game has {}, which players may meet: see them with `{check}`", count(errors, "error"));
    }
    if let keys @ 1.. = report.findings.iter().filter(|finding| finding.rule == "KEY_UNKNOWN").count() {
        let keys = count(keys, "unknown key");
        tracing::warn!(
            "the game has {keys}, published as written: see `{check} --all`, and start a note's name with _"
        );
    }
}

/// A reader that has seen enough, such as `head`, must not turn a failed check into a passed one.
pub fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
