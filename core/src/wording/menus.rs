//! What the menus say.

use dm_story::scene::{Block, BlockRole, Item, Status, Style};
use dm_story::{Story, Visit};

use super::bonus;
use crate::saves::{Summary, Whose};

pub const START_OVER_COST: &str = "Endings you have found are kept, and the menu can bring this game back.";
pub const CLEARING_IS_KEPT: &str = "They can be brought back until the next clearing.";
pub const EARLIER_RUNS: &str = "Bring back an earlier game";
pub const WILL_NOT_LOAD: &str = "Will not load. Select it to see why.";
pub const HIDDEN: &str = "A grown-up has put that game away for now.";
pub const EMPTY_HANDED: &str = "You carry nothing yet.";

/// The label for starting over, in the story's own words if it has any.
pub fn start_over(story: &Story) -> &str {
    story.look().words.start_over.as_deref().unwrap_or("Start over")
}

pub fn restore(whose: &Whose) -> String {
    match whose {
        Whose::Everybody => "Bring back cleared saves".to_owned(),
        Whose::Player(name) => format!("Bring back {name}"),
    }
}

/// A warning that another clearing will put this one out of reach.
pub fn no_longer_restorable(whose: &Whose) -> String {
    match whose {
        Whose::Everybody => "The saves that were cleared last time will be gone for good.".to_owned(),
        Whose::Player(name) => format!("{name}, who was removed last time, will be gone for good."),
    }
}

pub fn name_is_taken(name: &str) -> String {
    format!("There is already a player called {name}. Choose another name.")
}

pub fn folder_of(stories: usize) -> String {
    format!("A folder of {stories} stories")
}

pub fn history_note(visits: &[Visit]) -> &'static str {
    if visits.is_empty() { "You have not left the first page yet." } else { "The latest page comes first." }
}

/// Returns a visited page's prose, followed by the choice that the player made there.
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

/// Lists an item's bonuses and its note, if it has any.
pub fn item_detail(item: &Item) -> Option<String> {
    let facts: Vec<_> = item.bonuses.iter().map(bonus).chain(item.note.clone()).collect();
    Some(facts.join(", ")).filter(|detail| !detail.is_empty())
}

/// The inventory or the character sheet as one text, for a host that has no cursor to move through a list with.
pub fn inventory(status: &Status) -> Vec<Block> {
    if status.character_sheet().is_some() {
        return character_sheet(status);
    }
    let describe = |item| Vec::from_iter([super::item(item)].into_iter().chain(item_detail(item))).join(", ");
    let mut lines: Vec<_> = status.visible_items().map(describe).collect();
    if lines.is_empty() {
        lines.push(EMPTY_HANDED.to_owned());
    }
    let stats: Vec<_> = status.visible_stats().map(|stat| format!("{}: {}", stat.label, stat.value)).collect();
    vec![Block::plain(lines.join("\n")), Block::plain(stats.join("\n"))]
}

/// Each stat with its description, under the heading of its group.
fn character_sheet(status: &Status) -> Vec<Block> {
    let (mut prose, mut group) = (Vec::new(), None);
    for (stat, entry) in status.visible_stats().filter_map(|stat| Some((stat, stat.entry.as_deref()?))) {
        if let Some(name) = entry.group.as_ref().filter(|&name| group.replace(name) != Some(name)) {
            let mut heading = Block::plain(name);
            heading.role = BlockRole::Heading;
            prose.push(heading);
        }
        let mut line = Block::styled(format!("{}: {}", stat.label, entry.reading), Style::default().bold());
        line.mark = entry.gauge.as_ref().map(|gauge| format!("{gauge} "));
        prose.push(line);
        prose.extend(entry.about.iter().cloned());
    }
    if prose.is_empty() { vec![Block::plain("Nothing yet.")] } else { prose }
}
