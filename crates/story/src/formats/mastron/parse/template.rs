//! The colours, sizes and positions that the authoring template has every game repeat. They presume a parchment bezel.

use super::Root;
use crate::Color;
use crate::json::Node;
use crate::look::Look;

const BROWN: Color = Color::hex(0x29180B);
const RED: Color = Color::hex(0x6E1C21);
/// `COLORS` and `SIZES` are in the order of prose, options, stats and items.
const COLORS: [Color; 4] = [BROWN, RED, RED, RED];
const SIZES: [f32; 4] = [22.0, 24.0, 22.0, 22.0];
const POSITIONS: [(&str, f32); 5] =
    [("choices", 57.0), ("main", 61.0), ("stats", 86.0), ("items", 92.0), ("separator", 89.0)];

/// Returns the look without the template's values, or `None` if it has none of them.
pub(super) fn stripped(root: Root, written: &Look) -> Option<Look> {
    let mut look = written.clone();
    let texts = [&mut look.text, &mut look.options, &mut look.stats, &mut look.items];
    let has_its_sizes = texts.iter().zip(SIZES).all(|(text, size)| text.size == Some(size));
    for (text, color) in texts.into_iter().zip(COLORS) {
        text.color.take_if(|own| *own == color);
        text.size.take_if(|_| has_its_sizes);
    }
    let position = |key| root.get("font_positions")?.get(key).and_then(Node::number);
    if POSITIONS.iter().all(|&(key, stock)| position(key) == Some(stock)) && root.get("font_positions_web").is_none() {
        look.placement = None;
    }
    (look != *written).then_some(look)
}
