//! How bright each colour of light is, and how a pattern changes that over time.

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

/// Returns a light's brightness, from 0 to 1, at `elapsed` after it started.
pub fn light_wave(light: Light, elapsed: Duration) -> f32 {
    match light.pattern {
        LightPattern::Off => 0.0,
        LightPattern::Solid => 1.0,
        LightPattern::Pulse => 1.0 - (elapsed.as_secs_f64() * f64::from(light.speed) % 2.0 - 1.0).abs() as f32,
        LightPattern::Blink => f32::from(blinks_done(light, elapsed).is_multiple_of(2)),
    }
}

/// Returns when a light's level next changes, measured from its start, or `None` if it never does.
pub fn next_light_change(light: Light, elapsed: Duration) -> Option<Duration> {
    match light.pattern {
        LightPattern::Off | LightPattern::Solid => None,
        LightPattern::Pulse => Some(elapsed + PULSE_STEP),
        LightPattern::Blink => Some(blink(light) * (blinks_done(light, elapsed) + 1)),
    }
}

/// Returns how long a blinking light stays on, which is also how long it stays off.
fn blink(light: Light) -> Duration {
    Duration::from_micros((300_000.0 / light.speed).round() as u64)
}

fn blinks_done(light: Light, elapsed: Duration) -> u32 {
    (elapsed.as_micros() / blink(light).as_micros()) as u32
}
