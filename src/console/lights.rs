//! Which light shows, and how bright it is at each instant.

use std::time::Duration;

use dm_story::scene::{Light, LightColor, LightPattern};

use super::{Console, Stage};
use crate::hal::LightLevels;

const FLASH: Duration = Duration::from_millis(750);
/// Three beats within `FLASH`.
const FLASH_SPEED: f32 = 2.0;
/// Thirty steps a second look smooth, and cost little.
const PULSE_STEP: Duration = Duration::from_millis(33);
const DIMMED_LEVEL: f32 = 0.3;

#[derive(Default)]
pub(super) struct Lamp {
    light: Light,
    since: Duration,
    flash: Option<(LightColor, Duration)>,
}

impl Lamp {
    /// The same effect runs on across pages without a jump.
    pub fn show(&mut self, light: Light, now: Duration) {
        if light != self.light {
            (self.light, self.since) = (light, now);
        }
        self.flash.take_if(|(_, since)| now >= *since + FLASH);
    }

    pub fn flash(&mut self, color: LightColor, now: Duration) {
        self.flash = Some((color, now));
    }

    pub fn stop_flash(&mut self) {
        self.flash = None;
    }

    pub fn flash_end(&self) -> Option<Duration> {
        self.flash.map(|(_, since)| since + FLASH)
    }
}

impl Console {
    /// The steady effect, after any flash.
    pub fn light(&self) -> Light {
        let light = match (&self.stage, self.lamp_test()) {
            (_, Some(color)) => Light::solid(color),
            (Stage::Playing(session), None) => session.page.scene.light,
            (Stage::Opening(_), None) => Light::solid(LightColor::Green),
            (Stage::Idle, None) => Light::solid(LightColor::Blue),
        };
        // Red would invite a roll, but under a panel Action goes back.
        let misleads = light.color == LightColor::Red && !self.panels.is_empty() && self.lamp_test().is_none();
        self.calmed(if misleads { Light::solid(LightColor::Blue) } else { light })
    }

    pub fn light_levels(&self) -> LightLevels {
        let (light, since) = self.running_light();
        let wave = light_wave(light, self.now.saturating_sub(since));
        let dimming = if self.is_dimmed() { DIMMED_LEVEL } else { 1.0 };
        LightLevels::only(light.color, wave * light.brightness * self.settings.light_level() * dimming)
    }

    /// When the level next changes.
    pub(super) fn light_deadline(&self) -> Option<Duration> {
        let (light, since) = self.running_light();
        let next = match light.pattern {
            LightPattern::Off | LightPattern::Solid => None,
            LightPattern::Pulse => Some(self.now + PULSE_STEP),
            LightPattern::Blink => {
                Some(since + blink(light) * (blinks_done(light, self.now.saturating_sub(since)) + 1))
            }
        };
        next.into_iter().chain(self.lamp.flash_end()).min()
    }

    fn running_light(&self) -> (Light, Duration) {
        match self.lamp.flash {
            Some((color, since)) => {
                let mut flash = Light::new(LightPattern::Blink, color);
                flash.speed = FLASH_SPEED;
                (self.calmed(flash), since)
            }
            None => (self.lamp.light, self.lamp.since),
        }
    }

    /// With reduced motion a blink is steady, and a pulse is never fast enough to flash.
    fn calmed(&self, mut light: Light) -> Light {
        match light.pattern {
            _ if !self.settings.reduced_motion => {}
            LightPattern::Blink => light.pattern = LightPattern::Solid,
            LightPattern::Pulse => light.speed = light.speed.min(1.0),
            LightPattern::Off | LightPattern::Solid => {}
        }
        light
    }
}

/// How bright a light is, from 0 to 1, this long after it began.
pub fn light_wave(light: Light, elapsed: Duration) -> f32 {
    match light.pattern {
        LightPattern::Off => 0.0,
        LightPattern::Solid => 1.0,
        LightPattern::Pulse => 1.0 - (elapsed.as_secs_f64() * f64::from(light.speed) % 2.0 - 1.0).abs() as f32,
        LightPattern::Blink => f32::from(blinks_done(light, elapsed).is_multiple_of(2)),
    }
}

/// How long a blink is on, and then off.
fn blink(light: Light) -> Duration {
    Duration::from_micros((300_000.0 / light.speed).round() as u64)
}

fn blinks_done(light: Light, elapsed: Duration) -> u32 {
    (elapsed.as_micros() / blink(light).as_micros()) as u32
}
