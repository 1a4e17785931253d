//! Several players on one console, and naming them on four buttons.

use super::{Menu, MenuAction, MenuContext, MenuKind, Named, Question};
use crate::base::GUEST;
use crate::console::services::Services;
use crate::saves::Whose;
use crate::view::ListShape;
use crate::wording::menus;

const LONGEST_NAME: usize = 16;

pub(super) fn menu(context: &MenuContext) -> Menu {
    let services = context.services;
    let title = context.story_word(|words| &words.who_is_playing, "Who is playing?");
    let mut menu = Menu::titled(title).noted("Each player has their own saves.");
    for player in [None].into_iter().chain(services.settings.players.iter().cloned().map(Some)) {
        let is_current = player == services.player;
        if is_current {
            menu.first = menu.actions.len();
        }
        let label = player.clone().unwrap_or_else(|| GUEST.to_owned());
        let action = if is_current { MenuAction::Back } else { MenuAction::SwitchPlayer(player) };
        menu.add(label, action).value = is_current.then(|| "Playing".to_owned());
    }
    let new_player = context.story_word(|words| &words.new_player, "New player");
    menu.add(new_player, MenuAction::Open(MenuKind::Name(Named::NewPlayer, String::new())));
    if let Some(name) = &services.player {
        let question = Question::Clear(Whose::Player(name.clone()));
        menu.add(format!("Remove {name}"), MenuAction::Open(MenuKind::Confirm(question)));
    }
    offer_to_restore(&mut menu, services);
    menu
}

/// Adds the row that brings back what was last cleared, if anything was.
pub(super) fn offer_to_restore(menu: &mut Menu, services: &Services) {
    if let Some(clearing) = &services.saves.catalogue().cleared {
        menu.add(menus::restore(&clearing.whose), MenuAction::Restore);
    }
}

/// Each word starts with a capital, so that no key is needed for case.
pub(super) fn type_letter(name: &mut String, letter: char) {
    match (name.is_empty() || name.ends_with([' ', '-']), letter) {
        _ if name.chars().count() >= LONGEST_NAME => {}
        (true, ' ' | '-') => {}
        (true, _) => name.push(letter),
        (false, _) => name.extend(letter.to_lowercase()),
    }
}

pub(super) fn name_menu(context: &MenuContext, named: Named, name: &str) -> Menu {
    let mut menu = Menu::titled("What is your name?").noted(format!("{name}_")).shaped(ListShape::Keys);
    for letter in 'A'..='Z' {
        menu.add(letter, MenuAction::Type(letter));
    }
    menu.add("Hyphen", MenuAction::Type('-'));
    menu.add("Space", MenuAction::Type(' '));
    let name = name.trim_end_matches([' ', '-']);
    let done = match named {
        _ if name.is_empty() => MenuAction::Nothing,
        Named::NewPlayer => MenuAction::SwitchPlayer(Some(name.to_owned())),
        Named::Hero => MenuAction::GiveName(name.to_owned()),
    };
    menu.add(context.story_word(|words| &words.accept_name, "Done"), done);
    menu
}
