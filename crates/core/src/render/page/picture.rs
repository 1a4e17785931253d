//! Draws a page's picture. It is cropped as on the stock screen, and on another shape of display only a little further.

use std::sync::Arc;

use dm_story::Color;

use super::layout::picture_box;
use crate::base::{Asset, Canvas, Rect, Size};
use crate::media::{Fit, PictureRequest, scale_into};
use crate::render::builder::DisplayListBuilder;
use crate::render::color::{BLACK, blend};
use crate::render::display_item::{ByIdentity, Primitive};
use crate::view::{Framing, PagePart, PageView};

/// At least this share of each side stays in sight. Where that leaves the box unfilled, the picture gets a matte.
const LEAST_SHOWN: f32 = 0.75;

/// Returns the request for a page's picture. Its size does not depend on the page's text or controls.
pub fn picture_request(screen: Size, asset: Asset, framing: Framing) -> PictureRequest {
    let stock_box = picture_box(Size::STOCK).size();
    let size = match framing {
        Framing::Panel => fitted(stock_box, picture_box(screen).size()),
        Framing::Screen => fitted(Size::STOCK, screen),
        Framing::Enlarged => fitted(stock_box, screen),
        Framing::Whole => return PictureRequest { asset, size: size_on_a_card(screen), fit: Fit::Contain },
    };
    PictureRequest { asset, size, fit: Fit::Cover }
}

/// The most room that a closing card gives its picture.
pub fn size_on_a_card(screen: Size) -> Size {
    Size::new(screen.width, screen.height * 2 / 3)
}

/// Draws all of a picture on a matte, and returns whether it was ready. It is loaded to fit `size`.
pub fn draw_whole(builder: &mut DisplayListBuilder, asset: &Asset, size: Size, area: Rect) -> bool {
    let Some(picture) = builder.request(PictureRequest { asset: asset.clone(), size, fit: Fit::Contain }) else {
        return false;
    };
    let Size { width, height } = picture.size();
    let fitting = Size::new((width * area.height / height).max(1), area.height);
    let picture = if height > area.height { scaled(builder, picture, fitting) } else { picture };
    builder.fill(area, blend(average(&picture), BLACK, 0.6));
    builder.add(area, Primitive::Picture(ByIdentity(picture)));
    true
}

/// Draws the page's video frame, or else its still picture, and returns whether either was ready.
pub fn draw(builder: &mut DisplayListBuilder, page: &PageView, area: Rect) -> bool {
    let screen = builder.size;
    let framing = Framing::of(page.scene.full_screen.is_some(), page.part != PagePart::Text);
    let request = |asset: &Option<Asset>| Some(picture_request(screen, asset.clone()?, framing));
    builder.list.video = request(&page.video);
    let frame = builder.list.video.as_ref().and_then(|video| builder.pictures?.video_frame(video));
    let Some(picture) = frame.or_else(|| builder.request(request(&page.picture)?)) else { return false };
    let picture = shrunk(builder, picture, area.size());
    let shown = area.centered(picture.size()).intersection(area);
    let matte = (shown != area).then(|| blend(average(&picture), BLACK, 0.6));
    if let Some(matte) = matte {
        builder.fill(area, matte);
    }
    builder.add(area, Primitive::Picture(ByIdentity(picture)));
    if let Some(matte) = matte.filter(|_| shown.height < area.height) {
        let feather = shown.height / 12;
        builder.gradient(shown.rows(shown.y, shown.y + feather), matte, 1.0, 0.0);
        builder.gradient(shown.rows(shown.bottom() - feather, shown.bottom()), matte, 0.0, 1.0);
    }
    true
}

/// The size of a picture of this shape that covers `room`, or as nearly does as it can with enough of it in sight.
fn fitted(shape: Size, room: Size) -> Size {
    let across = room.width as f32 / shape.width as f32;
    let down = room.height as f32 / shape.height as f32;
    let scale = across.max(down).min(across.min(down) / LEAST_SHOWN);
    let side = |length: i32| ((length as f32 * scale).round() as i32).max(1);
    Size::new(side(shape.width), side(shape.height))
}

/// Returns a smaller copy of a picture whose box has given way to large text, or else the picture itself.
fn shrunk(builder: &mut DisplayListBuilder, picture: Arc<Canvas>, room: Size) -> Arc<Canvas> {
    let size = fitted(picture.size(), room);
    if size.height * 20 >= picture.size().height * 19 {
        return picture;
    }
    scaled(builder, picture, size)
}

fn scaled(builder: &mut DisplayListBuilder, picture: Arc<Canvas>, size: Size) -> Arc<Canvas> {
    let known =
        builder.shrunk.take().filter(|(source, copy)| source.as_ptr() == Arc::as_ptr(&picture) && copy.size() == size);
    let copy = known.map(|(_, copy)| copy).or_else(|| {
        let mut copy = Canvas::new(size);
        scale_into(&picture, &mut copy).ok().map(|()| Arc::new(copy))
    });
    *builder.shrunk = copy.clone().map(|copy| (Arc::downgrade(&picture), copy));
    copy.unwrap_or(picture)
}

fn average(picture: &Canvas) -> Color {
    let samples = picture.pixels().iter().step_by(picture.pixels().len() / 499 + 1).map(|pixel| pixel.to_be_bytes());
    let mean = |at: usize| (samples.clone().map(|sample| usize::from(sample[at])).sum::<usize>() / samples.len()) as u8;
    Color { r: mean(1), g: mean(2), b: mean(3) }
}
