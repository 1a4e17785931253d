//! The body of a console, drawn round its screen in the desktop window.

mod fittings;
mod layout;
mod wood;

use std::sync::Arc;

use dm_story::Color;
use dm_story::scene::LightColor;

pub use self::layout::{EnclosureLayout, Fitting};
use super::builder::{DisplayListBuilder, SkinCache};
use super::color::{BLACK, WHITE, blend};
use super::compositor::Compositor;
use super::display_item::{ByIdentity, Primitive};
use super::text::{Align, Pen};
use crate::base::{Button, Canvas, LightLevels, Region, Size};
use crate::view::Skin;

const BRASS: Color = Color::hex(0xC9A25C);
const RECESS: Color = Color::hex(0x120D09);
const IVORY: Color = Color::hex(0xE9DFC8);

/// All that shows on the box, apart from the picture on its screen.
#[derive(Default)]
pub struct EnclosureState {
    pub is_on: bool,
    pub has_sound: bool,
    pub has_display: bool,
    pub lights: LightLevels,
    pub buttons_down: Vec<Button>,
    /// The names of the sticks that are in, the newest last.
    pub sticks: Vec<String>,
    /// The name of the stick that a click on the empty slot puts back.
    pub pulled_stick: Option<String>,
    /// Whether a file is being dragged over the window.
    pub awaits_a_drop: bool,
    /// Lines to write on the screen while it is dark.
    pub note: Vec<String>,
}

pub struct Enclosure {
    skin_cache: SkinCache,
    compositor: Compositor,
    wood: Arc<Canvas>,
}

impl Default for Enclosure {
    fn default() -> Self {
        let skin_cache = SkinCache::new(Skin { high_contrast: true, ..Skin::default() });
        let nothing = Size::new(0, 0);
        Self { skin_cache, compositor: Compositor::new(nothing), wood: Arc::new(Canvas::new(nothing)) }
    }
}

impl Enclosure {
    /// The whole window, with its screen dark.
    pub fn frame(&self) -> &Canvas {
        self.compositor.frame()
    }

    /// Brings `frame` up to date, and returns the part of it that changed.
    pub fn paint(&mut self, layout: EnclosureLayout, state: &EnclosureState) -> Region {
        if self.frame().size() != layout.window {
            self.compositor = Compositor::new(layout.window);
            self.wood = Arc::new(wood::draw(layout));
        }
        let mut builder = DisplayListBuilder::new(layout.window, &mut self.skin_cache, None);
        builder.add(layout.window.rect(), Primitive::Picture(ByIdentity(self.wood.clone())));
        lamps(&mut builder, layout, state.lights);
        for each in Button::ALL {
            button(&mut builder, layout, each, state);
        }
        screen(&mut builder, layout, &state.note);
        fittings::draw(&mut builder, layout, state);
        let items = builder.list.items;
        self.compositor.paint(Some(items), None, Some(&mut self.skin_cache.shaper))
    }
}

fn lamps(builder: &mut DisplayListBuilder, layout: EnclosureLayout, lights: LightLevels) {
    for (row, color) in (0..).zip(LightColor::ALL) {
        let level = lights.of(color);
        let bulb = blend(blend(RECESS, hue(color), 0.4), blend(hue(color), WHITE, 0.55), level);
        for area in layout.lamps(row) {
            let rim = -(area.width / 6).max(1);
            builder.plate(area.inset(rim, rim), area.width * 2, Some(RECESS), None);
            builder.glow(area, hue(color), level, area.width * 4 / 3);
            builder.plate(area, area.width, Some(bulb), None);
        }
    }
}

fn button(builder: &mut DisplayListBuilder, layout: EnclosureLayout, button: Button, state: &EnclosureState) {
    let area = layout.button(button);
    let red = hue(LightColor::Red);
    let glow = state.lights.of(LightColor::Red);
    let (label, pen, cap) = match button.slot() {
        Some(slot) => ((slot + 1).to_string(), Pen::new(area.height as f32 * 0.45, RECESS), IVORY),
        None => ("Action".into(), Pen::new(area.height as f32 * 0.22, WHITE), blend(Color::hex(0x861D20), red, glow)),
    };
    if button == Button::Action {
        builder.glow(area, red, glow, layout.share(0.028));
    }
    builder.plate(area, area.width, Some(RECESS), None);
    let is_down = state.buttons_down.contains(&button);
    let sunk = area.width / if is_down { 8 } else { 15 };
    builder.plate(area.inset(sunk, sunk), area.width, Some(blend(cap, BLACK, if is_down { 0.2 } else { 0.0 })), None);
    builder.label(&label, pen.bold(), Align::Center, area);
}

fn screen(builder: &mut DisplayListBuilder, layout: EnclosureLayout, note: &[String]) {
    let screen = layout.screen;
    let bezel = screen.inset(-layout.share(0.011), -layout.share(0.011));
    let trim = layout.share(0.003).max(1);
    builder.fill(bezel.inset(-trim, -trim), blend(BRASS, BLACK, 0.35));
    builder.fill(bezel, BLACK);
    let pen = Pen::new(layout.share(0.042) as f32, Color::hex(0x9A948C));
    let height = layout.share(0.07);
    let mut top = screen.center().1 as i32 - height * note.len() as i32 / 2;
    for line in note {
        builder.label(line, pen, Align::Center, screen.inset(height / 2, 0).rows(top, top + height));
        top += height;
    }
}

pub(super) fn hue(color: LightColor) -> Color {
    Color::hex(match color {
        LightColor::Red => 0xFF3030,
        LightColor::Orange => 0xFF9420,
        LightColor::Blue => 0x3A86FF,
        LightColor::Green => 0x2FE070,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pulse_repaints_only_the_rows_of_its_lamps_and_comes_out_as_a_fresh_picture_would() {
        let layout = EnclosureLayout::within(Size::new(500, 900), Size::STOCK);
        let mut kept = Enclosure::default();
        let mut fresh = Enclosure::default();
        let blue = |level| EnclosureState { lights: LightLevels::only(LightColor::Blue, level), ..Default::default() };
        kept.paint(layout, &blue(0.9));
        let changed = kept.paint(layout, &blue(0.4)).bounds();
        fresh.paint(layout, &blue(0.4));
        assert!((1..60).contains(&changed.height) && kept.frame() == fresh.frame());
    }

    #[test]
    fn in_a_window_of_any_shape_each_part_is_on_the_case_and_clear_of_the_others() {
        let state = EnclosureState { sticks: vec!["A very long name ".repeat(9)], ..Default::default() };
        for display in [Size::STOCK, Size::new(1280, 720), Size::new(320, 4096)] {
            for window in [Size::new(1, 1), Size::new(200, 200), Size::new(450, 800), Size::new(1400, 300)] {
                let layout = EnclosureLayout::within(window, display);
                Enclosure::default().paint(layout, &state);
                let mut parts = vec![layout.screen];
                parts.extend(Button::ALL.map(|button| layout.button(button)));
                parts.extend(Fitting::ALL.map(|fitting| layout.fitting(fitting)));
                for (index, part) in parts.iter().enumerate() {
                    let is_clear = parts[..index].iter().all(|other| other.intersection(*part).is_empty());
                    assert!(is_clear && layout.case().contains(*part), "{part:?} of {display:?} in {window:?}");
                }
            }
        }
    }
}
