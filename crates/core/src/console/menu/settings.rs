//! The settings menu. Each setting is a number from a short list, which four buttons can pick from.

use super::players::offer_to_restore;
use super::{Guarded, Menu, MenuAction, MenuContext, MenuKind, Question};
use crate::base::{Locale, Settings, Typewriter};
use crate::console::services::Services;
use crate::saves::Whose;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    SelfVoicing,
    TextSize,
    HighContrast,
    NarrationVolume,
    SoundVolume,
    LightBrightness,
    ReducedMotion,
    Typewriter,
    ShowChance,
    Undo,
    DimAfter,
    SecondChances,
    Volume,
    VolumeLimit,
}

const SWITCH: &[u16] = &[0, 1];
const PERCENTS: &[u16] = &[100, 80, 60, 40, 20, 0];

const VOLUMES: &[u16] = &[100, 90, 80, 70, 60, 50, 40, 30, 20, 10, 0];
/// So many of the settings come first in their menu. Scripts pick rows by number, so newer ones go at its end.
const LEADING: usize = 11;

/// Where a setting is kept.
enum Field<'a> {
    Switch(&'a mut bool),
    Number(&'a mut u16),
    /// By its place in the list.
    Typewriter(&'a mut Typewriter),
}

impl Setting {
    /// Its label's message, and its values.
    const ALL: &[(Self, &str, &[u16])] = &[
        (Self::SelfVoicing, "setting-read-aloud", SWITCH),
        (Self::TextSize, "setting-text-size", &[80, 100, 125, 150, 175, 200]),
        (Self::HighContrast, "setting-high-contrast", SWITCH),
        (Self::NarrationVolume, "setting-narration-volume", PERCENTS),
        (Self::SoundVolume, "setting-sound-volume", PERCENTS),
        (Self::LightBrightness, "setting-light-brightness", PERCENTS),
        (Self::ReducedMotion, "setting-reduced-motion", SWITCH),
        (Self::Typewriter, "setting-typewriter", &[0, 1, 2, 3, 4]),
        (Self::ShowChance, "setting-show-chance", SWITCH),
        (Self::Undo, "setting-undo", SWITCH),
        (Self::DimAfter, "setting-dim", &[0, 2, 5, 10, 30]),
        (Self::SecondChances, "setting-second-chances", SWITCH),
        (Self::Volume, "setting-volume", VOLUMES),
        (Self::VolumeLimit, "setting-volume-limit", &[100, 90, 80, 70, 60, 50, 40, 30, 20]),
    ];

    fn field<'a>(self, settings: &'a mut Settings, player: Option<&str>) -> Field<'a> {
        match self {
            Self::SelfVoicing => Field::Switch(&mut settings.of_mut(player).self_voicing),
            Self::TextSize => Field::Number(&mut settings.of_mut(player).text_size),
            Self::HighContrast => Field::Switch(&mut settings.of_mut(player).high_contrast),
            Self::NarrationVolume => Field::Number(&mut settings.narration_volume),
            Self::SoundVolume => Field::Number(&mut settings.sound_volume),
            Self::LightBrightness => Field::Number(&mut settings.light_brightness),
            Self::ReducedMotion => Field::Switch(&mut settings.reduced_motion),
            Self::Typewriter => Field::Typewriter(&mut settings.typewriter),
            Self::ShowChance => Field::Switch(&mut settings.show_chance),
            Self::Undo => Field::Switch(&mut settings.of_mut(player).undo),
            Self::DimAfter => Field::Number(&mut settings.dim_after_minutes),
            Self::SecondChances => Field::Switch(&mut settings.second_chances),
            Self::Volume => Field::Number(&mut settings.volume),
            Self::VolumeLimit => Field::Number(&mut settings.volume_limit),
        }
    }

    fn value(self, services: &Services) -> u16 {
        match self.field(&mut services.settings().clone(), services.player()) {
            _ if self == Self::Volume => services.settings().limited_volume(),
            Field::Switch(is_on) => u16::from(*is_on),
            Field::Number(number) => *number,
            Field::Typewriter(speed) => *speed as u16,
        }
    }

    pub fn write(self, settings: &mut Settings, player: Option<&str>, value: u16) {
        match self.field(settings, player) {
            Field::Switch(is_on) => *is_on = value != 0,
            Field::Number(number) => *number = value,
            Field::Typewriter(speed) => *speed = Typewriter::ALL[usize::from(value)],
        }
    }

    fn describe(self, locale: Locale, value: u16) -> String {
        match (self, value) {
            (Self::DimAfter, 0) => locale.text("setting-never").into(),
            (Self::Typewriter, _) => {
                let speeds = ["typewriter-story", "off", "typewriter-slow", "typewriter-medium", "typewriter-fast"];
                locale.text(speeds[usize::from(value)]).into()
            }
            (_, 0) => locale.text("off").into(),
            (Self::DimAfter, minutes) => locale.format("setting-minutes", &[("minutes", &minutes)]),
            _ if self.label_and_values().1 == SWITCH => locale.text("on").into(),
            (_, percent) => locale.format("percent", &[("percent", &percent)]),
        }
    }

    fn label_and_values(self) -> (&'static str, &'static [u16]) {
        let row = Self::ALL.iter().find(|(setting, ..)| *setting == self);
        row.map(|&(_, label, values)| (label, values)).unwrap_or_default()
    }

    pub(super) fn add_row(self, menu: &mut Menu, services: &Services) {
        let locale = services.locale();
        let (label, values) = self.label_and_values();
        let value = self.value(services);
        let action =
            if values == SWITCH { MenuAction::Set(self, 1 - value) } else { MenuAction::Open(MenuKind::Choose(self)) };
        menu.add(locale.text(label), action).value = Some(self.describe(locale, value));
    }

    pub(super) fn menu(self, services: &Services) -> Menu {
        let locale = services.locale();
        let (label, values) = self.label_and_values();
        let current = self.value(services);
        let mut menu = Menu::titled(locale.text(label));
        let mut most = u16::MAX;
        if self == Self::Volume {
            menu = menu.noted(locale.text("volume-note"));
            most = services.settings().volume_limit;
        }
        for &value in values.iter().filter(|&&value| value <= most) {
            if value == current {
                menu.first = menu.actions.len();
            }
            menu.add(self.describe(locale, value), MenuAction::Set(self, value)).value =
                (value == current).then(|| locale.text("setting-current").to_owned());
        }
        menu
    }
}

pub(super) fn menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let services = context.services;
    let mut menu = Menu::titled(locale.text("settings"));
    if context.is_terminal() {
        menu = menu.noted(locale.text("settings-in-a-terminal"));
    } else if let Some(name) = services.player() {
        menu = menu.noted(locale.format("settings-personal", &[("name", &name)]));
    }
    for (setting, ..) in Setting::ALL[..LEADING].iter() {
        setting.add_row(&mut menu, services);
    }
    if let Some(rotation) = services.host.rotation() {
        menu.add(locale.text("setting-rotation"), MenuAction::AskRotation).value =
            Some(format!("{}°", u16::from(rotation)));
    }
    if services.host.is_browser() {
        menu.add(locale.text("settings-download-backup"), MenuAction::ExportSaves);
        menu.add(locale.text("settings-load-backup"), MenuAction::OpenGate(Guarded::Importing));
    }
    menu.add(locale.text("settings-clear"), MenuAction::Open(MenuKind::Confirm(Question::Clear(Whose::Everybody))));
    offer_to_restore(&mut menu, services);
    if services.host.is_appliance() {
        menu.add(locale.text("back-up"), MenuAction::ExportSaves);
        menu.add(locale.text("restore"), MenuAction::OpenGate(Guarded::Importing));
        menu.add(locale.text("about"), MenuAction::About);
    }
    Setting::SecondChances.add_row(&mut menu, services);
    menu.add(locale.text("grown-ups"), MenuAction::OpenGate(Guarded::GrownUps));
    menu.add(locale.text("setting-language"), MenuAction::Open(MenuKind::Language { is_first_start: false })).value =
        Some(locale.text("language-name").to_owned());
    if services.is_saving_broken {
        menu.add(locale.text("make-room"), MenuAction::OpenGate(Guarded::Erasing));
    }
    menu
}
