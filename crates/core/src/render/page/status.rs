//! Draws the stats and the items, one line each. Entries that do not fit are counted, and appear in the inventory.

use dm_story::scene::{Span, Stat, Status, Style};

use super::health;
use crate::base::{Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::render::text::{Pen, Text};
use crate::wording;

/// The most entries that are tried on one line, which is more than fit on any screen.
const MOST_LISTED: usize = 12;
const LONGEST_LABEL_BYTES: usize = 200;
const STAT_GAP: &str = "\u{2003}\u{2002}";

pub struct StatusPanel {
    stats: Text,
    items: Text,
    /// The height of each line before any shrinking, so that nothing moves when a number changes.
    heights: [i32; 2],
    gap: i32,
    /// The height of the health's gauge, if there is one.
    pub gauge: i32,
}

impl StatusPanel {
    pub fn set(builder: &mut DisplayListBuilder, status: &Status, width: i32) -> Self {
        let theme = builder.theme;
        // The author's sizes are capped so that the two lines leave most of the screen to the story.
        let pen = |size: f32, color| {
            let pen = builder.label_pen(size.min(32.0), color);
            pen.scaled((builder.size.height as f32 / 22.0 / pen.size).min(1.0))
        };
        let stats_pen = pen(builder.look_setting(|look| look.stats.size).unwrap_or(21.0), theme.stats);
        let items_pen = pen(builder.look_setting(|look| look.items.size).unwrap_or(18.0), theme.items);
        let value = Style::default().bold().colored(theme.accent);
        let stat = |stat: &Stat| {
            vec![plain(&stat.label), Span { style: value, ..plain(&format!("\u{2004}{}", wording::reading(stat))) }]
        };
        let mut stats: Vec<_> = status.visible_stats().map(stat).collect();
        // A story with a character sheet has many stats and no items, so its stats use both lines.
        let lower = stats.split_off(if status.character_sheet().is_some() {
            stats.len().div_ceil(2).max(3).min(stats.len())
        } else {
            stats.len()
        });
        let stats = line(builder, stats.into_iter(), STAT_GAP, stats_pen, width);
        let between = if lower.is_empty() { "  ·  " } else { STAT_GAP };
        let items = status.visible_items().map(|item| vec![plain(&wording::item(item))]);
        let items = line(builder, lower.into_iter().chain(items), between, items_pen, width);
        let height = |text: &Text, pen: Pen| if text.rows.is_empty() { 0 } else { pen.line_height() };
        let heights = [height(&stats, stats_pen), height(&items, items_pen)];
        let gauge = status.health.map_or(0, |_| health::height(builder));
        Self { stats, items, heights, gauge, gap: if heights.contains(&0) { 0 } else { builder.px(7.0) } }
    }

    pub fn height(&self) -> i32 {
        self.gauge + self.heights[0] + self.gap + self.heights[1]
    }

    /// Draws all but the gauge.
    pub fn draw(&self, builder: &mut DisplayListBuilder, area: Rect) {
        let area = area.rows(area.y + self.gauge, area.bottom());
        let between = area.rows(area.y + self.heights[0], area.bottom() - self.heights[1]);
        builder.write_middle(&self.stats, area.rows(area.y, between.y));
        if self.gap > 0 {
            let width = self.stats.width().max(self.items.width());
            builder.fill(between.centered(Size::new(width, builder.px(1.0))), builder.theme.rule);
        }
        builder.write_middle(&self.items, area.rows(between.bottom(), area.bottom()));
    }
}

fn plain(text: &str) -> Span {
    Span { text: text[..text.floor_char_boundary(LONGEST_LABEL_BYTES)].replace('\n', " "), style: Style::default() }
}

/// Lays out as many entries as fit on one line, shrinking the text a little if that lets them all fit.
fn line(
    builder: &mut DisplayListBuilder,
    mut entries: impl Iterator<Item = Vec<Span>>,
    between: &str,
    pen: Pen,
    width: i32,
) -> Text {
    let listed: Vec<_> = entries.by_ref().take(MOST_LISTED).collect();
    let total = listed.len() + entries.count();
    let attempts = [(listed.len(), 1.0), (listed.len(), 0.88), (listed.len(), 0.76)];
    let mut text = Text::default();
    for (count, scale) in attempts.into_iter().chain((0..listed.len()).rev().map(|count| (count, 0.88))) {
        let more = (count < total).then(|| vec![plain(&format!("+{} more", total - count))]);
        let spans = listed[..count].iter().cloned().chain(more).collect::<Vec<_>>().join(&plain(between));
        text = builder.shaper.set_spans(&spans, pen.scaled(scale).centered(), width);
        if text.rows.len() <= 1 {
            break;
        }
    }
    text
}
