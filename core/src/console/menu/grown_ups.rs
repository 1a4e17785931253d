//! The menus behind the gate for grown-ups.

use super::{Gate, Menu, MenuAction, MenuContext, MenuKind, Setting};
use crate::base::GUEST;
use crate::wording::count;

pub(super) const TITLE: &str = "For grown-ups";
const SLEEP_TIMER: &str = "Sleep timer";
const HIDE_GAMES: &str = "Hide games";
const SLEEP_MINUTES: [u16; 7] = [0, 5, 10, 20, 30, 45, 60];

pub(super) fn menu(context: &MenuContext) -> Menu {
    let (services, mut menu) = (context.services, Menu::titled(TITLE));
    Setting::VolumeLimit.add_row(&mut menu, services);
    let left = services.sleep_timer.minutes_left(services.now);
    menu.add(SLEEP_TIMER, MenuAction::Open(MenuKind::SleepTimer)).value =
        Some(left.map_or_else(|| "Off".to_owned(), |minutes| format!("{minutes} min left")));
    let hiding =
        if services.settings.players.is_empty() { MenuKind::HiddenGames(None) } else { MenuKind::HideFromWhom };
    menu.add(HIDE_GAMES, MenuAction::Open(hiding));
    let has_code = services.settings.code.is_some();
    let row =
        menu.add(if has_code { "Change the code" } else { "Set a code" }, MenuAction::ShowGate(Gate::for_a_new_code()));
    row.detail = Some("It is asked for in place of the sum.".to_owned());
    if has_code {
        menu.add("Remove the code", MenuAction::SetCode(None));
    }
    menu
}

pub(super) fn sleep_timer_menu() -> Menu {
    let mut menu = Menu::titled(SLEEP_TIMER).noted("When the time is up, play stops at the end of the page.");
    for minutes in SLEEP_MINUTES {
        let label = if minutes == 0 { "Off".to_owned() } else { count(minutes.into(), "minute") };
        menu.add(label, MenuAction::SetSleepTimer(minutes));
    }
    menu
}

pub(super) fn hide_from_whom_menu(context: &MenuContext) -> Menu {
    let settings = &context.services.settings;
    let mut menu = Menu::titled(HIDE_GAMES).noted("From whom? A new player starts with Guest’s list.");
    for player in [None].into_iter().chain(settings.players.iter().cloned().map(Some)) {
        let hidden = settings.of(player.as_deref()).hidden_games.len();
        let label = player.clone().unwrap_or_else(|| GUEST.to_owned());
        menu.add(label, MenuAction::Open(MenuKind::HiddenGames(player))).value =
            (hidden > 0).then(|| format!("{hidden} hidden"));
    }
    menu
}

pub(super) fn hidden_games_menu(context: &MenuContext, player: Option<&str>) -> Menu {
    let personal = context.services.settings.of(player);
    let mut menu = Menu::titled(&format!("Games for {}", player.unwrap_or(GUEST)))
        .noted("Select a game to hide it, or to show it again.");
    for cartridge in context.library.by_folder().filter_map(|(_, listing)| listing.game.as_ref().ok()) {
        let (story, toggle) =
            (&cartridge.story, MenuAction::ToggleHidden(player.map(str::to_owned), cartridge.clone()));
        let row = menu.add(story.title(), toggle);
        row.value = Some(if personal.hides(story) { "Hidden" } else { "Shown" }.to_owned());
        row.detail = (!story.content_warnings().is_empty()).then(|| story.content_warnings().join(", "));
    }
    menu
}
