//! Several players on one console.

use super::{Menu, MenuContext};
use crate::base::Locale;
use crate::console::action::{Action, ProfileAction};
use crate::console::gate::Guarded;
use crate::console::profiles::Profiles;
use crate::console::route::{MenuKind, Named, Question, Route};
use crate::saves::Whose;
use crate::view::{ListShape, Row, SLOTS};
use crate::wording::menus;

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let profiles = context.profiles;
    let mut menu = Menu::titled(title(context)).noted(locale.text("players-note"));
    for player in [None].into_iter().chain(profiles.settings().players.iter().cloned().map(Some)) {
        let is_current = player.as_deref() == profiles.player();
        if is_current {
            menu.start_on_the_next_row();
        }
        let action: Action =
            if is_current { Route::Back.into() } else { ProfileAction::AskToSwitch(player.clone()).into() };
        add_player(&mut menu, locale, player, action).value =
            is_current.then(|| locale.text("players-current").to_owned());
    }
    let new_player = context.story_word(|words| &words.new_player, locale.text("players-new"));
    menu.start_a_group();
    menu.add_own("new-player", new_player, MenuKind::Name(Named::NewPlayer, String::new()));
    let rename = locale.format("players-rename", &[("name", &profiles.player().unwrap_or(locale.text("guest")))]);
    menu.add_own("rename-player", rename, Route::Gate(Guarded::Renaming));
    offer_to_restore(&mut menu, profiles);
    if let Some(name) = profiles.player() {
        let question = Question::Clear(Whose::Player(name.to_owned()));
        menu.add_own("remove-player", locale.format("players-remove", &[("name", &name)]), MenuKind::Confirm(question));
    }
    menu
}

/// Action keeps whoever played last.
pub(super) fn who_is_playing_menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let players = context.profiles.everyone();
    let last = &context.profiles.player().map(str::to_owned);
    let shape = if players.len() <= SLOTS { ListShape::Question(None) } else { ListShape::Menu };
    let mut menu = Menu::titled(title(context)).shaped(shape).acting(
        locale.format("players-go-on-as", &[("name", &last.as_deref().unwrap_or(locale.text("guest")))]),
        ProfileAction::AskToBegin(last.clone()),
    );
    menu.first = players.iter().position(|player| player == last).unwrap_or(0);
    for player in players {
        add_player(&mut menu, locale, player.clone(), ProfileAction::AskToBegin(player).into());
    }
    menu
}

fn add_player(menu: &mut Menu, locale: Locale, player: Option<String>, action: Action) -> &mut Row {
    match player {
        Some(name) => menu.add(name, action),
        None => menu.add_own("guest", locale.text("guest"), action),
    }
}

fn title<'a>(context: &MenuContext<'a>) -> &'a str {
    context.story_word(|words| &words.who_is_playing, context.locale().text("players-title"))
}

/// Adds a row for each clearing that can be brought back.
pub(super) fn offer_to_restore(menu: &mut Menu, profiles: &Profiles) {
    for whose in profiles.saves.catalogue().cleared() {
        let label = menus::restore(profiles.locale(), whose);
        let action = ProfileAction::Restore(whose.clone());
        match whose {
            Whose::Everybody => menu.add_own("bring-back-saves", label, action),
            Whose::Player(_) => menu.add(label, action),
        };
    }
}
