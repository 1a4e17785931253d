//! The questions on the way into a game.

use dm_story::Playthrough;

use super::{Deed, Menu, MenuKind, Named, Question};
use crate::console::{Console, Stage};
use crate::view::ListShape;
use crate::wording::{excerpt, menus};

impl Console {
    pub(super) fn continue_menu(&self) -> Menu {
        let Stage::Opening(opening) = &self.stage else { return Menu::default() };
        let (cartridge, story) = (&opening.cartridge, &opening.cartridge.story);
        let mut menu = Menu::titled(story.title()).shaped(ListShape::Shelf(cartridge.logo()));
        menu.list.note = self.settings.player.as_ref().map(|name| format!("Welcome back, {name}."));
        let save = opening.target.as_ref().and_then(|target| target.record().save());
        menu.add("Continue", Deed::Continue).detail =
            save.map(|save| excerpt(&Playthrough::resume(story, save).0.glimpse()));
        menu.add(menus::start_over(story), Deed::Open(MenuKind::Confirm(Question::StartOver)));
        if !self.settings.players.is_empty() {
            menu.add("Someone else is playing", Deed::Open(MenuKind::Players));
        }
        self.offer_earlier_runs(&mut menu);
        menu
    }

    pub(super) fn warnings_menu(&self) -> Menu {
        let Some(cartridge) = self.cartridge() else { return Menu::default() };
        let mut menu =
            Menu::titled("Before you start").noted(format!("{} comes with warnings.", cartridge.story.title()));
        menu.add("Play it", Deed::AcceptWarnings);
        menu.add("Choose another story", Deed::ToLibrary);
        for warning in cartridge.story.content_warnings() {
            menu.add(warning, Deed::Nothing).has_warning = true;
        }
        menu
    }

    pub(super) fn name_prompt_menu(&self) -> Menu {
        let Some(story) = self.cartridge().map(|cartridge| &cartridge.story) else { return Menu::default() };
        let mut menu = Menu::titled(story.title()).noted(story.name_prompt().unwrap_or_default());
        for name in self.settings.player.as_deref().into_iter().chain(story.default_name()) {
            menu.add(name, Deed::GiveName(name.to_owned()));
        }
        menu.add("Spell a name", Deed::Open(MenuKind::Name(Named::Hero, String::new())));
        menu
    }
}
