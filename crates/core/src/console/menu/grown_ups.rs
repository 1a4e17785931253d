//! The menus behind the gate for grown-ups.

use super::{Gate, Menu, MenuAction, MenuContext, MenuKind, Question, Setting};
use crate::base::{GameKey, Locale};
use crate::saves::Erasure;
use crate::wording::menus;

const SLEEP_MINUTES: [u16; 7] = [0, 5, 10, 20, 30, 45, 60];

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let services = context.services;
    let mut menu = Menu::titled(locale.text("grown-ups"));
    Setting::VolumeLimit.add_row(&mut menu, services);
    let left = services.sleep_timer.minutes_left(services.now);
    menu.add(locale.text("sleep-timer"), MenuAction::Open(MenuKind::SleepTimer)).value = Some(left.map_or_else(
        || locale.text("off").to_owned(),
        |minutes| locale.format("sleep-timer-left", &[("minutes", &minutes)]),
    ));
    let hiding =
        if services.settings().players.is_empty() { MenuKind::HiddenGames(None) } else { MenuKind::HideFromWhom };
    menu.add(locale.text("hide-games"), MenuAction::Open(hiding));
    let has_code = services.settings().code.is_some();
    let row = menu.add(
        if has_code { locale.text("code-change") } else { locale.text("code-set") },
        MenuAction::ShowGate(Gate::for_a_new_code()),
    );
    row.detail = Some(locale.text("code-detail").to_owned());
    if has_code {
        menu.add(locale.text("code-remove"), MenuAction::SetCode(None));
    }
    menu.add(locale.text("erase"), MenuAction::Open(MenuKind::Erase));
    menu
}

/// The open game is not listed, since its next step would save it again.
pub(super) fn erase_menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let catalogue = context.services.saves.catalogue();
    let mut erasures = Vec::new();
    erasures.extend((!catalogue.cleared().is_empty()).then_some(Erasure::Cleared));
    erasures.extend(catalogue.has_runs_set_aside().then_some(Erasure::RunsSetAside));
    let is_open = |game: &GameKey| context.cartridge().is_some_and(|open| game.is_an_edition_of(&open.key));
    erasures.extend(catalogue.games().into_iter().filter(|game| !is_open(game)).cloned().map(Erasure::Game));
    let note = if erasures.is_empty() { "erase-nothing" } else { "erase-note" };
    let mut menu = Menu::titled(locale.text("erase")).noted(locale.text(note));
    if context.services.host.is_browser() {
        menu.add(locale.text("settings-download-backup"), MenuAction::ExportSaves);
    }
    for erasure in erasures {
        menu.add(menus::erasure(locale, &erasure), MenuAction::Open(MenuKind::Confirm(Question::Erase(erasure))));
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
    let settings = context.services.settings();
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
    let mut menu = Menu::titled(&locale.format("hide-title", &[("name", &player.unwrap_or(locale.text("guest")))]))
        .noted(locale.text("hide-note"));
    for game in context.library.by_folder().filter_map(|(_, listing)| listing.game.as_ref().ok()) {
        let row = menu.add(game.title(), MenuAction::ToggleHidden(player.map(str::to_owned), game.key.clone()));
        let state = if context.services.settings().hides(player, &game.key) {
            locale.text("hide-hidden")
        } else {
            locale.text("hide-shown")
        };
        row.value = Some(state.to_owned());
        row.detail = (!game.content_warnings.is_empty()).then(|| game.content_warnings.join(", "));
    }
    menu
}
