//! The idle screen, which lists every game within reach.

use std::collections::HashMap;

use super::{Menu, MenuAction, MenuContext, MenuKind};
use crate::cartridge::Listing;
use crate::console::services::Services;
use crate::setup::Host;
use crate::view::ListShape;
use crate::wording;

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let library = context.library;
    let services = context.services;
    let title = match services.player() {
        Some(name) => locale.format("library-title-for", &[("name", &name)]),
        None => locale.text("library-title").to_owned(),
    };
    let mut menu = Menu::titled(&title).shaped(ListShape::Showcase).acting(locale.text("menu"), MenuAction::Back);
    let invitation = match services.host {
        _ if library.has_cartridge() && !services.host.is_browser() => None,
        Host::Appliance(_) => Some(locale.text("library-plug-in")),
        Host::Window => Some(locale.text("library-on-a-console")),
        Host::Browser { opens_games: true } => Some(locale.text("library-drop")),
        Host::Browser { .. } | Host::Terminal => None,
    };
    menu.list.note = library.remark(services.host).map(|id| locale.text(id)).or(invitation).map(str::to_owned);
    let mut games: Vec<_> = shown(context).collect();
    let mut counts: HashMap<_, usize> = HashMap::new();
    for (folder, _) in games.iter() {
        *counts.entry(*folder).or_default() += 1;
    }
    if context.is_terminal() {
        // Its folders come last, by name.
        games.sort_by_key(|(folder, _)| *folder);
    }
    for &(folder, listing) in &games {
        if library.has_just_left(listing) && folder.is_none() {
            menu.first = menu.actions.len();
        }
        match folder {
            None => add_game(&mut menu, listing, services),
            Some(folder) => {
                // A folder's row stands where its first game would.
                let Some(count) = counts.remove(&Some(folder)) else { continue };
                let (label, value) = if context.is_terminal() {
                    (format!("{folder}/"), None)
                } else {
                    (folder.to_owned(), Some("›".into()))
                };
                let row = menu.add(label, MenuAction::Open(MenuKind::Folder(folder.to_owned())));
                row.detail = Some(locale.format("library-folder", &[("count", &count)]));
                row.value = value;
            }
        }
    }
    if services.host.opens_games() {
        menu.add(locale.text("library-open"), MenuAction::AskForGame).detail =
            Some(locale.text("library-open-detail").into());
    }
    menu
}

pub(super) fn folder_menu(context: &MenuContext, folder: &str) -> Menu {
    let mut menu = Menu::titled(folder).shaped(ListShape::Showcase);
    for (_, listing) in shown(context).filter(|(own, _)| *own == Some(folder)) {
        add_game(&mut menu, listing, context.services);
    }
    menu
}

/// The games that are not hidden from the player, each with its folder.
fn shown<'a>(context: &MenuContext<'a>) -> impl Iterator<Item = (Option<&'a str>, &'a Listing)> {
    context.library.by_folder().filter(|(_, listing)| !context.services.hides(listing))
}

fn add_game(menu: &mut Menu, listing: &Listing, services: &Services) {
    let locale = services.locale();
    let row = menu.add(listing.title(), MenuAction::Launch(listing.clone()));
    match &listing.game {
        Ok(game) => {
            let record = services.record(&game.key);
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
