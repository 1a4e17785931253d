//! Paints a landscape for a page that has no picture, and a picture for a game that has no cover.
//!
//! It is all display items, so it costs nothing while it is still, and needs no memory of its own.

mod figure;
mod figures;
mod lots;
mod painting;
mod setting;
mod sky;
mod terrain;

use dm_story::look::Preset;
use dm_story::{Color, Scene};

use self::figures::{FIGURES, Figure};
use self::lots::Lots;
pub use self::painting::{Ridge, Sky};
use self::setting::{Kind, Setting};
use self::terrain::Terrain;
use super::builder::DisplayListBuilder;
use super::color::{BLACK, WHITE, blend};
use super::display_item::Primitive;
use super::ornament::{path, placed};
use crate::base::{Rect, Size};
use crate::cartridge::Cover;

/// The height of the horizon, as a share of the picture's.
const HORIZON: f32 = 0.4;
/// For each ridge, from the farthest: the height of its foot, and how far it can rise above that.
const RIDGES: [(f32, f32); 3] = [(0.32, 0.3), (0.2, 0.26), (0.05, 0.26)];
/// The figures that stand in a page's landscape when its text names them.
const BUILDINGS: [&str; 4] = ["castle", "lighthouse", "house", "windmill"];
const CREATURES: [&str; 2] = ["wolf", "dragon"];
/// So much of a page's text is searched for one.
const SEARCHED_BYTES: usize = 600;
const FLAME: &str = "M0 38C-34 38-34 4-18-14C-16-2-9 0-8-2C-12-20-4-38 6-50C6-26 30-16 28 12C27 28 16 38 0 38Z";
const LOGS: &str = "M-38 40 34 26 38 36-34 50ZM-34 26 38 40 34 50-38 36Z";
const TENT: &str = "M0-22 50 50H14L0 8-14 50H-50Z";
const TENT_DOOR: &str = "M0 8 14 50H-14Z";
const FIRELIGHT: Color = Color::hex(0xFFB347);
/// Far hills would be grey between the blue and the gold of a sunrise.
const DAWN_SHADOW: Color = Color::hex(0x7A3C8C);
/// The skies of covers, each as its zenith and its horizon.
const COVER_SKIES: [[u32; 2]; 10] = [
    [0x0B1440, 0x4F86D8],
    [0x2A1050, 0xD070B0],
    [0x06303C, 0x3CC0B0],
    [0x48102C, 0xF08040],
    [0x10301C, 0x8CC858],
    [0x1C1458, 0x8C70E8],
    [0x500C18, 0xE84858],
    [0x14345C, 0xF0C060],
    [0x0C2C54, 0x70D0F0],
    [0x30200C, 0xC89850],
];
const COVER_FIGURES: [u32; 8] = [0xF6C148, 0xFF8268, 0x78E0B0, 0x78BCF8, 0xBC9CF4, 0xF898C4, 0xF4983C, 0xB4DC58];

struct Landscape {
    area: Rect,
    /// The length that heights are shares of, in pixels. A tall area only has more sky.
    scale: f32,
    setting: Setting,
    lots: Lots,
}

pub fn of_a_page(builder: &mut DisplayListBuilder, scene: &Scene, area: Rect) {
    // Text is being measured, and nothing is painted.
    if builder.pictures.is_none() || area.is_empty() {
        return;
    }
    let mut lots = Lots::of(&scene.id);
    let look = &builder.skin.theme_assets.look;
    let panel = blend(builder.dark_theme.backdrop, look.background.unwrap_or(builder.dark_theme.backdrop), 0.2);
    let setting = Setting::new(Kind::of(scene), look.preset, panel, &mut lots);
    let mut landscape = Landscape::new(area, setting, lots);
    let text = scene.text();
    let mut named = Figure::named_in(&text[..text.floor_char_boundary(SEARCHED_BYTES)]);
    let landmark = named.find(|figure| BUILDINGS.contains(&figure.name()) || CREATURES.contains(&figure.name()));
    let landmark = landmark.filter(|_| !matches!(look.preset, Preset::Scifi | Preset::Dungeon | Preset::Noir));

    landscape.sky(builder);
    landscape.ridge(builder, 0, None);
    landscape.ridge(builder, 1, landmark);
    let ground = landscape.ridge(builder, 2, None);
    if landscape.setting.is_underground() {
        landscape.cave_roof(builder);
    }
    if landscape.setting.kind == Kind::Sanctuary {
        landscape.camp(builder, &ground);
    }
    landscape.weather(builder);
}

/// Its figure is what the title names, or else falls to it by lot, as its colours and a smaller second figure do.
/// The figures keep below `top`. Returns a dark colour of the sky, on which a title can be written.
pub fn of_a_cover(builder: &mut DisplayListBuilder, cover: &Cover, area: Rect, top: i32) -> Color {
    let mut lots = Lots::of(&cover.title);
    let [zenith, horizon] = lots.among(&COVER_SKIES).map(Color::hex);
    let setting = Setting { zenith, horizon, ..Setting::new(Kind::Journey, cover.preset, zenith, &mut lots) };
    let figure = Figure::for_title(&cover.title).unwrap_or(lots.among(FIGURES));
    let second = lots.among(FIGURES);
    let colors = [0; 2].map(|_| Color::hex(*lots.among(&COVER_FIGURES)));
    let mut landscape = Landscape::new(area, setting, lots);
    landscape.setting.ridges[2] = Terrain::Hills;

    let foot = landscape.y(0.07);
    let side = (foot - top).min(area.width * 7 / 10);
    let main = area.rows(foot - side, foot).centered(Size::new(side, side));
    landscape.paint_the_air(builder, main.inset(side / 4, side / 4));
    landscape.stars(builder);
    // A game that may frighten must not look like one for the smallest.
    let is_grim = matches!(cover.preset, Preset::Horror | Preset::Noir | Preset::Wasteland);
    if is_grim {
        builder.plate(main, side, Some(blend(colors[0], WHITE, 0.5)), None);
    }
    for ridge in 0..RIDGES.len() {
        landscape.ridge(builder, ridge, None);
    }
    let small = side * 2 / 5;
    let beside = Rect::new((main.right() - small / 4).min(area.right() - small * 11 / 10), foot - small, small, small);
    if is_grim {
        let ground = landscape.setting.ground;
        figure.draw_silhouette(builder, main.inset(side / 12, side / 12), ground, blend(ground, WHITE, 0.14));
    } else {
        figure.draw(builder, main, colors[0]);
        if second.name() != figure.name() {
            second.draw(builder, beside, colors[1]);
        }
    }
    zenith
}

impl Landscape {
    fn new(area: Rect, setting: Setting, lots: Lots) -> Self {
        Self { area, scale: (area.height as f32).min(area.width as f32 * 1.2), setting, lots }
    }

    fn length(&self, share: f32) -> i32 {
        (self.scale * share).round().max(1.0) as i32
    }

    fn y(&self, height: f32) -> i32 {
        self.area.bottom() - (self.scale * height) as i32
    }

    /// A square whose middle is this share of the way across, and at this height. It is moved in from any edge.
    fn square(&self, across: f32, height: f32, side: f32) -> Rect {
        let side = self.length(side);
        let x = ((self.area.width as f32 * across) as i32 - side / 2).min(self.area.width - side).max(0);
        Rect::new(self.area.x + x, self.y(height) - side / 2, side, side)
    }

    /// Paints a ridge, counted from the farthest, and gives its outline.
    fn ridge(&mut self, builder: &mut DisplayListBuilder, at: usize, landmark: Option<&Figure>) -> Vec<f32> {
        let Setting { horizon, zenith, ground, .. } = self.setting;
        let has_a_camp = at == 2 && self.setting.kind == Kind::Sanctuary;
        let terrain = if landmark.is_some() || has_a_camp { Terrain::Hills } else { self.setting.ridges[at] };
        let (foot, rise) = RIDGES[at];
        let outline = self.outline(terrain, self.y(foot), -rise, [1.0, 1.15, 0.8][at]);
        let shadow =
            if self.setting.kind == Kind::Ending && self.setting.preset != Preset::Noir { DAWN_SHADOW } else { zenith };
        let dark = blend(shadow, ground, [0.0, 0.4, 1.0][at]);
        let color = blend(horizon, dark, [0.48, 0.76, 1.0][at]);
        // Mist lies at the foot of the farther ones.
        let mist = blend(color, horizon, [0.6, 0.3, 0.0][at]);
        if let Some(landmark) = landmark {
            let across = self.lots.between(0.15, 0.85);
            let place = self.square(across, 0.0, 0.3);
            let lowest = self.lowest_under(place.inset(place.width / 6, 0), &outline);
            let is_lit = BUILDINGS.contains(&landmark.name()) && self.setting.kind != Kind::Death;
            let lighter = blend(color, FIRELIGHT, if is_lit { 0.7 } else { 0.1 });
            landmark.draw_silhouette(builder, Rect { y: lowest - place.height * 19 / 20, ..place }, color, lighter);
        }
        let top = outline.iter().copied().fold(f32::MAX, f32::min) as i32 - 3;
        let bottom = RIDGES.get(at + 1).map_or(self.area.bottom(), |(foot, _)| self.y(*foot) + 4);
        let ridge = Ridge { outline: outline.clone(), colors: [color, mist], hangs: false };
        builder.add(self.area.rows(top.max(self.area.y), bottom.min(self.area.bottom())), Primitive::Ridge(ridge));
        if at > 0 && terrain.has_windows() && self.setting.kind != Kind::Death {
            self.windows(builder, &outline, self.y(foot), color);
        }
        outline
    }

    /// The row of the terrain's edge in each column. `rise` is negative for one that goes up from `base`.
    fn outline(&mut self, terrain: Terrain, base: i32, rise: f32, stretch: f32) -> Vec<f32> {
        let lots = self.lots.draw();
        let height = |x: i32| terrain.height(lots, x as f32 * stretch / self.scale + 1.0).max(0.0);
        // Every other column is worked out, and those between are halfway.
        let rows: Vec<_> =
            (0..self.area.width / 2 + 2).map(|x| base as f32 + height(x * 2) * rise * self.scale).collect();
        (0..self.area.width as usize).map(|x| rows[x / 2].midpoint(rows[x.div_ceil(2)])).collect()
    }

    fn lowest_under(&self, place: Rect, outline: &[f32]) -> i32 {
        let under = outline.iter().skip((place.x - self.area.x) as usize).take(place.width as usize);
        under.copied().fold(0.0, f32::max) as i32
    }

    fn windows(&mut self, builder: &mut DisplayListBuilder, outline: &[f32], foot: i32, wall: Color) {
        let step = self.length(0.022);
        for _ in 0..self.area.width / step {
            let column = self.lots.between(1.0, (self.area.width / step - 1) as f32) as i32;
            let storey = self.lots.between(1.0, 9.0) as i32;
            let window = Rect::new(self.area.x + column * step, foot - storey * step, step / 3, step / 2);
            if window.y > self.lowest_under(window.inset(-step / 3, 0), outline) + step / 2 {
                builder.fill(window, blend(wall, FIRELIGHT, self.lots.between(0.4, 0.95)));
            }
        }
    }

    fn cave_roof(&mut self, builder: &mut DisplayListBuilder) {
        let Setting { zenith, horizon, ground, .. } = self.setting;
        for (rise, color) in [(0.42, blend(zenith, horizon, 0.16)), (0.26, blend(ground, BLACK, 0.3))] {
            let outline = self.outline(Terrain::Crags, self.area.y + self.length(0.03), rise, 0.6 + rise);
            let bottom = outline.iter().copied().fold(0.0, f32::max) as i32 + 3;
            builder.add(
                self.area.rows(self.area.y, bottom),
                Primitive::Ridge(Ridge { outline, colors: [color; 2], hangs: true }),
            );
        }
    }

    /// A tent and a fire, on the nearest ground.
    fn camp(&mut self, builder: &mut DisplayListBuilder, ground: &[f32]) {
        let across = self.lots.between(0.3, 0.55);
        let on_the_ground = |place: Rect| Rect { y: self.lowest_under(place, ground) - place.height * 9 / 10, ..place };
        let tent = on_the_ground(self.square(across, 0.0, 0.3));
        let fire = self.square(across, 0.0, 0.13);
        let fire = on_the_ground(
            Rect { x: tent.right() + fire.width / 3, ..fire }.intersection(self.area.rows(fire.y, fire.bottom())),
        );
        builder.glow(fire, FIRELIGHT, 0.8, fire.width);
        for (outline, place, color) in [
            (TENT, tent, blend(self.setting.ground, FIRELIGHT, 0.3)),
            (TENT_DOOR, tent, FIRELIGHT),
            (FLAME, fire, Color::hex(0xFF8A30)),
            (FLAME, fire.inset(fire.width / 4, 0).rows(fire.y + fire.height / 3, fire.bottom()), self.setting.light),
            (LOGS, fire, blend(self.setting.ground, FIRELIGHT, 0.2)),
        ] {
            builder.shape(path(outline, placed(place)), color, 1.0, None);
        }
    }
}
