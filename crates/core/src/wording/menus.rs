//! What the menus say.

use dm_story::scene::{Block, BlockRole, Item, Status, Style};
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

/// The inventory or the character sheet as one text, for a host that has no cursor to move through a list with.
pub fn inventory(locale: Locale, status: &Status) -> Vec<Block> {
    if status.character_sheet().is_some() {
        return character_sheet(locale, status);
    }
    let describe = |item| Vec::from_iter([super::item(item)].into_iter().chain(item_detail(item))).join(", ");
    let mut lines: Vec<_> = status.visible_items().map(describe).collect();
    if lines.is_empty() {
        lines.push(locale.text("inventory-empty").to_owned());
    }
    let stats: Vec<_> = status.visible_stats().map(|stat| format!("{}: {}", stat.label, stat.value)).collect();
    vec![Block::plain(lines.join("\n")), Block::plain(stats.join("\n"))]
}

/// Each stat with its description, under the heading of its group.
fn character_sheet(locale: Locale, status: &Status) -> Vec<Block> {
    let mut prose = Vec::new();
    let mut group = None;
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
    if prose.is_empty() { vec![Block::plain(locale.text("sheet-empty-text"))] } else { prose }
}
