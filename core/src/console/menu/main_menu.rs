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
    ]
};
const IN_A_TERMINAL: &[MainRow] = {
    use MainRow::*;
    &[Resume, Inventory, History, Endings, StartOver, Library, Quit, Credits, Undo, Players, Settings, EarlierRuns]
};

pub(super) fn menu(context: &MenuContext) -> Menu {
    let title = context.cartridge().filter(|_| !context.is_terminal()).map(|cartridge| cartridge.story.title());
    let mut menu = Menu::titled(title.unwrap_or("Menu"));
    for &row in if context.is_terminal() { IN_A_TERMINAL } else { ON_BUTTONS } {
        if let Some((label, action)) = label_and_action(row, context) {
            menu.add(label, action).value = match row {
                MainRow::Players => context.services.player.clone(),
                MainRow::Volume => Some(format!("{}%", context.services.settings.limited_volume())),
                _ => None,
            };
        }
    }
    menu
}

/// `None` where the row does not apply.
fn label_and_action<'a>(row: MainRow, context: &MenuContext<'a>) -> Option<(&'a str, MenuAction)> {
    use MenuAction::Open;
    let (services, session) = (context.services, context.activity.session());
    let story = session.map(|session| &session.game.cartridge.story);
    // While a throw shows, the playthrough is a page ahead of the player.
    let is_on_its_page = session.is_some_and(|session| session.page.throwing.is_none());
    let (applies, label, action) = match row {
        MainRow::Resume if session.is_some() => (true, "Resume", MenuAction::Resume),
        MainRow::Resume => (true, "Back", MenuAction::Back),
        MainRow::Inventory => {
            let status = session?.status();
            let title = status.character_sheet().unwrap_or("Inventory");
            let as_text = || MenuAction::Read { title: title.to_owned(), prose: menus::inventory(status) };
            (true, title, if context.is_terminal() { as_text() } else { Open(MenuKind::Inventory) })
        }
        MainRow::StartOver => (true, menus::start_over(story?), Open(MenuKind::Confirm(Question::StartOver))),
        MainRow::ReadAgain => (is_on_its_page, "Read this page again", MenuAction::ReadAgain),
        MainRow::History => (is_on_its_page, "History", Open(MenuKind::History)),
        MainRow::Endings => (is_on_its_page && story?.has_endings(), "Endings", Open(MenuKind::Endings)),
        MainRow::Credits => (
            true,
            "Credits",
            MenuAction::Read { title: "Credits".into(), prose: vec![Block::plain(story?.credits()?)] },
        ),
        MainRow::Undo => {
            (services.personal().undo && session?.play.has_history(), "Undo the last step", MenuAction::Undo)
        }
        MainRow::Library => (context.cartridge().is_some(), "Library", MenuAction::ToLibrary),
        MainRow::Players => {
            (true, context.story_word(|words| &words.switch_player, "Players"), Open(MenuKind::Players))
        }
        MainRow::Settings => (true, "Settings", Open(MenuKind::Settings)),
        MainRow::Doctor => (services.host.is_appliance(), "Test the console", MenuAction::Diagnose),
        MainRow::PowerOff => (services.host.is_appliance(), "Power off", Open(MenuKind::Confirm(Question::PowerOff))),
        MainRow::Volume => (true, "Volume", Open(MenuKind::Choose(Setting::Volume))),
        MainRow::Quit => (true, "Quit", MenuAction::Quit),
        MainRow::EarlierRuns => {
            (!game::earlier_runs(context).is_empty(), menus::EARLIER_RUNS, Open(MenuKind::EarlierRuns))
        }
    };
    applies.then_some((label, action))
}
