//! The notes that show for a moment when stats or items change.

use std::collections::HashMap;
use std::time::Duration;

use dm_story::scene::{Item, Status};

use crate::view::Popup;
use crate::wording;

const DEFAULT_MS: u32 = 1500;
/// So many show together; more wait their turn.
const AT_ONCE: usize = 3;
/// Past this, the status panel and the inventory tell the rest.
const MOST: usize = 9;

#[derive(Default)]
pub(super) struct Popups {
    all: Vec<Popup>,
    since: Duration,
    duration: Duration,
}

impl Popups {
    pub fn announce(&mut self, before: &Status, after: &Status, since: Duration, duration_ms: Option<u32>) {
        let old_stats: HashMap<_, _> = before.stats.iter().map(|stat| (&stat.id, stat.value)).collect();
        let stats = after.stats.iter().filter_map(|stat| {
            let change = i64::from(stat.value) - i64::from(*old_stats.get(&stat.id)?);
            (change != 0)
                .then(|| Popup { text: format!("{} {}", wording::signed(change), stat.label), is_gain: change > 0 })
        });
        let all = stats.chain(surplus(after, before, true)).chain(surplus(before, after, false)).take(MOST).collect();
        *self = Self { all, since, duration: Duration::from_millis(duration_ms.unwrap_or(DEFAULT_MS).into()) };
    }

    pub fn clear(&mut self) {
        self.all.clear();
    }

    /// Everything that the last step changed, shown yet or not.
    pub fn all(&self) -> &[Popup] {
        &self.all
    }

    /// Those that show now, and how far through their time they are.
    pub fn showing(&self, now: Duration) -> Option<(&[Popup], f32)> {
        let turn = now.checked_sub(self.since).filter(|_| !self.all.is_empty())?.div_duration_f32(self.duration);
        Some((self.all.chunks(AT_ONCE).nth(turn as usize)?, turn.fract()))
    }

    pub fn are_pending(&self, now: Duration) -> bool {
        now < self.since + self.duration * self.all.len().div_ceil(AT_ONCE) as u32 && !self.all.is_empty()
    }
}

/// A note for each visible item that `more` has more of than `fewer`.
fn surplus<'a>(more: &'a Status, fewer: &'a Status, is_gain: bool) -> impl Iterator<Item = Popup> {
    let quantities: HashMap<_, _> = fewer.items.iter().map(|item| (&item.id, item.quantity)).collect();
    more.visible_items().filter_map(move |item: &Item| {
        let extra = i64::from(item.quantity) - i64::from(quantities.get(&item.id).copied().unwrap_or(0));
        let sign = if is_gain { '+' } else { '−' };
        (extra > 0).then(|| Popup { text: format!("{sign} {}", wording::quantity(&item.label, extra)), is_gain })
    })
}
