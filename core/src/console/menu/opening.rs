//! The questions on the way into a game.

use dm_story::Playthrough;

use super::{Menu, MenuAction, MenuContext, MenuKind, Named, Question, game};
use crate::console::opening::Opening;
use crate::view::ListShape;
use crate::wording::{excerpt, menus};

pub(super) fn continue_menu(context: &MenuContext, opening: &Opening) -> Menu {
    let (cartridge, services) = (&opening.game.cartridge, context.services);
    let story = &cartridge.story;
    let mut menu = Menu::titled(story.title()).shaped(ListShape::Showcase(cartridge.logo()));
    menu.list.note = services.player.as_ref().map(|name| format!("Welcome back, {name}."));
    let save = opening.target().and_then(|target| target.record().save());
    menu.add("Continue", MenuAction::Continue).detail =
        save.map(|save| excerpt(&Playthrough::resume(story, save).0.glimpse()));
    menu.add(menus::start_over(story), MenuAction::Open(MenuKind::Confirm(Question::StartOver)));
    if !services.settings.players.is_empty() {
        menu.add("Someone else is playing", MenuAction::Open(MenuKind::Players));
    }
    if !game::earlier_runs(context).is_empty() {
        menu.add(menus::EARLIER_RUNS, MenuAction::Open(MenuKind::EarlierRuns));
    }
    menu
}

pub(super) fn warnings_menu(opening: &Opening) -> Menu {
    let story = &opening.game.cartridge.story;
    let mut menu = Menu::titled("Before you start").noted(format!("{} comes with warnings.", story.title()));
    menu.add("Play it", MenuAction::AcceptWarnings);
    menu.add("Choose another story", MenuAction::ToLibrary);
    for warning in story.content_warnings() {
        menu.add(warning, MenuAction::Nothing).has_warning = true;
    }
    menu
}

/// Every row but the last is a name.
pub(super) fn name_prompt_menu(context: &MenuContext, opening: &Opening) -> Menu {
    let story = &opening.game.cartridge.story;
    let mut menu = Menu::titled(story.title()).noted(story.name_prompt().unwrap_or_default());
    for name in context.services.player.as_deref().into_iter().chain(story.default_name()) {
        menu.add(name, MenuAction::GiveName(name.to_owned()));
    }
    menu.add("Spell a name", MenuAction::Open(MenuKind::Name(Named::Hero, String::new())));
    menu
}
