//! Lays out and draws a page's options, three at a time, one for each numbered button.

use dm_story::Color;
use dm_story::scene::SceneOption;

use crate::base::{Button, Locale, Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::render::color::{LEGIBLE, blend, ensure_contrast};
use crate::render::drawings::LOCK;
use crate::render::ornament::placed;
use crate::render::text::{Align, Pen, Text};
use crate::view::{SLOTS, Target};
use crate::wording::page::option_note;

/// The most groups of three options that are measured. With more groups than this, only the one showing is laid out as
/// well, and the options take all the room that they are allowed.
const MOST_SET: usize = 12;
const SHRINKS: [f32; 7] = [1.0, 0.92, 0.84, 0.75, 0.65, 0.55, 0.4];
/// At this scale and below, a label is cut short to fit its share of the room.
const CUTS_FROM: f32 = 0.55;

pub struct Options {
    /// The height is the same for every group of three, so that the prose never moves as the player pages through them.
    pub height: i32,
    pub overflow: Vec<String>,
    rows: Vec<Row>,
    metrics: Metrics,
    pages: usize,
}

#[derive(Clone, Copy)]
struct Metrics {
    pen: Pen,
    badge: i32,
    padding: i32,
    gap: i32,
    has_plates: bool,
}

struct Row {
    text: Text,
    is_locked: bool,
    color: Option<Color>,
    height: i32,
}

impl Options {
    pub fn set(
        builder: &mut DisplayListBuilder,
        options: &[SceneOption],
        page: usize,
        room: Size,
        is_compact: bool,
    ) -> Self {
        let pages = options.len().div_ceil(SLOTS);
        let pager = if pages > 1 { builder.pager_height() + builder.px(4.0) } else { 0 };
        let most = (room.height - pager).max((builder.fingertip() + builder.px(7.0)) * options.len().min(SLOTS) as i32);
        let mut threes: Vec<Vec<Row>> = Vec::new();
        let mut metrics = Metrics::new(builder, 1.0, is_compact);
        let height = |rows: &Vec<Row>, gap| rows.iter().map(|row| row.height + gap).sum::<i32>() - gap;
        for scale in SHRINKS {
            metrics = Metrics::new(builder, scale, is_compact || scale < 0.8);
            let share = |count: usize| {
                if scale <= CUTS_FROM { (most + metrics.gap) / count as i32 - metrics.gap } else { most * 2 }
            };
            let mut set = |three: &[SceneOption]| {
                three.iter().map(|o| metrics.row(builder, o, room.width, share(three.len()))).collect()
            };
            threes =
                options.chunks(SLOTS).take(MOST_SET).chain(options.chunks(SLOTS).nth(page)).map(&mut set).collect();
            if threes.iter().all(|rows| height(rows, metrics.gap) <= most) {
                break;
            }
        }
        let tallest = threes.iter().map(|rows| height(rows, metrics.gap)).max().unwrap_or(0);
        let rows = threes.pop().unwrap_or_default();
        builder.list.is_clipped |= page >= MOST_SET && rows.iter().any(|row| row.text.is_cut);
        let cut = threes.iter().flatten().zip(options).enumerate().filter(|(_, (row, _))| row.text.is_cut);
        let overflow = cut
            .map(|(at, (_, option))| format!("{}: {}", at % SLOTS + 1, in_full(builder.skin.locale, option)))
            .collect();
        Self { height: if pages > MOST_SET { most + pager } else { tallest + pager }, overflow, rows, metrics, pages }
    }

    pub fn draw(&self, builder: &mut DisplayListBuilder, page: usize, spoken: Option<usize>, area: Rect) {
        let theme = builder.theme;
        let Metrics { badge, padding, gap, has_plates, .. } = self.metrics;
        let mut top = area.y;
        for (number, row) in (1..).zip(&self.rows) {
            let place = area.rows(top, (top + row.height).min(area.bottom()));
            builder.target(place.rows(place.y, place.bottom() + gap), Target::Option(page * SLOTS + number - 1));
            if spoken == Some(page * SLOTS + number - 1) {
                builder.lit_plate(place);
            } else if has_plates {
                let edge = blend(theme.panel, theme.accent, if row.is_locked { 0.14 } else { 0.34 });
                builder.plate(place, builder.radius(), (!row.is_locked).then(|| theme.inset_color()), Some(edge));
            }
            let mark = place.columns(place.x + padding, place.x + padding + badge).centered(Size::new(badge, badge));
            if row.is_locked {
                builder.draw(LOCK, placed(mark), blend(theme.panel, theme.muted, 0.7));
            } else {
                builder.badge(number, mark, row.color.unwrap_or(theme.highlight));
            }
            builder.write_middle(&row.text, self.metrics.label_columns(place));
            top += row.height + gap;
        }
        if self.pages > 1 {
            let pager = area.rows(area.bottom() - builder.pager_height(), area.bottom());
            builder.pager(page, self.pages, pager);
            // The dots are too small for a finger, which has the bar and a swipe.
            if builder.skin.fingertip.is_none() {
                builder.target(pager.rows(pager.y, pager.bottom() + builder.px(24.0)), Target::Button(Button::Action));
            }
        }
    }
}

impl Metrics {
    fn new(builder: &DisplayListBuilder, scale: f32, is_compact: bool) -> Self {
        let pen = builder.pen(builder.look_setting(|look| look.options.size).unwrap_or(24.0), builder.theme.option);
        let pen = Pen { size: pen.size.max(builder.least_prose_size()), ..pen }.scaled(scale);
        Self {
            pen: Pen { leading: 1.18, align: Align::Start, ..pen },
            badge: ((pen.size * 1.3) as i32).clamp(13, builder.px(44.0)),
            padding: builder.px(if is_compact { 5.0 } else { 10.0 }),
            gap: builder.px(if is_compact { 4.0 } else { 7.0 }),
            has_plates: builder.theme_assets().is_none_or(|theme_assets| theme_assets.bezel.is_none()),
        }
    }

    fn label_columns(self, row: Rect) -> Rect {
        row.columns(row.x + self.padding + self.badge * 7 / 5, row.right() - self.padding)
    }

    /// Lays out one option in as many lines as fit in a height of `most`, and at least one.
    fn row(self, builder: &mut DisplayListBuilder, option: &SceneOption, width: i32, most: i32) -> Row {
        let theme = builder.theme;
        let width = self.label_columns(Rect::new(0, 0, width, 1)).width;
        let lines = ((most - self.padding * 2) / self.pen.line_height()).max(1) as usize;
        let faded = ensure_contrast(blend(theme.panel, theme.muted, 0.6), theme.panel, LEGIBLE);
        let pen = if option.enabled { self.pen } else { self.pen.colored(faded) };
        let mut text = builder.shaper.layout_max_lines(&option.text, pen, width, lines);
        if let Some(note) = option_note(builder.skin.locale, option) {
            let pen = pen.scaled(0.8).italic().colored(if option.enabled { theme.muted } else { theme.accent });
            match lines - text.rows.len() {
                0 => text.is_cut = true,
                spare => text = text.above(0, builder.shaper.layout_max_lines(&note, pen, width, spare)),
            }
        }
        Row {
            height: (text.height().max(self.badge) + self.padding * 2).max(builder.fingertip()),
            text,
            is_locked: !option.enabled,
            color: theme.legible_color(option.color),
        }
    }
}

fn in_full(locale: Locale, option: &SceneOption) -> String {
    let note = option_note(locale, option);
    note.map_or_else(|| option.text.clone(), |note| format!("{} ({note})", option.text))
}
