//! What the menus say.

use dm_story::scene::{Block, Item, Style};
use dm_story::{Story, Visit};

use super::bonus;
use crate::base::Locale;
use crate::saves::{Erasure, Whose};

/// The label for starting over, in the story's own words if it has any.
pub fn start_over(locale: Locale, story: &Story) -> &str {
    story.look().words.start_over.as_deref().unwrap_or(locale.text("start-over"))
}

pub fn restore(locale: Locale, whose: &Whose) -> String {
    match whose {
        Whose::Everybody => locale.text("restore-saves").to_owned(),
        Whose::Player(name) => locale.format("restore-player", &[("name", &name)]),
    }
}

/// What an erasure takes.
pub fn erasure(locale: Locale, erasure: &Erasure) -> String {
    match erasure {
        Erasure::Cleared => locale.text("erase-cleared").to_owned(),
        Erasure::RunsSetAside => locale.text("erase-earlier-runs").to_owned(),
        Erasure::Game(game) => locale.format("erase-game", &[("title", &game.title())]),
    }
}

/// Returns a visited page's prose, followed by the choice that the player made there.
pub fn visit(visit: &Visit) -> Vec<Block> {
    let taken = Block::styled(format!("› {}", visit.taken), Style::default().bold());
    visit.scene.prose.iter().cloned().chain([taken]).collect()
}

/// Lists an item's bonuses and its note, if it has any.
pub fn item_detail(item: &Item) -> Option<String> {
    let facts: Vec<_> = item.bonuses.iter().map(bonus).chain(item.note.clone()).collect();
    Some(facts.join(", ")).filter(|detail| !detail.is_empty())
}
