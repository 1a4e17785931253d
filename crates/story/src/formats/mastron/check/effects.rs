//! What a page gives and costs, for the rules to judge.

use crate::formats::mastron::game::{Game, Grant, HEALTH, Page, StatChange};

/// The grants of items that the player is told of.
pub(super) fn shown_grants<'a>(game: &'a Game, page: &'a Page) -> impl Iterator<Item = &'a Grant> {
    page.all_grants().filter(|grant| !game.names.is_hidden(grant.item, grant.description))
}

pub(super) fn health_change(changes: &[StatChange]) -> i64 {
    changes.iter().filter(|change| change.stat == HEALTH).map(|change| i64::from(change.amount)).sum()
}

/// The most that the page and one of its choices heal.
pub(super) fn healing(page: &Page) -> i64 {
    let by_choice = page.choices().iter().map(|choice| health_change(&choice.stat_changes)).max();
    health_change(&page.stat_changes).max(0) + by_choice.unwrap_or(0).max(0)
}
