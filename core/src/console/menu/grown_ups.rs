//! The menus behind the gate for grown-ups.

use super::{Gate, Menu, MenuAction, MenuContext, MenuKind, Setting};
use crate::base::Locale;

const SLEEP_MINUTES: [u16; 7] = [0, 5, 10, 20, 30, 45, 60];

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let (services, mut menu) = (context.services, Menu::titled(locale.text("grown-ups")));
    Setting::VolumeLimit.add_row(&mut menu, services);
    let left = services.sleep_timer.minutes_left(services.now);
    menu.add(locale.text("sleep-timer"), MenuAction::Open(MenuKind::SleepTimer)).value = Some(left.map_or_else(
        || locale.text("off").to_owned(),
        |minutes| locale.format("sleep-timer-left", &[("minutes", &minutes)]),
    ));
    let hiding =
        if services.settings.players.is_empty() { MenuKind::HiddenGames(None) } else { MenuKind::HideFromWhom };
    menu.add(locale.text("hide-games"), MenuAction::Open(hiding));
    let has_code = services.settings.code.is_some();
    let row = menu.add(
        if has_code { locale.text("code-change") } else { locale.text("code-set") },
        MenuAction::ShowGate(Gate::for_a_new_code()),
    );
    row.detail = Some(locale.text("code-detail").to_owned());
    if has_code {
        menu.add(locale.text("code-remove"), MenuAction::SetCode(None));
    }
    menu
}

pub(super) fn sleep_timer_menu(locale: Locale) -> Menu {
    let mut menu = Menu::titled(locale.text("sleep-timer")).noted(locale.text("sleep-timer-note"));
    for minutes in SLEEP_MINUTES {
        let label = if minutes == 0 {
            locale.text("off").to_owned()
        } else {
            locale.format("sleep-timer-minutes", &[("minutes", &minutes)])
        };
        menu.add(label, MenuAction::SetSleepTimer(minutes));
    }
    menu
}

pub(super) fn hide_from_whom_menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let settings = &context.services.settings;
    let mut menu = Menu::titled(locale.text("hide-games")).noted(locale.text("hide-from-whom"));
    for player in [None].into_iter().chain(settings.players.iter().cloned().map(Some)) {
        let hidden = settings.of(player.as_deref()).hidden_games.len();
        let label = player.clone().unwrap_or_else(|| locale.text("guest").to_owned());
        menu.add(label, MenuAction::Open(MenuKind::HiddenGames(player))).value =
            (hidden > 0).then(|| locale.format("hide-count", &[("count", &hidden)]));
    }
    menu
}

pub(super) fn hidden_games_menu(context: &MenuContext, player: Option<&str>) -> Menu {
    let locale = context.locale();
    let personal = context.services.settings.of(player);
    let mut menu = Menu::titled(&locale.format("hide-title", &[("name", &player.unwrap_or(locale.text("guest")))]))
        .noted(locale.text("hide-note"));
    for game in context.library.by_folder().filter_map(|(_, listing)| listing.game.as_ref().ok()) {
        let row = menu.add(game.title(), MenuAction::ToggleHidden(player.map(str::to_owned), game.clone()));
        let state =
            if personal.hides(&game.name_for_hiding) { locale.text("hide-hidden") } else { locale.text("hide-shown") };
        row.value = Some(state.to_owned());
        row.detail = (!game.content_warnings.is_empty()).then(|| game.content_warnings.join(", "));
    }
    menu
}
