//! The idle screen, which lists every game within reach.

use super::{Deed, Menu, MenuKind};
use crate::cartridge::Listing;
use crate::console::Console;
use crate::view::ListShape;
use crate::wording::{self, menus};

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
                    (row.detail, row.value) = (Some(menus::folder_of(count)), Some("›".into()));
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
                let (story, record) = (&cartridge.story, self.record(cartridge));
                row.picture = cartridge.logo();
                row.detail = Some(wording::summary(story, record.as_deref()));
                row.value = record.is_some_and(|record| record.underway).then(|| "Resume".to_owned());
                row.has_warning = !story.content_warnings().is_empty();
            }
            Err(_) => (row.detail, row.has_warning) = (Some(menus::WILL_NOT_LOAD.into()), true),
        }
    }
}
