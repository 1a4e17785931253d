//! The menus behind the gate for grown-ups.

use super::{Menu, MenuContext, settings};
use crate::base::{GameKey, Locale};
use crate::cartridge::ListedGame;
use crate::console::action::{Action, Errand, ProfileAction};
use crate::console::gate::{Gate, Lock};
use crate::console::route::{MenuKind, Question, Route};
use crate::console::setting::Setting;
use crate::saves::Erasure;
use crate::view::Row;
use crate::wording::menus;

const SLEEP_MINUTES: [u16; 7] = [0, 5, 10, 20, 30, 45, 60];

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let mut menu = Menu::titled(locale.text("grown-ups"));
    let timer = match context.minutes_until_sleep {
        Some(minutes) => locale.format("sleep-timer-left", &[("minutes", &minutes)]),
        None => locale.text("off").to_owned(),
    };
    menu.add_own("sleep-timer", locale.text("sleep-timer"), MenuKind::SleepTimer).value = Some(timer);
    settings::add_row(&mut menu, Setting::VolumeLimit, context.profiles);
    let has_players = !context.profiles.settings().players.is_empty();
    let hiding = if has_players { MenuKind::HideFromWhom } else { MenuKind::HiddenGames(None) };
    menu.add_own("hide-games", locale.text("hide-games"), hiding);
    let listener = match has_players {
        true => menu.add_own("listener", locale.text("listener"), MenuKind::Listeners),
        false => add_rule(&mut menu, context, None, Setting::Listener),
    };
    listener.detail = Some(locale.text("listener-detail").to_owned());

    menu.start_a_group();
    let has_code = context.profiles.settings().code.is_some();
    let label = locale.text(if has_code { "code-change" } else { "code-set" });
    let row = menu.add_own("set-code", label, Route::Keypad(Gate::asking(Lock::NewCode)));
    row.detail = Some(locale.text("code-detail").to_owned());
    if has_code {
        menu.add_own("remove-code", locale.text("code-remove"), ProfileAction::SetCode(None));
    }

    menu.start_a_group();
    menu.add_own("erase", locale.text("erase"), MenuKind::Erase);
    menu
}

/// The open game is not listed, since its next step would save it again.
pub(super) fn erase_menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let catalogue = context.profiles.saves.catalogue();
    let mut erasures = Vec::new();
    if !catalogue.cleared().is_empty() {
        erasures.push(Erasure::Cleared);
    }
    if catalogue.has_runs_set_aside() {
        erasures.push(Erasure::RunsSetAside);
    }
    let is_open = |game: &GameKey| context.cartridge().is_some_and(|open| game.is_an_edition_of(&open.key));
    erasures.extend(catalogue.games().into_iter().filter(|game| !is_open(game)).cloned().map(Erasure::Game));
    let note = if erasures.is_empty() { "erase-nothing" } else { "erase-note" };
    let mut menu = Menu::titled(locale.text("erase")).noted(locale.text(note));
    if context.capabilities.backup_files {
        menu.add_own("backup", locale.text("settings-download-backup"), Errand::BackUp);
    }
    for erasure in erasures {
        menu.add(menus::erasure(locale, &erasure), MenuKind::Confirm(Question::Erase(erasure)));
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
        menu.add_own(format!("to-{minutes}"), label, ProfileAction::SetSleepTimer(minutes));
    }
    menu
}

pub(super) fn listeners_menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let mut menu = Menu::titled(locale.text("listener")).noted(locale.text("listener-detail"));
    for player in [None].into_iter().chain(context.profiles.settings().players.iter().map(|name| Some(name.as_str()))) {
        let row = add_rule(&mut menu, context, player, Setting::Listener);
        row.id = player.is_none().then(|| "guest".to_owned());
        player.unwrap_or(locale.text("guest")).clone_into(&mut row.label);
    }
    menu
}

/// Adds a switch for one player, who need not be the one who is playing.
fn add_rule<'a>(menu: &'a mut Menu, context: &MenuContext, player: Option<&str>, setting: Setting) -> &'a mut Row {
    let locale = context.locale();
    let value = setting.read(context.profiles.settings(), player);
    let action = ProfileAction::SetRule(player.map(str::to_owned), setting, 1 - value);
    let row = menu.add_own(setting.row().id, locale.text(setting.row().label), action);
    row.value = Some(setting.describe(locale, value));
    row
}

pub(super) fn hide_from_whom_menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let settings = context.profiles.settings();
    let mut menu = Menu::titled(locale.text("hide-games")).noted(locale.text("hide-from-whom"));
    for player in [None].into_iter().chain(settings.players.iter().cloned().map(Some)) {
        let hides =
            |game: &&ListedGame| settings.hides(player.as_deref(), &game.key, !game.content_warnings.is_empty());
        let hidden = games(context).filter(hides).count();
        let label = player.clone().unwrap_or_else(|| locale.text("guest").to_owned());
        menu.add(label, MenuKind::HiddenGames(player)).value =
            (hidden > 0).then(|| locale.format("hide-count", &[("count", &hidden)]));
    }
    menu
}

pub(super) fn hidden_games_menu(context: &MenuContext, player: Option<&str>) -> Menu {
    let locale = context.locale();
    let mut menu = Menu::titled(&locale.format("hide-title", &[("name", &player.unwrap_or(locale.text("guest")))]))
        .noted(locale.text("hide-note"));
    add_rule(&mut menu, context, player, Setting::OnlyChosenGames);
    add_rule(&mut menu, context, player, Setting::HidesWarnings);
    menu.start_a_group();
    let settings = context.profiles.settings();
    for game in context.sorted(games(context).collect(), |game| game.title()) {
        let has_warnings = !game.content_warnings.is_empty();
        let action = match has_warnings && settings.of(player).hides_warnings {
            true => Action::Nothing,
            false => ProfileAction::ToggleHidden(player.map(str::to_owned), game.key.clone()).into(),
        };
        let state = if settings.hides(player, &game.key, has_warnings) { "hide-hidden" } else { "hide-shown" };
        let row = menu.add(game.title(), action);
        row.value = Some(locale.text(state).to_owned());
        row.detail = has_warnings.then(|| game.content_warnings.join(", "));
    }
    menu
}

fn games<'a>(context: &MenuContext<'a>) -> impl Iterator<Item = &'a ListedGame> {
    context.library.by_folder().filter_map(|(_, listing)| listing.game.as_deref().ok())
}
