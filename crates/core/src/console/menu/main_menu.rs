//! The menu that holding Action opens.

use dm_story::scene::Block;

use super::{Menu, MenuContext, game, settings};
use crate::console::action::{Action, Errand, GameAction};
use crate::console::route::{MenuKind, Question, Route};
use crate::console::session::Session;
use crate::console::setting::Setting;
use crate::wording::menus;

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let session = context.activity.session();
    let story = session.map(|session| &session.game.cartridge.story);
    let title = context.cartridge().map_or(locale.text("menu"), |cartridge| cartridge.story.title());
    let mut menu = Menu::titled(title);

    match session {
        Some(_) => menu.add_own("resume", locale.text("menu-resume"), Route::Page),
        None => menu.add_own("resume", locale.text("back"), Route::Back),
    };
    if session.is_some_and(is_on_its_page) {
        menu.add_own("read-again", locale.text("menu-read-again"), GameAction::ReadAgain);
    }
    offer_bedtime(&mut menu, context);
    if context.capabilities.sound {
        settings::add_row(&mut menu, Setting::Volume, context.profiles);
    }

    menu.start_a_group();
    if let Some(session) = session {
        add_rows_about_the_run(&mut menu, context, session);
    }

    menu.start_a_group();
    if context.cartridge().is_some() {
        menu.add_own("library", locale.text("library"), Route::Library);
    }
    let players = context.story_word(|words| &words.switch_player, locale.text("players"));
    menu.add_own("players", players, MenuKind::Players).value = context.profiles.player().map(str::to_owned);
    menu.add_own("settings", locale.text("settings"), MenuKind::Settings);
    if context.capabilities.self_test {
        menu.add_own("test", locale.text("menu-test"), Errand::Diagnose);
    }

    menu.start_a_group();
    if !game::earlier_runs(context).is_empty() {
        menu.add_own("earlier-runs", locale.text("menu-earlier-runs"), MenuKind::EarlierRuns);
    }
    if let Some(story) = story {
        menu.add_own("start-over", menus::start_over(locale, story), MenuKind::Confirm(Question::StartOver));
    }
    if context.capabilities.power_off {
        menu.add_own("power-off", locale.text("power-off"), MenuKind::Confirm(Question::PowerOff));
    }
    if context.capabilities.quit {
        menu.add_own("quit", locale.text("menu-quit"), Errand::Quit);
    }
    menu
}

pub(super) fn offer_bedtime(menu: &mut Menu, context: &MenuContext) {
    let locale = context.locale();
    if context.is_bedtime {
        menu.add_own("end-bedtime", locale.text("bedtime-end"), Action::EndBedtime);
    } else if context.capabilities.sound && context.activity.session().is_some() {
        let length = Setting::BedtimeLength.describe(locale, context.profiles.settings().bedtime_minutes);
        menu.add_own("bedtime", locale.text("bedtime"), Action::BeginBedtime).value = Some(length);
    }
}

fn add_rows_about_the_run(menu: &mut Menu, context: &MenuContext, session: &Session) {
    let locale = context.locale();
    let story = &session.game.cartridge.story;
    let inventory = session.status().character_sheet().unwrap_or(locale.text("inventory"));
    menu.add_own("inventory", inventory, MenuKind::Inventory);
    if context.profiles.personal().undo && session.play.has_history() {
        menu.add_own("undo", locale.text("menu-undo"), GameAction::Undo);
    }
    if is_on_its_page(session) {
        if session.play.steps_since_the_loss().is_some() {
            menu.add_own("before-the-change", locale.text("menu-before-the-loss"), GameAction::GoBackBeforeTheLoss);
        }
        menu.add_own("history", locale.text("history"), MenuKind::History);
        if story.has_endings() {
            menu.add_own("endings", locale.text("endings"), MenuKind::Endings);
        }
    }
    if let Some(credits) = story.credits() {
        let title = locale.text("credits");
        menu.add_own("credits", title, Route::reading(title, vec![Block::plain(credits)]));
    }
}

/// While a throw shows, the playthrough is a page ahead of the player.
fn is_on_its_page(session: &Session) -> bool {
    session.page.throwing.is_none()
}
