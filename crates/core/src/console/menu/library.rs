//! The idle screen, which lists every game within reach.

use std::collections::HashMap;

use super::{Menu, MenuContext};
use crate::base::Capabilities;
use crate::cartridge::Listing;
use crate::console::action::Errand;
use crate::console::profiles::Profiles;
use crate::console::route::{MenuKind, Route};
use crate::view::ListShape;
use crate::wording;

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let library = context.library;
    let profiles = context.profiles;
    let title = match profiles.player() {
        Some(name) => locale.format("library-title-for", &[("name", &name)]),
        None => locale.text("library-title").to_owned(),
    };
    let mut menu = Menu::titled(&title).shaped(ListShape::Showcase).acting(locale.text("menu"), Route::Back);
    let Capabilities { sticks, game_files, .. } = context.capabilities;
    let invitation = match (game_files, sticks && !library.has_cartridge()) {
        (true, _) => Some("library-drop"),
        (false, true) => Some("library-plug-in"),
        (false, false) => None,
    };
    menu.list.note = library.remark(game_files).or(invitation).map(|id| locale.text(id).to_owned());
    let games: Vec<_> = shown(context).collect();
    let mut folder_sizes = HashMap::<_, usize>::new();
    for folder in games.iter().filter_map(|(folder, _)| *folder) {
        *folder_sizes.entry(folder).or_default() += 1;
    }
    for (folder, listing) in games {
        let Some(folder) = folder else {
            if library.has_just_left(listing) {
                menu.start_on_the_next_row();
            }
            add_game(&mut menu, listing, profiles);
            continue;
        };
        // A folder's row stands where its first game would.
        if let Some(count) = folder_sizes.remove(folder) {
            let row = menu.add(folder, MenuKind::Folder(folder.to_owned()));
            row.detail = Some(locale.format("library-folder", &[("count", &count)]));
            row.value = Some("›".into());
        }
    }
    if game_files {
        let row = menu.add_own("open-game", locale.text("library-open"), Errand::AskForGame);
        row.detail = Some(locale.text("library-open-detail").into());
    }
    menu
}

pub(super) fn folder_menu(context: &MenuContext, folder: &str) -> Menu {
    let mut menu = Menu::titled(folder).shaped(ListShape::Showcase);
    for (_, listing) in shown(context).filter(|(own, _)| *own == Some(folder)) {
        add_game(&mut menu, listing, context.profiles);
    }
    menu
}

/// The games that are not hidden from the player, each with its folder.
fn shown<'a>(context: &MenuContext<'a>) -> impl Iterator<Item = (Option<&'a str>, &'a Listing)> {
    context.library.by_folder().filter(|(_, listing)| !context.profiles.hides_listing(listing))
}

fn add_game(menu: &mut Menu, listing: &Listing, profiles: &Profiles) {
    let locale = profiles.locale();
    let row = menu.add(listing.title(), Route::Launch(listing.clone()));
    match &listing.game {
        Ok(game) => {
            let record = profiles.record(&game.key);
            row.cover = Some(game.cover.clone());
            row.language = game.language.clone();
            row.detail = Some(wording::summary(locale, game, record.as_deref()));
            row.value =
                record.is_some_and(|record| record.underway).then(|| locale.text("library-underway").to_owned());
            row.has_content_warning = !game.content_warnings.is_empty();
        }
        Err(_) => {
            row.detail = Some(locale.text("library-will-not-load").into());
            row.has_fault = true;
        }
    }
}
