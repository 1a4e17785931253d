//! The idle screen, which lists every game within reach: the recent ones, the folders, and then the rest by title.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Menu, MenuContext, from_its_first_letter};
use crate::base::Capabilities;
use crate::cartridge::Listing;
use crate::console::action::{Action, Errand};
use crate::console::profiles::Profiles;
use crate::console::route::{MenuKind, Question, Route};
use crate::view::ListShape;
use crate::wording;

const MOST_RECENT: usize = 5;
/// A shelf with more titles than this has a row that finds one by its first letter.
const MOST_WITHOUT_LETTERS: usize = 12;
/// A script with thousands of letters gets only some of them as keys.
const MOST_LETTERS: usize = 36;
const COVERS_IN_A_FOLDER: usize = 3;

pub(super) fn title(context: &MenuContext) -> String {
    match context.profiles.player() {
        Some(name) => context.locale().format("library-title-for", &[("name", &name)]),
        None => context.locale().text("library-title").to_owned(),
    }
}

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let library = context.library;
    let mut menu = Menu::titled(&title(context)).shaped(ListShape::Showcase).acting(locale.text("menu"), Route::Back);
    let Capabilities { sticks, game_files, fingertip, .. } = context.capabilities;
    let invitation = match (game_files && fingertip.is_none(), sticks && !library.has_cartridge()) {
        (true, _) => Some("library-drop"),
        (false, true) => Some("library-plug-in"),
        (false, false) => None,
    };
    menu.list.note = library.remark().or(invitation).map(|id| locale.text(id).to_owned());

    let (recent, _) = split_off_recent(context, shown(context).map(|(_, listing)| listing).collect());
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    let mut loose = Vec::new();
    for (folder, listing) in shown(context) {
        match folder {
            Some(folder) => folders.entry(folder).or_default().push(listing),
            None if recent.iter().any(|other| other.is(listing)) => {}
            None => loose.push(listing),
        }
    }
    for listing in recent {
        add_game(&mut menu, listing, context.profiles);
    }
    menu.start_a_group();
    offer_letters(&mut menu, context, &loose, None);
    for (name, games) in context.sorted(folders.into_iter().collect(), |(name, _)| name) {
        let row = menu.add(name, MenuKind::Folder(name.to_owned()));
        row.detail = Some(locale.format("library-folder", &[("count", &games.len())]));
        let covers = games.iter().filter_map(|listing| Some(listing.game.as_ref().ok()?.cover.clone()));
        row.folder = Some(covers.take(COVERS_IN_A_FOLDER).collect());
    }
    add_by_title(&mut menu, context, loose);
    if game_files {
        add_rows_about_files(&mut menu, context);
    }
    place_the_cursor(&mut menu, context);
    menu
}

fn add_rows_about_files(menu: &mut Menu, context: &MenuContext) {
    let locale = context.locale();
    let is_pinned = context.capabilities.fingertip.is_some();
    if !opened_menu(context).actions.is_empty() {
        menu.add_own("remove-game", locale.text("library-remove"), MenuKind::Opened);
    }
    let row = menu.add_own("open-game", locale.text("library-open"), Errand::AskForGame);
    row.detail = Some(locale.text("library-open-detail").into());
    row.is_pinned = is_pinned;
    if context.capabilities.workbench {
        menu.add_own("write-game", locale.text("library-write"), Errand::OpenWorkbench).is_pinned = is_pinned;
    }
}

/// Games that were opened together have one row, since they may share their files.
pub(super) fn opened_menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let mut menu = Menu::titled(locale.text("library-remove"));
    for (name, games) in context.library.sticks() {
        let Some(first) = games.iter().find(|game| game.game.is_ok() && !context.profiles.hides_listing(game)) else {
            continue;
        };
        let title = match games.len() - 1 {
            0 => first.title().to_owned(),
            more => locale.format("opened-and-more", &[("title", &first.title()), ("count", &more)]),
        };
        menu.add(&title, MenuKind::Confirm(Question::RemoveFiles(name.clone(), title.clone())));
    }
    menu
}

pub(super) fn folder_menu(context: &MenuContext, folder: &str) -> Menu {
    let mut menu = Menu::titled(folder).shaped(ListShape::Showcase);
    let games: Vec<_> = shown(context).filter(|(own, _)| *own == Some(folder)).map(|(_, listing)| listing).collect();
    offer_letters(&mut menu, context, &games, Some(folder));
    add_by_title(&mut menu, context, games);
    place_the_cursor(&mut menu, context);
    menu
}

/// Each key leads to the first title with that letter, past the recent games and the folders.
pub(super) fn letters_menu(context: &MenuContext, folder: Option<&str>) -> Menu {
    let shelf = folder.map_or_else(|| menu(context), |folder| folder_menu(context, folder));
    let rows = shelf.list.rows.iter().enumerate().skip_while(|(_, row)| row.id.is_none());
    let mut letters: Vec<(String, usize)> = Vec::new();
    for (at, row) in rows.filter(|(_, row)| row.cover.is_some()) {
        let letter = from_its_first_letter(&row.label).chars().take(1).flat_map(char::to_uppercase).collect::<String>();
        if !letter.is_empty() && letters.iter().all(|(known, _)| *known != letter) {
            letters.push((letter, at));
        }
    }
    let shape = if context.capabilities.fingertip.is_some() { ListShape::Menu } else { ListShape::Speller };
    let mut menu = Menu::titled(context.locale().text("library-letters")).shaped(shape);
    let step = letters.len().div_ceil(MOST_LETTERS).max(1);
    for (letter, at) in letters.into_iter().step_by(step) {
        menu.add(letter, Route::Row(at));
    }
    menu
}

/// The games that are not hidden from the player, each with its folder.
pub(super) fn shown<'a>(context: &MenuContext<'a>) -> impl Iterator<Item = (Option<&'a str>, &'a Listing)> {
    context.library.by_folder().filter(|(_, listing)| !context.profiles.hides_listing(listing))
}

/// Gives the games that the player has played last, the latest first, and then the rest. One that is under way counts
/// before any that is over.
pub(super) fn split_off_recent<'a>(
    context: &MenuContext,
    mut games: Vec<&'a Listing>,
) -> (Vec<&'a Listing>, Vec<&'a Listing>) {
    let record = |listing: &Listing| context.profiles.record(&listing.game.as_ref().ok()?.key);
    let mut played: Vec<_> = games.iter().filter_map(|&listing| Some((record(listing)?, listing))).collect();
    played.sort_by_key(|(record, _)| Reverse(record.sequence));
    // Two copies of a game share one save.
    played.dedup_by_key(|(record, _)| record.sequence);
    if let Some(underway) = played.iter().position(|(record, _)| record.underway) {
        played[..=underway].rotate_right(1);
    }
    let recent: Vec<_> = played.into_iter().take(MOST_RECENT).map(|(_, listing)| listing).collect();
    games.retain(|listing| !recent.iter().any(|other| other.is(listing)));
    (recent, games)
}

fn offer_letters(menu: &mut Menu, context: &MenuContext, games: &[&Listing], folder: Option<&str>) {
    let initial =
        |listing: &&Listing| from_its_first_letter(listing.title()).chars().next().map(|c| c.to_ascii_uppercase());
    let has_several_letters = games.iter().any(|listing| initial(listing) != initial(&games[0]));
    if games.len() > MOST_WITHOUT_LETTERS && has_several_letters {
        let row = menu.add_own(
            "letters",
            context.locale().text("library-letters"),
            MenuKind::Letters(folder.map(str::to_owned)),
        );
        row.value = Some("A–Z".to_owned());
    }
}

/// Games that will not load come last.
fn add_by_title(menu: &mut Menu, context: &MenuContext, games: Vec<&Listing>) {
    let mut games = context.sorted(games, |listing| listing.title());
    games.sort_by_key(|listing| listing.game.is_err());
    for listing in games {
        add_game(menu, listing, context.profiles);
    }
}

/// It starts on the game that was just left, or on those of a stick that has just come, or else on the first story.
fn place_the_cursor(menu: &mut Menu, context: &MenuContext) {
    let library = context.library;
    let is_wanted = |action: &Action| match action {
        Action::Go(Route::Launch(listing)) => library.has_just_left(listing) || library.is_of_the_new_stick(listing),
        Action::Go(Route::Menu(MenuKind::Folder(_))) => library.has_a_new_stick,
        _ => false,
    };
    let first_story = || menu.list.rows.iter().position(|row| row.id.is_none());
    menu.first = menu.actions.iter().position(is_wanted).or_else(first_story).unwrap_or(0);
}

pub(super) fn add_game(menu: &mut Menu, listing: &Listing, profiles: &Profiles) {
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
