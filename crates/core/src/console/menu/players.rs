//! Several players on one console.

use super::{Guarded, Menu, MenuAction, MenuContext, MenuKind, Named, Question};
use crate::console::services::Services;
use crate::saves::Whose;
use crate::view::{ListShape, SLOTS};
use crate::wording::menus;

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let services = context.services;
    let mut menu = Menu::titled(title(context)).noted(locale.text("players-note"));
    for player in [None].into_iter().chain(services.settings().players.iter().cloned().map(Some)) {
        let is_current = player.as_deref() == services.player();
        if is_current {
            menu.first = menu.actions.len();
        }
        let label = player.clone().unwrap_or_else(|| locale.text("guest").to_owned());
        let action = if is_current { MenuAction::Back } else { MenuAction::SwitchPlayer(player) };
        menu.add(label, action).value = is_current.then(|| locale.text("players-current").to_owned());
    }
    let new_player = context.story_word(|words| &words.new_player, locale.text("players-new"));
    menu.add(new_player, MenuAction::Open(MenuKind::Name(Named::NewPlayer, String::new())));
    if let Some(name) = services.player() {
        let question = Question::Clear(Whose::Player(name.to_owned()));
        menu.add(locale.format("players-remove", &[("name", &name)]), MenuAction::Open(MenuKind::Confirm(question)));
    }
    offer_to_restore(&mut menu, services);
    let rename = MenuAction::OpenGate(Guarded::Renaming);
    menu.add(locale.format("players-rename", &[("name", &services.player().unwrap_or(locale.text("guest")))]), rename);
    menu
}

/// Action keeps whoever played last.
pub(super) fn who_is_playing_menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let players = context.services.everyone();
    let last = &context.services.player().map(str::to_owned);
    let shape = if players.len() <= SLOTS { ListShape::Question(None) } else { ListShape::Menu };
    let mut menu = Menu::titled(title(context)).shaped(shape).acting(
        locale.format("players-go-on-as", &[("name", &last.as_deref().unwrap_or(locale.text("guest")))]),
        MenuAction::BeginAs(last.clone()),
    );
    menu.first = players.iter().position(|player| player == last).unwrap_or(0);
    for player in players {
        menu.add(player.clone().unwrap_or_else(|| locale.text("guest").to_owned()), MenuAction::BeginAs(player));
    }
    menu
}

fn title<'a>(context: &MenuContext<'a>) -> &'a str {
    context.story_word(|words| &words.who_is_playing, context.locale().text("players-title"))
}

/// Adds a row for each clearing that can be brought back.
pub(super) fn offer_to_restore(menu: &mut Menu, services: &Services) {
    for whose in services.saves.catalogue().cleared() {
        menu.add(menus::restore(services.locale(), whose), MenuAction::Restore(whose.clone()));
    }
}
