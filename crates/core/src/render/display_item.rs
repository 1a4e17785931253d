//! One thing to draw. A frame is a list of display items, so comparing two lists shows which rows to repaint.

use std::rc::Rc;
use std::sync::Arc;

use dm_story::Color;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PixmapMut, Stroke, Transform};

use super::scenery::{Ridge, Sky};
use super::text::{Line, Shaper};
use crate::base::{Canvas, Rect, SparseOverlay, mix, mix_row, pack};

#[derive(PartialEq)]
pub struct DisplayItem {
    /// The item's bounds. Nothing is drawn outside them.
    pub area: Rect,
    pub primitive: Primitive,
}

#[derive(PartialEq)]
pub enum Primitive {
    Fill(Color),
    /// A fill whose opacity eases from `top` to `bottom` down the area.
    Gradient {
        color: Color,
        top: f32,
        bottom: f32,
    },
    /// A translucent fill that fades out over its outermost `feather` pixels.
    Shade {
        color: Color,
        opacity: f32,
        feather: i32,
    },
    /// A round light that fills a square area, and fades out over its outermost `feather` pixels.
    Glow {
        color: Color,
        opacity: f32,
        feather: i32,
    },
    /// A circle that fills a square area. It is painted much more quickly than a shape.
    Disc {
        color: Color,
        opacity: f32,
    },
    /// The rows of another item that are within the area.
    Cropped(Box<DisplayItem>),
    Sky(Sky),
    Ridge(Ridge),
    /// A picture, centred in the area.
    Picture(ByIdentity<Canvas>),
    /// An overlay, which has the same size as the area.
    SparseOverlay(ByIdentity<SparseOverlay>),
    Shape {
        path: Path,
        color: Color,
        opacity: f32,
        style: ShapeStyle,
    },
    Words {
        line: Rc<Line>,
        x: i32,
        baseline: i32,
        color: Color,
        opacity: f32,
        bytes_shown: usize,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum ShapeStyle {
    Fill,
    /// A fill without anti-aliasing, which is far quicker. It suits a shape whose edges a stroke will cover.
    AliasedFill,
    /// An outline of this width.
    Stroke(f32),
}

/// A shared value that is compared by pointer, so that no pixels are compared.
pub struct ByIdentity<T>(pub Arc<T>);

impl<T> PartialEq for ByIdentity<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl DisplayItem {
    /// Whether this item covers all of `area`, so that nothing painted before it would show there.
    pub fn hides(&self, area: Rect) -> bool {
        self.area.contains(area)
            && match &self.primitive {
                Primitive::Fill(_) | Primitive::Sky(_) => true,
                Primitive::Picture(ByIdentity(picture)) => self.area.centered(picture.size()).contains(area),
                _ => false,
            }
    }

    /// Paints the part of the item inside `band`, which must span the canvas's full width. Only text needs the shaper.
    pub fn paint(&self, canvas: &mut Canvas, band: Rect, shaper: Option<&mut Shaper>) {
        let area = self.area;
        let visible = self.area.intersection(band);
        match &self.primitive {
            _ if visible.is_empty() => {}
            Primitive::Fill(color) => canvas.fill(visible, *color),
            Primitive::Cropped(item) => item.paint(canvas, band.rows(visible.y, visible.bottom()), shaper),
            Primitive::Disc { color, opacity } => paint_disc(canvas, area, visible, pack(*color), opacity * 256.0),
            Primitive::Sky(sky) => sky.paint(canvas, area, visible),
            Primitive::Ridge(ridge) => ridge.paint(canvas, area, visible),
            Primitive::Gradient { color, top, bottom } => {
                let tint = vec![pack(*color); visible.width as usize];
                canvas.each_row(visible, |row, at| {
                    let eased = ease(((at.y - area.y) as f32 + 0.5) / area.height as f32);
                    mix_row(row, &tint, ((top + (bottom - top) * eased) * 256.0) as u32);
                });
            }
            Primitive::Shade { color, opacity, feather } => {
                let ramp = |inside: i32| ease((inside as f32 + 0.5) / *feather as f32);
                let across: Vec<_> =
                    (visible.x..visible.right()).map(|x| ramp((x - area.x).min(area.right() - 1 - x))).collect();
                let tint = vec![pack(*color); across.len()];
                let start = across.iter().take_while(|&&it| it < 1.0).count();
                let middle = start..start + across[start..].iter().take_while(|&&it| it >= 1.0).count();
                canvas.each_row(visible, |row, at| {
                    let weight = ramp((at.y - area.y).min(area.bottom() - 1 - at.y)) * opacity * 256.0;
                    mix_row(&mut row[middle.clone()], &tint, weight as u32);
                    for x in (0..middle.start).chain(middle.end..row.len()) {
                        row[x] = mix(row[x], tint[x], (weight * across[x]) as u32);
                    }
                });
            }
            Primitive::Glow { color, opacity, feather } => {
                let radius = area.width as f32 / 2.0;
                let tint = pack(*color);
                let steepness = 1.0 / (*feather).max(1) as f32;
                let from_centre = |inside: i32| inside as f32 + 0.5 - radius;
                canvas.each_row(visible, |row, at| {
                    let down = from_centre(at.y - area.y);
                    for (pixel, x) in row.iter_mut().zip(at.x - area.x..) {
                        let distance = (from_centre(x).powi(2) + down * down).sqrt();
                        *pixel = mix(*pixel, tint, (ease((radius - distance) * steepness) * opacity * 256.0) as u32);
                    }
                });
            }
            Primitive::Picture(ByIdentity(picture)) => {
                let placed = area.centered(picture.size());
                canvas.each_row(placed.intersection(visible), |row, at| {
                    row.copy_from_slice(picture.row(Rect { x: at.x - placed.x, ..at }, at.y - placed.y));
                });
            }
            Primitive::SparseOverlay(ByIdentity(overlay)) => {
                canvas.each_row(visible, |row, at| overlay.lay(at.y - area.y, row))
            }
            Primitive::Shape { path, color, opacity, style } => {
                paint_shape(canvas, band, path, *color, *opacity, *style)
            }
            Primitive::Words { line, x, baseline, color, opacity, bytes_shown } => {
                let Some(shaper) = shaper else { return };
                let strength = (opacity * 257.0) as u32;
                for glyph in line.glyphs.iter().filter(|glyph| glyph.offset < *bytes_shown) {
                    let size = f32::from_bits(glyph.key.font_size_bits);
                    for (_, rise) in
                        [(glyph.is_underlined, -0.14), (glyph.is_struck, 0.28)].iter().filter(|line| line.0)
                    {
                        let line = Rect::new(
                            x + glyph.x,
                            baseline - (size * rise) as i32,
                            glyph.width,
                            (size / 16.0).ceil() as i32,
                        );
                        canvas.fill(line.intersection(visible), glyph.color.unwrap_or(*color));
                    }
                    let Some(image) = shaper.image(glyph.key) else { continue };
                    let (width, height) = (image.placement.width as i32, image.placement.height as i32);
                    let left = x + glyph.x + image.placement.left;
                    let top = baseline + glyph.y - image.placement.top;
                    let area = Rect::new(left, top, width, height);
                    let color = pack(glyph.color.unwrap_or(*color));
                    // A colour font's glyph has four bytes a pixel, of which the last is its coverage.
                    if image.data.len() > area.size().area() {
                        paint_mask::<4>(canvas, (&image.data, area), visible, color, strength);
                    } else {
                        paint_mask::<1>(canvas, (&image.data, area), visible, color, strength);
                    }
                }
            }
        }
    }
}

/// Paints `color` through a mask that lies over `area`. Its pixels' size is a constant so that the loop is vectorised.
fn paint_mask<const BYTES: usize>(
    canvas: &mut Canvas,
    (mask, area): (&[u8], Rect),
    visible: Rect,
    color: u32,
    strength: u32,
) {
    let mask = mask.as_chunks::<BYTES>().0;
    canvas.each_row(area.intersection(visible), |row, at| {
        for (pixel, coverage) in row.iter_mut().zip(&mask[((at.y - area.y) * area.width + at.x - area.x) as usize..]) {
            *pixel = mix(*pixel, color, (u32::from(coverage[BYTES - 1]) * strength + 128) >> 8);
        }
    });
}

fn paint_disc(canvas: &mut Canvas, area: Rect, visible: Rect, color: u32, weight: f32) {
    let radius = area.width as f32 / 2.0;
    let tint = vec![color; visible.width as usize];
    canvas.each_row(visible, |row, at| {
        let down = (at.y - area.y) as f32 + 0.5 - radius;
        let chord = |radius: f32| {
            let half = (radius * radius - down * down).max(0.0).sqrt();
            let middle = (area.x - at.x) as f32 + area.width as f32 / 2.0;
            [middle - half, middle + half].map(|edge| (edge.round() as usize).min(row.len()))
        };
        let [first, last] = chord(radius + 1.0);
        let [start, end] = chord((radius - 1.5).max(0.0));
        mix_row(&mut row[start..end], &tint, weight as u32);
        for x in (first..start).chain(end..last) {
            let across = (at.x - area.x) as f32 + x as f32 + 0.5 - radius;
            let coverage = (radius - (across * across + down * down).sqrt()).clamp(0.0, 1.0);
            row[x] = mix(row[x], color, (coverage * weight) as u32);
        }
    });
}

/// Goes from 0 to 1 as `progress` does, but gently at both ends.
pub fn ease(progress: f32) -> f32 {
    let along = progress.clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

fn paint_shape(canvas: &mut Canvas, band: Rect, path: &Path, color: Color, opacity: f32, style: ShapeStyle) {
    let rows = &mut canvas.pixels_mut()[(band.y * band.width) as usize..][..band.size().area()];
    let Some(mut pixmap) = PixmapMut::from_bytes(bytemuck::cast_slice_mut(rows), band.width as u32, band.height as u32)
    else {
        return;
    };
    let mut paint = Paint { anti_alias: style != ShapeStyle::AliasedFill, ..Paint::default() };
    // The canvas stores blue, green, red, but tiny-skia expects red first, so red and blue are swapped.
    paint.set_color_rgba8(color.b, color.g, color.r, (opacity * 255.0) as u8);
    let shift = Transform::from_translate(0.0, -band.y as f32);
    match style {
        ShapeStyle::Stroke(width) => {
            let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.stroke_path(path, &paint, &stroke, shift, None);
        }
        ShapeStyle::Fill | ShapeStyle::AliasedFill => pixmap.fill_path(path, &paint, FillRule::EvenOdd, shift, None),
    }
}
