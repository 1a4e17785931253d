//! The settings menu, and the list of each setting's values.

use super::players::offer_to_restore;
use super::{Menu, MenuContext};
use crate::console::action::{Action, Errand, ProfileAction};
use crate::console::gate::Guarded;
use crate::console::profiles::Profiles;
use crate::console::route::{MenuKind, Question, Route, Text};
use crate::console::setting::Setting;
use crate::saves::Whose;

/// For the reader, for the ear, for the room, and for the game.
const GROUPS: [&[Setting]; 4] = [
    &[Setting::SelfVoicing, Setting::TextSize, Setting::HighContrast, Setting::ReducedMotion, Setting::Typewriter],
    &[Setting::NarrationVolume, Setting::SoundVolume],
    &[Setting::ScreenBrightness, Setting::LightBrightness, Setting::DimAfter, Setting::BedtimeLength],
    &[Setting::SecondChances, Setting::Undo, Setting::ShowChance],
];

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let profiles = context.profiles;
    let capabilities = context.capabilities;
    let mut menu = Menu::titled(locale.text("settings"));
    if !capabilities.display {
        menu = menu.noted(locale.text("settings-without-a-display"));
    } else if let Some(name) = profiles.player() {
        menu = menu.noted(locale.format("settings-personal", &[("name", &name)]));
    }

    // It comes first, for whoever cannot read the language that is in force.
    let row = menu.add_own("language", locale.text("setting-language"), MenuKind::Language { is_first_start: false });
    row.value = Some(locale.text("language-name").to_owned());
    menu.add_own("grown-ups", locale.text("grown-ups"), Route::Gate(Guarded::GrownUps));
    if profiles.is_saving_broken {
        menu.add_own("make-room", locale.text("make-room"), Route::Gate(Guarded::Erasing));
    }
    for group in GROUPS {
        menu.start_a_group();
        for setting in group {
            add_row(&mut menu, *setting, profiles);
        }
    }

    menu.start_a_group();
    if let Some(rotation) = context.rotation {
        let row = menu.add_own("rotation", locale.text("setting-rotation"), Route::Text(Text::rotation(locale)));
        row.value = Some(format!("{}°", u16::from(rotation)));
    }
    if capabilities.self_test {
        menu.add_own("about", locale.text("about"), Errand::About);
    }
    if capabilities.sticks || capabilities.backup_files {
        let [backup, restore] = if capabilities.sticks {
            ["back-up", "restore"]
        } else {
            ["settings-download-backup", "settings-load-backup"]
        };
        menu.add_own("backup", locale.text(backup), Errand::BackUp);
        menu.add_own("restore", locale.text(restore), Route::Gate(Guarded::Importing));
    }
    offer_to_restore(&mut menu, profiles);
    menu.add_own("clear-saves", locale.text("settings-clear"), MenuKind::Confirm(Question::Clear(Whose::Everybody)));
    menu
}

pub(super) fn add_row(menu: &mut Menu, setting: Setting, profiles: &Profiles) {
    let locale = profiles.locale();
    let value = setting.read(profiles.settings(), profiles.player());
    let action: Action = if setting.is_a_switch() {
        ProfileAction::Set(setting, 1 - value).into()
    } else {
        MenuKind::Choose(setting).into()
    };
    let row = menu.add_own(setting.row().id, locale.text(setting.row().label), action);
    row.value = Some(setting.describe(locale, value));
}

pub(super) fn values_menu(context: &MenuContext, setting: Setting) -> Menu {
    let locale = context.locale();
    let stored = context.profiles.settings();
    let current = setting.read(stored, context.profiles.player());
    let most = if setting == Setting::Volume { stored.volume_limit } else { u16::MAX };
    let mut menu = Menu::titled(locale.text(setting.row().label));
    if setting == Setting::Volume && context.capabilities.buttons {
        menu = menu.noted(locale.text("volume-note"));
    }
    for &value in setting.row().values.iter().filter(|&&value| value <= most) {
        if value == current {
            menu.start_on_the_next_row();
        }
        let row =
            menu.add_own(format!("to-{value}"), setting.describe(locale, value), ProfileAction::Choose(setting, value));
        row.value = (value == current).then(|| locale.text("setting-current").to_owned());
    }
    menu
}
