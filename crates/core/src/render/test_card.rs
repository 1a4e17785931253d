//! The doctor's test card, which needs no typeface or theme.

use embedded_graphics::mono_font::MonoTextStyleBuilder;
use embedded_graphics::mono_font::ascii::FONT_10X20;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle, Triangle};
use embedded_graphics::text::{Alignment, Text};

use super::magnified::Magnified;
use crate::base::{self, Canvas};

const FRAME: i32 = 8;
const BARS: [(&str, Rgb888); 3] = [("RED", Rgb888::RED), ("GREEN", Rgb888::GREEN), ("BLUE", Rgb888::BLUE)];

/// The frame shows overscan, the named bars show swapped colours, the circle shows stretching, and the arrow shows
/// which edge the panel takes for its top.
pub fn test_card(size: base::Size) -> Canvas {
    let mut canvas = Canvas::new(size);
    let whole = canvas.bounding_box();
    let inside = whole.offset(-FRAME);
    let shorter = whole.size.width.min(whole.size.height);
    let Ok(()) = canvas.fill_solid(&whole, Rgb888::WHITE);
    let left_of = |bar: u32| inside.size.width * bar / 3;
    for (bar, (_, color)) in (0..).zip(BARS) {
        let extent = Size::new(left_of(bar + 1) - left_of(bar), inside.size.height);
        let Ok(()) = canvas.fill_solid(&Rectangle::new(inside.top_left + Size::new(left_of(bar), 0), extent), color);
    }
    let circle = Circle::with_center(whole.center(), shorter * 3 / 5);
    let Ok(()) = circle.into_styled(PrimitiveStyle::with_stroke(Rgb888::WHITE, 4)).draw(&mut canvas);
    let tip = Point::new(whole.center().x, FRAME * 2);
    let side = shorter as i32 / 12;
    let arrow = Triangle::new(tip, tip + Point::new(-side, side), tip + Point::new(side, side));
    let Ok(()) = arrow.into_styled(PrimitiveStyle::with_fill(Rgb888::BLACK)).draw(&mut canvas);

    let mut magnified = Magnified { canvas: &mut canvas, factor: (shorter / 320).max(1) };
    let Size { width, height } = magnified.size();
    let style =
        MonoTextStyleBuilder::new().font(&FONT_10X20).text_color(Rgb888::WHITE).background_color(Rgb888::BLACK).build();
    let dimensions = format!("{}x{}", size.width, size.height);
    let names = (0..).zip(BARS).map(|(bar, (name, _))| (name, width * (bar * 2 + 1) / 6, height * 7 / 8));
    for (words, x, y) in names.chain([(dimensions.as_str(), width / 2, height * 3 / 4)]) {
        let Ok(_) =
            Text::with_alignment(words, Point::new(x as i32, y as i32), style, Alignment::Center).draw(&mut magnified);
    }
    canvas
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_has_a_white_frame_round_bars_of_red_green_and_blue() {
        let card = super::test_card(crate::base::Size::new(480, 320));
        let pixels = [(7, 100), (8, 100), (240, 160), (471, 100), (472, 100)]
            .map(|(x, y)| card.pixels()[y * 480 + x] & 0xFF_FFFF);
        assert_eq!(pixels, [0xFF_FFFF, 0xFF_0000, 0x00_FF00, 0x00_00FF, 0xFF_FFFF]);
    }
}
