//! The light that is running, any flash over it, and how bright they are at each instant.

use std::time::Duration;

use dm_story::scene::{Light, LightColor, LightPattern};

use crate::base::{LightLevels, Settings, light_wave, next_light_change};

const FLASH: Duration = Duration::from_millis(750);
/// At this speed a flash blinks three times.
const FLASH_SPEED: f32 = 2.0;

#[derive(Default)]
pub struct Lights {
    steady: Light,
    since: Duration,
    flash: Option<(LightColor, Duration)>,
}

impl Lights {
    /// The same light runs on across pages without a jump.
    pub fn show(&mut self, light: Light, now: Duration) {
        if light != self.steady {
            self.steady = light;
            self.since = now;
        }
        self.flash.take_if(|(_, since)| now >= *since + FLASH);
    }

    pub fn flash(&mut self, color: LightColor, now: Duration) {
        self.flash = Some((color, now));
    }

    pub fn stop_flash(&mut self) {
        self.flash = None;
    }

    pub fn is_flashing(&self) -> bool {
        self.flash.is_some()
    }

    /// `dimming` is from 0 to 1, where 1 leaves the lights as they are set.
    pub fn levels(&self, settings: &Settings, dimming: f32, now: Duration) -> LightLevels {
        let (light, since) = self.running(settings);
        let wave = light_wave(light, now.saturating_sub(since));
        LightLevels::only(light.color, wave * light.brightness * settings.light_level() * dimming)
    }

    /// When the level next changes.
    pub fn deadline(&self, settings: &Settings, now: Duration) -> Option<Duration> {
        let (light, since) = self.running(settings);
        let next = next_light_change(light, now.saturating_sub(since)).map(|after| since + after);
        next.into_iter().chain(self.flash.map(|(_, since)| since + FLASH)).min()
    }

    fn running(&self, settings: &Settings) -> (Light, Duration) {
        let Some((color, since)) = self.flash else { return (self.steady, self.since) };
        let mut flash = Light::new(LightPattern::Blink, color);
        flash.speed = FLASH_SPEED;
        (calmed(flash, settings), since)
    }
}

/// With reduced motion a blink is steady, and a pulse is never fast enough to flash.
pub fn calmed(mut light: Light, settings: &Settings) -> Light {
    match light.pattern {
        _ if !settings.reduced_motion => {}
        LightPattern::Blink => light.pattern = LightPattern::Solid,
        LightPattern::Pulse => light.speed = light.speed.min(1.0),
        LightPattern::Off | LightPattern::Solid => {}
    }
    light
}
