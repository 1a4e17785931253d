//! Gives a picture with clear parts a ground on which it can be seen.

use crate::base::Canvas;

const PAPER: [u32; 3] = [0xF2, 0xE7, 0xCD];
/// Ink that is darker than this on average, out of 255, is lost on black.
const DARK_INK: u64 = 80;

/// Makes premultiplied pixels opaque: on paper if they are dark ink with much clear ground round it, else on black.
pub fn flatten_alpha(picture: &mut Canvas) {
    let pixels = picture.pixels_mut();
    if pixels.iter().fold(u32::MAX, |all, pixel| all & pixel) >> 24 == 0xFF {
        return;
    }
    let mut cover = 0;
    let mut light = 0;
    for [alpha, red, green, blue] in pixels.iter().map(|pixel| pixel.to_be_bytes().map(u64::from)) {
        cover += alpha;
        light += (red * 2 + green * 7 + blue) / 10;
    }
    let is_ink = light * 255 < cover * DARK_INK && cover < pixels.len() as u64 * 255 * 9 / 10;
    let [red, green, blue] = if is_ink { PAPER } else { [0; 3] };
    for pixel in pixels {
        let clear = 255 - (*pixel >> 24);
        let ground = (red * clear / 255) << 16 | (green * clear / 255) << 8 | (blue * clear / 255);
        *pixel = pixel.wrapping_add(ground) | 0xFF00_0000;
    }
}
