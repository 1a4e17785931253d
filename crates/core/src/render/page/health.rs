//! Draws the health as a gauge, which drains as it is lost and changes colour when little is left.

use dm_story::Color;
use dm_story::scene::{Challenge, Health};

use crate::base::{Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::render::color::{blend, ensure_contrast};
use crate::render::drawings::{HEART, WARNING};
use crate::render::ornament::placed;
use crate::view::Motion;
use crate::wording::is_low;

const DANGER: Color = Color::hex(0xF0453F);

pub fn height(builder: &DisplayListBuilder) -> i32 {
    builder.px(20.0 * builder.label_scale())
}

/// Draws the gauge. The health that a `threat` would take is drawn faintly.
pub fn draw(builder: &mut DisplayListBuilder, health: Health, motion: &Motion, threat: Option<&Challenge>, area: Rect) {
    let theme = builder.theme;
    let side = area.height;
    let moving = motion.health;
    let area = area.centered(Size::new(area.width.min(side * 20), side));
    let danger = ensure_contrast(DANGER, theme.panel, 3.0);
    let shown = moving.unwrap_or(health.now as f32);
    builder.draw(HEART, placed(area.columns(area.x, area.x + side)), danger);
    let track = area.inset(side * 3 / 2, side / 5);
    let full = shown.max(health.now.max(health.at_start).max(motion.most_health).max(1) as f32);
    let up_to = |value: f32| Rect { width: (track.width as f32 * value.max(0.0) / full).ceil() as i32, ..track };
    let color = if is_low(health) { danger } else { theme.gain };
    let at_stake = threat.map_or(0.0, |threat| if threat.is_fatal { shown } else { threat.damage as f32 });
    builder.fill(track, blend(theme.panel, theme.muted, 0.25));
    builder.fill(up_to(shown), if moving.is_some() { theme.text } else { blend(theme.panel, color, 0.5) });
    builder.fill(up_to(shown.min(health.now as f32) - at_stake), color);
    if is_low(health) {
        builder.draw(WARNING, placed(area.columns(area.right() - side, area.right())), danger);
    }
}
