//! Reads the author's layout positions. The stock tools disagree on which edge they count from, so each set of
//! positions is tried and validated.

use super::Root;
use crate::json::Node;
use crate::look::{DESIGN_HEIGHT, PANEL_TOP, Placement};

/// The stock players' line height, as a multiple of the text size.
const STOCK_LINE: f32 = 1.35;

pub(super) fn parse(root: Root, text_size: Option<f32>) -> Option<Placement> {
    let web = read_set(root, "_web", from_bottom);
    let [options_top, text_top, stats_bottom, rule, items_bottom] = web.or_else(|| read_set(root, "", from_top))?;
    let number = |key| root.get(key).and_then(Node::number);
    let text_top = text_top + number("main_text_top_padding").unwrap_or(0.0).clamp(0.0, 10.0) / 100.0 * DESIGN_HEIGHT;
    let rows = number("text_area_rows").unwrap_or(14.0).clamp(10.0, 24.0);
    let height =
        (rows * text_size.unwrap_or(20.0) * STOCK_LINE).min(number("main_text_max_height").unwrap_or(f32::MAX));
    let text_top = text_top.min(stats_bottom);
    let text_bottom = (text_top + height.max(0.0)).min(stats_bottom);
    Some(Placement { options_top, text_top, text_bottom, stats_bottom, rule, items_bottom })
}

/// The five positions of one set, if it is there and they are in order and on the panel.
fn read_set(root: Root, suffix: &str, font_position: fn(f32) -> f32) -> Option<[f32; 5]> {
    let [positions, percents, pixels] = ["font_positions", "bottom_positions_percent", "bottom_pixel_positions"]
        .map(|key| root.get(&format!("{key}{suffix}")));
    positions.or(percents).or(pixels)?;
    let read = |group: Option<Node>, key| group?.get(key)?.number();
    let upper = |key, default| read(positions, key).map_or(default, font_position);
    let lower = |key, default| {
        let in_pixels = || read(pixels, key).map(|pixels| DESIGN_HEIGHT - pixels);
        read(percents, key).map(from_bottom).or_else(in_pixels).unwrap_or_else(|| upper(key, default))
    };
    let set = [
        upper("choices", 665.0),
        upper("main", 780.0),
        lower("stats", 1158.0),
        lower("separator", 1199.0),
        lower("items", 1239.0),
    ];
    (set.is_sorted_by(|above, below| above < below) && set[0] >= PANEL_TOP && set[4] <= DESIGN_HEIGHT).then_some(set)
}

fn from_bottom(percent: f32) -> f32 {
    DESIGN_HEIGHT * (1.0 - percent / 100.0)
}

/// Converts a distance from the top to pixels. A value up to 100 is a percentage, and a larger one is in pixels.
fn from_top(value: f32) -> f32 {
    if value > 100.0 { value } else { DESIGN_HEIGHT * value / 100.0 }
}
