//! The notes that show for a moment when stats or items change.

use std::sync::Arc;
use std::time::Duration;

use dm_story::scene::Status;

use super::open_game::OpenGame;
use crate::base::Locale;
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
    /// The health before and after the step.
    health: Option<(i32, i32)>,
}

impl Popups {
    pub fn announce(&mut self, locale: Locale, game: &OpenGame, before: &Status, after: &Status, since: Duration) {
        let duration = Duration::from_millis(game.theme_assets.look.popup.duration_ms.unwrap_or(DEFAULT_MS).into());
        let health = before.health.zip(after.health).map(|(before, after)| (before.now, after.now));
        *self = Self {
            all: wording::changes(locale, &game.cartridge.story, before, after).collect(),
            since,
            duration,
            health,
        };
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

    /// The health that the gauge shows, while it moves to its new value. That takes half of a pop-up's time.
    pub fn moving_health(&self, now: Duration) -> Option<f32> {
        let (before, after) = self.health.filter(|_| !self.all.is_empty())?;
        let progress = now.saturating_sub(self.since).div_duration_f32(self.duration / 2);
        (before != after && progress < 1.0).then_some(before as f32 + (after as f32 - before as f32) * progress)
    }

    pub fn are_pending(&self, now: Duration) -> bool {
        now < self.since + self.duration * self.announced().len().div_ceil(AT_ONCE) as u32 && !self.all.is_empty()
    }
}
