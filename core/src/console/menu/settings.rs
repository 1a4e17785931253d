//! The settings menu. Each setting is a number from a short list, which four buttons can pick from.

use super::players::offer_to_restore;
use super::{Menu, MenuAction, MenuContext, MenuKind, Question};
use crate::base::{Settings, Typewriter};
use crate::saves::Whose;
use crate::wording::upkeep;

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
}

const SWITCH: &[u16] = &[0, 1];
const PERCENTS: &[u16] = &[100, 80, 60, 40, 20, 0];

/// Where a setting is kept.
enum Field<'a> {
    Switch(&'a mut bool),
    Number(&'a mut u16),
    /// By its place in the list.
    Typewriter(&'a mut Typewriter),
}

impl Setting {
    /// Its label and its values, in the order of the menu.
    const ALL: &[(Self, &str, &[u16])] = &[
        (Self::SelfVoicing, "Read aloud", SWITCH),
        (Self::TextSize, "Text size", &[80, 100, 125, 150, 175, 200]),
        (Self::HighContrast, "High contrast", SWITCH),
        (Self::NarrationVolume, "Narration volume", PERCENTS),
        (Self::SoundVolume, "Music and effects", PERCENTS),
        (Self::LightBrightness, "Light brightness", PERCENTS),
        (Self::ReducedMotion, "Reduce motion", SWITCH),
        (Self::Typewriter, "Typewriter text", &[0, 1, 2, 3, 4]),
        (Self::ShowChance, "Show the chance", SWITCH),
        (Self::Undo, "Allow undo", SWITCH),
        (Self::DimAfter, "Dim when idle", &[0, 2, 5, 10, 30]),
    ];

    fn field(self, settings: &mut Settings) -> Field<'_> {
        match self {
            Self::SelfVoicing => Field::Switch(&mut settings.self_voicing),
            Self::TextSize => Field::Number(&mut settings.text_size),
            Self::HighContrast => Field::Switch(&mut settings.high_contrast),
            Self::NarrationVolume => Field::Number(&mut settings.narration_volume),
            Self::SoundVolume => Field::Number(&mut settings.sound_volume),
            Self::LightBrightness => Field::Number(&mut settings.light_brightness),
            Self::ReducedMotion => Field::Switch(&mut settings.reduced_motion),
            Self::Typewriter => Field::Typewriter(&mut settings.typewriter),
            Self::ShowChance => Field::Switch(&mut settings.show_chance),
            Self::Undo => Field::Switch(&mut settings.undo),
            Self::DimAfter => Field::Number(&mut settings.dim_after_minutes),
        }
    }

    fn value(self, settings: &Settings) -> u16 {
        match self.field(&mut settings.clone()) {
            Field::Switch(is_on) => u16::from(*is_on),
            Field::Number(number) => *number,
            Field::Typewriter(speed) => *speed as u16,
        }
    }

    pub fn write(self, settings: &mut Settings, value: u16) {
        match self.field(settings) {
            Field::Switch(is_on) => *is_on = value != 0,
            Field::Number(number) => *number = value,
            Field::Typewriter(speed) => *speed = Typewriter::ALL[usize::from(value)],
        }
    }

    fn describe(self, value: u16) -> String {
        match (self, value) {
            (Self::DimAfter, 0) => "Never".into(),
            (Self::Typewriter, _) => ["As written", "Off", "Slow", "Medium", "Fast"][usize::from(value)].into(),
            (_, 0) => "Off".into(),
            (Self::DimAfter, minutes) => format!("{minutes} min"),
            (Self::TextSize | Self::NarrationVolume | Self::SoundVolume | Self::LightBrightness, _) => {
                format!("{value}%")
            }
            _ => "On".into(),
        }
    }

    pub(super) fn menu(self, settings: &Settings) -> Menu {
        let Some((_, label, values)) = Self::ALL.iter().copied().find(|(setting, ..)| *setting == self) else {
            return Menu::default();
        };
        let (mut menu, current) = (Menu::titled(label), self.value(settings));
        menu.first = values.iter().position(|&value| value == current).unwrap_or(0);
        for &value in values {
            menu.add(self.describe(value), MenuAction::Set(self, value)).value =
                (value == current).then(|| "Now".to_owned());
        }
        menu
    }
}

pub(super) fn menu(context: &MenuContext) -> Menu {
    let (services, mut menu) = (context.services, Menu::titled("Settings"));
    if context.is_terminal() {
        menu = menu.noted("Those for sound, lights and the screen apply in the window, which shares these settings.");
    }
    for &(setting, label, values) in Setting::ALL {
        let value = setting.value(&services.settings);
        let action = if values == SWITCH {
            MenuAction::Set(setting, 1 - value)
        } else {
            MenuAction::Open(MenuKind::Choose(setting))
        };
        menu.add(label, action).value = Some(setting.describe(value));
    }
    if let Some(rotation) = services.host.rotation() {
        menu.add("Screen rotation", MenuAction::AskRotation).value = Some(format!("{}°", u16::from(rotation)));
    }
    if services.host.is_browser() {
        menu.add("Download a backup", MenuAction::ExportSaves);
        menu.add("Load a backup", MenuAction::AskForBackup);
    }
    menu.add("Clear all saves", MenuAction::Open(MenuKind::Confirm(Question::Clear(Whose::Everybody))));
    offer_to_restore(&mut menu, services);
    if services.host.is_appliance() {
        menu.add(upkeep::BACK_UP, MenuAction::ExportSaves);
        menu.add(upkeep::RESTORE, MenuAction::AskForBackup);
        menu.add(upkeep::ABOUT, MenuAction::About);
    }
    menu
}
