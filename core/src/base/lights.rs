//! How bright each colour is, and how a pattern changes that over time.

use std::time::Duration;

use dm_story::scene::{Light, LightColor, LightPattern};

/// Thirty steps a second look smooth, and cost little.
const PULSE_STEP: Duration = Duration::from_millis(33);

/// How bright each colour should look, from 0 to 1. Gamma is the backend's concern.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LightLevels([f32; 4]);

impl LightLevels {
    pub fn only(color: LightColor, level: f32) -> Self {
        Self(LightColor::ALL.map(|each| if each == color { level } else { 0.0 }))
    }

    pub fn of(self, color: LightColor) -> f32 {
        self.0[color as usize]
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

/// How long after it began a light's level next changes, if it ever does.
pub fn next_light_change(light: Light, elapsed: Duration) -> Option<Duration> {
    match light.pattern {
        LightPattern::Off | LightPattern::Solid => None,
        LightPattern::Pulse => Some(elapsed + PULSE_STEP),
        LightPattern::Blink => Some(blink(light) * (blinks_done(light, elapsed) + 1)),
    }
}

/// A blink is on for this long, and then off for as long.
fn blink(light: Light) -> Duration {
    Duration::from_micros((300_000.0 / light.speed).round() as u64)
}

fn blinks_done(light: Light, elapsed: Duration) -> u32 {
    (elapsed.as_micros() / blink(light).as_micros()) as u32
}
