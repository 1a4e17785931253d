//! The screens of a child who cannot read. Each button takes one of three things that the voice has just named.

use super::{Menu, MenuContext, gate, library, main_menu};
use crate::cartridge::Cover;
use crate::console::action::{Action, GameAction};
use crate::console::gate::Gate;
use crate::console::route::Route;
use crate::view::{ListShape, SLOTS};

/// What a hold offers on a page.
pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let shape = ListShape::Question(context.cartridge().map(Cover::of));
    let mut menu = Menu::titled(locale.text("child-what-now")).shaped(shape).acting(locale.text("go-on"), Route::Page);
    menu.add_own("resume", locale.text("go-on"), Route::Page);
    // While a throw shows, the playthrough is a page ahead of the player.
    let shows_a_throw = context.activity.session().is_some_and(|session| session.page.throwing.is_some());
    let again: Action = if shows_a_throw { Route::Page.into() } else { GameAction::ReadAgain.into() };
    menu.add_own("read-again", locale.text("again"), again);
    menu.add_own("library", locale.text("child-another"), Route::Library);
    menu
}

/// The gate before the whole menu. Bedtime is a key on it, since that needs no answer.
pub(super) fn gate_menu(context: &MenuContext, gate: &Gate) -> Menu {
    let mut menu = gate::menu(context.locale(), context.capabilities, gate);
    main_menu::offer_bedtime(&mut menu, context);
    menu
}

/// Every game that loads, whatever folder it is in.
pub(super) fn library_menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let mut menu = Menu::titled(&library::title(context)).shaped(ListShape::Covers);
    let games = library::shown(context).map(|(_, listing)| listing).filter(|listing| listing.game.is_ok());
    let (recent, rest) = library::split_off_recent(context, games.collect());
    let games = [recent, context.sorted(rest, |listing| listing.title())].concat();
    menu.first = games.iter().position(|listing| context.library.is_of_the_new_stick(listing)).unwrap_or(0);
    for listing in &games {
        library::add_game(&mut menu, listing, context.profiles);
    }
    if games.is_empty() {
        menu = menu.noted(locale.text("child-no-stories"));
    }
    menu.acting(locale.text(if games.len() > SLOTS { "bar-more-stories" } else { "again" }), Action::Nothing)
}
