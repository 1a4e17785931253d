//! The main menu, and the lists about the game in play.

use dm_story::look::MenuWords;
use dm_story::scene::{Block, Status, Style};

use super::{Deed, Menu, MenuKind, Question};
use crate::cartridge::Kind;
use crate::console::Console;
use crate::wording::{self, menus};

impl Console {
    pub(super) fn main_menu(&self) -> Menu {
        let mut menu = Menu::titled(self.cartridge().map_or("Menu", |cartridge| cartridge.story.title()));
        menu.add(if self.session().is_some() { "Resume" } else { "Back" }, Deed::Back);
        if let Some(session) = self.session() {
            let story = &session.cartridge.story;
            menu.add(
                session.page.scene.status.sheet.as_deref().unwrap_or("Inventory"),
                Deed::Open(MenuKind::Inventory),
            );
            menu.add(menus::start_over(story), Deed::Open(MenuKind::Confirm(Question::StartOver)));
            // While a throw shows, the playthrough is a page ahead of the player.
            if session.page.throwing.is_none() {
                menu.add("Read this page again", Deed::ReadAgain);
                menu.add("History", Deed::Open(MenuKind::History));
                if session.page.scene.status.sheet.is_none() {
                    menu.add("Endings", Deed::Open(MenuKind::Endings));
                }
            }
            if let Some(credits) = story.credits() {
                menu.add("Credits", Deed::Read { title: "Credits".into(), prose: vec![Block::plain(credits)] });
            }
            if self.settings.undo && session.play.has_history() {
                menu.add("Undo the last step", Deed::Undo);
            }
        }
        if self.cartridge().is_some() {
            menu.add("Library", Deed::ToLibrary);
        }
        menu.add(self.story_word(|words| &words.switch_player, "Players"), Deed::Open(MenuKind::Players)).value =
            self.settings.player.clone();
        menu.add("Settings", Deed::Open(MenuKind::Settings));
        if self.rotation.is_some() {
            menu.add("Test the console", Deed::Diagnose);
            menu.add("Power off", Deed::Open(MenuKind::Confirm(Question::PowerOff)));
        }
        self.offer_earlier_runs(&mut menu);
        menu
    }

    pub(super) fn offer_earlier_runs(&self, menu: &mut Menu) {
        if !self.earlier_runs().is_empty() {
            menu.add("Bring back an earlier game", Deed::Open(MenuKind::EarlierRuns));
        }
    }

    pub(super) fn earlier_runs_menu(&self) -> Menu {
        let mut menu = Menu::titled("Earlier games").noted("The game that you are on now is kept here in its place.");
        for (_, run) in self.earlier_runs() {
            let label = format!("After {}", wording::count(run.steps as usize, "step"));
            menu.add(label, Deed::BringBack(run.session)).detail = Some(run.excerpt.clone());
        }
        menu
    }

    fn earlier_runs(&self) -> Vec<(&str, &crate::saves::Summary)> {
        let runs = |cartridge: &std::sync::Arc<crate::cartridge::Cartridge>| {
            self.saves.catalogue().set_aside(self.settings.player.as_deref(), &cartridge.key)
        };
        self.cartridge().map(runs).unwrap_or_default()
    }

    pub(super) fn inventory_menu(&self) -> Menu {
        let mut menu = Menu::titled("Inventory");
        let Some(status) = self.status() else { return menu };
        if let Some(title) = &status.sheet {
            return self.sheet_menu(title, status);
        }
        for item in status.visible_items() {
            let detail = menus::item_detail(item);
            let prose = [wording::item(item)].into_iter().chain(detail.clone()).map(Block::plain).collect();
            let row = menu.add(&item.label, Deed::Read { title: "Inventory".into(), prose });
            (row.detail, row.value) = (detail, (item.quantity > 1).then(|| format!("×{}", item.quantity)));
        }
        if menu.deeds.is_empty() {
            menu = menu.noted(menus::EMPTY_HANDED);
        }
        for stat in status.visible_stats() {
            menu.add(&stat.label, Deed::Nothing).value = Some(stat.value.to_string());
        }
        menu
    }

    /// The stats of a story that describes them. Selecting one reads about it.
    fn sheet_menu(&self, title: &str, status: &Status) -> Menu {
        let mut menu = Menu::titled(title);
        for (stat, entry) in status.visible_stats().filter_map(|stat| Some((stat, stat.entry.as_deref()?))) {
            let prose = [Block::styled(&entry.reading, Style::default().bold())].into_iter().chain(entry.about.clone());
            let row = menu.add(&stat.label, Deed::Read { title: stat.label.clone(), prose: prose.collect() });
            let detail: Vec<_> = entry.group.iter().chain(&entry.gauge).map(String::as_str).collect();
            row.detail = (!detail.is_empty()).then(|| detail.join("  "));
            row.value = Some(entry.reading.clone());
            row.picture = self.cartridge().and_then(|cartridge| cartridge.find(&entry.picture, Kind::Picture));
        }
        if menu.deeds.is_empty() { menu.noted("There is nothing to list yet.") } else { menu }
    }

    /// What the story in play calls something in a menu, else the `usual` words.
    pub(super) fn story_word<'a>(&'a self, own: fn(&MenuWords) -> &Option<String>, usual: &'a str) -> &'a str {
        self.cartridge().and_then(|cartridge| own(&cartridge.story.look().words).as_deref()).unwrap_or(usual)
    }

    pub(super) fn history_menu(&self) -> Menu {
        let visits = self.session().map(|session| session.play.history()).unwrap_or_default();
        let mut menu = Menu::titled("History").noted(menus::history_note(&visits));
        for visit in visits.iter().rev() {
            let deed = Deed::Read { title: "History".into(), prose: menus::visit(visit) };
            menu.add(&visit.taken, deed).detail = Some(wording::excerpt(&visit.scene));
        }
        menu
    }

    pub(super) fn endings_menu(&self) -> Menu {
        let Some(session) = self.session() else { return Menu::default() };
        let (story, record) = (&session.cartridge.story, self.record(&session.cartridge));
        let mut menu = Menu::titled("Endings").noted(menus::endings_note(story, record.as_deref()));
        for ending in story.endings() {
            if record.as_ref().is_some_and(|record| record.endings.contains(&ending.id)) {
                let deed = Deed::Read { title: ending.name.clone(), prose: ending.prose.clone() };
                menu.add(&ending.name, deed).value = Some("Found".into());
            } else {
                menu.add("Not found yet", Deed::Nothing);
            }
        }
        menu
    }
}
