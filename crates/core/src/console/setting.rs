//! The settings that the menus change. Each is a number from a short list, which four buttons can pick from.

use crate::base::{Locale, Settings, Typewriter};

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
    ScreenBrightness,
    BedtimeLength,
    Listener,
    OnlyChosenGames,
    HidesWarnings,
}

/// How a menu lists a setting.
pub struct SettingRow {
    /// What scripts call it.
    pub id: &'static str,
    /// The message that names it.
    pub label: &'static str,
    pub values: &'static [u16],
}

const SWITCH: &[u16] = &[0, 1];
const PERCENTS: &[u16] = &[100, 80, 60, 40, 20, 0];
const VOLUMES: &[u16] = &[100, 90, 80, 70, 60, 50, 40, 30, 20, 10, 0];

/// Where a setting is kept.
enum Field<'a> {
    Switch(&'a mut bool),
    Number(&'a mut u16),
    /// By its place in the list.
    Typewriter(&'a mut Typewriter),
}

impl Setting {
    pub fn row(self) -> SettingRow {
        let row = |id, label, values| SettingRow { id, label, values };
        match self {
            Self::SelfVoicing => row("read-aloud", "setting-read-aloud", SWITCH),
            Self::TextSize => row("text-size", "setting-text-size", &[80, 100, 125, 150, 175, 200]),
            Self::HighContrast => row("high-contrast", "setting-high-contrast", SWITCH),
            Self::NarrationVolume => row("narration-volume", "setting-narration-volume", PERCENTS),
            Self::SoundVolume => row("music-volume", "setting-sound-volume", PERCENTS),
            Self::LightBrightness => row("light-brightness", "setting-light-brightness", PERCENTS),
            Self::ReducedMotion => row("reduce-motion", "setting-reduced-motion", SWITCH),
            Self::Typewriter => row("typewriter", "setting-typewriter", &[0, 1, 2, 3, 4]),
            Self::ShowChance => row("show-chance", "setting-show-chance", SWITCH),
            Self::Undo => row("allow-undo", "setting-undo", SWITCH),
            Self::DimAfter => row("dim", "setting-dim", &[0, 2, 5, 10, 30]),
            Self::SecondChances => row("second-chances", "setting-second-chances", SWITCH),
            Self::Volume => row("volume", "setting-volume", VOLUMES),
            Self::VolumeLimit => row("volume-limit", "setting-volume-limit", &[100, 90, 80, 70, 60, 50, 40, 30, 20]),
            Self::ScreenBrightness => row("screen-brightness", "setting-screen-brightness", &[100, 80, 60, 40, 20]),
            Self::BedtimeLength => row("bedtime-length", "setting-bedtime-length", &[5, 10, 20, 30, 45, 60]),
            Self::Listener => row("listener", "listener", SWITCH),
            Self::OnlyChosenGames => row("only-chosen", "hide-only-chosen", SWITCH),
            Self::HidesWarnings => row("hide-warnings", "hide-warnings", SWITCH),
        }
    }

    pub fn is_a_switch(self) -> bool {
        self.row().values == SWITCH
    }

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
            Self::ScreenBrightness => Field::Number(&mut settings.screen_brightness),
            Self::BedtimeLength => Field::Number(&mut settings.bedtime_minutes),
            Self::Listener => Field::Switch(&mut settings.of_mut(player).listener),
            Self::OnlyChosenGames => Field::Switch(&mut settings.of_mut(player).only_chosen_games),
            Self::HidesWarnings => Field::Switch(&mut settings.of_mut(player).hides_warnings),
        }
    }

    pub fn read(self, settings: &Settings, player: Option<&str>) -> u16 {
        match self.field(&mut settings.clone(), player) {
            _ if self == Self::Volume => settings.limited_volume(),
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

    pub fn describe(self, locale: Locale, value: u16) -> String {
        match (self, value) {
            (Self::DimAfter, 0) => locale.text("setting-never").into(),
            (Self::Typewriter, _) => {
                let speeds = ["typewriter-story", "off", "typewriter-slow", "typewriter-medium", "typewriter-fast"];
                locale.text(speeds[usize::from(value)]).into()
            }
            (_, 0) => locale.text("off").into(),
            (Self::DimAfter | Self::BedtimeLength, minutes) => {
                locale.format("setting-minutes", &[("minutes", &minutes)])
            }
            _ if self.is_a_switch() => locale.text("on").into(),
            (_, percent) => locale.format("percent", &[("percent", &percent)]),
        }
    }
}
