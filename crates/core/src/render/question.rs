//! Draws a question as a page is drawn: prose, and then up to three numbered answers.

use dm_story::scene::SceneOption;

use super::builder::DisplayListBuilder;
use super::cover;
use super::page::Options;
use super::text::Text;
use crate::base::{Rect, Size};
use crate::cartridge::Cover;
use crate::view::{List, ListView, Row};

pub fn draw(builder: &mut DisplayListBuilder, view: &ListView, cover: Option<&Cover>, room: Rect) {
    let list = &view.list;
    let edge = builder.px(34.0);
    let gap = builder.px(22.0).min(room.height / 40);
    let beside = Size::new(builder.px(700.0 * builder.label_scale()), 0);
    let beside = if cover.is_some() && builder.is_landscape() { cover::split(builder, room, beside).1 } else { room };
    let width = builder.column(beside).width;
    let answers: Vec<_> = list.rows.iter().map(answer).collect();
    let options = Options::set(builder, &answers, 0, Size::new(width, room.height * 2 / 5), false);
    let text = set_text(builder, list, Size::new(width, room.height - edge * 2 - gap - options.height));
    let needed = Size::new(beside.width, text.height() + gap + options.height);

    let mut panel = room;
    if let Some(cover) = cover {
        let area;
        (area, panel) = cover::split(builder, room, Size { height: needed.height + edge * 2, ..needed });
        if !area.is_empty() {
            cover::draw(builder, cover, area);
        }
    }
    builder.framed_panel(panel);
    let column = builder.column(panel).inset(0, edge);
    let crest = Some(builder.px(150.0)).filter(|&crest| panel == room && needed.height + crest <= column.height);
    let all = column.centered(Size::new(width, needed.height + crest.unwrap_or(0)));
    if let Some(crest) = &crest {
        builder.crest(all.rows(all.y, all.y + crest * 2 / 3));
    }
    builder.write(&text, all.rows(all.y + crest.unwrap_or(0), all.bottom()));
    options.draw(builder, 0, view.spoken_option, all.rows(all.bottom() - options.height, all.bottom()));
}

fn answer(row: &Row) -> SceneOption {
    let mut option = SceneOption::open(&row.label);
    option.enabled = !row.is_inert;
    option.detail = row.detail.clone();
    option
}

fn set_text(builder: &mut DisplayListBuilder, list: &List, room: Size) -> Text {
    let theme = builder.theme;
    let note = list.note.as_deref().unwrap_or("");
    let pen = builder.label_pen(40.0, theme.accent).bold().centered();
    let title = builder.shaper.layout_to_fit(&list.title, pen, Size { height: room.height / 3, ..room });
    let gap = builder.px(10.0);
    let pen = builder.pen(26.0, theme.text).centered();
    let room = Size { height: room.height - title.height() - gap, ..room };
    let mut prose = builder.shaper.layout_to_fit(note, pen, room);
    if prose.is_cut {
        prose = builder.shaper.layout_to_fit(note, pen.scaled(0.55), room);
    }
    builder.list.is_clipped |= prose.is_cut;
    title.above(gap, prose)
}
