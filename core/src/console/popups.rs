//! The notes that show for a moment when stats or items change.

use std::sync::Arc;
use std::time::Duration;

use dm_story::scene::Status;

use super::activity::OpenGame;
use crate::view::Popup;
use crate::wording;

const DEFAULT_MS: u32 = 1500;
/// So many show together; more wait their turn.
const AT_ONCE: usize = 3;
/// Past this, the status panel and the inventory tell the rest.
const MOST: usize = 9;

#[derive(Default)]
pub(super) struct Popups {
    all: Arc<[Popup]>,
    since: Duration,
    duration: Duration,
}

impl Popups {
    pub fn announce(&mut self, game: &OpenGame, before: &Status, after: &Status, since: Duration) {
        let duration = Duration::from_millis(game.theme_assets.look.popup.duration_ms.unwrap_or(DEFAULT_MS).into());
        *self = Self { all: wording::changes(&game.cartridge.story, before, after).collect(), since, duration };
    }

    pub fn clear(&mut self) {
        self.all = Arc::default();
    }

    /// Everything that the last step changed, shown yet or not.
    pub fn all(&self) -> Arc<[Popup]> {
        self.all.clone()
    }

    /// Those that are shown, in their turn.
    pub fn announced(&self) -> &[Popup] {
        &self.all[..self.all.len().min(MOST)]
    }

    /// Those that show now, and how far through their time they are.
    pub fn showing(&self, now: Duration) -> Option<(&[Popup], f32)> {
        let turn = now.checked_sub(self.since).filter(|_| !self.all.is_empty())?.div_duration_f32(self.duration);
        Some((self.announced().chunks(AT_ONCE).nth(turn as usize)?, turn.fract()))
    }

    pub fn are_pending(&self, now: Duration) -> bool {
        now < self.since + self.duration * self.announced().len().div_ceil(AT_ONCE) as u32 && !self.all.is_empty()
    }
}
