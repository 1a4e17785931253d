//! What is in a landscape's sky: the sun or the moon, stars, clouds and weather.

use dm_story::Color;
use dm_story::look::Preset;

use super::painting::Sky;
use super::setting::{Kind, Setting};
use super::{HORIZON, Landscape};
use crate::base::Rect;
use crate::render::builder::DisplayListBuilder;
use crate::render::color::{BLACK, blend};
use crate::render::display_item::Primitive;
use crate::render::drawings::SPARK;
use crate::render::ornament::{path, placed};

const CRESCENT: &str = "M12-48.5A50 50 0 1 0 47 17A40 40 0 0 1 12-48.5Z";
const CRATERS: &str = "M-8-18A9 9 0 1 1-8-18.1ZM26 12A12 12 0 1 1 26 11.9ZM-14 20A6 6 0 1 1-14 19.9Z";
const RING: &str = "M-47-14C-130 30-60 52 14 22C90-8 122-52 38-33L41-28C96-40 72-9 12 16C-50 41-104 27-48-8Z";
const LIGHTNING: &str = "M6-50-14-8-3-9-16 22-8 21-17 50 9 10-1 11 14-20 3-19 17-50Z";
const BIRD: &str = "M-50-12Q-20-22 0 6Q20-22 50-12Q20-12 0 18Q-20-12-50-12Z";
const AIRSHIP: &str = "M50-6C50-26-20-28-40-11L-50-20V8L-40-1C-20 16 50 14 50-6ZM-4 12H22L18 21H0Z";
const STARS: i32 = 46;

impl Landscape {
    pub(super) fn sky(&mut self, builder: &mut DisplayListBuilder) {
        let kind = self.setting.kind;
        let (x, height, side) = match kind {
            Kind::Ending => (self.lots.between(0.4, 0.6), 0.62, 0.3),
            Kind::Boss => (self.lots.between(0.42, 0.58), 0.64, 0.4),
            Kind::Fight => (self.lots.between(0.25, 0.75), 0.52, 0.42),
            _ => (self.lots.between(0.16, 0.84), self.lots.between(0.68, 0.8), self.lots.between(0.15, 0.26)),
        };
        let orb = if self.setting.is_underground() { self.square(x, 0.35, side) } else { self.square(x, height, side) };
        self.paint_the_air(builder, orb);
        if self.setting.is_underground() {
            return;
        }
        if matches!(kind, Kind::Journey | Kind::Sanctuary | Kind::Death) {
            self.stars(builder);
        }
        self.orb(builder, orb);
        self.clouds(builder);
        let far = blend(self.setting.zenith, BLACK, 0.4);
        let other_side = (x + 0.45).fract().clamp(0.15, 0.85);
        if self.setting.preset == Preset::Steampunk && self.lots.chance(0.7) {
            fill(builder, AIRSHIP, self.square(other_side, 0.74, 0.3), far, 0.8);
        } else if matches!(kind, Kind::Ending | Kind::Fight | Kind::Boss) || self.setting.preset == Preset::Horror {
            for _ in 0..5 {
                let [x, height, side] =
                    [(-0.1, 0.1), (0.64, 0.9), (0.035, 0.07)].map(|(low, high)| self.lots.between(low, high));
                fill(builder, BIRD, self.square(other_side + x, height, side), far, 0.8);
            }
        }
    }

    /// Fills the sky, with a glow round `orb`.
    pub(super) fn paint_the_air(&self, builder: &mut DisplayListBuilder, orb: Rect) {
        let reach = self.length(0.36);
        let sky = Sky {
            zenith: self.setting.zenith,
            horizon: self.setting.horizon,
            horizon_y: self.y(HORIZON),
            glow: blend(self.setting.horizon, self.setting.light, 0.6),
            glow_area: orb.inset(-reach, -reach),
        };
        builder.add(self.area.rows(self.area.y, self.y(0.2)), Primitive::Sky(sky));
    }

    pub(super) fn stars(&mut self, builder: &mut DisplayListBuilder) {
        let sky = self.area.rows(self.area.y, self.y(0.55)).inset(self.length(0.03), self.length(0.03));
        let dot = self.length(0.005);
        for star in 0..STARS.min(sky.width / 8) {
            let [across, down] = [0; 2].map(|_| self.lots.between(0.0, 1.0));
            let place = Rect::new(
                sky.x + (across * sky.width as f32) as i32,
                sky.y + (down * sky.height as f32) as i32,
                dot,
                dot,
            );
            let color = blend(self.setting.horizon, self.setting.light, self.lots.between(0.1, 1.0 - down * 0.6));
            if star % 12 == 0 && dot > 1 {
                builder.draw(SPARK, placed(place.inset(-dot * 3, -dot * 3)), color);
            } else {
                builder.fill(place, color);
            }
        }
    }

    fn orb(&mut self, builder: &mut DisplayListBuilder, orb: Rect) {
        let Setting { zenith, horizon, light, .. } = self.setting;
        match self.setting.kind {
            Kind::Hazard => fill(builder, LIGHTNING, orb.centered(self.square(0.0, 0.0, 0.5).size()), light, 1.0),
            Kind::Boss => {
                disc(builder, orb, light, 1.0);
                disc(builder, orb.inset(orb.width / 32, orb.width / 32), zenith, 1.0);
            }
            Kind::Ending | Kind::Fight => {
                disc(builder, orb.inset(-orb.width / 5, -orb.width / 5), light, 0.22);
                disc(builder, orb, light, 1.0);
            }
            Kind::Journey if self.setting.preset == Preset::Scifi => {
                disc(builder, orb, blend(light, horizon, 0.45), 1.0);
                fill(builder, if self.lots.chance(0.6) { RING } else { CRATERS }, orb, light, 0.7);
            }
            Kind::Journey if self.lots.chance(0.6) => {
                disc(builder, orb, light, 1.0);
                fill(builder, CRATERS, orb, horizon, 0.18);
            }
            Kind::Journey | Kind::Sanctuary | Kind::Death => fill(builder, CRESCENT, orb, light, 1.0),
        }
    }

    /// Thin bands of mist, or the heavy ones of a storm.
    fn clouds(&mut self, builder: &mut DisplayListBuilder) {
        let is_storm = self.setting.kind == Kind::Hazard;
        let color: Color =
            if is_storm { blend(self.setting.zenith, self.setting.horizon, 0.3) } else { self.setting.light };
        for _ in 0..if is_storm { 5 } else { self.lots.between(0.0, 3.5) as i32 } {
            let heights = if is_storm { (0.8, 0.92) } else { (0.56, 0.86) };
            let [x, height, long] = [(0.1, 0.9), heights, (0.12, 0.28)].map(|(low, high)| self.lots.between(low, high));
            let band = self.square(x, height, if is_storm { 0.08 } else { 0.026 }).inset(-self.length(long), 0);
            let shift = band.width / 4;
            builder.opacity = if is_storm { 0.9 } else { 0.13 };
            for band in [band, Rect { x: band.x + shift, y: band.y + band.height * 5 / 4, ..band }.inset(shift / 2, 0)]
            {
                builder.plate(band.intersection(self.area), band.height, Some(color), None);
            }
            builder.opacity = 1.0;
        }
    }

    /// Rain, embers, fireflies or snow, in front of all else.
    pub(super) fn weather(&mut self, builder: &mut DisplayListBuilder) {
        let (color, length, highest) = match self.setting.kind {
            Kind::Hazard if !self.setting.is_underground() => {
                (blend(self.setting.horizon, self.setting.light, 0.25), 0.05, 0.8)
            }
            Kind::Boss => (Color::hex(0xFF9A3D), 0.007, 0.7),
            Kind::Sanctuary => (Color::hex(0xFFE9A0), 0.007, 0.3),
            Kind::Death => (self.setting.light, 0.007, 0.95),
            _ => return,
        };
        for _ in 0..(highest * 50.0) as i32 {
            let [x, height] = [(0.02, 0.98), (0.06, highest)].map(|(low, high)| self.lots.between(low, high));
            let speck = self.square(x, height, 0.007);
            let width = if length > 0.01 { 1 } else { speck.width };
            builder.fill(Rect { width, height: self.length(length), ..speck }, color);
        }
    }
}

fn fill(builder: &mut DisplayListBuilder, outline: &str, area: Rect, color: Color, opacity: f32) {
    builder.shape(path(outline, placed(area)), color, opacity, None);
}

fn disc(builder: &mut DisplayListBuilder, area: Rect, color: Color, opacity: f32) {
    builder.add(area, Primitive::Disc { color, opacity });
}
