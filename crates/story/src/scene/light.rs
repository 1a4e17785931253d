use serde::Serialize;

/// What the console's lights do. One colour is lit at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Light {
    /// How the light changes over time.
    pub pattern: LightPattern,
    /// The colour of the lamps that are lit.
    pub color: LightColor,
    /// The speed, from 0.1 to 10. At 1, a pulse takes two seconds.
    pub speed: f32,
    /// The brightness, from 0 to 1.
    pub brightness: f32,
}

impl Light {
    /// Makes a light at full brightness and speed 1.
    pub const fn new(pattern: LightPattern, color: LightColor) -> Self {
        Self { pattern, color, speed: 1.0, brightness: 1.0 }
    }

    /// Makes a steady light at full brightness.
    pub const fn solid(color: LightColor) -> Self {
        Self::new(LightPattern::Solid, color)
    }
}

impl Default for Light {
    fn default() -> Self {
        Self::solid(LightColor::Blue)
    }
}

/// How a light changes over time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LightPattern {
    /// The lamps are dark.
    Off,
    /// The lamps are lit steadily.
    Solid,
    /// Fades up for 1/speed seconds, then down for as long.
    Pulse,
    /// On for 0.3/speed seconds, then off for as long.
    Blink,
}

/// The console's four colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LightColor {
    /// Asks for a roll; it also lights the Action button.
    Red,
    /// Danger and failure.
    Orange,
    /// The story goes on.
    Blue,
    /// Safety and success.
    Green,
}

impl LightColor {
    /// All four, in the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::Red, Self::Orange, Self::Blue, Self::Green];
}
