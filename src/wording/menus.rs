//! What the menus say, on the console and in a terminal alike.

use dm_story::scene::{Block, Item, Style};
use dm_story::{Story, Visit};

use super::bonus;
use crate::saves::{Summary, Whose};

pub const START_OVER_COST: &str = "Endings you have found are kept, and the menu can bring this game back.";
pub const CLEARING_IS_KEPT: &str = "They can be brought back until the next clearing.";
pub const WILL_NOT_LOAD: &str = "Will not load. Select it to see why.";
pub const EMPTY_HANDED: &str = "You carry nothing yet.";

/// In the story's own words, where it has some.
pub fn start_over(story: &Story) -> &str {
    story.look().words.start_over.as_deref().unwrap_or("Start over")
}

pub fn restore(whose: &Whose) -> String {
    match whose {
        Whose::Everybody => "Bring back cleared saves".to_owned(),
        Whose::Player(name) => format!("Bring back {name}"),
    }
}

pub fn folder_of(stories: usize) -> String {
    format!("A folder of {stories} stories")
}

pub fn history_note(visits: &[Visit]) -> &'static str {
    if visits.is_empty() { "You have not left the first page yet." } else { "The latest page comes first." }
}

/// The page as it was, and how it was left.
pub fn visit(visit: &Visit) -> Vec<Block> {
    let taken = Block::styled(format!("› {}", visit.taken), Style::default().bold());
    visit.scene.prose.iter().cloned().chain([taken]).collect()
}

pub fn endings_note(story: &Story, record: Option<&Summary>) -> String {
    format!(
        "You have found {} of {}.",
        record.map_or(0, |record| record.endings_found(story).count()),
        story.endings().len()
    )
}

/// Its bonuses and its note, if it has any.
pub fn item_detail(item: &Item) -> Option<String> {
    let facts: Vec<_> = item.bonuses.iter().map(bonus).chain(item.note.clone()).collect();
    Some(facts.join(", ")).filter(|detail| !detail.is_empty())
}
