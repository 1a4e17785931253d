//! The questions on the way into a game. Action never leaves one, since it may be meant to begin the game.

use dm_story::Playthrough;

use super::{Menu, MenuContext, game};
use crate::base::Locale;
use crate::cartridge::Cover;
use crate::console::action::{Action, GameAction};
use crate::console::opening::Opening;
use crate::console::route::{MenuKind, Named, Question, Route};
use crate::saves::Record;
use crate::view::{ListShape, SLOTS};
use crate::wording::{closing, excerpt, menus};

pub(super) fn continue_menu(context: &MenuContext, opening: &Opening) -> Menu {
    let locale = context.locale();
    let story = &opening.game.cartridge.story;
    let profiles = context.profiles;
    let mut menu =
        under_the_cover(locale, opening, story.title()).acting(locale.text("continue"), GameAction::Continue);
    menu.list.note = profiles.player().map(|name| locale.format("opening-welcome-back", &[("name", &name)]));
    let save = opening.record().and_then(Record::save);
    menu.add_own("continue", locale.text("continue"), GameAction::Continue).detail =
        save.map(|save| excerpt(&Playthrough::resume(story, save).0.bare_scene()));
    menu.add_own("start-over", menus::start_over(locale, story), MenuKind::Confirm(Question::StartOver));
    if !profiles.settings().players.is_empty() {
        menu.add_own("players", locale.text("opening-someone-else"), MenuKind::Players);
    }
    // The main menu has this row too, for when the buttons are all taken.
    if !game::earlier_runs(context).is_empty() && menu.actions.len() < SLOTS {
        menu.add_own("earlier-runs", locale.text("menu-earlier-runs"), MenuKind::EarlierRuns);
    }
    menu
}

pub(super) fn try_again_menu(locale: Locale, opening: &Opening) -> Menu {
    let mut menu = under_the_cover(locale, opening, opening.game.cartridge.story.title())
        .noted(locale.text("opening-died"))
        .acting(locale.text("opening-try-again"), GameAction::TryAgain);
    if let Some(option) = opening.second_chance.as_ref().map(|chance| closing::try_again(locale, chance)) {
        menu.add_own("try-again", option.text, GameAction::TryAgain).detail = option.detail;
    }
    menu.add_own("start-over", locale.text("opening-from-the-beginning"), GameAction::StartOver);
    menu
}

pub(super) fn warnings_menu(context: &MenuContext, opening: &Opening) -> Menu {
    let locale = context.locale();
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
    menu.add_own("play", locale.text("opening-play-it"), GameAction::AcceptWarnings);
    menu.add_own("library", locale.text("opening-another-story"), Route::Library);
    if context.is_listener { menu.acting(locale.text("again"), Action::Nothing) } else { menu }
}

/// Every row but the last is a name.
pub(super) fn name_prompt_menu(context: &MenuContext, opening: &Opening) -> Menu {
    let locale = context.locale();
    let story = &opening.game.cartridge.story;
    let mut menu = under_the_cover(locale, opening, story.title())
        .noted(locale.translate(story.name_prompt().unwrap_or_default()));
    for name in context.profiles.player().into_iter().chain(story.default_name()) {
        menu.add(name, GameAction::GiveName(name.to_owned()));
    }
    menu.add_own("spell-a-name", locale.text("opening-spell-a-name"), MenuKind::Name(Named::Hero, String::new()));
    menu
}

fn under_the_cover(locale: Locale, opening: &Opening, title: &str) -> Menu {
    let shape = ListShape::Question(Some(Cover::of(&opening.game.cartridge)));
    Menu::titled(title).shaped(shape).acting(locale.text("menu"), MenuKind::Main)
}
