//! What a step did to the player's stats and items.

use std::collections::HashMap;

use dm_story::Story;
use dm_story::scene::{Health, Item, Status};

use super::{quantity, signed};
use crate::base::Locale;
use crate::view::Popup;

/// Returns a pop-up for each changed stat and item. Stats are left out if the story reports their changes itself.
pub fn changes<'a>(
    locale: Locale,
    story: &Story,
    before: &'a Status,
    after: &'a Status,
) -> impl Iterator<Item = Popup> + use<'a> {
    let lists_stats = !story.tells_of_stat_changes();
    let old_stats: HashMap<_, _> = before.stats.iter().map(|stat| (&stat.id, stat.value)).collect();
    let stats = after.stats.iter().filter(move |_| lists_stats).filter_map(move |stat| {
        let change = i64::from(stat.value) - i64::from(*old_stats.get(&stat.id)?);
        (change != 0).then(|| Popup { text: format!("{} {}", signed(change), stat.label), is_gain: change > 0 })
    });
    let is_alarming = |status: &Status| status.health.is_some_and(|health| health.now > 0 && is_low(health));
    let warning = (is_alarming(after) && !is_alarming(before))
        .then(|| Popup { text: locale.text("page-health-low").to_owned(), is_gain: false });
    stats.chain(warning).chain(surplus(after, before, true)).chain(surplus(before, after, false))
}

/// Whether no more than three tenths of the starting health are left.
pub fn is_low(health: Health) -> bool {
    i64::from(health.now) * 10 <= i64::from(health.at_start) * 3
}

/// Returns a pop-up for each visible item whose quantity is greater in `more` than in `fewer`.
fn surplus<'a>(more: &'a Status, fewer: &'a Status, is_gain: bool) -> impl Iterator<Item = Popup> {
    let quantities: HashMap<_, _> = fewer.items.iter().map(|item| (&item.id, item.quantity)).collect();
    more.visible_items().filter_map(move |item: &Item| {
        let extra = i64::from(item.quantity) - i64::from(quantities.get(&item.id).copied().unwrap_or(0));
        let sign = if is_gain { '+' } else { '−' };
        (extra > 0).then(|| Popup { text: format!("{sign} {}", quantity(&item.label, extra)), is_gain })
    })
}
