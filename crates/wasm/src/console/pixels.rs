//! Converts between the core's pixels, which have blue first, and a browser's, which have red first.

use dm_core::base::{Canvas, Size};
use dm_core::media::{flatten_alpha, premultiplied};

pub fn picture(size: Size, rgba: &[u8]) -> Canvas {
    let mut picture = canvas(size, rgba);
    let pixels = rgba.as_chunks::<4>().0;
    if pixels.iter().any(|&[.., alpha]| alpha != 0xFF) {
        for (to, from) in picture.pixels_mut().iter_mut().zip(pixels) {
            *to = premultiplied(from);
        }
        flatten_alpha(&mut picture);
    }
    picture
}

/// For pixels that are all opaque, as a video's are.
pub fn canvas(size: Size, rgba: &[u8]) -> Canvas {
    let mut canvas = Canvas::new(size);
    swap_red_and_blue(rgba, bytemuck::cast_slice_mut(canvas.pixels_mut()));
    canvas
}

/// Copies pixels, and makes them opaque.
pub fn swap_red_and_blue(from: &[u8], to: &mut [u8]) {
    // This program is built for size, so the compiler does not vectorise the loop below.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    let (from, to) = {
        use std::arch::wasm32::{u8x16_shuffle, u8x16_splat};
        let (fours, rest) = from.as_chunks::<16>();
        let (to_fours, to_rest) = to.as_chunks_mut::<16>();
        for (four, to) in fours.iter().zip(to_fours) {
            let four = bytemuck::cast(*four);
            let opaque = u8x16_splat(0xFF);
            *to = bytemuck::cast(u8x16_shuffle::<2, 1, 0, 16, 6, 5, 4, 16, 10, 9, 8, 16, 14, 13, 12, 16>(four, opaque));
        }
        (rest, to_rest)
    };
    for (&[first, green, third, _], to) in from.as_chunks::<4>().0.iter().zip(to.as_chunks_mut::<4>().0) {
        *to = [third, green, first, 0xFF];
    }
}
