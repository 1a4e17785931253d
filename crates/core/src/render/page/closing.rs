//! Draws the card that closes a story: which ending it was, how many are found, and what can be done next.

use dm_story::scene::Verdict;

use super::options::Options;
use super::picture;
use crate::base::{Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::render::color::blend;
use crate::render::drawings::STAR;
use crate::render::scenery;
use crate::render::text::{Align, Pen, Text};
use crate::view::{ClosingCard, PageView};

/// With more endings than this, the words alone say how many are found.
const MOST_STARS: usize = 16;

pub fn draw(builder: &mut DisplayListBuilder, page: &PageView, card: &ClosingCard, room: Rect) {
    let theme = builder.theme;
    let width = builder.column(room).width;
    let edge = builder.px(34.0);
    let gap = builder.px(20.0).min(room.height / 40);
    let options =
        Options::set(builder, &page.scene.options, page.option_page, Size::new(width, room.height / 2), false);
    let stars = if (1..=MOST_STARS).contains(&card.endings.len()) { builder.px(34.0).min(room.height / 18) } else { 0 };
    let fixed = options.height + gap + if stars > 0 { stars + gap } else { 0 };
    let text = set_text(builder, card, Size::new(width, room.height - edge * 2 - fixed));
    let needed = text.height() + fixed;

    let top = room.bottom() - needed - edge * 2;
    let has_picture = top >= builder.px(140.0) && (page.picture.is_some() || !builder.skin.high_contrast);
    let above = room.rows(0, top);
    match &page.picture {
        _ if !has_picture => {}
        Some(asset) if picture::draw_whole(builder, asset, picture::size_on_a_card(builder.size), above) => {}
        Some(_) => builder.placeholder(above),
        None => scenery::of_a_page(builder, &page.scene, above),
    }
    let panel = if has_picture { room.rows(top, room.bottom()) } else { room };
    builder.framed_panel(panel);
    let column = builder.column(panel).inset(0, edge);
    let crest = Some(builder.px(190.0)).filter(|&crest| needed + crest <= column.height);
    let all = column.centered(Size::new(width, needed + crest.unwrap_or(0)));
    if let Some(crest) = &crest {
        builder.crest(all.rows(all.y, all.y + crest * 3 / 4));
    }
    let words = all.rows(all.y + crest.unwrap_or(0), all.bottom() - fixed);
    builder.write(&text, words);
    if stars > 0 {
        let color = |&is_found: &bool| blend(theme.panel, theme.highlight, if is_found { 1.0 } else { 0.22 });
        let colors: Vec<_> = card.endings.iter().map(color).collect();
        builder.marks(STAR, &colors, Align::Center, all.rows(words.bottom() + gap, words.bottom() + gap + stars));
    }
    options.draw(builder, page.option_page, page.spoken_option, all.rows(all.bottom() - options.height, all.bottom()));
}

fn set_text(builder: &mut DisplayListBuilder, card: &ClosingCard, room: Size) -> Text {
    let theme = builder.theme;
    let color = theme.legible_color(card.verdict.map(Verdict::color)).unwrap_or(theme.accent);
    let share = |sixteenths: i32| Size { height: room.height * sixteenths / 16, ..room };
    let lines = [
        (card.kicker.unwrap_or(""), builder.label_pen(24.0, theme.muted).italic(), share(3)),
        (&card.title, builder.label_pen(46.0, color).bold(), share(7)),
        (card.tally.as_deref().unwrap_or(""), builder.pen(24.0, theme.text), share(6)),
    ];
    let set = |all: Text, (words, pen, room): (&str, Pen, Size)| {
        all.above(0, builder.shaper.layout_to_fit(words, pen.centered(), room))
    };
    lines.into_iter().fold(Text::default(), set)
}
