//! The outlines of hills, woods and towns against the sky.

use super::lots::Lots;
use crate::render::display_item::ease;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    Hills,
    Mountains,
    Crags,
    Mesas,
    Pines,
    Graves,
    City,
    Domes,
    Chimneys,
    Battlements,
}

impl Terrain {
    /// Its height at `x`, from 0 to about 1. A step of 1 in `x` is as long as the picture is high.
    pub fn height(self, lots: Lots, x: f32) -> f32 {
        let hills = |rate: f32| smooth(lots, x * rate) * 0.8 + smooth(lots, x * rate * 2.7 + 40.0) * 0.2;
        // A row of things, so many to a step. It gives one's own lots, and the place across it from -1 to 1.
        let row = |rate: f32| {
            let (place, across) = split(x * rate);
            ([0, 1, 2].map(|lot| lots.at(place * 3 + lot + 900)), across * 2.0 - 1.0)
        };
        match self {
            Self::Hills => hills(1.7) * 0.7,
            Self::Mountains => {
                jagged(lots, x * 3.2) * 0.8 + jagged(lots, x * 9.0 + 40.0) * 0.2 + jagged(lots, x * 31.0 + 90.0) * 0.05
            }
            Self::Crags => {
                let ([tall, lean, _], across) = row(8.0);
                let tip = lean - 0.5;
                let spire = if across < tip { (across + 1.0) / (tip + 1.0) } else { (1.0 - across) / (1.0 - tip) };
                hills(2.0) * 0.4 + spire * spire.sqrt() * (0.15 + tall * tall * 0.7) + jagged(lots, x * 40.0) * 0.05
            }
            Self::Mesas => {
                ((hills(3.4) - 0.5) * 7.0).clamp(0.0, 0.55) + hills(3.4) * 0.25 + jagged(lots, x * 36.0) * 0.025
            }
            Self::Pines => {
                let pine = |rate: f32| {
                    let ([tall, ..], across) = row(rate);
                    let slope = 1.0 - across.abs();
                    // The ripple makes the tiers of branches.
                    (slope + (slope * 18.8).sin() * 0.05) * (0.2 + tall * 0.3)
                };
                let wood = ((smooth(lots, x * 2.3 + 70.0) - 0.22) * 5.0).clamp(0.0, 1.0);
                hills(1.7) * 0.5 + pine(17.0).max(pine(23.0) * 0.8) * wood
            }
            Self::Graves => {
                let ([tall, kind, _], across) = row(11.0);
                let stone = match kind {
                    ..0.35 if across.abs() < 0.36 => 0.1 + tall * 0.1 + (0.13 - across * across).max(0.0).sqrt() * 0.18,
                    0.35..0.5 if across.abs() < 0.2 => 0.25 + tall * 0.2 - across.abs() * 0.5,
                    0.5..0.7 if (across * 3.0).rem_euclid(1.0) < 0.3 => 0.16,
                    _ => 0.0,
                };
                hills(1.7) * 0.5 + stone
            }
            Self::City => {
                let ([tall, crown, _], across) = row(9.0);
                let top = match across.abs() {
                    ..0.06 if crown > 0.7 => 0.3,
                    ..0.5 if crown > 0.4 => 0.1,
                    0.92.. => -0.15,
                    _ => 0.0,
                };
                0.2 + tall * tall * 0.65 + top
            }
            Self::Domes => {
                let ([size, kind, _], across) = row(4.5);
                let radius = 0.45 + size * 0.45;
                let building = match kind {
                    ..0.45 if across.abs() < 0.02 => radius * 0.5 + 0.16,
                    ..0.45 => (radius * radius - across * across).max(0.0).sqrt() * 0.5,
                    0.45..0.75 if across.abs() < 0.025 => 0.85 + size * 0.2,
                    0.45..0.75 if across.abs() < 0.2 => 0.6 + size * 0.2 - across.abs() * 1.2,
                    _ => 0.0,
                };
                hills(1.2) * 0.25 + building
            }
            Self::Chimneys => {
                let ([tall, kind, side], across) = row(6.0);
                let roof = if kind < 0.5 { ((across + 1.0) * 1.5).fract() * 0.12 } else { (1.0 - across.abs()) * 0.25 };
                let has_a_chimney = (across - side + 0.5).abs() < 0.1 && tall > 0.3;
                0.15 + tall * 0.2 + if has_a_chimney { 0.35 + side * 0.25 } else { roof }
            }
            Self::Battlements => {
                let ([tall, kind, _], across) = row(5.0);
                let tower = if kind < 0.5 && across.abs() < 0.5 { 0.2 + tall * 0.35 } else { 0.0 };
                0.25 + tower + if (across * 2.5 + 0.25).rem_euclid(1.0) < 0.5 { 0.07 } else { 0.0 }
            }
        }
    }

    pub fn has_windows(self) -> bool {
        matches!(self, Self::City | Self::Chimneys | Self::Battlements)
    }
}

fn jagged(lots: Lots, x: f32) -> f32 {
    let (place, along) = split(x);
    between(lots, place, along)
}

fn smooth(lots: Lots, x: f32) -> f32 {
    let (place, along) = split(x);
    between(lots, place, ease(along))
}

fn between(lots: Lots, place: i32, along: f32) -> f32 {
    let here = lots.at(place);
    here + (lots.at(place + 1) - here) * along
}

/// A positive number's whole part and its fraction. A cast is many times quicker than `floor` on some processors.
fn split(x: f32) -> (i32, f32) {
    (x as i32, x - (x as i32) as f32)
}
