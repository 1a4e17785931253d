//! Scales up embedded-graphics' small bitmap fonts so that they can be read on a high-resolution screen.
use std::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size as Extent};
use embedded_graphics::primitives::Rectangle;

use crate::base::Canvas;

/// A canvas on which each pixel is drawn as a square of `factor` pixels a side.
pub(super) struct Magnified<'a> {
    pub canvas: &'a mut Canvas,
    pub factor: u32,
}

impl OriginDimensions for Magnified<'_> {
    fn size(&self) -> Extent {
        OriginDimensions::size(self.canvas) / self.factor
    }
}

impl DrawTarget for Magnified<'_> {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        let square = |corner: Point| Rectangle::new(corner * self.factor as i32, Extent::new_equal(self.factor));
        pixels.into_iter().try_for_each(|Pixel(at, color)| self.canvas.fill_solid(&square(at), color))
    }
}
