//! The menu that holding Action opens.

use dm_story::scene::Block;

use super::{Menu, MenuAction, MenuContext, MenuKind, Question, Setting, game};
use crate::wording::menus;

#[derive(Clone, Copy)]
enum MainRow {
    Resume,
    Inventory,
    StartOver,
    ReadAgain,
    History,
    Endings,
    Credits,
    Undo,
    Library,
    Players,
    Settings,
    Doctor,
    PowerOff,
    Quit,
    EarlierRuns,
    Volume,
    BeforeTheLoss,
}

/// Scripts pick rows by number, so a new row goes at the end of both of these.
const ON_BUTTONS: &[MainRow] = {
    use MainRow::*;
    &[
        Resume,
        Inventory,
        StartOver,
        ReadAgain,
        History,
        Endings,
        Credits,
        Undo,
        Library,
        Players,
        Settings,
        Doctor,
        PowerOff,
        EarlierRuns,
        Volume,
        BeforeTheLoss,
    ]
};
const IN_A_TERMINAL: &[MainRow] = {
    use MainRow::*;
    &[
        Resume,
        Inventory,
        History,
        Endings,
        StartOver,
        Library,
        Quit,
        Credits,
        Undo,
        Players,
        Settings,
        EarlierRuns,
        BeforeTheLoss,
    ]
};

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let title = context.cartridge().filter(|_| !context.is_terminal()).map(|cartridge| cartridge.story.title());
    let mut menu = Menu::titled(title.unwrap_or(locale.text("menu")));
    for &row in if context.is_terminal() { IN_A_TERMINAL } else { ON_BUTTONS } {
        if let Some((label, action)) = label_and_action(row, context) {
            menu.add(label, action).value = match row {
                MainRow::Players => context.services.player().map(str::to_owned),
                MainRow::Volume => {
                    Some(locale.format("percent", &[("percent", &context.services.settings().limited_volume())]))
                }
                _ => None,
            };
        }
    }
    menu
}

/// `None` where the row does not apply.
fn label_and_action<'a>(row: MainRow, context: &MenuContext<'a>) -> Option<(&'a str, MenuAction)> {
    let locale = context.locale();
    use MenuAction::Open;
    let services = context.services;
    let session = context.activity.session();
    let story = session.map(|session| &session.game.cartridge.story);
    // While a throw shows, the playthrough is a page ahead of the player.
    let is_on_its_page = session.is_some_and(|session| session.page.throwing.is_none());
    let (applies, label, action) = match row {
        MainRow::Resume if session.is_some() => (true, locale.text("menu-resume"), MenuAction::Resume),
        MainRow::Resume => (true, locale.text("back"), MenuAction::Back),
        MainRow::Inventory => {
            let status = session?.status();
            let title = status.character_sheet().unwrap_or(locale.text("inventory"));
            let as_text = || MenuAction::Read { title: title.to_owned(), prose: menus::inventory(locale, status) };
            (true, title, if context.is_terminal() { as_text() } else { Open(MenuKind::Inventory) })
        }
        MainRow::StartOver => (true, menus::start_over(locale, story?), Open(MenuKind::Confirm(Question::StartOver))),
        MainRow::ReadAgain => (is_on_its_page, locale.text("menu-read-again"), MenuAction::ReadAgain),
        MainRow::History => (is_on_its_page, locale.text("history"), Open(MenuKind::History)),
        MainRow::Endings => (is_on_its_page && story?.has_endings(), locale.text("endings"), Open(MenuKind::Endings)),
        MainRow::Credits => (
            true,
            locale.text("credits"),
            MenuAction::Read { title: locale.text("credits").into(), prose: vec![Block::plain(story?.credits()?)] },
        ),
        MainRow::Undo => {
            (services.personal().undo && session?.play.has_history(), locale.text("menu-undo"), MenuAction::Undo)
        }
        MainRow::Library => (context.cartridge().is_some(), locale.text("library"), MenuAction::ToLibrary),
        MainRow::Players => {
            (true, context.story_word(|words| &words.switch_player, locale.text("players")), Open(MenuKind::Players))
        }
        MainRow::Settings => (true, locale.text("settings"), Open(MenuKind::Settings)),
        MainRow::Doctor => (services.host.is_appliance(), locale.text("menu-test"), MenuAction::Diagnose),
        MainRow::PowerOff => {
            (services.host.is_appliance(), locale.text("power-off"), Open(MenuKind::Confirm(Question::PowerOff)))
        }
        MainRow::Volume => (true, locale.text("setting-volume"), Open(MenuKind::Choose(Setting::Volume))),
        MainRow::BeforeTheLoss => {
            let is_possible = is_on_its_page && session?.play.steps_since_the_loss().is_some();
            (is_possible, locale.text("menu-before-the-loss"), MenuAction::GoBackBeforeTheLoss)
        }
        MainRow::Quit => (true, locale.text("menu-quit"), MenuAction::Quit),
        MainRow::EarlierRuns => {
            (!game::earlier_runs(context).is_empty(), locale.text("menu-earlier-runs"), Open(MenuKind::EarlierRuns))
        }
    };
    applies.then_some((label, action))
}
