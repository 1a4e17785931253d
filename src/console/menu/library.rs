//! The idle screen, which lists every game within reach.

use dm_story::Story;

use super::{Deed, Menu, MenuKind};
use crate::cartridge::Listing;
use crate::console::Console;
use crate::view::ListShape;
use crate::wording;

/// Reading aloud, with time to choose.
const WORDS_A_MINUTE: usize = 120;

impl Console {
    pub(super) fn library_menu(&self) -> Menu {
        let title = match &self.settings.player {
            Some(name) => format!("Choose a story, {name}"),
            None => "Choose a story".to_owned(),
        };
        let has_cartridge = self.shelf.has_cartridge();
        let picture = self.shelf.idle_picture.clone().filter(|_| !has_cartridge);
        let mut menu = Menu::titled(&title).shaped(ListShape::Shelf(picture));
        let invitation = (self.rotation.is_some() && !has_cartridge).then_some("Or plug in a cartridge.");
        menu.list.note = self.shelf.remark().or(invitation).map(str::to_owned);
        let is_current = |listing: &Listing| listing.game.as_ref().is_ok_and(|game| self.is_current(game));
        let mut folders = Vec::new();
        for (folder, listing) in self.shelf.by_folder() {
            if is_current(listing) && folder.is_none() {
                menu.first = menu.deeds.len();
            }
            match folder {
                None => self.add_game(&mut menu, listing),
                Some(folder) if folders.contains(&folder) => {}
                Some(folder) => {
                    let count = self.shelf.by_folder().filter(|(other, _)| *other == Some(folder)).count();
                    let row = menu.add(folder, Deed::Open(MenuKind::Folder(folder.to_owned())));
                    (row.detail, row.value) = (Some(format!("A folder of {count} stories")), Some("›".into()));
                    folders.push(folder);
                }
            }
        }
        menu
    }

    pub(super) fn folder_menu(&self, folder: &str) -> Menu {
        let mut menu = Menu::titled(folder).shaped(ListShape::Shelf(None));
        for (_, listing) in self.shelf.by_folder().filter(|(own, _)| *own == Some(folder)) {
            self.add_game(&mut menu, listing);
        }
        menu
    }

    fn add_game(&self, menu: &mut Menu, listing: &Listing) {
        let row = menu.add(listing.title(), Deed::Launch(listing.clone()));
        match &listing.game {
            Ok(cartridge) => {
                let story = &cartridge.story;
                row.picture = cartridge.logo();
                row.detail = Some(self.summary(story));
                row.value = self.is_underway(story).then(|| "Resume".to_owned());
                row.has_warning = !story.content_warnings().is_empty();
            }
            Err(_) => (row.detail, row.has_warning) = (Some("Will not load. Select it to see why.".into()), true),
        }
    }

    fn summary(&self, story: &Story) -> String {
        let minutes = story.words().div_ceil(WORDS_A_MINUTE).max(1);
        let minutes = if minutes > 10 { (minutes + 2) / 5 * 5 } else { minutes };
        let mut facts = vec![
            wording::count(story.page_ids().len(), "page"),
            story.reading_time().map_or_else(|| format!("about {minutes} min"), str::to_owned),
        ];
        let record = self.record(story);
        let is_found = |id: &String| record.is_some_and(|record| record.endings.contains(id));
        let found = story.endings().iter().filter(|ending| is_found(&ending.id)).count();
        if !story.endings().is_empty() {
            facts.push(format!("{found} of {}", wording::count(story.endings().len(), "ending")));
        }
        let facts = facts.iter().map(|fact| fact.replace(' ', "\u{a0}")).collect::<Vec<_>>().join(" · ");
        let facts = story.author().map(|author| format!("By {author}\n")).unwrap_or_default() + &facts;
        match story.content_warnings() {
            [] => facts,
            warnings => format!("{facts}\nContains: {}", warnings.join(", ")),
        }
    }
}
