//! The questions on the way into a game. Action never leaves one, since it may be meant to begin the game.

use dm_story::Playthrough;

use super::{Menu, MenuAction, MenuContext, MenuKind, Named, Question, game};
use crate::base::Locale;
use crate::cartridge::Cover;
use crate::console::opening::Opening;
use crate::saves::Record;
use crate::view::{ListShape, SLOTS};
use crate::wording::{closing, excerpt, menus};

pub(super) fn continue_menu(context: &MenuContext, opening: &Opening) -> Menu {
    let locale = context.locale();
    let story = &opening.game.cartridge.story;
    let services = context.services;
    let mut menu =
        under_the_cover(locale, opening, story.title()).acting(locale.text("continue"), MenuAction::Continue);
    menu.list.note = services.player().map(|name| locale.format("opening-welcome-back", &[("name", &name)]));
    let save = opening.record().and_then(Record::save);
    menu.add(locale.text("continue"), MenuAction::Continue).detail =
        save.map(|save| excerpt(&Playthrough::resume(story, save).0.bare_scene()));
    menu.add(menus::start_over(locale, story), MenuAction::Open(MenuKind::Confirm(Question::StartOver)));
    if !services.settings().players.is_empty() {
        menu.add(locale.text("opening-someone-else"), MenuAction::Open(MenuKind::Players));
    }
    // The main menu has this row too, for when the buttons are all taken.
    if !game::earlier_runs(context).is_empty() && (menu.actions.len() < SLOTS || context.is_terminal()) {
        menu.add(locale.text("menu-earlier-runs"), MenuAction::Open(MenuKind::EarlierRuns));
    }
    menu
}

pub(super) fn try_again_menu(locale: Locale, opening: &Opening) -> Menu {
    let mut menu = under_the_cover(locale, opening, opening.game.cartridge.story.title())
        .noted(locale.text("opening-died"))
        .acting(locale.text("opening-try-again"), MenuAction::TryAgain);
    if let Some(option) = opening.second_chance.as_ref().map(|chance| closing::try_again(locale, chance)) {
        menu.add(option.text, MenuAction::TryAgain).detail = option.detail;
    }
    menu.add(locale.text("opening-from-the-beginning"), MenuAction::StartOver);
    menu
}

pub(super) fn warnings_menu(locale: Locale, opening: &Opening) -> Menu {
    let story = &opening.game.cartridge.story;
    let warnings: Vec<_> = story.content_warnings().iter().map(|warning| warning.trim_end_matches('.')).collect();
    // Some games give whole sentences, and others a word or two.
    let are_sentences = warnings.iter().all(|warning| warning.starts_with(char::is_uppercase));
    let warnings = warnings.join(if are_sentences { ". " } else { ", " }) + ".";
    let mut menu = under_the_cover(locale, opening, locale.text("opening-warnings-title")).noted(
        locale.format("opening-warnings", &[("title", &story.title())])
            + "\n"
            + &locale.format("summary-warnings", &[("warnings", &warnings)]),
    );
    menu.add(locale.text("opening-play-it"), MenuAction::AcceptWarnings);
    menu.add(locale.text("opening-another-story"), MenuAction::ToLibrary);
    menu
}

/// Every row but the last is a name.
pub(super) fn name_prompt_menu(context: &MenuContext, opening: &Opening) -> Menu {
    let locale = context.locale();
    let story = &opening.game.cartridge.story;
    let mut menu = under_the_cover(locale, opening, story.title())
        .noted(locale.translate(story.name_prompt().unwrap_or_default()));
    for name in context.services.player().into_iter().chain(story.default_name()) {
        menu.add(name, MenuAction::GiveName(name.to_owned()));
    }
    menu.add(locale.text("opening-spell-a-name"), MenuAction::Open(MenuKind::Name(Named::Hero, String::new())));
    menu
}

fn under_the_cover(locale: Locale, opening: &Opening, title: &str) -> Menu {
    let shape = ListShape::Question(Some(Cover::of(&opening.game.cartridge)));
    Menu::titled(title).shaped(shape).acting(locale.text("menu"), MenuAction::Open(MenuKind::Main))
}
