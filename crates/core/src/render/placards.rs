//! Still pictures for the moments at which no console is running: the start of the machine, and an update.

use std::sync::Arc;

use dm_story::scene::{Block, LightColor};

use super::builder::{DisplayListBuilder, SkinCache};
use super::enclosure::hue;
use super::page::Die;
use super::reader;
use crate::base::{Canvas, News, Rect, Size};
use crate::view::{Document, ReaderView, Skin};

/// Draws a die among the four lights. It has no words, since it is shown before the console knows which way is up.
pub fn emblem(size: Size) -> Canvas {
    painted(size, |builder| {
        let shorter = size.width.min(size.height);
        let square = |side: i32| size.rect().centered(Size::new(side, side));
        builder.fill(size.rect(), builder.theme.backdrop);
        Die::of_player(builder, 20).draw(builder, square(shorter * 2 / 5), 0.0, "");
        let lamp = square(shorter / 28);
        let reach = shorter / 4;
        for (color, (right, down)) in LightColor::ALL.into_iter().zip([(-1, -1), (1, -1), (1, 1), (-1, 1)]) {
            let area = Rect { x: lamp.x + right * reach, y: lamp.y + down * reach, ..lamp };
            builder.glow(area, hue(color), 1.0, lamp.width * 4 / 3);
            builder.plate(area, lamp.width, Some(hue(color)), None);
        }
    })
}

/// Draws a title over a text. It names no buttons, since none does anything.
pub fn placard(size: Size, News { title, text }: &News) -> Canvas {
    let document = Arc::new(Document { title: title.clone(), prose: vec![Block::plain(text)], points_up: false });
    painted(size, |builder| reader::draw(builder, &ReaderView { document, text_screen: 0 }, size.rect()))
}

fn painted(size: Size, draw: impl FnOnce(&mut DisplayListBuilder)) -> Canvas {
    let mut skin_cache = SkinCache::new(Skin::default());
    let mut builder = DisplayListBuilder::new(size, &mut skin_cache, None);
    let mut canvas = Canvas::new(size);
    draw(&mut builder);
    for item in builder.list.items {
        item.paint(&mut canvas, size.rect(), Some(&mut skin_cache.shaper));
    }
    canvas
}
