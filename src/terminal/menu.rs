//! The menu of a game in play, and the lists that it opens.

use dm_story::Playthrough;
use dm_story::scene::{Block, BlockRole, Status, Style};

use super::card::{Card, Entry};
use super::reading::Reading;
use super::{Exit, Player};
use crate::saves::Summary;
use crate::wording::{self, menus};

pub(super) enum AfterMenu {
    SamePage,
    AnotherPage,
    Library,
}

#[derive(Clone, Copy)]
enum Deed {
    Resume,
    Inventory,
    History,
    Endings,
    StartOver,
    Library,
    Quit,
    Undo,
    Credits,
}

impl Player<'_> {
    pub(super) fn menu(&mut self, Reading { play, target }: &mut Reading) -> Result<AfterMenu, Exit> {
        let (story, sheet) = (play.story().clone(), play.scene().status.sheet);
        let mut deeds = vec![
            ("Resume", Deed::Resume),
            (sheet.as_deref().unwrap_or("Inventory"), Deed::Inventory),
            ("History", Deed::History),
        ];
        deeds.extend(sheet.is_none().then_some(("Endings", Deed::Endings)));
        let start_over = menus::start_over(&story);
        deeds.extend([(start_over, Deed::StartOver), ("Library", Deed::Library), ("Quit", Deed::Quit)]);
        deeds.extend(story.credits().map(|_| ("Credits", Deed::Credits)));
        deeds.extend((self.settings.undo && play.has_history()).then_some(("Undo the last step", Deed::Undo)));
        loop {
            let picked = self.pick(Card::list("Menu", deeds.iter().map(|&(label, _)| Entry::new(label))))?;
            match picked.map_or(Deed::Resume, |index| deeds[index].1) {
                Deed::Resume => return Ok(AfterMenu::SamePage),
                Deed::Inventory => drop(self.ask(inventory(play))?),
                Deed::Credits => {
                    drop(self.ask(Card::reading("Credits", Vec::from_iter(story.credits().map(Block::plain))))?)
                }
                Deed::History => self.history(play)?,
                Deed::Endings => self.endings(play, &target.record().summary())?,
                Deed::StartOver if self.confirm_start_over()? => {
                    play.restart();
                    self.saves.start_over(target);
                    return Ok(AfterMenu::AnotherPage);
                }
                Deed::StartOver => {}
                Deed::Library => return Ok(AfterMenu::Library),
                Deed::Quit => return Err(Exit::Quit),
                Deed::Undo => {
                    play.undo();
                    return Ok(AfterMenu::AnotherPage);
                }
            }
        }
    }

    pub(super) fn confirm_start_over(&mut self) -> Result<bool, Exit> {
        let card = Card::list("Start over?", ["Keep my place", "Start over"].map(Entry::new));
        Ok(self.pick(card.noted(menus::START_OVER_COST))? == Some(1))
    }

    fn history(&mut self, play: &Playthrough) -> Result<(), Exit> {
        let visits: Vec<_> = play.history().into_iter().rev().collect();
        let note = menus::history_note(&visits);
        let entries = || visits.iter().map(|visit| Entry::new(&visit.taken).detailed(wording::excerpt(&visit.scene)));
        while let Some(visit) = self.pick(Card::list("History", entries()).noted(note))?.map(|index| &visits[index]) {
            self.ask(Card::reading("History", menus::visit(visit)))?;
        }
        Ok(())
    }

    fn endings(&mut self, play: &Playthrough, record: &Summary) -> Result<(), Exit> {
        let story = play.story();
        let found: Vec<_> = record.endings_found(story).collect();
        let note = menus::endings_note(story, Some(record));
        let entries = || {
            found.iter().map(|it| Entry { color: it.verdict.map(|verdict| verdict.color()), ..Entry::new(&it.name) })
        };
        while let Some(ending) = self.pick(Card::list("Endings", entries()).noted(&note))?.map(|index| found[index]) {
            self.ask(Card::reading(&ending.name, ending.prose.clone()))?;
        }
        Ok(())
    }
}

fn inventory(play: &Playthrough) -> Card {
    let status = play.scene().status;
    if let Some(title) = &status.sheet {
        return Card::reading(title, sheet(&status));
    }
    let describe = |item| Vec::from_iter([wording::item(item)].into_iter().chain(menus::item_detail(item))).join(", ");
    let mut lines: Vec<_> = status.visible_items().map(describe).collect();
    if lines.is_empty() {
        lines.push(menus::EMPTY_HANDED.to_owned());
    }
    let stats: Vec<_> = status.visible_stats().map(|stat| format!("{}: {}", stat.label, stat.value)).collect();
    Card::reading("Inventory", vec![Block::plain(lines.join("\n")), Block::plain(stats.join("\n"))])
}

/// The stats of a story that describes them, under the headings of their groups.
fn sheet(status: &Status) -> Vec<Block> {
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
