//! The settings menu. Each setting is a number from a short list, which four buttons can pick from.

use super::{Deed, Menu, MenuKind, Question};
use crate::console::{Console, Stage};
use crate::saves::Whose;
use crate::settings::{Settings, Typewriter};
use crate::sound::{Layer, SoundCommand};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::console) enum Setting {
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
    const ALL: [(Self, &str, &[u16]); 11] = [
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
        let Some((_, label, values)) = Self::ALL.into_iter().find(|(setting, ..)| *setting == self) else {
            return Menu::default();
        };
        let (mut menu, current) = (Menu::titled(label), self.value(settings));
        menu.first = values.iter().position(|&value| value == current).unwrap_or(0);
        for &value in values {
            menu.add(self.describe(value), Deed::Set(self, value)).value = (value == current).then(|| "Now".to_owned());
        }
        menu
    }
}

impl Console {
    pub(super) fn settings_menu(&self) -> Menu {
        let mut menu = Menu::titled("Settings");
        for (setting, label, values) in Setting::ALL {
            let value = setting.value(&self.settings);
            let deed =
                if values == SWITCH { Deed::Set(setting, 1 - value) } else { Deed::Open(MenuKind::Choose(setting)) };
            menu.add(label, deed).value = Some(setting.describe(value));
        }
        if let Some(rotation) = self.rotation {
            menu.add("Screen rotation", Deed::AskRotation).value = Some(format!("{}°", u16::from(rotation)));
        }
        menu.add("Clear all saves", Deed::Open(MenuKind::Confirm(Question::Clear(Whose::Everybody))));
        self.offer_to_restore(&mut menu);
        menu
    }

    pub(in crate::console) fn set(&mut self, setting: Setting, value: u16) {
        match setting.field(&mut self.settings) {
            Field::Switch(is_on) => *is_on = value != 0,
            Field::Number(number) => *number = value,
            Field::Typewriter(speed) => *speed = Typewriter::ALL[usize::from(value)],
        }
        self.store_settings();
        self.rebuild_menus();
        if let Stage::Playing(session) = &mut self.stage {
            session.retype(&self.settings);
        }
        match setting {
            Setting::NarrationVolume | Setting::SoundVolume => {
                self.sound(SoundCommand::SetVolumes(self.settings.volumes()));
                self.chime(if setting == Setting::SoundVolume { Layer::Cue } else { Layer::Narration });
            }
            Setting::SelfVoicing if value == 0 => self.sound(SoundCommand::Say("Reading aloud is off.".into())),
            Setting::SelfVoicing => {
                // Someone who cannot see the screen could not find a silent voice to turn it up.
                if self.settings.narration_volume == 0 {
                    self.set(Setting::NarrationVolume, Settings::default().narration_volume);
                }
                self.notices.post("Reading aloud is on. Hold Action for five seconds to turn it off.");
            }
            Setting::TextSize | Setting::HighContrast | Setting::ShowChance => self.forget_measurements(),
            _ => {}
        }
    }
}
