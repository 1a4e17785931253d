//! Draws an SVG picture. Its text and the pictures inside it are left out, and it can open no other file.

use anyhow::{Context, Result, ensure};
use image::RgbaImage;
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};
use tiny_skia::{Pixmap, Transform};

use crate::base::Size;

const LARGEST_FILE_MIB: usize = 8;
const DEEPEST: u32 = 64;
/// Limits the size of a picture that is far more elongated than the box that it must fill.
const LONGEST_SIDE: f32 = 2560.0;

/// Detects an SVG by its opening `<`, with which no other picture format starts. A failed download may be a web page.
pub fn is_svg(bytes: &[u8]) -> bool {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let starts_with =
        |start: &str| text.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start.as_bytes()));
    starts_with("<") && !starts_with("<!doctype html") && !starts_with("<html")
}

/// Draws an SVG at its own aspect ratio, just large enough to cover `size`, up to `LONGEST_SIDE`.
pub fn draw(bytes: &[u8], size: Size) -> Result<RgbaImage> {
    ensure_small_enough(bytes)?;
    let image_href =
        ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let tree =
        Tree::from_data(bytes, &Options { max_depth: DEEPEST, ..Options::default() }, &Resolvers { image_href })?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = (size.width as f32 / width).max(size.height as f32 / height).min(LONGEST_SIDE / width.max(height));
    let [columns, rows] = [width, height].map(|side| ((side * scale).round() as u32).max(1));
    let mut pixmap = Pixmap::new(columns, rows).context("it has no size")?;
    resvg::render(&tree, Transform::from_scale(columns as f32 / width, rows as f32 / height), &mut pixmap.as_mut());
    RgbaImage::from_raw(columns, rows, pixmap.take_demultiplied()).context("it has no size")
}

pub fn ensure_small_enough(bytes: &[u8]) -> Result<()> {
    ensure!(bytes.len() <= LARGEST_FILE_MIB << 20, "it is larger than {LARGEST_FILE_MIB} MiB, the limit for an SVG");
    Ok(())
}
