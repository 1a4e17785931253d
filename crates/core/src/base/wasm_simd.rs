//! Vector code for the hot loops. The browser's program is built for size, so the compiler does not vectorise them.

use std::arch::wasm32::{u8x16_shuffle, u16x8_add, u16x8_mul, u16x8_shr, u16x8_splat, u32x4_splat, v128, v128_and};

use bytemuck::cast;

/// Does the work of `mix_row` four pixels at a time, and returns the pixels that are left over.
pub fn mix_fours<'a, 'b>(row: &'a mut [u32], over: &'b [u32], kept: u16, taken: u16) -> (&'a mut [u32], &'b [u32]) {
    let length = row.len().min(over.len());
    let (fours, rest) = row[..length].as_chunks_mut::<4>();
    let (over_fours, over_rest) = over[..length].as_chunks::<4>();
    let kept = u16x8_splat(kept);
    let taken = u16x8_splat(taken);
    let low_bytes = u16x8_splat(0xFF);
    for (four, over) in fours.iter_mut().zip(over_fours) {
        let under: v128 = cast(*four);
        let over: v128 = cast(*over);
        let low = u16x8_add(u16x8_mul(v128_and(under, low_bytes), kept), u16x8_mul(v128_and(over, low_bytes), taken));
        let high = u16x8_add(u16x8_mul(u16x8_shr(under, 8), kept), u16x8_mul(u16x8_shr(over, 8), taken));
        *four = cast(u8x16_shuffle::<1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31>(low, high));
    }
    (rest, over_rest)
}

/// Fills a row four pixels at a time, and returns the pixels that are left over.
pub fn fill_fours(row: &mut [u32], pixel: u32) -> &mut [u32] {
    let (fours, rest) = row.as_chunks_mut::<4>();
    for four in fours {
        *four = cast(u32x4_splat(pixel));
    }
    rest
}
